/** A detailed island: it floats over a sea of clouds, among others that have woods, waterfalls and a castle. */
import { sinCosDeg } from "../math/angles.ts";
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, placed, post } from "./blocks.ts";
import { cloudSea, cumuli } from "./clouds.ts";
import { broadRock, floatingRock } from "./footing_rock.ts";
import { lowThings } from "./foreground.ts";
import { meadowFront } from "./foreground_props.ts";
import { moteNodes, PETALS } from "./motes.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { fromView, type SetPlan } from "./plan.ts";
import { broadTrees, bushes, plainBlock, type Prop, tint, WILD_FLOWERS } from "./props.ts";
import { seenAt, viewDistanceOf } from "./sightlines.ts";
import { painted, type Palette, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";
import { grassBlock } from "./turf.ts";

const FOAM = ["#38a8f0", "#58c4f8", "#8cdcff", "#c0ecff"];

/** Half the side of a far island's top, in its own blocks. */
const HALF = 6;

/** About 2 across. */
function farIsland(turf: Block, seed: number, things: SceneNode[]): Prop {
  const [bush] = bushes(PALETTES.leaves), shrubs = [[3.5, 3.5], [4.5, 2.5], [-1.5, 4.5]];
  const nodes = [
    ...floatingRock(HALF - 1, HALF - 1, 1, turf, seed),
    ...shrubs.map(([x, z]) => placed(bush, [x, 0, z])),
  ];
  return [placed([...nodes, ...things], [0, 0, 0], 0, 1 / HALF)];
}

function grove(leaves: Palette): SceneNode[] {
  const trees = broadTrees(leaves, PALETTES.bark, 0);
  return [placed(trees[2], [-2.5, 0, -1.5]), placed(trees[0], [3.5, 0, -1.5], 0, 0.8)];
}

export function fallingWater(glow: number): Block {
  const streaks = painted(
    2 * TEXELS,
    8 * TEXELS,
    (x, y) => pickFrom(FOAM, chanceAt(x >> 2, y + 9 * (x >> 2) >> 5, 33)),
  );
  return allOver(sceneryMaterial(streaks, { glow }));
}

/** It runs off the side that faces +z, and into a cloud. */
function waterfall(mist: Prop): SceneNode[] {
  const water = fallingWater(0.45);
  return [
    box([0, -0.5, -0.5], [2, 0.1, HALF + 0.6], water),
    box([0.05, -11, HALF], [1.95, 0, HALF + 0.59], water),
    placed(mist, [1, -12.5, HALF], 20, 5),
  ];
}

export function castle(): SceneNode[] {
  const wall = plainBlock(PALETTES.shell), tiles = plainBlock(PALETTES.tiles);
  const dark = tint("#30406c");
  const tower = (width: number, height: number): Prop => [
    post(width, 0, height, wall),
    ...[0, 90].map((turn) => placed([post(0.5, height - 2, height - 0.9, dark, width + 0.05)], [0, 0, 0], turn)),
    ...[0, 1, 2, 3].map((step) =>
      post((width + 0.7) * (1 - step / 4), height + 0.7 * step, height + 0.7 * (step + 1), tiles)
    ),
  ];
  return [
    box([-3, 0, -2], [3, 3, 1], wall),
    box([-0.6, 0, 1], [0.6, 1.9, 1.05], dark),
    placed(tower(2.6, 7.5), [0, 0, -1.5]),
    ...[-3, 3].map((x) => placed(tower(1.8, 4.6), [x, 0, 0.6])),
  ];
}

/** Its place in the picture from -1 to 1, its size against the picture's, its depth against the subject's, and its kind. */
type Spot = [across: number, up: number, size: number, depth: number, kind: number];
const ISLANDS: Spot[] = [[-0.73, 0.2, 0.21, 3.8, 0], [0.76, 0.2, 0.15, 5.5, 1]];
/** A subject that fills the picture's width has them in its corners. */
const CORNER_ISLANDS: Spot[] = [[0.72, 0.63, 0.095, 4, 1]];
/** For a picture that is shifted to leave room for a title, and for a flier, which has the whole foot of it free. */
const OUTER_ISLANDS: Spot[] = [[1.6, 0, 0.25, 5, 3], [-1.6, 0.3, 0.17, 7, 2]];
const LOW_ISLANDS: Spot[] = [[-0.74, -0.68, 0.15, 4, 3]];
const CLOUDS: Spot[] = [[-1, 0.02, 0.36, 12, 0], [1.02, 0.1, 0.4, 12, 1]];

/** Lower ledges in flower flank it, so that it is a hilltop and no pedestal. */
function* heroIsland(plan: SetPlan, turf: Block): Iterable<SceneNode> {
  const { rock, middle: [middleX, middleZ], size, reachAlong, isLevel } = broadRock(plan, turf);
  yield rock;
  const meadow = meadowFront(WILD_FLOWERS);
  yield* lowThings(plan, { ...meadow, density: 2.4 }, isLevel);
  for (const side of [-1, 1]) {
    const [outX, outZ] = fromView(plan, side, 0.25), out = reachAlong(outX, outZ) + 0.6 * size;
    const plants = Array.from({ length: 46 }, (_, index) => {
      const draw = (salt: number) => chanceAt(index, salt, plan.seed + 60 + side),
        [sin, cos] = sinCosDeg(137.5 * index);
      const far = 0.3 * Math.sqrt(index);
      return placed(pickFrom(meadow.low, draw(0)), [far * sin, 0, far * cos], 360 * draw(1), 0.7 + 0.6 * draw(2));
    });
    const ledge = [...floatingRock(1.9, 1.9, 0.5, turf, plan.seed + 2 + side), ...plants];
    yield placed(ledge, [middleX + out * outX, -(0.76 + 0.25 * side) * size, middleZ + out * outZ], 0, size);
  }
}

export function* archipelagoNodes(plan: SetPlan): Iterable<SceneNode> {
  const { seed, frame: [halfWidth, halfHeight] } = plan, away = viewDistanceOf(plan), clouds = cumuli(seed);
  // The glow stands in for the light that comes up from the clouds.
  const { top, side } = grassBlock();
  const turf = { top, side: { ...side, glow: 0.3 }, bottom: { ...plainBlock(PALETTES.dirt).top, glow: 0.2 } };
  if (!plan.isFlying) yield* heroIsland(plan, turf);
  yield* cloudSea(plan, clouds);
  yield* moteNodes(plan, PETALS);

  const islands = [
    [...grove(PALETTES.blossom), ...waterfall(clouds[0])],
    castle(),
    grove(PALETTES.lightLeaves),
    grove(PALETTES.blossom),
  ].map((things, index) => farIsland(turf, seed + index, things));
  const spots = [
    ...plan.isSprawling || plan.isFlying ? CORNER_ISLANDS : ISLANDS,
    ...OUTER_ISLANDS,
    ...plan.isFlying ? LOW_ISLANDS : [],
  ];
  // The same again on the other sides, for a turntable.
  for (const yawDeg of [0, 120, 240].map((turnDeg) => plan.yawDeg + turnDeg)) {
    const standing = (props: Prop[]) => ([across, up, size, depth, kind]: Spot) =>
      placed(
        props[kind],
        seenAt({ ...plan, yawDeg }, across, up, depth * away),
        yawDeg + (across < 0 ? 5 : -55),
        size * depth * away * Math.sqrt(halfWidth * halfHeight),
      );
    yield* [...spots.map(standing(islands)), ...CLOUDS.map(standing(clouds))];
  }
}
