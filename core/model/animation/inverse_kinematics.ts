/** Bends a chain of bones so that its tip reaches for a handle. */
import { quat } from "gl-matrix";
import { invert, type Quat, transformPoint, translationOf } from "../../math/matrix.ts";
import { combine, noRotation, reverse, rotate, rotationOf, toEuler } from "../../math/rotation.ts";
import { along, cross, dot, length, normalize, subtract, type Vec3 } from "../../math/vectors.ts";
import type { Part } from "../part.ts";
import type { Rig } from "../rig.ts";

/** The editor's solver stops at these, so they are part of the pose. */
const MAX_PASSES = 20;
const NEAR_ENOUGH = 1;
const STALLED = 0.01;

/** From the base to the bone that holds the tip. Empty where the handle steers nothing. */
export function chainOf({ ik, parent }: Part): Part[] {
  if (!ik) return [];
  const { tip, source = parent } = ik;
  const bones: Part[] = [];
  for (let bone = tip.parent; bone !== source; bone = bone.parent) {
    if (!bone) return [];
    bones.unshift(bone);
  }
  return ik.source ? [ik.source, ...bones] : bones;
}

export function reachFor(handle: Part, bones: Part[], rig: Rig): void {
  const { tip, locksTip } = handle.ik!;
  const holder = rig.world(handle.parent?.kind === "group" ? handle.parent : undefined);
  const inWorld = (position: Vec3) => along(translationOf(holder), rotate(position, rotationOf(holder)), 1);
  const tipRotation = rotationOf(rig.world(tip));

  for (const bone of bones) rig.move(bone).rotation = bone.rest.rotation;
  // The last bone is as long as from its pivot to where the handle rests.
  const joints = [...bones.map((bone) => translationOf(rig.world(bone))), inWorld(handle.rest.position)];
  const solved = solve(joints, inWorld(rig.move(handle).position));
  bones.forEach((bone, index) => {
    const toBone = invert(rig.world(bone));
    const wanted = subtract(transformPoint(toBone, solved[index + 1]), transformPoint(toBone, solved[index]));
    const atRest = subtract((bones[index + 1] ?? tip).pivot, bone.pivot);
    const joint = rig.move(bone);
    joint.rotation = along(joint.rotation, toEuler(turnBetween(normalize(atRest), normalize(wanted))), 1);
  });
  if (locksTip && tip.kind !== "locator") {
    rig.move(tip).rotation = toEuler(combine(reverse(rotationOf(rig.world(tip.parent))), tipRotation));
  }
}

/** FABRIK: drags the chain by its tip to the goal, then by its base back home, until it settles. */
function solve(start: Vec3[], goal: Vec3): Vec3[] {
  const lengths = start.slice(1).map((joint, index) => length(subtract(joint, start[index])));
  const missOf = (joints: Vec3[]) => length(subtract(joints.at(-1)!, goal));
  const drag = (joints: Vec3[], to: Vec3, spans: number[]) => {
    const dragged = [to];
    spans.forEach((span, index) =>
      dragged.push(along(dragged[index], normalize(subtract(joints[index + 1], dragged[index])), span))
    );
    return dragged;
  };
  let joints = start, best = start, bestMiss = Infinity, lastMiss = Infinity;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    joints = drag(drag(joints.toReversed(), goal, lengths.toReversed()).reverse(), start[0], lengths);
    const miss = missOf(joints), isBetter = miss < bestMiss;
    if (isBetter) [best, bestMiss] = [joints, miss];
    if (isBetter ? miss <= NEAR_ENOUGH : Math.abs(miss - lastMiss) < STALLED) break;
    lastMiss = miss;
  }
  return bestMiss < missOf(start) ? best : start;
}

/** gl-matrix's `rotationTo` rounds small turns away, which shows at the end of a long limb. */
function turnBetween(from: Vec3, to: Vec3): Quat {
  const isReversal = dot(from, to) + 1 < Number.EPSILON;
  const axis = cross(from, !isReversal ? to : Math.abs(from[0]) > Math.abs(from[2]) ? [0, 0, 1] : [1, 0, 0]);
  return quat.normalize(noRotation(), [...axis, dot(from, to) + 1]) as Quat;
}
