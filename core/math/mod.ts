/** Vectors, matrices, rotations and rectangles. */
export { sinCosDeg, toDegrees, wrapDegrees } from "./angles.ts";
export { identity, invert, type Mat4, multiply, transformPoint, translationOf } from "./matrix.ts";
export type { Rect, Size } from "./rectangles.ts";
export { fromEuler, rotate } from "./rotation.ts";
export { along, cross, dot, length, normalize, scale, subtract, type Vec2, type Vec3 } from "./vectors.ts";
