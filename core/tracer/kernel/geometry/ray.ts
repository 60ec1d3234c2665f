/** Rays, and what they find. */
import { d } from "typegpu";
import { KIND_BITS, NONE, PRIMITIVE_MATRIX, PRIMITIVE_TAG } from "../../layout.ts";
import { directionThrough, intAt, pointThrough } from "../fields.ts";

export const Ray = d.struct({ origin: d.vec3f, direction: d.vec3f });
export type Ray = d.Infer<typeof Ray>;

/** Finds the nearest face that the camera sees. */
export const CAMERA_RAY = 0;
/** Finds the nearest face that stops light, from either side. */
export const BOUNCE_RAY = 1;
/** Finds how much light gets through. */
export const SHADOW_RAY = 2;

/** `Hit.face` on the ground. It is `NONE` where the ray met nothing. */
export const GROUND = -1;

/** Among coplanar faces the highest draw order wins, and then the latest place in the graph. */
export const Rank = d.struct({ order: d.i32, place: d.i32 });
export type Rank = d.Infer<typeof Rank>;

export function outranks(one: Rank, other: Rank): boolean {
  "use gpu";
  return one.order > other.order || (one.order === other.order && one.place > other.place);
}

export const Hit = d.struct({
  t: d.f32,
  rank: Rank,
  face: d.i32,
  primitive: d.i32,
  /** `NONE` for a primitive of the scene's own tree. */
  instance: d.i32,
  /** The axis of the primitive's space that the face looks along. */
  axis: d.i32,
  /** `SEEN_FROM_OUTSIDE` or `SEEN_FROM_INSIDE`. */
  side: d.i32,
  /** Where on the face, 0..1 along the two axes after its own. */
  a: d.f32,
  b: d.f32,
});
export type Hit = d.Infer<typeof Hit>;

/** The last layer that a ray passed. Only faces behind it, or coplanar with it and of lower rank, are still to come. */
export const Passed = d.struct({ t: d.f32, rank: Rank });
export type Passed = d.Infer<typeof Passed>;

export function nothingPassed(): Passed {
  "use gpu";
  return Passed({ t: -1, rank: Rank() });
}

export function noHit(reach: number): Hit {
  "use gpu";
  return Hit({ t: reach, rank: Rank(), face: NONE, primitive: NONE, instance: NONE, axis: 0, side: 0, a: 0, b: 0 });
}

/** The state of one walk through the tree. */
export const Search = d.struct({
  kind: d.i32,
  passed: Passed,
  /** Nothing beyond this distance matters any more. Negative once a shadow ray is blocked. */
  reach: d.f32,
  nearest: Hit,
  /** What a shadow ray has let through. */
  transmittance: d.vec3f,
});
export type Search = d.Infer<typeof Search>;

/** The share of light that a shadow ray lets through, and how far away a face is that took some: `FAR` if none did. */
export const Shadow = d.struct({ transmittance: d.vec3f, distance: d.f32 });
export type Shadow = d.Infer<typeof Shadow>;

export function kindOf(primitive: number): number {
  "use gpu";
  return intAt(primitive, PRIMITIVE_TAG) & (1 << KIND_BITS) - 1;
}

export function pointAlong(ray: Ray, t: number): d.v3f {
  "use gpu";
  return ray.origin.add(ray.direction.mul(t));
}

/** The ray in the space of a primitive or an instance. Distances along it stay the same. */
export function rayInside(primitive: number, ray: Ray): Ray {
  "use gpu";
  return Ray({
    origin: pointThrough(primitive, PRIMITIVE_MATRIX, ray.origin),
    direction: directionThrough(primitive, PRIMITIVE_MATRIX, ray.direction),
  });
}

/** One over each component, and finite also along an axis. */
export function reciprocalOf(direction: d.v3f): d.v3f {
  "use gpu";
  return d.vec3f(1).div(direction.add(1e-20));
}
