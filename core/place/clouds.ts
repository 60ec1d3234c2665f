/** A sea of block clouds, which the sun lights and shades. */
import { sinCosDeg } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, box, placed } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { inView, type SetPlan } from "./plan.ts";
import type { Prop } from "./props.ts";
import { viewDistanceOf } from "./sightlines.ts";
import { painted, type Palette, sceneryMaterial } from "./textures.ts";

/** Down the side of a cube, from the sun into the cloud's own shade. */
const VAPOUR = ["#fffaf0", "#eaf4ff", "#cce6ff", "#acd6ff", "#90c6fc"];

/** The cubes of a heap: where each stands, half its width, and its height. Many small ones would look like rubble. */
const HEAP = [
  [0, 0, 0.3, 0.56],
  [-0.4, 0.1, 0.25, 0.38],
  [0.42, 0.06, 0.24, 0.32],
  [-0.76, -0.02, 0.19, 0.2],
  [0.76, 0.12, 0.17, 0.16],
  [0.1, 0.36, 0.21, 0.22],
  [-0.3, 0.42, 0.14, 0.13],
  [0.5, 0.4, 0.12, 0.1],
  [-0.14, -0.02, 0.15, 0.66],
  [-0.62, 0.24, 0.11, 0.27],
];

/** Each is 2 long and about 0.6 tall. */
export function cumuli(seed: number, palette: Palette = VAPOUR): Prop[] {
  // Its glow stands in for the light that a cloud scatters within itself.
  const shades = (rows: number) =>
    sceneryMaterial(painted(1, rows, (_, row) => palette[row]), { glow: 0.72, wrap: "clamp", filter: "linear" });
  const vapour = { ...allOver(shades(palette.length)), top: shades(1) };
  return [0, 1, 2, 3].map((kind) =>
    HEAP.map(([usualX, z, half, height], index) => {
      const draw = (salt: number) => chanceAt(index, 8 * kind + salt, seed), x = usualX + 0.14 * (draw(0) - 0.5);
      return box([x - half, -0.002 * index, z - half], [x + half, height * (0.75 + 0.45 * draw(1)), z + half], vapour);
    })
  );
}

/** The radius of each ring of clouds and how far under the camera it lies, in the camera's distance; and how many it has. */
const RINGS = [[7, 5.2, 9], [12, 5.8, 12], [21, 6.6, 15], [40, 8, 20]];

export function* cloudSea(plan: SetPlan, clouds: Prop[]): Iterable<SceneNode> {
  const { seed, yawDeg, eye: [, eyeY] } = plan, away = viewDistanceOf(plan);
  for (const [ring, [radius, depth, count]] of RINGS.entries()) {
    for (let index = 0; index < count; index++) {
      const draw = (salt: number) => chanceAt(index, 8 * ring + salt, seed + 40);
      const [sin, cos] = sinCosDeg(yawDeg + 360 * (index + 0.6 * draw(0)) / count),
        far = away * radius * (0.85 + 0.3 * draw(1));
      // White would swallow a pale subject, and so the nearer ones leave a lane behind it.
      if (plan.isPale && radius < 30 && Math.abs(inView(plan, sin, cos)[0]) < 0.3) continue;
      const size = away * radius * Math.PI / count * (0.75 + 0.35 * draw(2)),
        y = Math.min(eyeY, 0.5 * away) - away * depth;
      yield placed(pickFrom(clouds, draw(3)), [far * sin, y, far * cos], yawDeg + 30, size);
    }
  }
}
