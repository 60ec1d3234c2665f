import earcut from "earcut";
import { cross, dot, subtract, type Vec3 } from "../../math/vectors.ts";
import { fan } from "../../model/polygons.ts";

/** Indices into a polygon's `points`, three a triangle, that turn the way it does. It may be concave. */
export function triangulate(points: Vec3[]): number[] {
  const fanned = fan(points.map((_, index) => index));
  const normalOf = (indices: number[], at: number) => {
    const [a, b, c] = [points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]];
    return cross(subtract(b, a), subtract(c, a));
  };
  const normals = points.slice(2).map((_, triangle) => normalOf(fanned, 3 * triangle));
  const normal = normals.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
  if (!normals.some((own) => dot(own, normal) < 0)) return fanned;

  const sizes = normal.map(Math.abs), facing = sizes.indexOf(Math.max(...sizes));
  const ears = earcut(points.flatMap((point) => [point[(facing + 1) % 3], point[(facing + 2) % 3]]));
  for (let at = 0; at < ears.length; at += 3) {
    if (dot(normalOf(ears, at), normal) < 0) [ears[at], ears[at + 1]] = [ears[at + 1], ears[at]];
  }
  return ears;
}
