/** Which texels a face shows, and what they hold. */
import type { PackedMaterial } from "./materials.ts";

/** From a face's point (a, b) to texels: u and v at the origin, then for each a, then for each b. */
export type TexelMap = [number, number, number, number, number, number];
/** The first and last column and row: left, top, right, bottom. */
export type TexelRect = [number, number, number, number];

/** UVs this close to a texel's edge lie on it. */
const SNAP = 1e-3;
/** Keeps texel coordinates inside what 32-bit floats and integers both hold. */
const MAX_TEXEL = 2 ** 22;

/** The texels under a parallelogram, or under the triangle that is its first half. */
export function texelRect([u, v, uA, vA, uB, vB]: TexelMap, triangle: boolean, material: PackedMaterial): TexelRect {
  const { width, height } = material.planes;
  const far = triangle ? 0 : 1;
  const left = Math.floor(u + Math.min(0, uA, uB, far * (uA + uB)) + SNAP);
  const right = Math.max(left, Math.ceil(u + Math.max(0, uA, uB, far * (uA + uB)) - SNAP) - 1);
  // A face with no height on a texel's edge shows the row above it, as in the editor, whose v runs upwards.
  const bottom = Math.ceil(v + Math.max(0, vA, vB, far * (vA + vB)) - SNAP) - 1;
  const top = Math.min(bottom, Math.floor(v + Math.min(0, vA, vB, far * (vA + vB)) + SNAP));
  const hold = (texel: number, size: number) =>
    material.repeats ? Math.max(-MAX_TEXEL, Math.min(texel, MAX_TEXEL)) : Math.max(0, Math.min(texel, size - 1));
  return [hold(left, width), hold(top, height), hold(right, width), hold(bottom, height)];
}

/** Calls `visit` with the index of each texel in a rectangle, once even where the texture repeats. */
export function forEachTexel(
  [left, top, right, bottom]: TexelRect,
  { planes: { width, height } }: PackedMaterial,
  visit: (texel: number, x: number, y: number) => void,
): void {
  for (let y = top; y <= Math.min(bottom, top + height - 1); y++) {
    const row = (y % height + height) % height * width;
    for (let x = left; x <= Math.min(right, left + width - 1); x++) visit(row + (x % width + width) % width, x, y);
  }
}

export interface Survey {
  opaque: boolean;
  glows: boolean;
  /** The texels that are no holes; absent where all are. */
  painted?: TexelRect;
}

const surveys = new WeakMap<Int32Array, Map<string, Survey>>();
/** Larger rectangles take the survey of their whole texture, which bounds the work on meshes with long thin faces. */
const MAX_SURVEYED_TEXELS = 128 * 128;

export function surveyTexels(rect: TexelRect, material: PackedMaterial): Survey {
  const { colors, glow, width, height } = material.planes;
  if ((rect[2] - rect[0] + 1) * (rect[3] - rect[1] + 1) > MAX_SURVEYED_TEXELS) rect = [0, 0, width - 1, height - 1];
  let known = surveys.get(colors);
  if (!known) surveys.set(colors, known = new Map());
  const key = `${rect[0]} ${rect[1]} ${rect[2]} ${rect[3]}`;
  let survey = known.get(key);
  if (survey) return survey;
  let opaque = !material.additive, glows = false;
  const painted: TexelRect = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTexel(rect, material, (texel, x, y) => {
    opaque &&= colors[texel] >>> 24 === 255;
    if (colors[texel] === 0) return;
    glows ||= glow !== undefined && glow[texel] >>> 24 > 0;
    painted[0] = Math.min(painted[0], x);
    painted[1] = Math.min(painted[1], y);
    painted[2] = Math.max(painted[2], x);
    painted[3] = y;
  });
  known.set(key, survey = { opaque, glows, painted: painted[3] > -Infinity ? painted : undefined });
  return survey;
}

/** The part of a face that the painted texels can reach: least a and b, then most a and b. */
export function paintedSpan(map: TexelMap, rect: TexelRect, painted: TexelRect, material: PackedMaterial): number[] {
  const [u, v, uA, vA, uB, vB] = map;
  const area = uA * vB - uB * vA;
  if (material.repeats || Math.abs(area) < 1e-6) return [0, 0, 1, 1];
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
