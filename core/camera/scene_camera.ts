/** The one camera definition, and the one view basis and projection that every consumer derives from. */
import { halfFovTangent, sinCosDeg } from "../math/angles.ts";
import type { Mat4 } from "../math/matrix.ts";
import { along, cross, dot, length, normalize, scale, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";

export const PROJECTION_KINDS = ["perspective", "orthographic"] as const;
export type ProjectionKind = typeof PROJECTION_KINDS[number];

/** `height` is what the picture shows from bottom to top, in model units. */
export type Projection = { kind: "perspective"; fovYDeg: number } | { kind: "orthographic"; height: number };

/** The opening that rays start from. Sizes are full widths, in model units. */
export interface Lens {
  shape: "disc" | "rectangle";
  width: number;
  height: number;
  /** Along the view direction. */
  focusDistance: number;
}

export interface SceneCamera {
  position: Vec3;
  target: Vec3;
  /** Need not be square to the view direction. */
  up: Vec3;
  projection: Projection;
  /** Along the view direction, `0 < near < far`. */
  near: number;
  far: number;
  /** Turns the camera anticlockwise as seen from behind it, and so the picture clockwise. */
  rollDeg?: number;
  /** Where the target lands, in normalised device coordinates: -1..1, y up. */
  shift?: Vec2;
  lens?: Lens;
}

export interface ViewBasis {
  forward: Vec3;
  right: Vec3;
  up: Vec3;
}

/** What the picture spans: at a distance of 1 in perspective, at any distance otherwise. */
export interface ViewWindow {
  halfWidth: number;
  halfHeight: number;
  shift: Vec2;
}

const FALLBACK_FORWARD: Vec3 = [0, 0, -1];
const FALLBACK_UPS: Vec3[] = [[0, 0, 1], [1, 0, 0]];
const PARALLEL_SINE = 1e-6;

/** Orthonormal and right-handed. An `up` along the view direction falls back to +z, then to +x. */
export function viewBasis(camera: Pick<SceneCamera, "position" | "target" | "up" | "rollDeg">): ViewBasis {
  const toTarget = normalize(subtract(camera.target, camera.position));
  const forward = length(toTarget) > 0 ? toTarget : FALLBACK_FORWARD;
  const sides = [normalize(camera.up), ...FALLBACK_UPS].map((up) => cross(forward, up));
  const right = normalize(sides.find((side) => length(side) > PARALLEL_SINE) ?? sides[0]);
  const up = cross(right, forward);
  if (!camera.rollDeg) return { forward, right, up };
  const [sin, cos] = sinCosDeg(camera.rollDeg);
  return { forward, right: along(scale(right, cos), up, sin), up: along(scale(up, cos), right, -sin) };
}

/** Throws a `RangeError` for a projection or an aspect that makes no picture. */
export function viewWindow(camera: Pick<SceneCamera, "projection" | "shift">, aspect: number): ViewWindow {
  if (!(Number.isFinite(aspect) && aspect > 0)) {
    throw new RangeError(`The aspect must be finite and positive, found ${aspect}`);
  }
  const halfHeight = halfHeightOf(camera.projection);
  // Adding 0 turns -0 into 0, so that no spelling of a zero shift changes a bit.
  const [x, y] = camera.shift ?? [0, 0];
  return { halfWidth: halfHeight * aspect, halfHeight, shift: [x + 0, y + 0] };
}

function halfHeightOf(projection: Projection): number {
  switch (projection.kind) {
    case "perspective":
      if (projection.fovYDeg > 0 && projection.fovYDeg < 180) return halfFovTangent(projection.fovYDeg);
      throw new RangeError(`The field of view must be between 0 and 180 degrees, found ${projection.fovYDeg}`);
    case "orthographic":
      if (Number.isFinite(projection.height) && projection.height > 0) return projection.height / 2;
      throw new RangeError(`The orthographic height must be finite and positive, found ${projection.height}`);
    default:
      throw new RangeError(`The projection must be perspective or orthographic, found ${JSON.stringify(projection)}`);
  }
}

/** From the world to the view, which looks down -z. */
export function cameraView(camera: SceneCamera): Mat4 {
  const { forward, right, up } = viewBasis(camera);
  const { position } = camera;
  // deno-fmt-ignore
  return [
    right[0], up[0], -forward[0], 0,
    right[1], up[1], -forward[1], 0,
    right[2], up[2], -forward[2], 0,
    -dot(right, position), -dot(up, position), dot(forward, position), 1,
  ];
}

/** From the view to clip space, with z in -1..1. */
export function cameraProjection(camera: SceneCamera, aspect: number): Mat4 {
  const { halfWidth, halfHeight, shift } = viewWindow(camera, aspect);
  const { near, far } = camera;
  if (!(near > 0 && near < far && Number.isFinite(far))) {
    throw new RangeError(`The clip distances must be 0 < near < far, found ${near} and ${far}`);
  }
  const depth = near - far;
  // deno-fmt-ignore
  return camera.projection.kind === "perspective"
    ? [
      1 / halfWidth, 0, 0, 0,
      0, 1 / halfHeight, 0, 0,
      0 - shift[0], 0 - shift[1], (far + near) / depth, -1,
      0, 0, 2 * far * near / depth, 0,
    ]
    : [
      1 / halfWidth, 0, 0, 0,
      0, 1 / halfHeight, 0, 0,
      0, 0, 2 / depth, 0,
      shift[0], shift[1], (far + near) / depth, 1,
    ];
}
