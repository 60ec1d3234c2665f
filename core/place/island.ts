/** An island of blocks that floats under the subject's feet, with clouds far round it. */
import { sinCosDeg } from "../math/angles.ts";
import { along, type Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, box, placed, post } from "./blocks.ts";
import { grassBlock } from "./landscapes.ts";
import { chanceAt } from "./noise.ts";
import { fromView, inWorld, type SetPlan } from "./plan.ts";
import { plainBlock } from "./props.ts";
import { painted, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";

/** Every island is built this many blocks from its middle to its edge, and scaled, so that its soil always shows. */
const HALF = 1.75, CELL = 4 / TEXELS;
/** How many columns there are from an island's middle to its edge, at most. */
const COLUMNS = 12;

/** The low and high corners of its columns. Its level top holds the footing, and its underside hangs in steps. */
function islandColumns({ seed, halfX: wholeX, halfZ: wholeZ, height, footing }: SetPlan) {
  const [middleX, middleZ, feetX, feetZ] = footing, least = Math.max(0.22 * wholeX, 0.22 * wholeZ, 0.2 * height);
  const heldX = Math.max(feetX, least), heldZ = Math.max(feetZ, least);
  const size = Math.max(heldX, heldZ) / HALF, halfX = heldX / size, halfZ = heldZ / size;
  // Under a low, wide subject it is thin and narrow, so as not to outweigh it.
  const thickness = Math.min(0.16 * height / size, 1), verge = CELL * (1.2 + 2.6 * thickness ** 2);
  const columns: [Vec3, Vec3][] = [];
  for (let row = -COLUMNS; row < COLUMNS; row++) {
    for (let file = -COLUMNS; file < COLUMNS; file++) {
      const x = (file + 0.5) * CELL, z = (row + 0.5) * CELL;
      const isHeld = Math.abs(x) < halfX + CELL && Math.abs(z) < halfZ + CELL;
      const out = Math.hypot(x / (halfX + verge), z / (halfZ + verge));
      if (!isHeld && out > 1 + 0.1 * chanceAt(file >> 1, row >> 1, seed)) continue;
      const depth = 0.45 + thickness * (1.6 * Math.max(1.1 - out, 0) + 0.25 * chanceAt(file, row, seed + 1));
      const bottom = -Math.ceil(TEXELS * depth) / TEXELS;
      columns.push([[x - CELL / 2, bottom, z - CELL / 2], [x + CELL / 2, 0, z + CELL / 2]]);
    }
  }
  return { columns, size, middle: [middleX, 0, middleZ] as Vec3 };
}

/** What a view must hold to show the island whole, in model units. */
export function islandPoints(plan: SetPlan): number[] {
  const { columns, size, middle } = islandColumns(plan);
  return columns.flatMap(([low, [x, , z]]) => [low, [x, low[1], z] as Vec3])
    .flatMap((corner) => inWorld(plan, along(middle, corner, size)));
}

/** It shines by itself, since the sky's light would turn it as blue as the sky. */
function cloud(): SceneNode[] {
  const vapour = (color: string) => sceneryMaterial(painted(1, 1, () => color), { glow: 1 });
  const block = { ...allOver(vapour("#a4d2ff")), top: vapour("#f0f8ff") };
  return [
    post(2.8, 0, 0.55, block, 1.7),
    box([-0.9, 0.01, -0.6], [0.5, 1.15, 0.6], block),
    box([0.2, 0.02, -1.3], [1.1, 0.8, 0.2], block),
    box([-2, 0.03, -0.3], [-1, 0.35, 0.6], block),
    box([-0.4, 0.04, 0.5], [1.9, 0.3, 1.3], block),
  ];
}

/** Its place in the picture from -1 to 1, its size against the picture's, and how many times farther it is than the subject. */
type Spot = [right: number, up: number, size: number, distance: number];
const CLOUDS: Spot[] = [
  [-0.8, 0.7, 0.075, 9],
  [-0.58, 0.82, 0.04, 12],
  [0.8, 0.72, 0.055, 10],
];

export function* islandNodes(plan: SetPlan): Iterable<SceneNode> {
  const { columns, size, middle } = islandColumns(plan),
    turf = { ...grassBlock(), bottom: plainBlock(PALETTES.dirt).top };
  yield placed(columns.map(([low, high]) => box(low, high, turf)), middle, 0, size);

  const { clearing, eyeLow, frame: [halfWidth, halfHeight, pitchDeg] } = plan;
  const [sin, cos] = sinCosDeg(pitchDeg), puffs = cloud();
  // The same again on the other sides, for a turntable.
  for (const turnDeg of [0, 120, 240]) {
    for (const [index, [right, up, size, distance]] of CLOUDS.entries()) {
      const far = distance * Math.hypot(clearing, eyeLow), rise = up * halfHeight;
      const behind = far * (cos + rise * sin) - clearing, y = eyeLow + far * (rise * cos - sin);
      const [atX, atZ] = fromView({ ...plan, yawDeg: plan.yawDeg + turnDeg }, right * halfWidth * far, behind);
      yield placed(puffs, [atX, y, atZ], 180 * index, size * far * Math.sqrt(halfWidth * halfHeight));
    }
  }
}
