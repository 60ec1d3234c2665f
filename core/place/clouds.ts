/** A sea of block clouds, which the sun lights and shades. */
import { sinCosDeg } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, box, placed } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { inView, type SetPlan } from "./plan.ts";
import type { Prop } from "./props.ts";
import { viewDistanceOf } from "./sightlines.ts";
import { painted, sceneryMaterial } from "./textures.ts";

/** Down the side of a cube, from the sun into the cloud's own shade. */
const VAPOUR = ["#fff6e0", "#dcecff", "#acd4ff", "#80b8fc", "#60a4f8"];

/** Heaps of cubes, large in the middle and small at the edge. Each is 2 long and about 0.7 tall. */
export function cumuli(seed: number): Prop[] {
  // Its glow stands in for the light that a cloud scatters within itself.
  const shades = (rows: number) =>
    sceneryMaterial(painted(1, rows, (_, row) => VAPOUR[row]), { glow: 0.8, wrap: "clamp", filter: "linear" });
  const vapour = { ...allOver(shades(VAPOUR.length)), top: shades(1) };
  return [0, 1, 2, 3].map((kind) =>
    Array.from({ length: 64 }, (_, index) => {
      const draw = (salt: number) => chanceAt(index, 8 * kind + salt, seed);
      const out = Math.sqrt((index + 0.5) / 64), [sin, cos] = sinCosDeg(137.5 * index);
      const x = 0.92 * out * sin, z = 0.55 * out * cos, half = (0.19 - 0.12 * out) * (0.7 + 0.6 * draw(0));
      const lumps = 0.8 + 0.3 * Math.sin(7 * x + 2 * kind);
      const top = 0.06 + 0.68 * (1 - out ** 1.3) * lumps * (0.75 + 0.25 * draw(1));
      return box(
        [x - 1.2 * half, -0.04 * (1 - out) - 0.03 * draw(2), z - half],
        [x + 1.2 * half, top, z + half],
        vapour,
      );
    })
  );
}

/** The radius of each ring of clouds and how far under the camera it lies, in the camera's distance; and how many it has. */
const RINGS = [[13, 3.6, 14], [22, 4.5, 16], [44, 5, 24]];

export function* cloudSea(plan: SetPlan, clouds: Prop[]): Iterable<SceneNode> {
  const { seed, yawDeg, eye: [, eyeY] } = plan, away = viewDistanceOf(plan);
  for (const [ring, [radius, depth, count]] of RINGS.entries()) {
    for (let index = 0; index < count; index++) {
      const draw = (salt: number) => chanceAt(index, 8 * ring + salt, seed + 40);
      const [sin, cos] = sinCosDeg(yawDeg + 360 * (index + 0.6 * draw(0)) / count),
        far = away * radius * (0.85 + 0.3 * draw(1));
      // The near ones leave a lane of open sky behind the subject.
      if (radius < 30 && Math.abs(inView(plan, sin, cos)[0]) < 0.3) continue;
      const size = away * radius * Math.PI / count * (0.6 + 0.35 * draw(2)),
        y = Math.min(eyeY, 0.5 * away) - away * depth;
      yield placed(pickFrom(clouds, draw(3)), [far * sin, y, far * cos], yawDeg + 35 + 180 * Math.round(draw(4)), size);
    }
  }
}
