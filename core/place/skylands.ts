/** A flowering headland over a sea of clouds, among floating mountains that frame the picture and fade into the distance. */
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
import { brinkOf } from "./site.ts";
import { banded, PALETTES } from "./textures.ts";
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
const LIP = 9.7, FALL = 40;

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

/** For each mountain: its bearing from behind the subject, its distance past the clearing, its level, size and kind. */
const BESIDE = [[-31, 38, 3, 0.8, 0], [29, 50, 4, 0.85, 1], [-18, 80, 2, 0.7, 2], [14, 130, 2, 0.9, 2]];
/** It looks down on these, which shows how high it is. */
const BELOW_A_FLIER = [[-26, 30, -10.5, 0.45, 0], [29, 60, 12, 0.55, 1], [-9, 70, -19, 0.5, 2]];
/** The last six are for a turntable. */
const FAR = [
  [22, 95, 34, 0.8, 3],
  [-27, 120, 44, 0.9, 3],
  [-58, 50, 8, 1, 2],
  [55, 40, -1, 1, 0],
  [90, 60, -3, 1, 0],
  [125, 95, 0, 1, 1],
  [160, 60, 3, 1, 2],
  [195, 95, -3, 1, 3],
  [230, 60, 0, 1, 0],
  [265, 95, 3, 1, 1],
];

export function skylands(plan: SetPlan): Landscape {
  const { clearing, seed, spread, yawDeg } = plan,
    pastBrink = brinkOf(plan),
    grass = grassBlock(),
    { side } = turfBlock(PALETTES.grass, undefined, banded(PALETTES.sandstone));
  // The glow stands in for the light that comes up from the clouds.
  const turf = { ...grass, side: { ...side, glow: 0.25 }, bottom: { ...plainBlock(PALETTES.stone).top, glow: 0.2 } };
  const kinds = mountains(turf, seed);
  const floating = [...plan.isFlying ? BELOW_A_FLIER : BESIDE, ...FAR].map(([degrees, out, top, size, kind]) => {
    const [x, z] = aroundSubject(plan, degrees * (Math.abs(degrees) < 60 ? spread : 1), clearing + out);
    return placed(kinds[kind], [x, top, z], yawDeg - degrees + (degrees < 0 ? 12 : -25), size);
  });
  return {
    columnAt: (x, z) =>
      pastBrink(x, z) <= 0 && Math.hypot(x, z) < 1.2 * clearing + 1 ? { height: 0, block: grass } : undefined,
    scatters: [],
    landmark: placed([...cloudSea(plan), ...floating], [0, 0, 0]),
    foreground: () => ({ ...meadowFront(WILD_FLOWERS), density: 1 }),
  };
}
