/** The rock that holds a subject's feet and lets the rest of it reach out: an island in the air, or a perch in water. */
import type { Vec2, Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { type Block, box, placed } from "./blocks.ts";
import { chanceAt, pickFrom, ramp } from "./noise.ts";
import { gapAt, inView, type SetPlan } from "./plan.ts";
import { flowers, tufts, WILD_FLOWERS } from "./props.ts";
import { PALETTES } from "./textures.ts";

/** It is built about this many blocks from its middle to the edge of what it holds, and then scaled. */
const HALF = 2.5, BROAD_HALF = 3;
/** The width of its columns. */
const CELL = 0.5;

/** The middles of the cells of a square, with their files and rows. */
function* cellsWithin(reach: number, cell: number): Iterable<[x: number, z: number, file: number, row: number]> {
  const count = Math.ceil(reach / cell);
  for (let row = -count; row < count; row++) {
    for (let file = -count; file < count; file++) yield [(file + 0.5) * cell, (row + 0.5) * cell, file, row];
  }
}

/** A level top that holds a rectangle, on an underside that hangs in steps. */
export function floatingRock(
  halfX: number,
  halfZ: number,
  cell: number,
  turf: Block,
  seed: number,
  leastDepth = 0,
  [heldX, heldZ]: Vec2 = [halfX, halfZ],
): SceneNode[] {
  const verge = cell, span = Math.sqrt(halfX * halfZ);
  return [...cellsWithin(Math.max(halfX, halfZ) + 2 * verge, cell)].flatMap(([x, z, file, row]) => {
    const isHeld = Math.abs(x) < heldX + cell / 2 && Math.abs(z) < heldZ + cell / 2;
    const out = Math.hypot(x / (halfX + verge), z / (halfZ + verge));
    if (!isHeld && out > 0.95 + 0.2 * chanceAt(file >> 1, row >> 1, seed)) return [];
    const depth = leastDepth + 0.6 + span * (1.15 * Math.max(1.1 - out, 0) + 0.3 * chanceAt(file, row, seed + 1));
    return box([x - cell / 2, -Math.ceil(depth / cell) * cell, z - cell / 2], [x + cell / 2, 0, z + cell / 2], turf);
  });
}

/** Half the sides of the rectangle that it holds, and the scale at which it is built. */
function heldBy(plan: SetPlan): { heldX: number; heldZ: number; size: number } {
  const { height, footing: [, , feetX, feetZ] } = plan;
  const least = Math.max(0.25 * plan.halfX, 0.25 * plan.halfZ, 0.33 * height) || 1;
  const held = (feet: number, whole: number) => Math.max(feet, least, Math.min(1.1 * whole, 0.4 * height));
  const heldX = held(feetX, plan.halfX), heldZ = held(feetZ, plan.halfZ);
  return { heldX, heldZ, size: Math.sqrt(heldX * heldZ) / HALF };
}

/** The most height of a stocky subject, against the width of its feet. */
const STOCKY = 2;

/**
 * As much of an island as a picture needs under a stocky subject, which would hide it. It shows by itself round a
 * slender one, and in the room that a sprawling one leaves.
 */
export function islandBox(plan: SetPlan): [Vec3, Vec3] | undefined {
  const { heldX, heldZ, size } = heldBy(plan), [x, z, feetX, feetZ] = plan.footing;
  if (plan.isSprawling || plan.height > STOCKY * 2 * Math.min(feetX, feetZ)) return undefined;
  const halfX = Math.max(feetX, 0.5 * heldX), halfZ = Math.max(feetZ, 0.5 * heldZ);
  return [[x - halfX, -0.9 * size, z - halfZ], [x + halfX, 0, z + halfZ]];
}

export interface BroadRock {
  rock: SceneNode;
  middle: Vec2;
  /** Of its own blocks. */
  size: number;
  /** From its middle to its edge, in multiples of a step. */
  reachAlong(x: number, z: number): number;
  /** It keeps in from the edge. */
  isLevel(x: number, z: number): boolean;
}

/** An island with room round the feet, and under much of what reaches out over them. */
export function broadRock(plan: SetPlan, turf: Block): BroadRock {
  const { heldX, heldZ } = heldBy(plan), [feetAtX, feetAtZ, feetX, feetZ] = plan.footing;
  // What reaches out from a low subject lies on the ground, or seems to.
  const share = 0.3 + 0.6 * ramp(0.33, 0.22, plan.height / (2 * Math.max(plan.halfX, plan.halfZ)) || 0);
  const middleX = (1 - share) * feetAtX, middleZ = (1 - share) * feetAtZ;
  const [halfX, halfZ] = [[heldX, plan.halfX], [heldZ, plan.halfZ]].map(([held, whole]) =>
    (1.28 - 0.27 * share) * Math.max(held + share * Math.max(whole - held, 0), 0.45 * Math.max(heldX, heldZ))
  );
  const size = Math.sqrt(halfX * halfZ) / BROAD_HALF;
  // Its rounded corners must still hold the feet.
  const feet: Vec2 = [(feetX + share * Math.abs(feetAtX)) / size, (feetZ + share * Math.abs(feetAtZ)) / size];
  const top = floatingRock(halfX / size, halfZ / size, CELL, turf, plan.seed, 0, feet);
  return {
    rock: placed(top, [middleX, 0, middleZ], 0, size),
    middle: [middleX, middleZ],
    size,
    reachAlong: (x, z) => 1 / Math.hypot(x / halfX, z / halfZ),
    isLevel: (x, z) => Math.hypot((x - middleX) / halfX, (z - middleZ) / halfZ) < 0.98,
  };
}

/** With a `waterLevel` it stands in the water, on a ledge. */
export function footingRock(plan: SetPlan, turf: Block, isGrassy = true, waterLevel = 0): SceneNode {
  const { seed, height, footing: [middleX, middleZ, feetX, feetZ] } = plan;
  const { heldX, heldZ, size } = heldBy(plan), halfX = heldX / size, halfZ = heldZ / size;
  const grass = tufts(PALETTES.blades, [3, 4, 5]), blooms = flowers(WILD_FLOWERS);
  // Plants line its edge, and only where the subject's outline leaves room.
  const plants = [...cellsWithin(Math.max(halfX, halfZ) + CELL, CELL)].flatMap(([x, z, file, row]) => {
    const draw = (salt: number) => chanceAt(file, row, seed + salt);
    const out = Math.hypot(x / (halfX + CELL), z / (halfZ + CELL));
    const isUnderfoot = Math.abs(x) < feetX / size + CELL / 2 && Math.abs(z) < feetZ / size + CELL / 2;
    if (!isGrassy || isUnderfoot || out < 0.55 || out > 0.93 || draw(2) > 0.5) return [];
    const isAside = Math.abs(inView(plan, x, z)[0]) > 0.6 * HALF &&
      gapAt(plan, middleX + size * x, middleZ + size * z) > 0;
    const prop = pickFrom(isAside && draw(2) < 0.2 ? blooms : grass, draw(3));
    return placed(prop, [x, 0, z], 360 * draw(4), Math.min(0.3 * height / size, 1));
  });
  const depth = -waterLevel / size, rock = floatingRock(halfX, halfZ, CELL, turf, seed, depth);
  const ledge = depth ? floatingRock(halfX + 0.4, halfZ + 0.4, 1.5 * CELL, turf, seed + 5, depth) : [];
  return placed([...rock, placed(ledge, [0.01, -0.75 * depth, 0.01]), ...plants], [middleX, 0, middleZ], 0, size);
}
