/** Finds the part of the tree that a bundle of rays can meet, so that each of them need not. */
import { d, std } from "typegpu";
import { BOX, MAX_TREE_DEPTH, NO_GROUND, NODE_LINKS, NONE, PRIMITIVE_MATRIX, QUAD, TRIANGLE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt, vec3At } from "../fields.ts";
import { largestOf, smallestOf } from "../vectors.ts";
import { kindOf, Ray, rayInside, reciprocalOf } from "./ray.ts";
import { boxEnds } from "./traverse.ts";

export const Beam = d.struct({
  /** Around the rays. Each is a normal that points inwards, and a distance from the origin. */
  planes: d.arrayOf(d.vec4f, 4),
  /** Within the tree, no ray is farther than `radius` from this one. */
  axis: Ray,
  radius: d.f32,
});
export type Beam = d.Infer<typeof Beam>;

/** A bit for each child whose box is not wholly outside one of the planes. */
function childrenIn(beam: Beam, node: number): number {
  "use gpu";
  let inside = d.vec4f(1);
  for (let index = 0; index < 4; index++) {
    const plane = beam.planes[index];
    const x = boxEnds(node, 0, plane.x < 0 ? 0 : 1).mul(plane.x);
    const y = boxEnds(node, 1, plane.y < 0 ? 0 : 1).mul(plane.y);
    const z = boxEnds(node, 2, plane.z < 0 ? 0 : 1).mul(plane.z);
    inside = std.min(inside, x.add(y).add(z).sub(plane.w));
  }
  const bits = std.select(d.vec4i(), d.vec4i(1, 2, 4, 8), std.ge(inside, d.vec4f()));
  return bits.x | bits.y | bits.z | bits.w;
}

/** The planes alone would pass all of the upright rectangle round a cube's picture. */
function meetsPrimitive(beam: Beam, primitive: number): boolean {
  "use gpu";
  const kind = kindOf(primitive);
  if (kind !== BOX && kind !== QUAD && kind !== TRIANGLE) return true;
  const x = vec3At(primitive, PRIMITIVE_MATRIX);
  const y = vec3At(primitive, PRIMITIVE_MATRIX + 4);
  const z = vec3At(primitive, PRIMITIVE_MATRIX + 8);
  const margin = std.sqrt(x.mul(x).add(y.mul(y)).add(z.mul(z))).mul(beam.radius);
  const local = rayInside(primitive, beam.axis);
  const perLength = reciprocalOf(local.direction);
  const low = std.neg(margin).sub(local.origin).mul(perLength);
  const high = margin.add(d.vec3f(1, 1, kind === BOX ? 1 : 0)).sub(local.origin).mul(perLength);
  return largestOf(std.min(low, high)) <= smallestOf(std.max(low, high));
}

function meetsLeaf(beam: Beam, root: number): boolean {
  "use gpu";
  const pending = d.arrayOf(d.i32, 3 * MAX_TREE_DEPTH + 1)();
  pending[0] = root;
  for (let count = 1; count > 0;) {
    count--;
    const node = pending[count];
    if (node < 0) {
      if (meetsPrimitive(beam, -node)) return true;
      continue;
    }
    const children = childrenIn(beam, node);
    for (let child = 0; child < 4; child++) {
      if ((children >> d.u32(child) & 1) === 0) continue;
      pending[count] = intAt(node, NODE_LINKS + child);
      count++;
    }
  }
  return false;
}

/** Whether the beam can meet the ground before that has faded away. */
export function meetsGround(beam: Beam): boolean {
  "use gpu";
  if (settings.ground === NO_GROUND) return false;
  if (settings.groundFade === 0) return true;
  for (let index = 0; index < 4; index++) {
    const plane = beam.planes[index];
    if (plane.y * settings.groundY + std.length(plane.xz) * settings.groundFade < plane.w) return false;
  }
  return true;
}

/** The one child node that holds every leaf that the beam can meet; else `node` itself, or `NONE` without any leaf. */
function narrowed(beam: Beam, node: number): number {
  "use gpu";
  const children = childrenIn(beam, node);
  let met = NONE;
  for (let place = 0; place < 4; place++) {
    const child = intAt(node, NODE_LINKS + place);
    if ((children >> d.u32(place) & 1) === 0 || !meetsLeaf(beam, child)) continue;
    if (met !== NONE || child < 0) return node;
    met = child;
  }
  return met;
}

/** The lowest node that holds all that the beam can meet; `NONE` where that is nothing. */
export function rootOfBeam(beam: Beam): number {
  "use gpu";
  let above = NONE;
  let node = settings.root;
  while (node !== above && node !== NONE) {
    above = node;
    node = narrowed(beam, node);
  }
  return node;
}
