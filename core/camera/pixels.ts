/** From the world to pixels and back. Pixels count from the picture's top left corner: the first centre is (0.5, 0.5). */
import { NDC_WINDOW, type Size, wholeOf, windowToViewport } from "../math/rectangles.ts";
import { along, dot, subtract, type Vec3 } from "../math/vectors.ts";
import { cameraRay, type Ray } from "./rays.ts";
import { type SceneCamera, viewBasis, viewWindow } from "./scene_camera.ts";

export interface ProjectedPoint {
  x: number;
  y: number;
  /** Along the view direction. */
  depth: number;
}

export interface Plane {
  point: Vec3;
  normal: Vec3;
}

const GRAZING_COSINE = 1e-9;

/** How far in front of the camera a point is. */
export function depthOf(camera: SceneCamera, point: Vec3): number {
  return dot(subtract(point, camera.position), viewBasis(camera).forward);
}

/** Undefined for a point that is not in front of a perspective camera. */
export function projectToPixel(camera: SceneCamera, size: Size, point: Vec3): ProjectedPoint | undefined {
  const { halfWidth, halfHeight, shift } = viewWindow(camera, size.width / size.height);
  const { forward, right, up } = viewBasis(camera);
  const offset = subtract(point, camera.position);
  const depth = dot(offset, forward);
  const spread = camera.projection.kind === "perspective" ? depth : 1;
  if (!(spread > 0)) return undefined;
  const ndcX = dot(offset, right) / (halfWidth * spread) + shift[0];
  const ndcY = dot(offset, up) / (halfHeight * spread) + shift[1];
  const [x, y] = windowToViewport([ndcX, ndcY], NDC_WINDOW, wholeOf(size));
  return { x, y, depth };
}

export function pixelRay(camera: SceneCamera, size: Size, x: number, y: number): Ray {
  return cameraRay(camera, size.width / size.height, ...windowToViewport([x, y], wholeOf(size), NDC_WINDOW));
}

/** The inverse of `projectToPixel`. */
export function unprojectPixel(camera: SceneCamera, size: Size, { x, y, depth }: ProjectedPoint): Vec3 {
  const { origin, direction } = pixelRay(camera, size, x, y);
  return along(origin, direction, depth / dot(direction, viewBasis(camera).forward));
}

/** The point of a plane that a pixel shows. Undefined where it is seen edge on, or above its horizon. */
export function unprojectToPlane(
  camera: SceneCamera,
  size: Size,
  x: number,
  y: number,
  plane: Plane,
): Vec3 | undefined {
  const { origin, direction } = pixelRay(camera, size, x, y);
  const approach = dot(direction, plane.normal);
  if (Math.abs(approach) < GRAZING_COSINE) return undefined;
  const distance = dot(subtract(plane.point, origin), plane.normal) / approach;
  return distance > 0 || camera.projection.kind === "orthographic" ? along(origin, direction, distance) : undefined;
}
