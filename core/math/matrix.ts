/** gl-matrix on doubles: its own constructors would give 32-bit floats. */
import { mat4, vec3 } from "./gl_matrix.ts";
import type { Vec3 } from "./vectors.ts";

/** A 4x4 matrix in column-major order, on doubles. */
export type Mat4 = number[];

export const identity = (): Mat4 => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Parent times child. */
export const multiply = (parent: Mat4, child: Mat4): Mat4 => mat4.multiply(identity(), parent, child) as Mat4;

/** All zeros for a matrix that flattens space. */
export const invert = (matrix: Mat4): Mat4 => (mat4.invert(identity(), matrix) ?? identity().fill(0)) as Mat4;

export const transformPoint = (matrix: Mat4, point: Vec3): Vec3 => vec3.transformMat4([0, 0, 0], point, matrix) as Vec3;

export const translationOf = (matrix: Mat4): Vec3 => [matrix[12], matrix[13], matrix[14]];

export type Quat = [number, number, number, number];

/** Scales, then turns, then moves. */
export function compose(position: Vec3, rotation: Quat, scale: Vec3 = [1, 1, 1]): Mat4 {
  return mat4.fromRotationTranslationScale(identity(), rotation, position, scale) as Mat4;
}

/** Scales and turns about a point, which stays where it is. */
export function composeAbout(point: Vec3, rotation: Quat, scale?: Vec3): Mat4 {
  return multiply(compose(point, rotation, scale), compose(vec3.negate([0, 0, 0], point) as Vec3, [0, 0, 0, 1]));
}
