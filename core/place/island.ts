/** An island of blocks that floats under the subject's feet, with clouds and other islands far round it. */
import { sinCosDeg, toDegrees } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, leaning, placed } from "./blocks.ts";
import { floatingRock, footingRock } from "./footing_rock.ts";
import { grassBlock } from "./turf.ts";
import { chanceAt } from "./noise.ts";
import { fromView, type SetPlan } from "./plan.ts";
import { broadTrees, plainBlock } from "./props.ts";
import { painted, PALETTES, sceneryMaterial } from "./textures.ts";

/** About 2 blocks across, as a cloud is. */
function farIsland(turf: Block, seed: number): SceneNode[] {
  const trees = broadTrees(seed % 2 ? PALETTES.blossom : PALETTES.lightLeaves, PALETTES.bark, 0);
  const nodes = [...floatingRock(3, 3, 1, turf, seed), placed(trees[seed % 2 ? 2 : 0], [0.5, 0, 0.5])];
  return [placed(nodes, [0, 0, 0], 0, 0.22)];
}

/** A cloud is 2 blocks long, and built of columns this wide. */
const PUFF = 0.075;
/** The heights of its layers, from front to back. */
const CLOUD_LAYERS = [0.45, 0.72, 1];
/** Down the side of a heap, from the sun into its own shade. */
const VAPOUR = ["#f4faff", "#d8eaff", "#b4d4fa", "#98c0f6", "#84b0f0", "#78a4ec"];

/** Rows of round heaps on a level base. It shines by itself, since the sky's light would turn it as blue as the sky. */
function cloud(seed: number): SceneNode[] {
  const vapour = (rows: number) =>
    sceneryMaterial(painted(1, rows, (_, row) => VAPOUR[row]), { glow: 1, wrap: "clamp", filter: "linear" });
  const block = { ...allOver(vapour(VAPOUR.length)), top: vapour(1) };
  return CLOUD_LAYERS.flatMap((tallness, layer) => {
    const z = (1 - layer) * 2 * PUFF, base = 0.001 * layer;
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
  [-0.8, 0.75, 0.19, 16],
  [0.57, 0.77, 0.12, 26],
];
/** Farther off, the halo would bleach them. */
const FAR_ISLANDS: Spot[] = [[-0.75, -0.12, 0.14, 2.4], [0.76, 0.36, 0.11, 2.4]];
/** Clouds lean back so that they are seen from this far above, whatever the view. From higher they look like ice. */
const CLOUD_VIEW_DEG = 8;

export function* islandNodes(plan: SetPlan): Iterable<SceneNode> {
  const turf = { ...grassBlock(), bottom: plainBlock(PALETTES.dirt).top };
  if (!plan.isFlying) yield footingRock(plan, turf);

  const { seed, clearing, eyeLow, frame: [halfWidth, halfHeight, pitchDeg] } = plan;
  const [sin, cos] = sinCosDeg(pitchDeg);
  const things = [
    ...CLOUDS.map((spot, index) => ({
      spot,
      nodes: [leaning(cloud(seed + index), pitchDeg - toDegrees(Math.atan(spot[1] * halfHeight)) - CLOUD_VIEW_DEG)],
    })),
    ...(plan.isSprawling ? [] : FAR_ISLANDS).map((spot, index) => ({ spot, nodes: farIsland(turf, seed + index + 1) })),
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
