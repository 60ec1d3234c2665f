/** The splash from which a swimmer has leapt. Without it, it would hang over the water like a kite. */
import { sinCosDeg } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { placed, post } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { gapAt, radiusOf, type SetPlan } from "./plan.ts";
import { tint } from "./props.ts";
import { depthOfLevel, seenAt, viewDistanceOf } from "./sightlines.ts";

const SPRAY = ["#30b8f0", "#70dcff", "#b0f4ff", "#ffffff"];
/** The radius of each ring of foam, how ragged it is, how many flecks it has and how wide they are. */
const RINGS = [[0.45, 0.4, 420, 0.04], [0.95, 0.1, 260, 0.026], [1.35, 0.07, 200, 0.02]];
/** In the picture, from -1 to 1. */
const ROW = -0.7;
const JETS = 70, DROPS = 14;

/** Rings of foam, and a crown of drops that thin out as they rise. None reaches the swimmer. */
export function splash(plan: SetPlan, waterLevel: number): SceneNode {
  const sprays = SPRAY.map((color) => tint(color, plan.hasOpenHall ? 0.85 : 0.62));
  // It is where the picture shows it, unless that is far from the swimmer.
  const away = viewDistanceOf(plan),
    depth = depthOfLevel(plan, ROW, waterLevel),
    isInView = depth > away && depth < 3 * away;
  const [x, , z] = isInView ? seenAt(plan, 0.06, ROW, depth) : [0, 0, 0];
  const size = 0.5 * radiusOf(plan) * (isInView ? Math.sqrt(depth / away) : 1);
  const tallest = gapAt(plan, x, z) > 0.8 * size ? 0.9 : Math.min(-0.95 * waterLevel / size, 0.9);
  const draw = (index: number, salt: number) => chanceAt(index, salt, plan.seed * 256 + 240);
  const cube = (degrees: number, out: number, y: number, width: number, height: number, whiteness: number) => {
    const [sin, cos] = sinCosDeg(degrees);
    return placed([post(width, 0, height, pickFrom(sprays, whiteness))], [out * sin, y, out * cos]);
  };
  const foam = RINGS.flatMap(([out, ragged, count, width], ring) =>
    Array.from({ length: count }, (_, index) => {
      const own = (salt: number) => draw(index, 4 * ring + salt);
      const whiteness = 0.7 * own(2) + 0.4 - 0.25 * ring;
      return cube(
        360 * index / count,
        out + ragged * (own(0) - 0.5),
        0,
        width * (0.6 + own(1)),
        0.004 + 0.01 * own(3),
        whiteness,
      );
    })
  );
  const drops = Array.from({ length: JETS * DROPS }, (_, index) => {
    const jet = index % JETS, up = (Math.floor(index / JETS) / DROPS) ** 1.4, width = 0.034 * (1 - 0.6 * up);
    const degrees = 360 * jet / JETS + 9 * up * draw(index, 20), strength = 0.2 + 0.8 * draw(jet, 21) ** 2;
    return cube(
      degrees,
      0.2 + 0.25 * draw(jet, 23) + 0.6 * strength * up * up + 0.03 * draw(index, 22),
      tallest * strength * up,
      width,
      width,
      0.3 + up,
    );
  });
  return placed([...foam, ...drops], [x, waterLevel, z], plan.yawDeg + 25, size);
}
