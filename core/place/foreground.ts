/** What a detailed landscape has near the camera. It is sized by the picture, and not by the blocks. */
import { sceneBounds } from "../scene/bounds.ts";
import type { SceneNode } from "../scene/document.ts";
import { placed } from "./blocks.ts";
import { lanternPlaces } from "./camp.ts";
import { campFire, lantern } from "./fires.ts";
import { moteNodes, type Motes } from "./motes.ts";
import { chanceAt, noiseAt, pickFrom, ramp } from "./noise.ts";
import { fromView, gapAt, gapToFeet, headroomAt, inView, type SetPlan, type Spot } from "./plan.ts";
import { groundAt, viewDistanceOf, viewSizeOf } from "./sightlines.ts";
import type { Prop } from "./props.ts";
import { splash } from "./splash.ts";
import { type ColumnAt, columnUnder } from "./terrain.ts";

export interface Foreground {
  /** Strewn all round the subject, on this share of the ground. */
  low: Prop[];
  density: number;
  /** Along the edge of the level ground. */
  bank?: Prop[];
  /** In clumps that frame the picture's lower corners. */
  tall: Prop[];
  /** On the water under a flier. */
  afloat?: Prop[];
  motes?: Motes;
  /** How far from the feet nothing low is strewn, in blocks. */
  bareGap?: number;
}

const clumpSpots = (plan: SetPlan): Spot[] =>
  plan.isFlying ? [] : [...groundAt(plan, -1, -1.2, 0.36), ...groundAt(plan, 1, -1.2, 0.3)];

/** What needs level ground under it. */
export function foregroundSpots(plan: SetPlan): Spot[] {
  return plan.isDetailed ? [...clumpSpots(plan), plan.fire ?? []].flat() : [];
}

const heightOf = (prop: Prop) => sceneBounds({ nodes: prop })!.max[1];

/** How many cells the low things have from the subject to the edge of their patch, which is this many view sizes away. */
const CELLS = 24, PATCH = 2.2;
/** A block's worth of a low thing, in view sizes. */
const LOW_SIZE = 0.26;

export function* lowThings(
  plan: SetPlan,
  { low, bank = [], density, bareGap = 0 }: Foreground,
  isLevel: (x: number, z: number) => boolean,
): Iterable<SceneNode> {
  const view = viewSizeOf(plan),
    cell = PATCH * view / CELLS,
    { fire } = plan,
    props = [...low, ...bank],
    heights = props.map(heightOf);
  for (let row = -CELLS; row < CELLS; row++) {
    for (let file = -CELLS; file < CELLS; file++) {
      const draw = (salt: number) => chanceAt(file, row, plan.seed * 256 + 200 + salt);
      const x = (file + draw(0)) * cell, z = (row + draw(1)) * cell, gap = gapToFeet(plan, x, z) / view;
      const isInFire = fire && Math.hypot(x - fire.x, z - fire.z) < 2 * fire.size;
      if (gap < Math.max(0.08, bareGap / view) || isInFire || !isLevel(x, z)) continue;
      const drift = ramp(0.3, 0.65, noiseAt(file / 3.5 + 100, row / 3.5 + 100, plan.seed * 64 + 30));
      // Few stand just behind the subject, where they would fray its outline.
      const [right, behind] = inView(plan, x, z),
        clear = behind > 0 ? 0.2 + 0.8 * ramp(0.3, 0.9, Math.abs(right) / view) : 1;
      // More line the bank, whose edge would else be as straight as a ruler.
      const isOnBank = bank.length > 0 &&
        [[cell, 0], [-cell, 0], [0, cell], [0, -cell]].some(([byX, byZ]) => !isLevel(x + byX, z + byZ));
      const chance = isOnBank
        ? 0.5 * clear + 0.25
        : clear * density * (0.25 + 0.75 * drift) * (0.45 + 0.55 * ramp(0.1, 0.6, gap));
      if (draw(2) > chance) continue;
      const index = isOnBank ? low.length + Math.floor(draw(3) * bank.length) : Math.floor(draw(3) * low.length),
        wanted = LOW_SIZE * view * (0.7 + 0.5 * draw(4)) * (0.6 + 0.4 * ramp(0, 0.6, gap));
      const size = Math.min(wanted, headroomAt(plan, x, z, 0) / heights[index]);
      if (size > 0.4 * wanted) yield placed(props[index], [x, 0, z], 360 * draw(5), size);
    }
  }
}

const CLUMP = 7;

function* clump(plan: SetPlan, tall: Prop[], spot: Spot, salt: number) {
  const [right, behind] = inView(plan, spot.x, spot.z);
  for (let index = 0; index < CLUMP; index++) {
    const draw = (more: number) => chanceAt(index, more, plan.seed * 256 + 210 + salt),
      inward = (index + draw(0)) / CLUMP;
    const [x, z] = fromView(
      plan,
      right - Math.sign(right) * spot.size * (1.3 * inward - 0.3),
      behind + spot.size * (draw(1) - 0.5),
    );
    const prop = tall[index % tall.length], wanted = spot.size * (2.5 - 1.6 * inward) * (0.7 + 0.3 * draw(2));
    const size = Math.min(wanted, headroomAt(plan, x, z, 0)) / Math.max(heightOf(prop), 1);
    if (gapAt(plan, x, z) > 0) yield placed(prop, [x, 0, z], plan.yawDeg + 70 * (draw(3) - 0.5), size);
  }
}

function* floatingThings(plan: SetPlan, props: Prop[], columnAt: ColumnAt, level: number) {
  for (let index = 0; index < 90; index++) {
    const draw = (salt: number) => chanceAt(index, salt, plan.seed * 256 + 220), reach = 2 * viewDistanceOf(plan);
    const x = reach * (2 * draw(0) - 1), z = reach * (2 * draw(1) - 1);
    const isOpen = Math.hypot(x, z) > 0.2 * reach && (columnUnder(columnAt, x, z)?.height ?? 0) < level;
    if (isOpen) {
      yield placed(
        pickFrom(props, draw(2)),
        [x, level, z],
        360 * draw(3),
        0.3 * viewSizeOf(plan) * (0.6 + 0.6 * draw(4)),
      );
    }
  }
}

export function* foregroundNodes(
  plan: SetPlan,
  columnAt: ColumnAt,
  foreground: Foreground,
  waterLevel?: number,
): Iterable<SceneNode> {
  const { fire } = plan, paper = lantern();
  if (fire) yield placed(campFire(), [fire.x, 0, fire.z], plan.yawDeg + 25, fire.size);
  for (const [index, place] of (plan.isLeaping ? [] : lanternPlaces(plan)).entries()) {
    yield placed(paper, place, 37 * index, 0.12 * viewSizeOf(plan));
  }
  if (foreground.motes) yield* moteNodes(plan, foreground.motes);
  if (plan.isFlying) {
    if (plan.isLeaping && waterLevel) yield splash(plan, waterLevel);
    else if (foreground.afloat && waterLevel) yield* floatingThings(plan, foreground.afloat, columnAt, waterLevel);
    return;
  }
  yield* lowThings(plan, foreground, (x, z) => columnUnder(columnAt, x, z)?.height === 0);
  for (const [salt, spot] of clumpSpots(plan).entries()) yield* clump(plan, foreground.tall, spot, salt);
}
