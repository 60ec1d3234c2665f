/** What drifts in the air of a detailed set: petals, fireflies or snow. It ties the subject to the distance. */
import type { SceneNode } from "../scene/document.ts";
import { box, leaning, placed } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { inView, radiusOf, type SetPlan } from "./plan.ts";
import { tint } from "./props.ts";
import { viewDistanceOf } from "./sightlines.ts";

export interface Motes {
  colors: string[];
  glow: number;
  /** All round the subject, of which a picture shows about a fifth. */
  count: number;
  /** A side, in the subject's radii, and the thickness against that. */
  size: number;
  thickness: number;
}

export const PETALS: Motes = {
  colors: ["#ff80b8", "#ffa4cc"],
  glow: 0.6,
  count: 70,
  size: 0.042,
  thickness: 0.15,
};
export const FIREFLIES: Motes = {
  colors: ["#ffe070", "#fff4b0", "#ffb040"],
  glow: 1,
  count: 260,
  size: 0.014,
  thickness: 1,
};
export const SNOWFLAKES: Motes = { colors: ["#e4f2ff", "#a8ccf0"], glow: 1, count: 700, size: 0.012, thickness: 1 };

export function* moteNodes(plan: SetPlan, { colors, glow, count, size, thickness }: Motes): Iterable<SceneNode> {
  const radius = radiusOf(plan), away = viewDistanceOf(plan);
  const chips = colors.map((color) => box([-0.5, -0.35, 0], [0.5, 0.35, 0.7 * thickness], tint(color, glow)));
  for (let index = 0; index < count; index++) {
    const draw = (salt: number) => chanceAt(index, salt, plan.seed * 256 + 230);
    const x = 3.2 * radius * (2 * draw(0) - 1), z = 3.2 * radius * (2 * draw(1) - 1), y = 2.6 * radius * draw(2) ** 1.3;
    const [right, behind] = inView(plan, x, z);
    // One before the subject would be a speck on it, and one by the camera a slab.
    const isBefore = behind < 0 && Math.abs(right) < 1.1 * Math.hypot(plan.halfX, plan.halfZ), out = Math.hypot(x, z);
    if (isBefore || out < 1.5 * radius || Math.hypot(out - plan.eye[2], y - plan.eye[1]) < 0.2 * away) continue;
    const chip = leaning([pickFrom(chips, draw(3))], 180 * draw(4));
    yield placed([chip], [x, y, z], 360 * draw(5), size * radius * (0.6 + 0.8 * draw(6)));
  }
}
