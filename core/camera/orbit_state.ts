/** A view of a model as a value that holds at any scale and picture size. */
import { halfFovTangent, wrapDegrees } from "../math/angles.ts";
import { clamp } from "../math/numbers.ts";
import { along, dot, length, scale, subtract, type Vec3 } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import {
  cameraAround,
  fitDistanceRadii,
  fitHeightRadii,
  framedRadius,
  ORTHOGRAPHIC_RADII,
  type Sphere,
} from "./framing.ts";
import { type OrbitAngles, orbitAngles, orbitDirection } from "./orbit.ts";
import { PROJECTION_KINDS, type ProjectionKind, type SceneCamera } from "./scene_camera.ts";

export interface OrbitState extends OrbitAngles {
  fovYDeg: number;
  projection: ProjectionKind;
  /** In perspective: a multiple of the frame-to-fit distance. */
  distance: number;
  /** Orthographic: a multiple of the frame-to-fit height. */
  orthoHeight: number;
  /** From the bounds' centre, in radii. */
  target: Vec3;
}

/** Framed to fit, from the front, which is north. */
export const DEFAULT_ORBIT_STATE: Readonly<OrbitState> = {
  yawDeg: 215,
  pitchDeg: 25,
  fovYDeg: 35,
  projection: "perspective",
  distance: 1,
  orthoHeight: 1,
  target: [0, 0, 0],
};

const MAX_PITCH_DEG = 89.5;
export const MIN_FOV_DEG = 10;
export const MAX_FOV_DEG = 100;
const MIN_DISTANCE_RADII = 1.05;
const MIN_ORTHO_HEIGHT = 1 / 16;
const CLOSEST = 0.001;
const MAX_ZOOM_OUT = 8;
/** Farther out, a double no longer tells the camera from its target. */
const MAX_TARGET_RADII = 1e6;

export const clampPitch = (pitchDeg: number): number => clamp(pitchDeg, -MAX_PITCH_DEG, MAX_PITCH_DEG);
export const clampFov = (fovYDeg: number): number => clamp(fovYDeg, MIN_FOV_DEG, MAX_FOV_DEG);

/**
 * Brings every field into its range. The pitch may reach the poles, which an orbiting drag must not. A view that
 * `mayEnter` the model's sphere can come close enough for one texel to fill the picture.
 */
export function clampOrbitState(state: OrbitState, aspect: number, mayEnter = false): OrbitState {
  const fovYDeg = clampFov(state.fovYDeg);
  const [minDistanceRadii, minHeight] = mayEnter ? [CLOSEST, CLOSEST] : [MIN_DISTANCE_RADII, MIN_ORTHO_HEIGHT];
  return {
    yawDeg: wrapDegrees(state.yawDeg),
    pitchDeg: clamp(state.pitchDeg, -90, 90),
    fovYDeg,
    projection: state.projection,
    distance: clamp(state.distance, minDistanceRadii / fitDistanceRadii(fovYDeg, aspect), MAX_ZOOM_OUT),
    orthoHeight: clamp(state.orthoHeight, minHeight, MAX_ZOOM_OUT),
    target: state.target.map((radii) => clamp(radii, -MAX_TARGET_RADII, MAX_TARGET_RADII)) as Vec3,
  };
}

/** `state` with those fields of `changes` that make sense. */
export function withUsableFields(state: OrbitState, changes: Partial<OrbitState>): OrbitState {
  const next = { ...state };
  for (const field of ["yawDeg", "pitchDeg", "fovYDeg", "distance", "orthoHeight"] as const) {
    if (Number.isFinite(changes[field])) next[field] = changes[field]!;
  }
  const { projection, target } = changes;
  if (projection && PROJECTION_KINDS.includes(projection)) next.projection = projection;
  if (Array.isArray(target) && target.length === 3 && [...target].every(Number.isFinite)) next.target = [...target];
  return next;
}

const perspectiveHeightRadii = (fovYDeg: number, aspect: number) =>
  2 * fitDistanceRadii(fovYDeg, aspect) * halfFovTangent(fovYDeg);

/** How much the picture shows from bottom to top at the target, in radii. */
export function visibleHeightRadii(state: OrbitState, aspect: number): number {
  return state.projection === "perspective"
    ? state.distance * perspectiveHeightRadii(state.fovYDeg, aspect)
    : state.orthoHeight * fitHeightRadii(aspect);
}

/** `state`, zoomed so that either projection shows this many radii at the target. */
export function withVisibleHeight(state: OrbitState, heightRadii: number, aspect: number): OrbitState {
  return {
    ...state,
    distance: heightRadii / perspectiveHeightRadii(state.fovYDeg, aspect),
    orthoHeight: heightRadii / fitHeightRadii(aspect),
  };
}

/** `state` with some changes, zoomed so that what is at the target stays as large as it was. */
export function atSameScale(state: OrbitState, changes: Partial<OrbitState>, aspect: number): OrbitState {
  return withVisibleHeight({ ...state, ...changes }, visibleHeightRadii(state, aspect), aspect);
}

/** A point of the world as an `OrbitState`'s target. */
export function targetOfPoint(point: Vec3, bounds: Sphere): Vec3 {
  return scale(subtract(point, bounds.center), 1 / framedRadius(bounds));
}

export function orbitCamera(state: OrbitState, bounds: SceneBounds, aspect: number): SceneCamera {
  const radius = framedRadius(bounds);
  const target = along(bounds.center, state.target, radius);
  const { fovYDeg } = state;
  if (state.projection === "perspective") {
    const distance = state.distance * fitDistanceRadii(fovYDeg, aspect) * radius;
    return cameraAround(target, state, distance, { kind: "perspective", fovYDeg }, bounds);
  }
  // Stepping back changes nothing in the picture, and keeps the camera outside a model whose far side is the target.
  const behindCentre = Math.max(0, -dot(state.target, orbitDirection(state.yawDeg, state.pitchDeg)));
  const height = visibleHeightRadii(state, aspect) * radius;
  return cameraAround(
    target,
    state,
    (ORTHOGRAPHIC_RADII + behindCentre) * radius,
    { kind: "orthographic", height },
    bounds,
  );
}

/** The same view, relative to other bounds. */
export function rebasedOrbit(state: OrbitState, from: Sphere, to: Sphere): OrbitState {
  if (from === to) return state;
  const factor = framedRadius(from) / framedRadius(to);
  const target = targetOfPoint(along(from.center, state.target, framedRadius(from)), to);
  return { ...state, distance: state.distance * factor, orthoHeight: state.orthoHeight * factor, target };
}

/** The inverse of `orbitCamera`, for a camera that is upright. */
export function orbitStateOf(
  camera: Pick<SceneCamera, "position" | "target" | "projection">,
  bounds: SceneBounds,
  aspect: number,
): OrbitState {
  const { projection } = camera;
  const offset = subtract(camera.position, camera.target);
  const [fovYDeg, height] = projection.kind === "perspective"
    ? [projection.fovYDeg, 2 * length(offset) * halfFovTangent(projection.fovYDeg)]
    : [DEFAULT_ORBIT_STATE.fovYDeg, projection.height];
  const target = targetOfPoint(camera.target, bounds);
  const state = { ...DEFAULT_ORBIT_STATE, ...orbitAngles(offset), fovYDeg, projection: projection.kind, target };
  return withVisibleHeight(state, height / framedRadius(bounds), aspect);
}
