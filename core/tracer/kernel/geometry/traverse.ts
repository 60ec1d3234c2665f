/** A ray against the two levels of four-wide trees: the scene's, and those of its instances. */
import tgpu, { d, std } from "typegpu";
import { FAR, INSTANCE, INSTANCE_ROOT, MAX_TREE_DEPTH, NODE_BOXES, NODE_LINKS, NONE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt, vec4At } from "../fields.ts";
import { intersectPrimitive, Leaf, MAX_SLACK } from "./intersect.ts";
import {
  BOUNCE_RAY,
  CAMERA_RAY,
  Hit,
  kindOf,
  noHit,
  nothingPassed,
  type Passed,
  Ray,
  rayInside,
  reciprocalOf,
  Search,
  Shadow,
  SHADOW_RAY,
} from "./ray.ts";

/**
 * A child's key is the bits of its distance, with its place in the node in the lowest two. Distances are never
 * negative, so keys compare as they do.
 */
const MISSED = 0x7fffffff;
/** Beside the kinds of leaf. */
const NODE = -1;

/** The nodes with children still to visit. They are not locals, which WGSL would clear for every ray. */
const pendingNodes = tgpu.privateVar(d.arrayOf(d.i32, 2 * MAX_TREE_DEPTH));
const pendingKeys = tgpu.privateVar(d.arrayOf(d.vec4i, 2 * MAX_TREE_DEPTH));

/** A ray made ready for boxes. Its signs say by which side it enters all of them: the high one (1) or the low. */
const Slabs = d.struct({ ray: Ray, perLength: d.vec3f, sideX: d.i32, sideY: d.i32, sideZ: d.i32 });
type Slabs = d.Infer<typeof Slabs>;

function slabsOf(ray: Ray): Slabs {
  "use gpu";
  const perLength = reciprocalOf(ray.direction);
  const sideX = perLength.x < 0 ? 1 : 0;
  const sideY = perLength.y < 0 ? 1 : 0;
  const sideZ = perLength.z < 0 ? 1 : 0;
  return Slabs({ ray, perLength, sideX, sideY, sideZ });
}

/** The low (0) or high (1) ends of a node's four boxes along an axis. */
export function boxEnds(node: number, axis: number, side: number): d.v4f {
  "use gpu";
  return vec4At(node + side, NODE_BOXES + axis * 8);
}

/** The bits of the distances to one end of four boxes. Integers have a faster `min` and `max` than floats. */
function distancesTo(ends: d.v4f, origin: number, perLength: number): d.v4i {
  "use gpu";
  return std.bitcast(d.vec4f, d.vec4i)(ends.sub(origin).mul(perLength));
}

function bitsOf(distance: number): number {
  "use gpu";
  return std.bitcast(d.f32, d.i32)(distance);
}

function childKeys(node: number, slabs: Slabs, start: number): d.v4i {
  "use gpu";
  const origin = slabs.ray.origin;
  const enterX = distancesTo(boxEnds(node, 0, slabs.sideX), origin.x, slabs.perLength.x);
  const enterY = distancesTo(boxEnds(node, 1, slabs.sideY), origin.y, slabs.perLength.y);
  const enterZ = distancesTo(boxEnds(node, 2, slabs.sideZ), origin.z, slabs.perLength.z);
  const leaveX = distancesTo(boxEnds(node, 0, 1 - slabs.sideX), origin.x, slabs.perLength.x);
  const leaveY = distancesTo(boxEnds(node, 1, 1 - slabs.sideY), origin.y, slabs.perLength.y);
  const leaveZ = distancesTo(boxEnds(node, 2, 1 - slabs.sideZ), origin.z, slabs.perLength.z);
  const enter = std.max(std.max(enterX, enterY), std.max(enterZ, d.vec4i(bitsOf(start))));
  const leave = std.min(std.min(leaveX, leaveY), leaveZ);
  const keys = std.bitShiftLeft(std.bitShiftRight(enter, d.vec4u(2)), d.vec4u(2)).add(d.vec4i(0, 1, 2, 3));
  return std.select(keys, d.vec4i(MISSED), std.gt(enter, leave));
}

/** The least key, in all four places. */
function leastOf(keys: d.v4i): d.v4i {
  "use gpu";
  const pairs = std.min(keys, keys.yxwz);
  return std.min(pairs, pairs.zwxy);
}

/** Offers `search` what the ray may meet under the node `root`, nearest first. */
function traverse(search: d.ref<Search>, ray: Ray, root: number): void {
  "use gpu";
  const start = std.max(search.$.passed.t - MAX_SLACK, 0);
  let slabs = slabsOf(ray);
  let instance = NONE;
  let pending = 0;
  // How many of the pending nodes lie outside the instance that the ray is in.
  let pendingOutside = 0;
  let node = root;
  let keys = d.vec4i(MISSED);
  let link = root;
  while (true) {
    let kind = NODE;
    if (link < 0) kind = kindOf(-link);
    if (kind === NODE || kind === INSTANCE) {
      // Go down to a node, and come back later for what is left of this one.
      pendingNodes.$[pending] = node;
      pendingKeys.$[pending] = d.vec4i(keys);
      pending += leastOf(keys).x === MISSED ? 0 : 1;
      node = link;
      if (kind === INSTANCE) {
        instance = -link;
        pendingOutside = pending;
        slabs = slabsOf(rayInside(instance, ray));
        node = intAt(instance, INSTANCE_ROOT);
      }
      keys = childKeys(node, slabs, start);
    } else {
      intersectPrimitive(search, Leaf({ primitive: -link, kind, instance }), slabs.ray, ray.direction);
      if (search.$.reach < 0) return;
    }

    // Take the nearest child within reach, of this node or of one above.
    let nearest = leastOf(keys);
    while (nearest.x > (bitsOf(search.$.reach) | 3)) {
      if (pending === 0) return;
      pending--;
      node = pendingNodes.$[pending];
      keys = d.vec4i(pendingKeys.$[pending]);
      nearest = leastOf(keys);
      if (pending < pendingOutside) {
        slabs = slabsOf(ray);
        instance = NONE;
        pendingOutside = 0;
      }
    }
    link = intAt(node, NODE_LINKS + (nearest.x & 3));
    keys = std.select(keys, d.vec4i(MISSED), std.eq(keys, nearest));
  }
}

function nearestHit(kind: number, ray: Ray, root: number, passed: Passed, limit: Hit): Hit {
  "use gpu";
  const search = Search({ kind, passed, reach: limit.t, nearest: limit, transmittance: d.vec3f() });
  if (limit.t > 0) traverse(d.ref(search), ray, root);
  return Hit(search.nearest);
}

/** The next face under `root` that the camera sees after `passed`, or `limit` where none is nearer. */
export function nextSeenFace(ray: Ray, root: number, passed: Passed, limit: Hit): Hit {
  "use gpu";
  return nearestHit(CAMERA_RAY, ray, root, passed, limit);
}

/** The next face that stops light after `passed`, or `limit` where none is nearer. */
export function nextBlockingFace(ray: Ray, passed: Passed, limit: Hit): Hit {
  "use gpu";
  return nearestHit(BOUNCE_RAY, ray, settings.root, passed, limit);
}

/** What the model does to light along the ray, within `reach`. */
export function shadowAlong(ray: Ray, reach: number): Shadow {
  "use gpu";
  const nearest = noHit(d.f32(FAR));
  const search = Search({ kind: SHADOW_RAY, passed: nothingPassed(), reach, nearest, transmittance: d.vec3f(1) });
  traverse(d.ref(search), ray, settings.root);
  return Shadow({ transmittance: search.transmittance, distance: search.nearest.t });
}
