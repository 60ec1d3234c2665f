/** A flowering headland over a sea of clouds, among floating mountains that frame the picture and fade into the distance. */
import { toDegrees } from "../math/angles.ts";
import type { Vec2 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import { castle, fallingWater } from "./archipelago.ts";
import { type Block, box, placed } from "./blocks.ts";
import { cumuli } from "./clouds.ts";
import { floatingRock } from "./footing_rock.ts";
import { meadowFront } from "./foreground_props.ts";
import { type Landscape, waterMaterial } from "./land.ts";
import { chanceAt, noiseAt, pickFrom } from "./noise.ts";
import { aroundSubject, inView, type SetPlan } from "./plan.ts";
import { broadTrees, bushes, plainBlock, type Prop, WILD_FLOWERS } from "./props.ts";
import { seenAt } from "./sightlines.ts";
import { brinkOf } from "./site.ts";
import { splash } from "./splash.ts";
import type { ColumnAt } from "./terrain.ts";
import { banded, PALETTES, swirled } from "./textures.ts";
import { grassBlock, turfBlock } from "./turf.ts";

/** For each ring of clouds: its distance past the clearing, its level, the size of a cloud and how many it has. */
const CLOUD_RINGS = [[22, -19, 7, 14], [42, -22, 10, 18], [70, -24, 14, 22], [110, -25, 20, 24], [170, -24, 34, 22]];
const VAPOUR = ["#fff4ec", "#e4ecff", "#b0d4ff", "#78b4fc", "#4898f4"];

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
const LIP = 9.7, FALL = 26;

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
  return [
    [...wooded(pink, 0), ...waterfall(1, water)],
    [
      rock(8, 2),
      ...shrubs,
      placed(castle(), [0, 0, 1], 0, 1.5),
      placed(pink[0], [-6, 0, 3], 0, 0.7),
      ...waterfall(3, water),
    ],
    wooded(green, 4),
    [rock(5, 6), placed(pink[2], [0, 0, 0])],
  ];
}

/** Where a mountain's top is in the picture: from its middle to its side, and to its top; and its size against that height. */
type Spot = [aside: number, up: number, size: number];
const BESIDE: Spot = [0.72, 0.27, 0.76], ABOVE: Spot = [0.75, 0.58, 0.46], UNDER: Spot = [0.8, -0.16, 0.5];
/** A flier looks down on it, which shows how high it is. */
const UNDER_A_FLIER: Spot = [0.72, -0.6, 0.6];
/** How far they are past the clearing, and a mountain's width. */
const OUT = 44, WIDTH = 20;

/** Beside the subject or, where that reaches far to the `side`, which is 0 for the left, above or under it. */
function spotOn(plan: SetPlan, side: number): Spot {
  const isTaken = (reaches: Vec2) => reaches[side] > toDegrees(Math.atan(0.55 * plan.frame[0]));
  if (plan.isFlying) {
    return plan.isLeaping || plan.hiddenTop[side] < plan.hiddenTop[1 - side] + side ? ABOVE : UNDER_A_FLIER;
  }
  return isTaken(plan.hiddenTop) ? UNDER : isTaken(plan.hidden) ? ABOVE : BESIDE;
}

/** The wooded one and the castle. They are placed by the picture, so that its edge cuts neither. */
function nearMountains(plan: SetPlan, kinds: Prop[]): SceneNode[] {
  const view: SetPlan = plan.isDetailed
    ? plan
    : { ...plan, eye: [0, plan.eyeHigh, plan.clearing], frame: [0.75, 0.42, 5] };
  const [halfWidth, halfHeight] = view.frame, depth = plan.clearing + OUT;
  return [-1, 1].map((sign, side) => {
    const [aside, up, size] = spotOn(view, side), scale = size * depth * Math.min(halfHeight, 0.6 * halfWidth) / WIDTH;
    return placed(kinds[side], seenAt(view, sign * aside, up, depth), plan.yawDeg - 6 - 48 * sign, scale);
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

const LAKE_LEVEL = -0.875;

/** For a swimmer to leap from. It has banks at its sides, and spills into the clouds behind. */
function skyLake(plan: SetPlan, grass: Block): ColumnAt {
  const lake = { top: waterMaterial(swirled(PALETTES.lagoon)), side: fallingWater(0.7).side },
    reach = 1.2 * plan.clearing + 1;
  return (x, z) => {
    const [right, behind] = inView(plan, x, z),
      out = Math.hypot(x, z) + 1.5 * noiseAt(x / 2 + 100, z / 2 + 100, plan.seed);
    if (out > reach) return undefined;
    const isBank = out > reach - 1.6 && Math.abs(right) > 1.1 * behind;
    return isBank ? { height: LAKE_LEVEL + 0.375, block: grass } : { height: LAKE_LEVEL, block: lake };
  };
}

export function skylands(plan: SetPlan): Landscape {
  const { clearing, seed, yawDeg } = plan,
    pastBrink = brinkOf(plan),
    grass = grassBlock(),
    { side } = turfBlock(PALETTES.grass, undefined, banded(PALETTES.skyRock));
  // The glow stands in for the light that comes up from the clouds.
  const turf = { ...grass, side: { ...side, glow: 0.25 }, bottom: { ...plainBlock(PALETTES.stone).top, glow: 0.2 } };
  const kinds = mountains(turf, seed);
  const floating = FAR.map(([degrees, out, top, size, kind]) => {
    const [x, z] = aroundSubject(plan, degrees, clearing + out);
    return placed(kinds[kind], [x, top, z], yawDeg - degrees + (degrees < 0 ? 12 : -25), size);
  });
  const headland: ColumnAt = (x, z) =>
    pastBrink(x, z) <= 0 && Math.hypot(x, z) < 1.2 * clearing + 1 ? { height: 0, block: grass } : undefined;
  return {
    columnAt: plan.isLeaping ? skyLake(plan, grass) : headland,
    scatters: [],
    landmark: placed([
      ...cloudSea(plan),
      ...nearMountains(plan, kinds),
      ...floating,
      ...plan.isLeaping ? [splash(plan, LAKE_LEVEL)] : [],
    ], [0, 0, 0]),
    foreground: () => ({ ...meadowFront(WILD_FLOWERS), density: 1 }),
  };
}
