/** Vectors, matrices, rotations and rectangles. */
export { sinCosDeg, toDegrees, wrapDegrees } from "./angles.ts";
export { compose, identity, invert, type Mat4, multiply } from "./matrix.ts";
export type { Rect, Size } from "./rectangles.ts";
export { along, length, normalize, scale, type Vec2, type Vec3 } from "./vectors.ts";
