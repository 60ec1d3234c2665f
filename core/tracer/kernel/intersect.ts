/** A ray against one primitive. */
import {
  BLOCKS_LIGHT,
  BOX,
  COPLANAR,
  FACE_FLAGS,
  FACE_MATERIAL,
  FACE_NORMAL,
  FACE_RANK,
  OPAQUE,
  PLANE,
  PRIMITIVE_FACES,
  PRIMITIVE_KIND,
  QUAD,
  SEEN_FROM_OUTSIDE,
  SPHERE,
} from "../layout.ts";
import { color, readColor, spot, texelAt, turnIntoFilter } from "./texels.ts";
import { abs, buffers, FLOAT, INT, max, min, register, sqrt } from "./vocabulary.ts";

/** Finds the nearest face that the camera sees. */
export const CAMERA_RAY = 0;
/** Finds the nearest face that stops light, from either side. */
export const BOUNCE_RAY = 1;
/** Finds how much light gets through. */
export const SHADOW_RAY = 2;

export const ray = register({
  kind: INT,
  x: FLOAT,
  y: FLOAT,
  z: FLOAT,
  dx: FLOAT,
  dy: FLOAT,
  dz: FLOAT,
  /** Nothing beyond this distance matters any more. Negative once a shadow ray is blocked. */
  reach: FLOAT,
  /** The layer last passed: only faces behind it, or coplanar with it and of lower rank, count. */
  afterT: FLOAT,
  afterRank: INT,
  /** What a shadow ray has let through. */
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
});

export const hit = register({
  t: FLOAT,
  rank: INT,
  primitive: INT,
  face: INT,
  /** The axis of the primitive's space that the face looks along. */
  axis: INT,
  a: FLOAT,
  b: FLOAT,
});

const candidate = register({ t: FLOAT });

const MIN_COSINE = 0.02;
/** The most by which two coplanar hits' distances can differ. */
const MAX_SLACK = COPLANAR / MIN_COSINE;
/** Closes the cracks between triangles. */
const OVERLAP = 2e-5;

// What came of meeting a face.
const HOLE = 0;
const PASSED = 1;
const STOPPED = 2;

/** Offers the ray the point `spot` of a face, at the distance `candidate.t`. */
function meetFace(primitive: number, slot: number, axis: number, side: number): number {
  "use gpu";
  const ints = buffers.ints;
  const face = ints[primitive + PRIMITIVE_FACES + slot];
  const flags = ints[face + FACE_FLAGS];
  if ((flags & (ray.kind === CAMERA_RAY ? side : BLOCKS_LIGHT)) === 0) return HOLE;
  if ((flags & OPAQUE) === 0) {
    const texel = texelAt(face);
    if (buffers.texels[texel] === 0) return HOLE;
    if (ray.kind === SHADOW_RAY) {
      readColor(texel);
      turnIntoFilter(ints[face + FACE_MATERIAL]);
      ray.r *= color.r;
      ray.g *= color.g;
      ray.b *= color.b;
      if (ray.r + ray.g + ray.b > 1e-4) return PASSED;
    }
  }
  if (ray.kind === SHADOW_RAY) {
    ray.reach = -1;
    return STOPPED;
  }
  const t = candidate.t;
  const rank = ints[face + FACE_RANK];
  if (t < ray.afterT + MAX_SLACK || t > hit.t - MAX_SLACK) {
    const floats = buffers.floats;
    const normal = face + FACE_NORMAL;
    const cosine = abs(floats[normal] * ray.dx + floats[normal + 1] * ray.dy + floats[normal + 2] * ray.dz);
    const slack = COPLANAR / max(cosine, MIN_COSINE);
    if (t < ray.afterT + (rank < ray.afterRank ? -slack : slack)) return PASSED;
    if (t > hit.t + (rank > hit.rank ? slack : -slack)) return STOPPED;
  }
  hit.t = t;
  hit.rank = rank;
  hit.primitive = primitive;
  hit.face = face;
  hit.axis = axis;
  hit.a = spot.a;
  hit.b = spot.b;
  ray.reach = t + MAX_SLACK;
  return STOPPED;
}

export function intersectPrimitive(primitive: number): void {
  "use gpu";
  // Move the ray into the primitive's unit space. Distances along it stay the same.
  const m = buffers.floats;
  const kind = buffers.ints[primitive + PRIMITIVE_KIND];
  const z = m[primitive + 8] * ray.x + m[primitive + 9] * ray.y + m[primitive + 10] * ray.z + m[primitive + 11];
  const dz = m[primitive + 8] * ray.dx + m[primitive + 9] * ray.dy + m[primitive + 10] * ray.dz + 1e-20;
  const perZ = 1 / dz;
  const lowZ = -z * perZ;
  if (kind >= QUAD && (lowZ <= 0 || lowZ > ray.reach)) return;
  const x = m[primitive] * ray.x + m[primitive + 1] * ray.y + m[primitive + 2] * ray.z + m[primitive + 3];
  const dx = m[primitive] * ray.dx + m[primitive + 1] * ray.dy + m[primitive + 2] * ray.dz + 1e-20;
  const y = m[primitive + 4] * ray.x + m[primitive + 5] * ray.y + m[primitive + 6] * ray.z + m[primitive + 7];
  const dy = m[primitive + 4] * ray.dx + m[primitive + 5] * ray.dy + m[primitive + 6] * ray.dz + 1e-20;

  let enter = lowZ;
  let leave = lowZ;
  let enterAxis = 2;
  let leaveAxis = 2;
  if (kind === BOX) {
    const perX = 1 / dx;
    const perY = 1 / dy;
    const lowX = -x * perX;
    const lowY = -y * perY;
    const enterX = min(lowX, lowX + perX);
    const enterY = min(lowY, lowY + perY);
    const leaveX = max(lowX, lowX + perX);
    const leaveY = max(lowY, lowY + perY);
    enter = max(max(enterX, enterY), min(lowZ, lowZ + perZ));
    leave = min(min(leaveX, leaveY), max(lowZ, lowZ + perZ));
    if (enter > leave) return;
    enterAxis = enter === enterX ? 0 : enter === enterY ? 1 : 2;
    leaveAxis = leave === leaveX ? 0 : leave === leaveY ? 1 : 2;
  } else if (kind === SPHERE) {
    const speed = dx * dx + dy * dy + dz * dz;
    const middle = -(x * dx + y * dy + z * dz) / speed;
    const nearX = x + middle * dx;
    const nearY = y + middle * dy;
    const nearZ = z + middle * dz;
    const depth = 1 - nearX * nearX - nearY * nearY - nearZ * nearZ;
    if (depth <= 0) return;
    enter = middle - sqrt(depth / speed);
    leave = middle + sqrt(depth / speed);
  } else if (kind !== PLANE) {
    const a = x + lowZ * dx;
    const b = y + lowZ * dy;
    if (min(a, b) < -OVERLAP || (kind === QUAD ? max(a, b) : a + b) > 1 + OVERLAP) return;
  }

  // Try the face that the ray enters by, then the one that it leaves by.
  for (let leaving = 0; leaving < 2; leaving++) {
    const t = leaving === 0 ? enter : leave;
    if (t > ray.reach) return;
    if (t <= 0) continue;
    const axis = leaving === 0 ? enterAxis : leaveAxis;
    let heading = dz;
    if (axis === 0) {
      heading = dx;
      spot.a = y + t * dy;
      spot.b = z + t * dz;
    } else if (axis === 1) {
      heading = dy;
      spot.a = z + t * dz;
      spot.b = x + t * dx;
    } else {
      spot.a = x + t * dx;
      spot.b = y + t * dy;
    }
    candidate.t = t;
    const high = kind === SPHERE ? 1 : heading < 0 ? 1 - leaving : leaving;
    const outcome = meetFace(primitive, kind === BOX ? axis * 2 + high : high, axis, SEEN_FROM_OUTSIDE + leaving);
    // A flat cube's far twin shows only through a hole in the near one, so they never shadow or tint each other.
    if (outcome === STOPPED || (outcome === PASSED && kind >= QUAD)) return;
  }
}
