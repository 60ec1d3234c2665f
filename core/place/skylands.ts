/** A flowering headland over a sea of clouds, among floating mountains that frame the picture and fade into the distance. */
import { toDegrees } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { castle, fallingWater } from "./archipelago.ts";
import { type Block, box, placed } from "./blocks.ts";
import { cumuli } from "./clouds.ts";
import { floatingRock } from "./footing_rock.ts";
import { meadowFront } from "./foreground_props.ts";
import type { Landscape } from "./land.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { aroundSubject, type SetPlan } from "./plan.ts";
import { broadTrees, bushes, plainBlock, type Prop, WILD_FLOWERS } from "./props.ts";
import { seenAt } from "./sightlines.ts";
import { brinkOf } from "./site.ts";
import { banded, PALETTES } from "./textures.ts";
import { grassBlock, turfBlock } from "./turf.ts";

/** For each ring of clouds: its distance past the clearing, its level, the size of a cloud and how many it has. */
const CLOUD_RINGS = [[22, -19, 7, 14], [42, -22, 10, 18], [70, -24, 14, 22], [110, -25, 20, 24], [170, -24, 34, 22]];
const VAPOUR = ["#c4d4f8", "#88acf0", "#5888e4", "#3c68d8", "#3058cc"];

function cloudSea(plan: SetPlan): SceneNode[] {
  const clouds = cumuli(plan.seed, VAPOUR);
  return CLOUD_RINGS.flatMap(([out, level, size, count], ring) =>
    Array.from({ length: count }, (_, index) => {
      const draw = (salt: number) => chanceAt(index, 8 * ring + salt, plan.seed + 40);
      const degrees = 360 * (index + 0.6 * draw(0)) / count;
      const [x, z] = aroundSubject(plan, degrees, plan.clearing + out * (0.85 + 0.3 * draw(1)));
      return placed(pickFrom(clouds, draw(3)), [x, level, z], plan.yawDeg + 30, size * (0.8 + 0.5 * draw(2)));
    })
  );
}

/** From a mountain's middle to the lip of its waterfall, and how far that falls. */
const LIP = 9.7, FALL = 90;

const waterfall = (x: number, water: Block): SceneNode[] => [
  box([x, -0.5, 0], [x + 2, 0.1, LIP], water),
  box([x + 0.05, -FALL, LIP - 0.6], [x + 1.95, 0, LIP - 0.01], water),
];

/** Each is about 20 blocks across, with its top at its origin. */
function mountains(turf: Block, seed: number): Prop[] {
  const pink = broadTrees(PALETTES.blossom, PALETTES.bark, 0),
    green = broadTrees(PALETTES.lightLeaves, PALETTES.bark, 0);
  const [bush] = bushes(PALETTES.leaves), water = fallingWater(0.7);
  const rock = (half: number, salt: number, x = 0, y = 0, z = 0) => {
    const root = placed(floatingRock(0.4 * half, 0.4 * half, 1, turf, seed + salt + 9, half), [0.01, -1, 0.01]);
    return placed([...floatingRock(half, half, 1, turf, seed + salt), root], [x, y, z]);
  };
  const shrubs = [[6, 5], [7.5, 3], [-2, 7.5], [-6, 5]].map(([x, z]) => placed(bush, [x, 0, z]));
  const wooded = (trees: Prop[], salt: number) => [
    rock(8, salt),
    rock(4, salt + 1, -3.01, 3, -3.01),
    ...shrubs,
    placed(trees[2], [-3, 3, -3], 0, 1.2),
    placed(trees[1], [5, 0, 0]),
    placed(trees[0], [-5, 0, 4], 0, 0.8),
  ];
  const keep = [rock(8, 2), ...shrubs, placed(castle(), [0, 0, 1], 0, 1.5), placed(pink[0], [-6, 0, 3], 0, 0.7)];
  return [
    [...wooded(pink, 0), ...waterfall(1, water)],
    [...keep, ...waterfall(3, water)],
    wooded(green, 4),
    [rock(5, 6), placed(pink[2], [0, 0, 0])],
    keep,
  ];
}

/** Its place in the picture from -1 to 1, its width against the picture's height, its distance past the clearing, and its kind. */
type Spot = [across: number, up: number, size: number, out: number, kind: number];
/** They recede on both sides, and leave the middle to the subject. */
const MOUNTAINS: Spot[] = [
  [-0.93, 0.14, 0.56, 24, 0],
  [-0.54, 0.04, 0.19, 70, 2],
  [0.74, 0.27, 0.32, 48, 1],
  [1.02, -0.24, 0.42, 22, 2],
  [0.4, 0, 0.11, 120, 2],
];
/** Higher and farther out, round a subject that fills the picture's width. */
const MOUNTAINS_ROUND_WIDE: Spot[] = [
  [-0.84, 0.46, 0.4, 28, 0],
  [-0.4, 0.56, 0.13, 80, 2],
  [0.72, 0.52, 0.27, 36, 4],
  [0.3, 0.7, 0.1, 100, 3],
];
const MOUNTAIN_WIDTH = 20;

/** Only a detailed set knows its picture. */
const viewOf = (plan: SetPlan): SetPlan =>
  plan.isDetailed ? plan : { ...plan, eye: [0, plan.eyeHigh, plan.clearing], frame: [0.75, 0.42, 5] };

function nearMountains(plan: SetPlan, kinds: Prop[]): SceneNode[] {
  const view = viewOf(plan), [halfWidth, halfHeight] = view.frame;
  const isWide = plan.isFlying || Math.min(...plan.hidden) > toDegrees(Math.atan(0.55 * halfWidth));
  return (isWide ? MOUNTAINS_ROUND_WIDE : MOUNTAINS).map(([across, up, size, out, kind]) => {
    const depth = plan.clearing + out,
      scale = 2 * size * depth * Math.min(halfHeight, 0.6 * halfWidth) / MOUNTAIN_WIDTH;
    return placed(kinds[kind], seenAt(view, across, up, depth), plan.yawDeg + (across < 0 ? 42 : -54), scale);
  });
}

/** For a turntable: each mountain's bearing from behind the subject, its distance past the clearing, its level, size and kind. */
const FAR = [
  [-58, 50, 8, 1, 2],
  [55, 40, -1, 1, 0],
  [90, 60, -3, 1, 0],
  [125, 95, 0, 1, 1],
  [160, 60, 3, 1, 2],
  [195, 95, -3, 1, 3],
  [230, 60, 0, 1, 0],
  [265, 95, 3, 1, 1],
];

/** A swimmer has a sea to leap from, in place of the clouds. */
const SEA_LEVEL = -0.875;

export function skylands(plan: SetPlan): Landscape {
  const { clearing, seed, yawDeg } = plan,
    pastBrink = brinkOf(plan),
    grass = grassBlock(),
    { side } = turfBlock(PALETTES.grass, undefined, banded(PALETTES.skyRock));
  // The glow stands in for the light that comes up from the clouds.
  const turf = { ...grass, side: { ...side, glow: 0.12 }, bottom: { ...plainBlock(PALETTES.stone).top, glow: 0.1 } };
  const kinds = mountains(turf, seed);
  const floating = FAR.map(([degrees, out, top, size, kind]) => {
    const [x, z] = aroundSubject(plan, degrees, clearing + out);
    return placed(kinds[kind], [x, top, z], yawDeg - degrees + (degrees < 0 ? 12 : -25), size);
  });
  return {
    columnAt: (x, z) =>
      pastBrink(x, z) <= 0 && Math.hypot(x, z) < 1.2 * clearing + 1 ? { height: 0, block: grass } : undefined,
    scatters: [],
    waterLevel: plan.isLeaping ? SEA_LEVEL : undefined,
    landmark: placed([
      ...plan.isLeaping ? [] : cloudSea(plan),
      ...nearMountains(plan, kinds),
      ...floating,
    ], [0, 0, 0]),
    foreground: () => ({ ...meadowFront(WILD_FLOWERS), density: 1, afloat: undefined }),
  };
}
