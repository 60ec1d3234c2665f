/** An island of blocks that floats under the subject's feet, with clouds and other islands far round it. */
import { sinCosDeg, toDegrees } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, leaning, placed } from "./blocks.ts";
import { grassBlock } from "./landscapes.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { fromView, gapAt, inView, type SetPlan } from "./plan.ts";
import { broadTrees, flowers, plainBlock, tufts, WILD_FLOWERS } from "./props.ts";
import { painted, PALETTES, sceneryMaterial } from "./textures.ts";

/** The subject's island is built about this many blocks from its middle to the edge of what it holds, and then scaled. */
const HALF = 2.5;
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
function floatingRock(halfX: number, halfZ: number, cell: number, turf: Block, seed: number): SceneNode[] {
  const verge = cell, span = Math.sqrt(halfX * halfZ);
  return [...cellsWithin(Math.max(halfX, halfZ) + 2 * verge, cell)].flatMap(([x, z, file, row]) => {
    const isHeld = Math.abs(x) < halfX + cell / 2 && Math.abs(z) < halfZ + cell / 2;
    const out = Math.hypot(x / (halfX + verge), z / (halfZ + verge));
    if (!isHeld && out > 0.95 + 0.2 * chanceAt(file >> 1, row >> 1, seed)) return [];
    const depth = 0.6 + span * (1.15 * Math.max(1.1 - out, 0) + 0.3 * chanceAt(file, row, seed + 1));
    return box([x - cell / 2, -Math.ceil(depth / cell) * cell, z - cell / 2], [x + cell / 2, 0, z + cell / 2], turf);
  });
}

function ownIsland(plan: SetPlan, turf: Block): SceneNode {
  const { seed, height, footing: [middleX, middleZ, feetX, feetZ] } = plan;
  const least = Math.max(0.25 * plan.halfX, 0.25 * plan.halfZ, 0.33 * height) || 1;
  const held = (feet: number, whole: number) => Math.max(feet, least, Math.min(1.1 * whole, 0.4 * height));
  const heldX = held(feetX, plan.halfX), heldZ = held(feetZ, plan.halfZ);
  const size = Math.sqrt(heldX * heldZ) / HALF, halfX = heldX / size, halfZ = heldZ / size;
  const grass = tufts(PALETTES.blades, [3, 4, 5]), blooms = flowers(WILD_FLOWERS);
  // Plants line its edge, and only where the subject's outline leaves room.
  const plants = [...cellsWithin(Math.max(halfX, halfZ) + CELL, CELL)].flatMap(([x, z, file, row]) => {
    const draw = (salt: number) => chanceAt(file, row, seed + salt);
    const out = Math.hypot(x / (halfX + CELL), z / (halfZ + CELL));
    const isUnderfoot = Math.abs(x) < feetX / size + CELL / 2 && Math.abs(z) < feetZ / size + CELL / 2;
    if (isUnderfoot || out < 0.55 || out > 0.93 || draw(2) > 0.5) return [];
    const isAside = Math.abs(inView(plan, x, z)[0]) > 0.6 * HALF &&
      gapAt(plan, middleX + size * x, middleZ + size * z) > 0;
    const prop = pickFrom(isAside && draw(2) < 0.2 ? blooms : grass, draw(3));
    return placed(prop, [x, 0, z], 360 * draw(4), Math.min(0.3 * height / size, 1));
  });
  return placed([...floatingRock(halfX, halfZ, CELL, turf, seed), ...plants], [middleX, 0, middleZ], 0, size);
}

/** About 2 blocks across, as a cloud is. */
function farIsland(turf: Block, seed: number): SceneNode[] {
  const trees = broadTrees(seed % 2 ? PALETTES.blossom : PALETTES.lightLeaves, PALETTES.bark, 0);
  const nodes = [...floatingRock(3, 3, 1, turf, seed), placed(trees[seed % 2 ? 2 : 0], [0.5, 0, 0.5])];
  return [placed(nodes, [0, 0, 0], 0, 0.22)];
}

/** A cloud is 2 blocks long, and built of columns this wide. */
const PUFF = 0.075;
/** Its layers from front to back: the colour of their sides, and their height. */
const CLOUD_LAYERS = [["#c0dcfc", 0.45], ["#dcecff", 0.72], ["#f4faff", 1]] as const;

/** Rows of round heaps on a level base. It shines by itself, since the sky's light would turn it as blue as the sky. */
function cloud(seed: number): SceneNode[] {
  const vapour = (color: string) => sceneryMaterial(painted(1, 1, () => color), { glow: 1 }), top = vapour("#ffffff");
  return CLOUD_LAYERS.flatMap(([color, tallness], layer) => {
    const block = { ...allOver(vapour(color)), top }, z = (1 - layer) * 2 * PUFF, base = 0.001 * layer;
    return [-0.72, -0.4, -0.05, 0.33, 0.7].flatMap((usualX, heap) => {
      const draw = (salt: number) => chanceAt(heap, 2 * layer + salt, seed), x = usualX + 0.2 * (draw(0) - 0.5);
      const half = 0.3 - 0.1 * Math.abs(x), height = tallness * (0.62 - 0.55 * Math.abs(x)) * (0.6 + 0.4 * draw(1));
      // Each step is narrower and taller than the last, and shallower, so that no two faces meet.
      return [0, 1, 2].map((step) => {
        const wide = half - step * PUFF * 0.8, deep = PUFF * (1 - 0.1 * step - 0.01 * heap);
        return box([x - wide, base, z - deep], [
          x + wide,
          Math.max(height - (2 - step) ** 1.5 * 0.5 * PUFF, PUFF / 2),
          z + deep,
        ], block);
      });
    });
  });
}

/** Its place in the picture from -1 to 1, its size against the picture's, and how many times farther it is than the subject. */
type Spot = [right: number, up: number, size: number, distance: number];
const CLOUDS: Spot[] = [
  [-0.82, -1.08, 0.68, 9],
  [0.88, -1.05, 0.8, 10],
  // For a picture that is shifted to leave room for a title.
  [-1.55, -1.05, 0.6, 12],
  [1.6, -1.05, 0.55, 13],
  [-0.35, -1.02, 0.6, 22],
  [0.4, -1.02, 0.66, 24],
  [-0.84, 0.62, 0.22, 16],
  [0.5, 0.76, 0.13, 26],
];
const FAR_ISLANDS: Spot[] = [[-0.8, -0.12, 0.15, 7], [0.82, 0.42, 0.115, 8]];
/** Clouds lean back so that they are seen from this far above, whatever the view. From higher they look like ice. */
const CLOUD_VIEW_DEG = 8;

export function* islandNodes(plan: SetPlan): Iterable<SceneNode> {
  const turf = { ...grassBlock(), bottom: plainBlock(PALETTES.dirt).top };
  yield ownIsland(plan, turf);

  const { seed, clearing, eyeLow, frame: [halfWidth, halfHeight, pitchDeg] } = plan;
  const [sin, cos] = sinCosDeg(pitchDeg);
  const things = [
    ...CLOUDS.map((spot, index) => ({
      spot,
      nodes: [leaning(cloud(seed + index), pitchDeg - toDegrees(Math.atan(spot[1] * halfHeight)) - CLOUD_VIEW_DEG)],
    })),
    ...FAR_ISLANDS.map((spot, index) => ({ spot, nodes: farIsland(turf, seed + index + 1) })),
  ];
  // The same again on the other sides, for a turntable.
  for (const turnDeg of [0, 120, 240]) {
    const yawDeg = plan.yawDeg + turnDeg;
    for (const { spot: [right, up, size, distance], nodes } of things) {
      const far = distance * Math.hypot(clearing, eyeLow), rise = up * halfHeight;
      const behind = far * (cos + rise * sin) - clearing, y = eyeLow + far * (rise * cos - sin);
      const [x, z] = fromView({ ...plan, yawDeg }, right * halfWidth * far, behind);
      yield placed(nodes, [x, y, z], yawDeg + 8, size * far * Math.sqrt(halfWidth * halfHeight));
    }
  }
}
