/** Bends a chain of bones so that its tip reaches for a handle. */
import { quat } from "../../math/gl_matrix.ts";
import { invert, type Mat4, type Quat, transformPoint, translationOf } from "../../math/matrix.ts";
import { combine, fromEuler, noRotation, reverse, rotate, rotationOf, toEuler } from "../../math/rotation.ts";
import { along, cross, dot, normalize, subtract, type Vec3 } from "../../math/vectors.ts";
import type { Part } from "../part.ts";
import type { Rig } from "../rig.ts";
import { solveExactly, solveRoughly } from "./fabrik.ts";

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
  const { tip, locksTip, isExact } = handle.ik!, tipRotation = rotationOf(rig.world(tip));
  const holder = rig.world(handle.parent?.kind === "group" ? handle.parent : undefined);
  for (const bone of bones) rig.move(bone).rotation = bone.rest.rotation;
  if (isExact) bendExactly(handle, bones, rig);
  else bendRoughly(handle, holder, bones, rig);
  if (locksTip && tip.kind !== "locator") {
    rig.move(tip).rotation = toEuler(combine(reverse(rotationOf(rig.world(tip.parent))), tipRotation));
  }
}

function bendExactly(handle: Part, bones: Part[], rig: Rig): void {
  const { tip, pole } = handle.ik!, chain = [...bones, tip], pivotOf = (part: Part) => translationOf(rig.world(part));
  const solved = solveExactly(chain.map(pivotOf), pivotOf(handle), pole && pivotOf(pole));
  bones.forEach((bone, index) => {
    const toBone = invert(rig.world(bone)), joint = rig.move(bone);
    const [now, wanted] = [pivotOf(chain[index + 1]), solved[index + 1]].map((it) =>
      normalize(transformPoint(toBone, it))
    );
    joint.rotation = toEuler(combine(fromEuler(joint.rotation), turnBetween(now, wanted)));
  });
}

/** `holder` is where the handle's group was before the chain went back to rest. */
function bendRoughly(handle: Part, holder: Mat4, bones: Part[], rig: Rig): void {
  const { tip } = handle.ik!;
  const inWorld = (position: Vec3) => along(translationOf(holder), rotate(position, rotationOf(holder)), 1);
  // The last bone is as long as from its pivot to where the handle rests.
  const joints = [...bones.map((bone) => translationOf(rig.world(bone))), inWorld(handle.rest.position)];
  const solved = solveRoughly(joints, inWorld(rig.move(handle).position));
  bones.forEach((bone, index) => {
    const toBone = invert(rig.world(bone));
    const wanted = subtract(transformPoint(toBone, solved[index + 1]), transformPoint(toBone, solved[index]));
    const atRest = subtract((bones[index + 1] ?? tip).pivot, bone.pivot);
    const joint = rig.move(bone);
    joint.rotation = along(joint.rotation, toEuler(turnBetween(normalize(atRest), normalize(wanted))), 1);
  });
}

/** gl-matrix's `rotationTo` rounds small turns away, which shows at the end of a long limb. */
function turnBetween(from: Vec3, to: Vec3): Quat {
  const isReversal = dot(from, to) + 1 < Number.EPSILON;
  const axis = cross(from, !isReversal ? to : Math.abs(from[0]) > Math.abs(from[2]) ? [0, 0, 1] : [1, 0, 0]);
  return quat.normalize(noRotation(), [...axis, dot(from, to) + 1]) as Quat;
}
