import { along, normalize, scale, type Vec3 } from "../math/vectors.ts";
import { type SceneCamera, type ViewBasis, viewBasis, viewWindow } from "./scene_camera.ts";

/**
 * The ray through (x, y) in normalised device coordinates starts at `origin + x originX + y originY` and runs along
 * `direction + x directionX + y directionY`, which is 1 long along `forward`.
 */
export interface RayBasis extends ViewBasis {
  origin: Vec3;
  originX: Vec3;
  originY: Vec3;
  direction: Vec3;
  directionX: Vec3;
  directionY: Vec3;
}

export interface Ray {
  origin: Vec3;
  /** A unit vector. */
  direction: Vec3;
}

export function rayBasis(camera: SceneCamera, aspect: number): RayBasis {
  const { halfWidth, halfHeight, shift } = viewWindow(camera, aspect);
  const basis = viewBasis(camera);
  const stepX = scale(basis.right, halfWidth);
  const stepY = scale(basis.up, halfHeight);
  const shifted = (centre: Vec3) => along(along(centre, stepX, -shift[0]), stepY, -shift[1]);
  return camera.projection.kind === "perspective"
    ? {
      ...basis,
      origin: [...camera.position],
      originX: [0, 0, 0],
      originY: [0, 0, 0],
      direction: shifted(basis.forward),
      directionX: stepX,
      directionY: stepY,
    }
    : {
      ...basis,
      origin: shifted(camera.position),
      originX: stepX,
      originY: stepY,
      direction: basis.forward,
      directionX: [0, 0, 0],
      directionY: [0, 0, 0],
    };
}

/** The ray through the middle of the lens and a point in normalised device coordinates: -1..1, y up. */
export function cameraRay(camera: SceneCamera, aspect: number, ndcX: number, ndcY: number): Ray {
  const basis = rayBasis(camera, aspect);
  return {
    origin: along(along(basis.origin, basis.originX, ndcX), basis.originY, ndcY),
    direction: normalize(along(along(basis.direction, basis.directionX, ndcX), basis.directionY, ndcY)),
  };
}
