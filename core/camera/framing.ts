/** Framing a bounding sphere. */
import { along, dot, subtract, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { type OrbitAngles, orbitDirection, orbitUp } from "./orbit.ts";
import { type Projection, type SceneCamera, viewWindow } from "./scene_camera.ts";

export interface FitOptions extends OrbitAngles {
  /** An orthographic height is what the fit finds, so none is needed. */
  projection: Projection | { kind: "orthographic" };
  aspect: number;
  /** The room around the sphere, as a share of its radius. */
  margin?: number;
}

export type Sphere = Pick<SceneBounds, "center" | "radius">;

const DEFAULT_MARGIN = 0.1;
/** How far an orthographic camera stands from the centre. */
export const ORTHOGRAPHIC_RADII = 2;
const POINT_RADIUS = 0.5;
const POINT_SIZE = 1e-9;
const CLIP_ROOM = 0.01;
const LEAST_NEAR_SHARE = 1e-4;

/** The bounds' radius, or 0.5 for a model that is only a point. */
export const framedRadius = ({ radius }: Sphere): number => radius > POINT_SIZE ? radius : POINT_RADIUS;

/** The distance, in radii, from which a sphere fits the narrower field of view. */
export function fitDistanceRadii(fovYDeg: number, aspect: number, margin = DEFAULT_MARGIN): number {
  const { halfWidth, halfHeight } = viewWindow({ projection: { kind: "perspective", fovYDeg } }, aspect);
  return (1 + margin) / Math.sin(Math.atan(Math.min(halfWidth, halfHeight)));
}

/** The orthographic height, in radii, at which a sphere fits the narrower axis. */
export function fitHeightRadii(aspect: number, margin = DEFAULT_MARGIN): number {
  return 2 * (1 + margin) / Math.min(1, aspect);
}

/** Clip distances that enclose the sphere, with 1% to spare. */
export function fitClipPlanes(position: Vec3, forward: Vec3, bounds: SceneBounds): Pick<SceneCamera, "near" | "far"> {
  const radius = framedRadius(bounds);
  const depth = dot(subtract(bounds.center, position), forward);
  // A sphere that is wholly behind the camera still needs 0 < near < far.
  const far = (depth + radius > 0 ? depth + radius : radius) * (1 + CLIP_ROOM);
  return { near: Math.max((depth - radius) * (1 - CLIP_ROOM), far * LEAST_NEAR_SHARE), far };
}

/** A camera that looks at `target` from some angles and a distance, with clip planes around `bounds`. */
export function cameraAround(
  target: Vec3,
  { yawDeg, pitchDeg }: OrbitAngles,
  distance: number,
  projection: Projection,
  bounds: SceneBounds,
): SceneCamera {
  const [x, y, z] = orbitDirection(yawDeg, pitchDeg);
  const position = along(target, [x, y, z], distance);
  const up = orbitUp(yawDeg, pitchDeg);
  return { position, target: [...target], up, projection, ...fitClipPlanes(position, [-x, -y, -z], bounds) };
}

/** A camera that shows the whole bounding sphere along both axes of the picture. */
export function frameToFit(bounds: SceneBounds, options: FitOptions): SceneCamera {
  const { projection, aspect, margin } = options;
  const radius = framedRadius(bounds);
  if (projection.kind === "perspective") {
    const distance = radius * fitDistanceRadii(projection.fovYDeg, aspect, margin);
    return cameraAround(bounds.center, options, distance, projection, bounds);
  }
  const height = radius * fitHeightRadii(aspect, margin);
  return cameraAround(bounds.center, options, radius * ORTHOGRAPHIC_RADII, { kind: "orthographic", height }, bounds);
}
