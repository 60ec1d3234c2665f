/** Old trees round a meadow. Their trunks and hanging boughs frame the picture, and are sized by it. */
import { toRadians } from "../math/angles.ts";
import { clamp } from "../math/numbers.ts";
import type { SceneNode } from "../scene/document.ts";
import { box, placed, post } from "./blocks.ts";
import { chanceAt } from "./noise.ts";
import { fromView, type SetPlan } from "./plan.ts";
import { bushes, foliage, type Prop, wood } from "./props.ts";
import { seenAt } from "./sightlines.ts";
import { PALETTES } from "./textures.ts";
import { grassBlock } from "./turf.ts";

/** The depth of the trees, in clearings. */
const DEPTH = 1.62;
/** How far their low boughs reach. */
const BOUGH = 7.5;

/** Its boughs reach out along +x from `fork` upwards, the higher the farther. */
function oldTree(fork: number, seed: number): Prop {
  const bark = wood(PALETTES.palmBark), greens = [foliage(PALETTES.leaves, 0.1), foliage(PALETTES.lightLeaves, 0.1)];
  const turf = grassBlock(), [, bush] = bushes(PALETTES.lightLeaves);
  const crown = Array.from({ length: 26 }, (_, index) => {
    const draw = (salt: number) => chanceAt(index, salt, seed), out = 7.5 * (index / 25) - 2.5;
    const y = fork + 0.2 + 0.09 * Math.max(out, 0) ** 2 + 1.6 * draw(0), width = 1.7 - 0.14 * out + 0.5 * draw(1);
    return placed([post(width, 0, 0.7 * width, greens[index % 2])], [out, y, 3.4 * (draw(2) - 0.5)]);
  });
  const vines = [[1.3, 1.5], [2.4, 0.7], [3.3, 0.9]].map(([x, drop]) =>
    placed([post(0.22, -drop, 1.5, greens[1])], [x, fork + 0.09 * x * x, 0.8])
  );
  return [
    post(1.4, -3, fork + 3, bark),
    post(1.9, -3, 0.7, bark, 1.1),
    box([0, fork - 0.7, -0.3], [1.6, fork - 0.1, 0.3], bark),
    box([1.1, fork - 0.4, -0.29], [1.7, fork + 1, 0.29], bark),
    post(5, fork + 2.6, fork + 4.6, greens[0]),
    // It may stand in the lake.
    ...[[5, 3.6, -0.1], [3.6, 5, -0.11], [2.8, 2.8, 0.25]].map(([width, depth, top]) =>
      post(width, -3, top, turf, depth)
    ),
    ...[-1, 1].map((side) => placed(bush, [0.9, -0.1, 1.3 * side], 0, 0.8)),
    ...crown,
    ...vines,
  ];
}

export function gladeTrees(plan: SetPlan): SceneNode[] {
  const { clearing, eyeHigh, seed, yawDeg, isDetailed, frame: [halfWidth] } = plan, depth = DEPTH * clearing;
  const top = isDetailed ? seenAt(plan, 0, 1, depth)[1] : eyeHigh + 0.4 * depth;
  const aside = Math.max(isDetailed ? halfWidth : 0.7, 0.55) * depth, size = aside / 10.5;
  // The boughs stay over the camera, wherever it circles.
  const fork = Math.max(top / size - 2.5, eyeHigh / size + 0.8, 1.6);
  return [-1, 1].map((side) => {
    // It steps out of the picture from a head or a wing that its boughs would touch.
    const reach = Math.tan(toRadians(Math.min(plan.hiddenTop[side < 0 ? 0 : 1], 60))) * depth;
    const out = clamp(reach + BOUGH * size, 0.97 * aside, 1.75 * aside);
    const [x, z] = fromView(plan, side * out, depth - (plan.eye[2] || clearing));
    return placed(oldTree(fork + 0.25 * side, seed + side), [x, 0, z], yawDeg + 90 + 90 * side, size);
  });
}
