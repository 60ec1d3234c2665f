/** What a detailed landscape has near the camera. It is sized by the picture, and not by the blocks. */
import { along, subtract, type Vec3 } from "../math/vectors.ts";
import { sceneBounds } from "../scene/bounds.ts";
import type { SceneNode } from "../scene/document.ts";
import { placed } from "./blocks.ts";
import { campFire, lantern } from "./fires.ts";
import { chanceAt, noiseAt, pickFrom, ramp } from "./noise.ts";
import {
  depthOfLevel,
  fromView,
  gapAt,
  headroomAt,
  inView,
  radiusOf,
  seenAt,
  type SetPlan,
  viewDistanceOf,
} from "./plan.ts";
import type { Prop } from "./props.ts";
import { type ColumnAt, columnUnder } from "./terrain.ts";

export interface Foreground {
  /** Strewn all round the subject, on this share of the ground. */
  low: Prop[];
  density: number;
  /** In clumps that frame the picture's lower corners. */
  tall: Prop[];
  /** On the water under a flier. */
  afloat?: Prop[];
}

export interface Spot {
  x: number;
  z: number;
  size: number;
}

/** Half the picture's shorter side at the subject, in blocks. From afar, plants would dwarf the subject. */
const viewSizeOf = (plan: SetPlan) =>
  Math.min(viewDistanceOf(plan) * Math.min(plan.frame[0], plan.frame[1]), 1.3 * radiusOf(plan));

/** The ground that a place in the picture shows, unless it is far from the subject. */
function groundAt(plan: SetPlan, across: number, up: number, size: number): Spot[] {
  const depth = depthOfLevel(plan, up), [x, , z] = seenAt(plan, across, up, depth);
  const farness = depth / viewDistanceOf(plan);
  return farness > 0 && farness < 2 ? [{ x, z, size: size * viewSizeOf(plan) * farness }] : [];
}

const clumpSpots = (plan: SetPlan): Spot[] =>
  plan.isFlying ? [] : [...groundAt(plan, -1, -1.2, 0.36), ...groundAt(plan, 1, -1.2, 0.3)];

/** Where a camp fire may stand in the picture, from its middle out. A model's face is to the left in the default view. */
const FIRE_PLACES = [-0.46, -0.56, -0.66, -0.75, -0.84], FIRE_ROW = -0.8;
const FIRE_SIZE = 0.22, FLAME_HEIGHT = 1.5;

/** Whether the camera sees a fire's flames against the box round the subject, or that box before them. */
function crossesSubject(plan: SetPlan, { x, z, size }: Spot): boolean {
  const eye = seenAt(plan, 0, 0, 0), toTip = subtract([x, FLAME_HEIGHT * size, z], eye);
  return Array.from({ length: 64 }, (_, step) => along(eye, toTip, step / 24))
    .some(([x, y, z]) => y > 0 && y < plan.height && gapAt(plan, x, z) < 0.5 * size);
}

/** Beside the subject in the picture, on the left if it can be. Or else as far out as it can be, clear of the feet. */
export function fireSpot(plan: SetPlan): Spot | undefined {
  if (!plan.isDetailed || !plan.hasTorches || plan.isFlying || plan.type === "cave") return undefined;
  const [left, right] = [1, -1].map((side) =>
    FIRE_PLACES.flatMap((across) => groundAt(plan, side * across, FIRE_ROW, FIRE_SIZE))
  );
  const isClearOf = (gap: typeof gapToFeet) => ({ x, z, size }: Spot) => gap(plan, x, z) > 1.2 * size + plan.leeway / 2;
  const beside = [...left, ...right].find((spot) => isClearOf(gapAt)(spot) && !crossesSubject(plan, spot));
  return beside ?? left.findLast(isClearOf(gapToFeet)) ?? right.findLast(isClearOf(gapToFeet));
}

function gapToFeet({ footing: [middleX, middleZ, halfX, halfZ] }: SetPlan, x: number, z: number): number {
  return gapAt({ halfX, halfZ }, x - middleX, z - middleZ);
}

/** What needs level ground under it. */
export function foregroundSpots(plan: SetPlan): Spot[] {
  return plan.isDetailed ? [...clumpSpots(plan), fireSpot(plan) ?? []].flat() : [];
}

/** In the picture, with the depth against the subject's. The first lights it. */
const LANTERNS: Vec3[] = [
  [-0.84, -0.5, 0.75],
  [0.86, 0.3, 1.3],
  [-0.72, 0.62, 1.7],
  [0.62, 0.72, 2.6],
  [-0.42, 0.8, 3.4],
  [-0.9, 0.2, 2.6],
  [0.74, -0.05, 3],
];

/** Just over the water. */
const LOWEST_LANTERN = -0.7;

/** Paper lanterns drift round a flier, in place of a fire. */
export function lanternPlaces(plan: SetPlan): Vec3[] {
  if (!plan.isDetailed || !plan.hasTorches || !plan.isFlying) return [];
  return LANTERNS.map(([across, up, depth]) => seenAt(plan, across, up, depth * viewDistanceOf(plan)))
    .filter(([x, y, z]) => y > LOWEST_LANTERN && Math.hypot(x, y - plan.height / 2, z) > 0.7 * radiusOf(plan));
}

const heightOf = (prop: Prop) => sceneBounds({ nodes: prop })!.max[1];

/** How many cells the low things have from the subject to the edge of their patch, which is this many view sizes away. */
const CELLS = 24, PATCH = 2.2;
/** A block's worth of a low thing, in view sizes. */
const LOW_SIZE = 0.26;

export function* lowThings(
  plan: SetPlan,
  { low, density }: Foreground,
  isLevel: (x: number, z: number) => boolean,
): Iterable<SceneNode> {
  const view = viewSizeOf(plan), cell = PATCH * view / CELLS, fire = fireSpot(plan), heights = low.map(heightOf);
  for (let row = -CELLS; row < CELLS; row++) {
    for (let file = -CELLS; file < CELLS; file++) {
      const draw = (salt: number) => chanceAt(file, row, plan.seed * 256 + 200 + salt);
      const x = (file + draw(0)) * cell, z = (row + draw(1)) * cell, gap = gapToFeet(plan, x, z) / view;
      const drift = ramp(0.3, 0.65, noiseAt(file / 3.5 + 100, row / 3.5 + 100, plan.seed * 64 + 30));
      // Few stand just behind the subject, where they would fray its outline.
      const [right, behind] = inView(plan, x, z),
        clear = behind > 0 ? 0.2 + 0.8 * ramp(0.3, 0.9, Math.abs(right) / view) : 1;
      const chance = clear * density * (0.25 + 0.75 * drift) * (0.45 + 0.55 * ramp(0.1, 0.6, gap));
      const isInFire = fire && Math.hypot(x - fire.x, z - fire.z) < 1.2 * fire.size;
      if (gap < 0.03 || draw(2) > chance || isInFire || !isLevel(x, z)) continue;
      const index = Math.floor(draw(3) * low.length),
        wanted = LOW_SIZE * view * (0.7 + 0.5 * draw(4)) * (0.6 + 0.4 * ramp(0, 0.6, gap));
      const size = Math.min(wanted, headroomAt(plan, x, z, 0) / heights[index]);
      if (size > 0.4 * wanted) yield placed(low[index], [x, 0, z], 360 * draw(5), size);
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
  const fire = fireSpot(plan), paper = lantern();
  if (fire) yield placed(campFire(), [fire.x, 0, fire.z], plan.yawDeg + 25, fire.size);
  for (const [index, place] of lanternPlaces(plan).entries()) {
    yield placed(paper, place, 37 * index, 0.12 * viewSizeOf(plan));
  }
  if (plan.isFlying) {
    if (foreground.afloat && waterLevel) yield* floatingThings(plan, foreground.afloat, columnAt, waterLevel);
    return;
  }
  yield* lowThings(plan, foreground, (x, z) => columnUnder(columnAt, x, z)?.height === 0);
  for (const [salt, spot] of clumpSpots(plan).entries()) yield* clump(plan, foreground.tall, spot, salt);
}
