/** Which texels a face shows. */
import { FILTERED, REPEATS } from "../layout.ts";
import type { PackedMaterial } from "./materials.ts";

/** From a face's point (a, b) to texels: u and v at the origin, then for each a, then for each b. */
export type TexelMap = [number, number, number, number, number, number];
/** The first and last column and row: left, top, right, bottom. */
export type TexelRect = [number, number, number, number];

/** UVs this close to a texel's edge lie on it. */
const SNAP = 1e-3;
/** Keeps texel coordinates inside what 32-bit floats and integers both hold. */
const MAX_TEXEL = 2 ** 22;

/** The texels under a parallelogram, or under the triangle that is its first half. With `blends`, also those beside it. */
export function texelRect(
  [u, v, uA, vA, uB, vB]: TexelMap,
  triangle: boolean,
  material: PackedMaterial,
  blends = false,
): TexelRect {
  const { width, height } = material.planes;
  const far = triangle ? 0 : 1;
  const left = Math.floor(u + Math.min(0, uA, uB, far * (uA + uB)) + SNAP);
  const right = Math.max(left, Math.ceil(u + Math.max(0, uA, uB, far * (uA + uB)) - SNAP) - 1);
  // A face with no height on a texel's edge shows the row above it, as in the editor, whose v runs upwards.
  const bottom = Math.ceil(v + Math.max(0, vA, vB, far * (vA + vB)) - SNAP) - 1;
  const top = Math.min(bottom, Math.floor(v + Math.min(0, vA, vB, far * (vA + vB)) + SNAP));
  const hold = (texel: number, size: number) =>
    material.flags & REPEATS
      ? Math.max(-MAX_TEXEL, Math.min(texel, MAX_TEXEL))
      : Math.max(0, Math.min(texel, size - 1));
  const more = blends ? 1 : 0;
  return [hold(left - more, width), hold(top - more, height), hold(right + more, width), hold(bottom + more, height)];
}

/** The part of a face that the painted texels can reach: least a and b, then most a and b. */
export function paintedSpan(map: TexelMap, rect: TexelRect, painted: TexelRect, material: PackedMaterial): number[] {
  const [u, v, uA, vA, uB, vB] = map;
  const area = uA * vB - uB * vA;
  if (material.flags & (REPEATS | FILTERED) || Math.abs(area) < 1e-6) return [0, 0, 1, 1];
  // Texels on the rectangle's border also stand for all that is clamped to it.
  const edge = (side: number) => {
    const outward = side < 2 ? -1 : 1;
    return (painted[side] - rect[side]) * outward >= 0 ? outward * MAX_TEXEL : painted[side] + Math.max(0, outward);
  };
  const span = [1, 1, 0, 0];
  for (let corner = 0; corner < 4; corner++) {
    const x = edge(corner & 1 ? 2 : 0) - u, y = edge(corner & 2 ? 3 : 1) - v;
    const a = Math.max(0, Math.min((x * vB - y * uB) / area, 1)),
      b = Math.max(0, Math.min((y * uA - x * vA) / area, 1));
    span[0] = Math.min(span[0], a);
    span[1] = Math.min(span[1], b);
    span[2] = Math.max(span[2], a);
    span[3] = Math.max(span[3], b);
  }
  return span;
}
