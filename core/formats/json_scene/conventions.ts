import type { Vec3 } from "../../math/vectors.ts";

/** The format is left-handed. Mirroring z leaves the picture's right and up where they are. */
export const rightHanded = ([x, y, z]: Vec3): Vec3 => [x, y, 0 - z];

/** The format has no gamma. */
export const linear = (color: Vec3): Vec3 => color.map((value) => value / 255) as Vec3;
