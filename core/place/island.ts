/** An island of blocks that floats under the subject's feet, with clouds and other islands far round it. */
import { sinCosDeg } from "../math/angles.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, box, placed, post } from "./blocks.ts";
import { grassBlock } from "./landscapes.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { fromView, type SetPlan } from "./plan.ts";
import { broadTrees, plainBlock, tufts } from "./props.ts";
import { painted, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";

/** How many columns there are from an island's middle to its edge, at most. */
const COLUMNS = 7;
/** Every island is built this many blocks from its middle to its edge, and scaled, so that its soil always shows. */
const HALF = 1.75, CELL = 6 / TEXELS;

/** Its level top holds a rectangle, and its underside hangs in steps to a point. */
function islandMaker(seed: number) {
  const turf = { ...grassBlock(), bottom: plainBlock(PALETTES.dirt).top };
  const blades = tufts(PALETTES.lightLeaves, [3, 4, 5]);
  return (place: Vec3, heldX: number, heldZ: number): SceneNode => {
    const size = Math.max(heldX, heldZ) / HALF, halfX = heldX / size, halfZ = heldZ / size, nodes = [];
    for (let row = -COLUMNS; row < COLUMNS; row++) {
      for (let file = -COLUMNS; file < COLUMNS; file++) {
        const draw = (salt: number) => chanceAt(file, row, seed * 8 + salt);
        const x = (file + 0.5) * CELL, z = (row + 0.5) * CELL;
        const isHeld = Math.abs(x) - CELL / 2 < halfX && Math.abs(z) - CELL / 2 < halfZ;
        const out = Math.hypot(x / (halfX + 1.5 * CELL), z / (halfZ + 1.5 * CELL));
        if (!isHeld && out > 1.02 + 0.14 * chanceAt(file >> 1, row >> 1, seed)) continue;
        const depth = 0.55 + 3 * Math.max(1.05 - out, 0) + 0.45 * draw(1);
        const bottom = -Math.ceil(TEXELS * depth) / TEXELS;
        nodes.push(box([x - CELL / 2, bottom, z - CELL / 2], [x + CELL / 2, 0, z + CELL / 2], turf));
        if (!isHeld && draw(3) < 0.2) nodes.push(placed(pickFrom(blades, draw(4)), [x, 0, z], 360 * draw(5), 0.6));
      }
    }
    return placed(nodes, place, 0, size);
  };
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
  [-0.82, -0.8, 0.15, 4],
  [-1.02, -0.6, 0.1, 5],
  [1, -0.84, 0.15, 3.5],
  [0.84, -0.66, 0.11, 4.5],
  [-0.72, 0.72, 0.06, 9],
];
const ISLANDS: Spot[] = [[0.8, 0.62, 0.024, 8], [-0.86, 0.1, 0.015, 10]];

export function* islandNodes(plan: SetPlan): Iterable<SceneNode> {
  const { seed, clearing, eyeLow, height, footing: [x, z, halfX, halfZ] } = plan;
  const island = islandMaker(seed), least = Math.max(0.35 * plan.halfX, 0.35 * plan.halfZ, 0.28 * height);
  yield island([x, 0, z], Math.max(halfX, least), Math.max(halfZ, least));

  const [halfWidth, halfHeight, pitchDeg] = plan.frame, [sin, cos] = sinCosDeg(pitchDeg), puffs = cloud();
  const wooded = [island([0, 0, 0], 3, 3), ...broadTrees(PALETTES.lightLeaves, PALETTES.bark, 0)[0]];
  // The same again on the other sides, for a turntable.
  for (const turnDeg of [0, 120, 240]) {
    for (const [nodes, spots] of [[puffs, CLOUDS], [wooded, ISLANDS]] as const) {
      for (const [index, [right, up, size, distance]] of spots.entries()) {
        const far = distance * Math.hypot(clearing, eyeLow), rise = up * halfHeight;
        const behind = far * (cos + rise * sin) - clearing, y = eyeLow + far * (rise * cos - sin);
        const [atX, atZ] = fromView({ ...plan, yawDeg: plan.yawDeg + turnDeg }, right * halfWidth * far, behind);
        yield placed(nodes, [atX, y, atZ], 180 * index, size * far * Math.sqrt(halfWidth * halfHeight));
      }
    }
  }
}
