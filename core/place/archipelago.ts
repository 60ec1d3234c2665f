/** A detailed island: it floats over a sea of clouds, among others that have woods and waterfalls. */
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, placed } from "./blocks.ts";
import { cloudSea, cumuli } from "./clouds.ts";
import { broadRock, floatingRock } from "./footing_rock.ts";
import { lowThings } from "./foreground.ts";
import { meadowFront } from "./foreground_props.ts";
import { moteNodes, PETALS } from "./motes.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import type { SetPlan } from "./plan.ts";
import { broadTrees, bushes, plainBlock, type Prop, WILD_FLOWERS } from "./props.ts";
import { seaBelow } from "./sea_below.ts";
import { seenAt, viewDistanceOf } from "./sightlines.ts";
import { painted, PALETTES, sceneryMaterial, TEXELS } from "./textures.ts";
import { grassBlock } from "./turf.ts";

const FOAM = ["#38a8f0", "#58c4f8", "#8cdcff", "#e0f8ff"];

/** Half the side of a far island's top, in its own blocks. */
const HALF = 6;

/** About 2 across, with a knoll and trees. With `mist`, a waterfall runs off the side that faces +z, and into that. */
function farIsland(turf: Block, seed: number, trees: Prop[], mist?: Prop): Prop {
  const streaks = painted(
    2 * TEXELS,
    8 * TEXELS,
    (x, y) => pickFrom(FOAM, chanceAt(x >> 2, (y + 9 * (x >> 2)) >> 5, 33)),
  );
  const water = allOver(sceneryMaterial(streaks, { glow: 0.45 })), [bush] = bushes(PALETTES.leaves);
  const nodes = [
    ...floatingRock(HALF - 1, HALF - 1, 1, turf, seed),
    placed(floatingRock(2, 2, 1, turf, seed + 1), [-2.01, 2, -2.01]),
    placed(trees[2], [-2.5, 2, -2.5]),
    placed(trees[0], [3.5, 0, -1.5]),
    placed(trees[1], [-4.5, 0, 3.5], 0, 0.7),
    ...[[3.5, 3.5], [4.5, 2.5], [-1.5, 4.5]].map(([x, z]) => placed(bush, [x, 0, z])),
    ...mist
      ? [
        box([0, -0.5, -0.5], [2, 0.1, HALF + 0.6], water),
        box([0.05, -14, HALF], [1.95, 0, HALF + 0.59], water),
        placed(mist, [1, -15.5, HALF], 20, 7),
      ]
      : [],
  ];
  return [placed(nodes, [0, 0, 0], 0, 1 / HALF)];
}

/** Its place in the picture from -1 to 1, its size against the picture's, and its depth against the subject's. */
type Spot = [across: number, up: number, size: number, depth: number];
const ISLANDS: Spot[] = [[-0.72, 0.18, 0.2, 3], [0.76, 0.36, 0.15, 4.5], [1.6, 0, 0.25, 5], [
  -1.6,
  0.3,
  0.17,
  7,
]];
const BANKS: Spot[] = [
  [-1.08, -0.3, 0.2, 3.6],
  [1.04, 0.08, 0.17, 5.2],
  [-1.05, 0.1, 0.45, 14],
  [1, 0.1, 0.5, 16],
  [0.5, 0.72, 0.13, 9],
];

function* heroIsland(plan: SetPlan, turf: Block): Iterable<SceneNode> {
  const { rock, isLevel } = broadRock(plan, turf);
  yield rock;
  yield* lowThings(plan, { ...meadowFront(WILD_FLOWERS), density: 2.4 }, isLevel);
}

export function* archipelagoNodes(plan: SetPlan): Iterable<SceneNode> {
  const { seed, frame: [halfWidth, halfHeight] } = plan, away = viewDistanceOf(plan);
  // The glow stands in for the light that comes up from the clouds.
  const { top, side } = grassBlock(),
    turf = { top, side: { ...side, glow: 0.3 }, bottom: { ...plainBlock(PALETTES.dirt).top, glow: 0.2 } },
    clouds = cumuli(seed);
  if (!plan.isFlying) yield* heroIsland(plan, turf);
  yield seaBelow(plan);
  yield* cloudSea(plan, clouds);
  yield* moteNodes(plan, PETALS);

  const isWide = plan.isSprawling || plan.isFlying;
  const islands = [PALETTES.lightLeaves, PALETTES.blossom, PALETTES.leaves].map((leaves, index) =>
    farIsland(
      turf,
      seed + index,
      broadTrees(leaves, PALETTES.bark, 0),
      index < 2 && !isWide ? clouds[index] : undefined,
    )
  );
  // A subject that fills the picture's width has them smaller, in its upper corners.
  const asFar = ([across, up, size, depth]: Spot): Spot =>
    isWide ? [1.1 * across, 0.66 + 0.05 * up, 0.55 * size, 0.8 * depth] : [across, up, size, depth];
  const things = [
    ...ISLANDS.map(asFar).map((spot, index) => ({
      spot,
      prop: islands[index % islands.length],
      turnDeg: spot[0] < 0 ? 12 : -48,
    })),
    ...BANKS.map((spot, index) => ({ spot, prop: clouds[index % clouds.length], turnDeg: spot[0] < 0 ? 55 : 15 })),
  ];
  // The same again on the other sides, for a turntable.
  for (const yawDeg of [0, 120, 240].map((turnDeg) => plan.yawDeg + turnDeg)) {
    for (const { spot: [across, up, size, depth], prop, turnDeg } of things) {
      const place = seenAt({ ...plan, yawDeg }, across, up, depth * away);
      yield placed(prop, place, yawDeg + turnDeg, size * depth * away * Math.sqrt(halfWidth * halfHeight));
    }
  }
}
