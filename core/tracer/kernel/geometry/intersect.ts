/** A ray against one primitive. */
import { d, std } from "typegpu";
import {
  BLOCKS_LIGHT,
  BOX,
  COPLANAR,
  DARK,
  FACE_FLAGS,
  FACE_PLACE,
  KIND_BITS,
  LIFTED,
  NONE,
  OPAQUE,
  PLANE,
  PRIMITIVE_FACES,
  PRIMITIVE_PLACE,
  PRIMITIVE_TAG,
  QUAD,
  SEEN_FROM_OUTSIDE,
  SPHERE,
} from "../../layout.ts";
import { intAt } from "../fields.ts";
import { colorAt, transmittanceOf } from "../shading/texels.ts";
import { largestOf, lengthSquared, smallestOf, sumOf, unit } from "../vectors.ts";
import { gradientOf } from "./frames.ts";
import {
  CAMERA_RAY,
  Hit,
  outranks,
  pointAlong,
  Rank,
  type Ray,
  rayInside,
  reciprocalOf,
  type Search,
  SHADOW_RAY,
} from "./ray.ts";

const MIN_COSINE = 0.02;
/** The most by which two coplanar hits' distances can differ. */
export const MAX_SLACK = COPLANAR / MIN_COSINE;
/** Closes the cracks between triangles. */
const OVERLAP = 2e-5;

/** Where a ray enters and leaves a primitive, and through the faces of which axes. It misses if it leaves first. */
const Span = d.struct({ enter: d.f32, leave: d.f32, enterAxis: d.i32, leaveAxis: d.i32 });
type Span = d.Infer<typeof Span>;

function boxSpan(ray: Ray): Span {
  "use gpu";
  const perLength = reciprocalOf(ray.direction);
  const low = std.neg(ray.origin).mul(perLength);
  const high = low.add(perLength);
  const enters = std.min(low, high);
  const leaves = std.max(low, high);
  const enter = largestOf(enters);
  const leave = smallestOf(leaves);
  const enterAxis = enter === enters.x ? 0 : enter === enters.y ? 1 : 2;
  const leaveAxis = leave === leaves.x ? 0 : leave === leaves.y ? 1 : 2;
  return Span({ enter, leave, enterAxis, leaveAxis });
}

function sphereSpan(ray: Ray): Span {
  "use gpu";
  const speed = lengthSquared(ray.direction);
  const middle = -std.dot(ray.origin, ray.direction) / speed;
  const depth = 1 - lengthSquared(pointAlong(ray, middle));
  const half = depth > 0 ? std.sqrt(depth / speed) : d.f32(-1);
  return Span({ enter: middle - half, leave: middle + half, enterAxis: 2, leaveAxis: 2 });
}

function flatSpan(kind: number, ray: Ray): Span {
  "use gpu";
  const t = -ray.origin.z / (ray.direction.z + 1e-20);
  const point = pointAlong(ray, t);
  const farthest = kind === QUAD ? std.max(point.x, point.y) : point.x + point.y;
  const outside = std.max(-std.min(point.x, point.y), farthest - 1);
  const leave = outside <= OVERLAP || kind === PLANE ? t : d.f32(-1);
  return Span({ enter: t, leave, enterAxis: 2, leaveAxis: 2 });
}

function spanOf(kind: number, ray: Ray): Span {
  "use gpu";
  if (kind === BOX) return boxSpan(ray);
  if (kind === SPHERE) return sphereSpan(ray);
  return flatSpan(kind, ray);
}

// What came of meeting a face.
const HOLE = 0;
const PASSED = 1;
const STOPPED = 2;

function shadeRay(search: d.ref<Search>, hit: Hit, flags: number, texel: d.v4f): number {
  "use gpu";
  search.$.nearest.t = hit.t;
  if ((flags & OPAQUE) === 0) {
    const through = transmittanceOf(flags, texel);
    search.$.transmittance = search.$.transmittance.mul(through);
    if (sumOf(search.$.transmittance) > DARK) return PASSED;
  }
  search.$.transmittance = d.vec3f();
  search.$.reach = -1;
  return STOPPED;
}

/** Keeps the hit if it is the nearest one after the layer last passed. Between coplanar faces, rank decides. */
function keepNearest(search: d.ref<Search>, hit: Hit, sceneDirection: d.v3f): number {
  "use gpu";
  const passed = search.$.passed;
  const nearest = search.$.nearest;
  // Added to a great distance, a slack would be rounded away, and the ray would meet one face for ever.
  const pastPassed = hit.t - passed.t;
  const pastNearest = hit.t - nearest.t;
  if (pastPassed < MAX_SLACK || pastNearest > -MAX_SLACK) {
    const cosine = std.abs(std.dot(unit(gradientOf(hit, hit.axis)), sceneDirection));
    const slack = COPLANAR / std.max(cosine, MIN_COSINE);
    const isUnderPassed = outranks(passed.rank, hit.rank);
    const isOverNearest = nearest.face <= NONE || outranks(hit.rank, nearest.rank);
    if (pastPassed < (isUnderPassed ? -slack : slack)) return PASSED;
    if (pastNearest > (isOverNearest ? slack : -slack)) return STOPPED;
  }
  search.$.nearest = Hit(hit);
  search.$.reach = hit.t + MAX_SLACK;
  return STOPPED;
}

function meetFace(search: d.ref<Search>, hit: Hit, sceneDirection: d.v3f): number {
  "use gpu";
  if (hit.face === NONE) return HOLE;
  const flags = intAt(hit.face, FACE_FLAGS);
  if ((flags & (search.$.kind === CAMERA_RAY ? hit.side : BLOCKS_LIGHT)) === 0) return HOLE;
  let texel = d.vec4f(1);
  if ((flags & OPAQUE) === 0) texel = colorAt(hit.face, hit.a, hit.b);
  if (texel.w === 0) return HOLE;
  if (search.$.kind === SHADOW_RAY) return shadeRay(search, hit, flags, texel);
  return keepNearest(search, hit, sceneDirection);
}

/** A vector's components, from `axis` on. */
function fromAxis(vector: d.v3f, axis: number): d.v3f {
  "use gpu";
  return std.select(std.select(vector.zxy, vector.yzx, axis === 1), vector, axis === 0);
}

/** The primitive that a walk through the tree has come to. */
export const Leaf = d.struct({ primitive: d.i32, kind: d.i32, instance: d.i32 });
export type Leaf = d.Infer<typeof Leaf>;

function rankOf(leaf: Leaf, face: number): Rank {
  "use gpu";
  let place = intAt(leaf.primitive, PRIMITIVE_PLACE) + intAt(face, FACE_PLACE);
  if (leaf.instance !== NONE) place += intAt(leaf.instance, PRIMITIVE_PLACE);
  const lift = (intAt(face, FACE_FLAGS) & LIFTED) === 0 ? 0 : 1 << 32 - KIND_BITS;
  return Rank({ order: (intAt(leaf.primitive, PRIMITIVE_TAG) >> KIND_BITS) + lift, place });
}

/** Offers the search the face that the ray enters by, then the one that it leaves by. `ray` is in the leaf's tree. */
export function intersectPrimitive(search: d.ref<Search>, leaf: Leaf, ray: Ray, sceneDirection: d.v3f): void {
  "use gpu";
  const local = rayInside(leaf.primitive, ray);
  const span = spanOf(leaf.kind, local);
  if (std.max(span.enter, 0) > span.leave) return;
  for (let leaving = 0; leaving < 2; leaving++) {
    const t = leaving === 0 ? span.enter : span.leave;
    if (t > search.$.reach) return;
    if (t <= 0) continue;
    const axis = leaving === 0 ? span.enterAxis : span.leaveAxis;
    const point = fromAxis(pointAlong(local, t), axis);
    const heading = fromAxis(local.direction, axis).x;
    const high = leaf.kind === SPHERE ? 1 : heading < 0 ? 1 - leaving : leaving;
    const face = intAt(leaf.primitive, PRIMITIVE_FACES + (leaf.kind === BOX ? axis * 2 + high : high));
    const hit = Hit({
      t,
      rank: rankOf(leaf, face),
      face,
      primitive: leaf.primitive,
      instance: leaf.instance,
      axis,
      side: SEEN_FROM_OUTSIDE + leaving,
      a: point.y,
      b: point.z,
    });
    const outcome = meetFace(search, hit, sceneDirection);
    // A flat cube's far twin shows only through a hole in the near one, so they never shadow or tint each other.
    if (outcome === STOPPED || (outcome === PASSED && leaf.kind >= QUAD)) return;
  }
}
