/** Rotations as Euler angles in degrees, and as quaternions. */
import { mat4, quat, vec3 } from "./gl_matrix.ts";
import { toDegrees, toRadians } from "./angles.ts";
import { identity, type Mat4, type Quat } from "./matrix.ts";
import type { Vec3 } from "./vectors.ts";

/** The order in which the three turns are multiplied: `zyx` turns a point about x first. */
export type EulerOrder = "xyz" | "zyx";

export const noRotation = (): Quat => [0, 0, 0, 1];

export function fromEuler([x, y, z]: Vec3, order: EulerOrder = "zyx"): Quat {
  return quat.fromEuler(noRotation(), x, y, z, order) as Quat;
}

export const aboutAxis = (axis: Vec3, degrees: number): Quat =>
  quat.setAxisAngle(noRotation(), axis, toRadians(degrees)) as Quat;

export const rotate = (vector: Vec3, rotation: Quat): Vec3 => vec3.transformQuat([0, 0, 0], vector, rotation) as Vec3;

/** At a pole, all of the turn goes to z. */
export function toEuler(rotation: Quat, order: EulerOrder = "zyx"): Vec3 {
  if (order === "xyz") return toEuler(reverse(rotation)).map((angle) => -angle) as Vec3;
  const m = mat4.fromQuat(identity(), rotation);
  const y = Math.asin(Math.min(1, Math.max(-1, -m[2])));
  const radians = Math.abs(m[2]) < 0.9999999
    ? [Math.atan2(m[6], m[10]), y, Math.atan2(m[1], m[0])]
    : [0, y, Math.atan2(-m[4], m[5])];
  return radians.map(toDegrees) as Vec3;
}

/** The same for a quaternion from a file, which may be of any length. */
export const anglesOfQuaternion = (given: Quat): Vec3 => toEuler(quat.normalize(noRotation(), given) as Quat);

/** `second` happens in the space that `first` has turned. */
export const combine = (first: Quat, second: Quat): Quat => quat.multiply(noRotation(), first, second) as Quat;

export const reverse = (rotation: Quat): Quat => quat.conjugate(noRotation(), rotation) as Quat;

/** The length of each axis. A mirrored matrix has its sign on x. */
export function scaleOf(matrix: Mat4): Vec3 {
  const scale = mat4.getScaling([0, 0, 0], matrix) as Vec3;
  if (mat4.determinant(matrix) < 0) scale[0] = -scale[0];
  return scale;
}

export function rotationOf(matrix: Mat4): Quat {
  const inverseScale = scaleOf(matrix).map((length) => length && 1 / length) as Vec3;
  const m = mat4.scale(identity(), matrix, inverseScale);
  const rotation = quat.fromMat3(noRotation(), [m[0], m[1], m[2], m[4], m[5], m[6], m[8], m[9], m[10]]);
  return quat.normalize(rotation, rotation) as Quat;
}

/** Turns +z to a direction without rolling. */
export function pointing([x, y, z]: Vec3): Quat {
  return fromEuler([-toDegrees(Math.atan2(y, Math.hypot(x, z))), toDegrees(Math.atan2(x, z)), 0]);
}
