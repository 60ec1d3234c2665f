import { vec3 } from "../math/gl_matrix.ts";
import type { Mat4 } from "../math/matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { SceneDocument } from "./document.ts";
import { type PlacedShape, placedShapes } from "./placed_shapes.ts";
import { shapeCorners } from "./shape_corners.ts";

/** A world-space box, and the sphere around it. */
export interface SceneBounds {
  min: Vec3;
  max: Vec3;
  center: Vec3;
  radius: number;
}

/** Stands in where there is nothing to frame. */
export const EMPTY_BOUNDS: SceneBounds = { min: [0, 0, 0], max: [0, 0, 0], center: [0, 0, 0], radius: 0 };

/** Adds `points`, three numbers each, to `world` as `matrix` places them. Those that are not finite are left out. */
export function appendPlacedPoints(world: number[], points: ArrayLike<number>, matrix: Mat4): void {
  const point: Vec3 = [0, 0, 0];
  for (let i = 0; i < points.length; i += 3) {
    vec3.transformMat4(point, vec3.set(point, points[i], points[i + 1], points[i + 2]), matrix);
    if (Number.isFinite(point[0] + point[1] + point[2])) world.push(point[0], point[1], point[2]);
  }
}

/** Of points given as three numbers each. Null where there are none. */
export function pointBounds(points: ArrayLike<number>): SceneBounds | null {
  if (points.length === 0) return null;
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < points.length; i++) {
    min[i % 3] = Math.min(min[i % 3], points[i]);
    max[i % 3] = Math.max(max[i % 3], points[i]);
  }
  const center = min.map((low, axis) => (low + max[axis]) / 2) as Vec3;
  return { min, max, center, radius: vec3.distance(min, max) / 2 };
}

/** Of the drawn faces of some shapes. Null where there are none. */
export function boundsOf(shapes: PlacedShape[]): SceneBounds | null {
  const world: number[] = [];
  for (const { shape, matrix } of shapes) appendPlacedPoints(world, shapeCorners(shape), matrix);
  return pointBounds(world);
}

/** Of all that is visible. Null for an empty scene. */
export function sceneBounds(document: SceneDocument): SceneBounds | null {
  return boundsOf(placedShapes(document));
}

/** Of the points in the lowest tenth of their height, which leaves out wings, arms and tails. */
export function feetOf(points: readonly number[]): SceneBounds | undefined {
  const whole = pointBounds(points);
  if (!whole) return undefined;
  const ankles = whole.min[1] + (whole.max[1] - whole.min[1]) / 10;
  return boundsAtHeights(points, (y) => y <= ankles) ?? undefined;
}

export const boundsAtHeights = (points: readonly number[], counts: (y: number) => boolean): SceneBounds | null =>
  pointBounds(points.filter((_, at) => counts(points[at - at % 3 + 1])));
