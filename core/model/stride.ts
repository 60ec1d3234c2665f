/** A stride for a figure that stands at attention, or with its arms straight out. */
import { compose, composeAbout, invert, type Mat4, multiply } from "../math/matrix.ts";
import { combine, fromEuler, noRotation } from "../math/rotation.ts";
import { subtract, type Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints, pointBounds } from "../scene/bounds.ts";
import { type Limb, type Limbs, sizeOf } from "./limbs.ts";

/** In degrees from hanging, for the left and the right. Seen from the front left, each swings clear of the trunk. */
const ARMS: Vec3[] = [[-36, 0, -26], [48, 0, 28]], LEGS: Vec3[] = [[-22, 0, -7], [26, 0, 7]];
const HEAD: Vec3 = [-4, 14, -6];
/** An arm that holds something out lifts it. */
const BRANDISH: Vec3 = [30, 0, 0];

/** A straight limb is this many times as long as it is thick, at least. */
const SLENDERNESS = 1.2;

function runsAlong(limb: Limb, axis: number): boolean {
  const size = sizeOf(limb);
  return size[axis] > SLENDERNESS * Math.max(...size.toSpliced(axis, 1));
}

export const isSpread = (arm: Limb): boolean => runsAlong(arm, 0);
const hangs = (limb: Limb) => runsAlong(limb, 1);

/** Its author has posed it: one foot is before or over the other, or an arm is up. */
export function isInMotion({ arms, legs: [left, right], head }: Limbs): boolean {
  const [, rise, step] = subtract(left.box.center, right.box.center);
  const isUp = (arm: Limb) => head && runsAlong(arm, 1) && arm.box.center[1] > head.box.min[1];
  return Math.hypot(rise, step) > 0.05 * sizeOf(left)[1] || arms.some(isUp);
}

/** Joints are found from the shape, since an author who does not animate leaves the pivots anywhere. */
function armMove(arm: Limb, side: number, trunkZ: number): Mat4 | undefined {
  const { min, max, center: [x, y, z] } = arm.box, [width, height, depth] = sizeOf(arm), swing = fromEuler(ARMS[side]);
  if (hangs(arm)) return composeAbout([x, max[1] - Math.min(width, depth) / 2, z], swing);
  if (runsAlong(arm, 2) && height > width) return composeAbout([x, max[1] - width / 3, trunkZ], fromEuler(BRANDISH));
  if (!isSpread(arm)) return undefined;
  const shoulder: Vec3 = [side ? min[0] + height / 3 : max[0] - height / 3, y, z];
  return composeAbout(shoulder, combine(swing, fromEuler([0, 0, side ? -90 : 90])));
}

const turned = ({ box }: Limb, end: "min" | "max", angles: Vec3) =>
  composeAbout(box.center.with(1, box[end][1]) as Vec3, fromEuler(angles));

function lowestOf({ pieces }: Limb, move: Mat4): number {
  const moved: number[] = [];
  for (const { points } of pieces) appendPlacedPoints(moved, points, move);
  return pointBounds(moved)!.min[1];
}

/** A toe dips as its leg swings back. That leg draws up into the hips, or the other would hang in the air. */
function steps(legs: Limb[]): (readonly [Limb, Mat4])[] {
  const swings = legs.map((leg, side) => turned(leg, "max", LEGS[side]));
  const soles = legs.map((leg, side) => lowestOf(leg, swings[side])), floor = Math.max(...soles);
  return legs.map((leg, side) => [leg, multiply(compose([0, floor - soles[side], 0], noRotation()), swings[side])]);
}

/** By the ids of nodes, their moves in the world. A bent limb stays as it is, and so do legs in a robe. */
export function strideOf({ arms, legs, head, isRobed }: Limbs, facing: Mat4): Map<string, Mat4> {
  const moves: (readonly [Limb, Mat4 | undefined])[] = [
    ...arms.map((arm, side) => [arm, armMove(arm, side, legs[side].box.center[2])] as const),
    ...legs.every(hangs) && !isRobed ? steps(legs) : [],
    ...head ? [[head, turned(head, "min", HEAD)] as const] : [],
  ];
  const inWorld = (move: Mat4) => multiply(invert(facing), multiply(move, facing));
  return new Map(
    moves.flatMap(([{ pieces }, move]) => move ? pieces.map(({ id }) => [id, inWorld(move)] as const) : []),
  );
}
