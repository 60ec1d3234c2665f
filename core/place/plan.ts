/** Where a set stands and what it keeps clear of: all that its blocks depend on, as a small value. */
import { isIndoors, type Look, type SetType } from "../look/look.ts";
import { sinCosDeg, toDegrees, toRadians } from "../math/angles.ts";
import { clamp } from "../math/numbers.ts";
import { along, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import type { PaintTone } from "../scene/paint_tone.ts";
import { isBlue, isWarm, palenessOf } from "./contrast.ts";
import { type Frame, reachOf } from "./day.ts";
import { framingOfSet } from "./framing.ts";
import type { Rubble } from "./rubble.ts";

/** A place on the ground, and the size of what stands there. */
export interface Spot {
  x: number;
  z: number;
  size: number;
}

/** Lengths are in blocks, but for the first two and the rubble's. */
export interface SetPlan {
  /** On the floor, under the middle of the subject. */
  origin: Vec3;
  blockSize: number;
  type: SetType;
  /** Only a plinth of the set's blocks is built. */
  isCutOut: boolean;
  hasTorches: boolean;
  /** See `withCamp`. */
  fire?: Spot;
  hasLanterns?: boolean;
  /** The size of the blocks of a dais, which fills the `footing`. */
  daisUnit?: number;
  rubble?: Rubble;
  /** How far round from behind the subject the two torches that flank it stand. */
  torchDeg: number;
  seed: number;
  /** The yaw from which the set is composed to be seen. */
  yawDeg: number;
  /** Half the subject's length along x and z, and its height. */
  halfX: number;
  halfZ: number;
  height: number;
  /** It is low and wide, and so fills the picture's sides. Props keep out of its way. */
  isSprawling: boolean;
  /** Only its `footing` has ground, with water all round. */
  isPerched: boolean;
  /** It has no ground at all. */
  isFlying: boolean;
  /** It flies, and has come out of the water. */
  isLeaping: boolean;
  /** See `spansHall`. */
  hasOpenHall?: boolean;
  isDetailed: boolean;
  /** It is seen from low down. */
  isHeroic?: boolean;
  /** Its paint would be lost on sand. */
  isPale: boolean;
  /** Or against fire. */
  isWarm: boolean;
  /** Or against blue light. */
  isBlue: boolean;
  /** What an island or a perch must hold: the middle of a rectangle, and half its sides. */
  footing: [x: number, z: number, halfX: number, halfZ: number];
  /** What clouds and a foreground are composed for: the tangents of the picture's half angles, and how far it looks down. */
  frame: [halfWidth: number, halfHeight: number, pitchDeg: number];
  /** Where the camera stands for a detailed set: how far to the right of the origin, above it, and before it. */
  eye: Vec3;
  /** For a detailed set: how many degrees to the left and the right the subject reaches on the horizon, under it and over it. */
  hidden: Vec2;
  hiddenLow: Vec2;
  hiddenHigh: Vec2;
  /** The same in the upper half of the sky. */
  hiddenTop: Vec2;
  /** How much more level ground the subject needs round it, to lunge or to fall over. */
  leeway: number;
  /** How far apart a landscape's sides stand: 1, or less for a narrow picture. */
  spread: number;
  /** How far from the origin the camera circles, at most, and how high, at least and at most. */
  clearing: number;
  eyeLow: number;
  eyeHigh: number;
}

/** How far a ground lies under the floor, in the subject's radii. */
export const GROUND_GAP = 0.001;

/** Grass may hide this much of the subject's height, which is what makes it stand in the set. */
const FEET_SHARE = 0.075;
/** Of the rays of a late afternoon. */
const LOW_SUN_SLOPE = 0.35;
/** In blocks: two texels. */
const STUBBLE = 0.125;
const NARROW_SIDE_DEG = 29, NARROW_SPREAD = 0.62;
/** The most height of a sprawling subject, against its length. */
const SPRAWL = 0.6;
/** The most floor that the feet of a perched one cover, against all of it. */
const PERCHING = 0.6;
/** They have water for a rock to stand in or, as an island does, no ground but the rock. */
const PERCHED_SETS: SetType[] = ["meadow", "glade", "blossom", "snow", "shore", "island"];
/** Of the way from the picture's middle to its foot: what is lower could hide a camp fire. */
const LOW_SHARE = 0.45;
const GAME_BLOCK = 16;
/** A subject's radius, in blocks. A smaller one would be lost in the grass, and a larger would dwarf the hills. */
const LEAST_RADIUS = 0.7, MOST_RADIUS = 4;
/** The land seems farther below a flier where its blocks are small. */
const LEAST_FLYING_RADIUS = 2;
/** A cave's pool needs room between the subject and the walls. */
const LEAST_CAVE_RADIUS = 1.8;
/** The same where a look asks for a size. It bounds the number of props. */
const MOST_ASKED_RADIUS = 64;

function blockSizeFor(radius: number, least: number): number {
  const blocks = (radius || GAME_BLOCK) / GAME_BLOCK;
  const doublings = Math.min(0, Math.floor(Math.log2(blocks / least))) +
    Math.max(0, Math.ceil(Math.log2(blocks / MOST_RADIUS)));
  return GAME_BLOCK * 2 ** doublings;
}

/** In steps of a quarter, so that the set stays as it is while the camera moves a little. */
const stepped = (length: number, round: (value: number) => number, step = 1.25) =>
  step ** round(Math.log(Math.max(length, 0.05)) / Math.log(step));
/** What is placed by the picture's edges needs finer ones. */
const FINE_STEP = 1.07;

export interface Subject {
  bounds: SceneBounds;
  floorY: number;
  /** The part that an island or a perch must hold. */
  feet?: SceneBounds;
  /** Of its paint, where the set is to suit it. */
  tone?: PaintTone;
  /** It may be anywhere near its bounds, which are those of its rest pose. */
  isPosed?: boolean;
  isFlying?: boolean;
  isLeaping?: boolean;
  hasOpenHall?: boolean;
  /** See `onDais`. */
  daisUnit?: number;
  rubble?: Rubble;
}

export interface Viewpoint extends Frame {
  /** Where the camera stands, and the point that a turntable takes it round. */
  eye: Vec3;
  pivot: Vec3;
  /** Of the subject's default view. */
  yawDeg: number;
  /** How far the camera looks down. */
  pitchDeg: number;
  eyeYawDeg: number;
}

const torchRing = ({ clearing, height }: Pick<SetPlan, "clearing" | "height">) => ({
  distance: clearing + 0.5,
  y: clamp(Math.max(0.9 * height, 0.22 * clearing), 0.6, 2),
});

/** Torches that would be cut by the picture's top, or stand behind the subject, stand outside it. */
const UNSEEN_TORCH_DEG = 105;
/** Of the way from the picture's middle to its side. */
const TORCH_SHARE = 0.78;

/** `eye` is the camera's distance from the origin along the floor, and its height. */
function torchDegOf(plan: SetPlan, [away, eyeY]: Vec2, { sideDeg, topDeg }: Viewpoint): number {
  const { distance, y } = torchRing(plan);
  const seen = Math.atan(TORCH_SHARE * Math.tan(toRadians(sideDeg)));
  const round = seen + Math.asin(Math.min(away * Math.sin(seen) / distance, 1));
  const tip = Math.atan2(y + 0.4 - eyeY, away + distance * Math.cos(round));
  const isCovered = Math.max(...plan.hidden) + 3 > toDegrees(seen);
  const isInTheWay = sideDeg < 20 || plan.isFlying || isCovered || (plan.isSprawling && plan.type !== "cave");
  return isInTheWay || toDegrees(tip) > topDeg ? UNSEEN_TORCH_DEG : 3 * Math.round(toDegrees(round) / 3);
}

/** Without a viewpoint, only a cut-out of the set is planned. */
export function planSet(
  set: Look["set"],
  { bounds, floorY, feet, isPosed, isFlying = false, isLeaping = false, hasOpenHall, tone, daisUnit, rubble }: Subject,
  viewpoint?: Viewpoint,
): SetPlan {
  const { min, max, center, radius } = bounds, { type, seed } = set;
  const { floats } = framingOfSet(set);
  const hasPool = set.detailed && isIndoors(type) && viewpoint !== undefined;
  const leastRadius = isFlying ? LEAST_FLYING_RADIUS : hasPool ? LEAST_CAVE_RADIUS : LEAST_RADIUS;
  // Haze goes by blocks, and an island's clouds by the picture.
  const usualSize = floats && set.detailed && viewpoint && radius / 2 ||
    blockSizeFor(radius, leastRadius);
  const blockSize = Math.max(set.blockSize ?? usualSize, radius / MOST_ASKED_RADIUS);
  const [length, height, depth] = max.map((high, axis) => (high - min[axis]) / blockSize);
  const held = feet ?? bounds,
    [x, , z] = subtract(held.center, center),
    [halfX, , halfZ] = subtract(held.max, held.center);
  const cutOut: SetPlan = {
    ...{ origin: [center[0], floorY, center[2]], blockSize, type, seed, halfX: length / 2, halfZ: depth / 2, height },
    ...{ isCutOut: true, hasTorches: false, torchDeg: 0, yawDeg: 0, clearing: 0, eyeLow: 0, eyeHigh: 0 },
    footing: [x / blockSize, z / blockSize, halfX / blockSize, halfZ / blockSize],
    frame: [0, 0, 0],
    eye: [0, 0, 0],
    hidden: [0, 0],
    hiddenLow: [0, 0],
    hiddenHigh: [0, 0],
    hiddenTop: [0, 0],
    isSprawling: set.suitModel && feet !== undefined && height < SPRAWL * Math.max(length, depth),
    isPerched: false,
    isFlying,
    isLeaping: isLeaping && set.detailed,
    hasOpenHall,
    isDetailed: set.detailed,
    isPale: palenessOf(tone?.lightness ?? 0) > 0.5,
    isWarm: isWarm(tone),
    isBlue: isBlue(tone),
    spread: 1,
    leeway: 0,
  };
  if (!viewpoint || type === "plinth") return cutOut;

  const { eye, pivot, yawDeg } = viewpoint, eyeY = (eye[1] - floorY) / blockSize;
  const overhangs = 4 * halfX * halfZ < PERCHING * length * depth * blockSize ** 2;
  const mayPerch = !set.detailed && !isFlying && !isPosed && PERCHED_SETS.includes(type);
  const isPerched = mayPerch && cutOut.isSprawling && overhangs;
  const apart = (a: Vec3, b: Vec3) => Math.hypot(a[0] - b[0], a[2] - b[2]);
  const circle = Math.max(apart(eye, pivot) + apart(pivot, center), 2 * radius) / blockSize;
  const plan: SetPlan = {
    ...cutOut,
    isCutOut: false,
    hasTorches: type === "cave" || (set.torches && type !== "crypt" && !floats && !isPerched),
    isPerched,
    daisUnit: daisUnit && daisUnit / blockSize,
    rubble,
    yawDeg,
    leeway: isPosed ? Math.max(height, radius / blockSize / 2) : 0,
    spread: viewpoint.sideDeg < NARROW_SIDE_DEG ? NARROW_SPREAD : 1,
    clearing: stepped(circle, Math.ceil),
    eyeLow: stepped(eyeY, Math.floor),
    eyeHigh: stepped(eyeY, Math.ceil),
  };
  if (floats || set.detailed) {
    const { sideDeg, topDeg, pitchDeg } = viewpoint,
      tangent = (degrees: number) => Math.tan(toRadians(Math.round(degrees)));
    plan.frame = [tangent(sideDeg), tangent(topDeg + pitchDeg), 3 * Math.round(pitchDeg / 3)];
  }
  if (set.detailed) {
    const [right, behind] = inView({ yawDeg: viewpoint.eyeYawDeg }, eye[0] - center[0], eye[2] - center[2]);
    const away = stepped(-behind / blockSize, Math.round, FINE_STEP), grain = (FINE_STEP - 1) * away / 2;
    plan.eye = [grain * Math.round(right / blockSize / grain) + 0, stepped(eyeY, Math.round, FINE_STEP), away];
    const reaches = (fromDeg: number, toDeg?: number) =>
      [-1, 1].map((side) => 3 * Math.ceil(reachOf(viewpoint, side, fromDeg, toDeg) / 3)) as Vec2;
    plan.hidden = reaches(-2);
    plan.hiddenHigh = reaches(3);
    plan.hiddenTop = reaches(0.45 * viewpoint.topDeg);
    plan.isHeroic = viewpoint.isHeroic;
    plan.hiddenLow = reaches(-90, -viewpoint.pitchDeg - LOW_SHARE * (viewpoint.topDeg + viewpoint.pitchDeg));
    plan.frame[2] = Math.round(viewpoint.pitchDeg);
  }
  if (plan.hasTorches) plan.torchDeg = torchDegOf(plan, [apart(eye, pivot) / blockSize, eyeY], viewpoint);
  return plan;
}

/** The water is deep all round the subject. */
export const isOffshore = ({ isPerched, isFlying }: SetPlan): boolean => isPerched || isFlying;

/** From blocks to model units. */
export const inWorld = ({ origin, blockSize }: SetPlan, place: Vec3): Vec3 => along(origin, place, blockSize);

/** A place as the set's own view has it: how far to the right of the subject, and how far behind it. */
export function inView({ yawDeg }: Pick<SetPlan, "yawDeg">, x: number, z: number): [right: number, behind: number] {
  const [sin, cos] = sinCosDeg(yawDeg);
  return [x * cos - z * sin, -x * sin - z * cos];
}

/** The inverse of `inView`, which is the same sum. */
export const fromView = (plan: Pick<SetPlan, "yawDeg">, right: number, behind: number): [x: number, z: number] =>
  inView(plan, right, behind);

export const radiusOf = ({ halfX, halfZ, height }: SetPlan): number => Math.hypot(halfX, halfZ, height / 2);

/** A place on a circle round the subject: 0 degrees is behind it, and 90 to its right. */
export function aroundSubject(plan: SetPlan, degrees: number, distance: number): [x: number, z: number] {
  const [sin, cos] = sinCosDeg(degrees);
  return fromView(plan, distance * sin, distance * cos);
}

/** The middles of the torches' flames: a pair that flanks the subject from behind, and others farther round. */
export function flames(plan: SetPlan): Vec3[] {
  if (!plan.hasTorches) return [];
  const { distance, y } = torchRing(plan);
  return [-plan.torchDeg, plan.torchDeg + 1, -135].map((degrees) => {
    const [x, z] = aroundSubject(plan, degrees, distance);
    return [x, y, z];
  });
}

/** How far a place is from the floor under the subject. */
export const gapAt = ({ halfX, halfZ }: Pick<SetPlan, "halfX" | "halfZ">, x: number, z: number): number =>
  Math.hypot(Math.max(Math.abs(x) - halfX, 0), Math.max(Math.abs(z) - halfZ, 0));

export function gapToFeet({ footing: [middleX, middleZ, halfX, halfZ] }: SetPlan, x: number, z: number): number {
  return gapAt({ halfX, halfZ }, x - middleX, z - middleZ);
}

/** Whether something tall that stands at a place would seem to grow out of the subject. */
export function isBehindTop(plan: SetPlan, x: number, z: number, reach: number): boolean {
  const [right, behind] = inView(plan, x, z), hiddenDeg = plan.hiddenHigh[right < 0 ? 0 : 1];
  return behind > 0 && hiddenDeg > 0 &&
    toDegrees(Math.atan2(Math.abs(right) - reach, behind + plan.eye[2])) < hiddenDeg;
}

/** The tallest that a thing may be at a place, to leave the subject in view from all round the camera's circle. */
export function headroomAt(
  plan: SetPlan,
  x: number,
  z: number,
  reach: number,
): number {
  const { height, clearing, eyeLow } = plan;
  if (Math.hypot(x, z) - reach > clearing) return Infinity;
  const gap = gapAt(plan, x, z) - reach;
  return Math.min(0.6 * eyeLow, eyeLow * Math.max(gap, 0) / clearing + FEET_SHARE * height);
}

/** The tallest that a thing may be on the viewer's left, where the usual sun stands, to cast no shadow on the subject. */
export function unshadingHeightAt(plan: SetPlan, x: number, z: number, reach: number): number {
  const [right, behind] = inView(plan, x, z), gap = Math.hypot(x, z) - reach - Math.hypot(plan.halfX, plan.halfZ);
  return right < 0 && behind < 0 ? Math.max(LOW_SUN_SLOPE * gap, FEET_SHARE * plan.height) : Infinity;
}

/** The tallest that a plant may be behind the subject, where a taller one would seem to grow out of it. */
export function unfrayingHeightAt(plan: SetPlan, x: number, z: number): number {
  const [right, behind] = inView(plan, x, z), { clearing, halfX, halfZ } = plan;
  const outline = (Math.hypot(halfX, halfZ) + 0.3) * (1 + behind / clearing);
  return behind > 0 && behind < 3 * clearing && Math.abs(right) < 0.9 * outline ? STUBBLE : Infinity;
}
