/** The camera's rays, as `rayBasis` defines them. A place in the picture is in pixels from its top left corner. */
import { d, std } from "typegpu";
import { LIFT } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { pointOnCircle } from "../directions.ts";
import { drawPair, LENS_PAIR, type Sampler } from "../sampler.ts";
import { ease, unit } from "../vectors.ts";
import { Beam } from "./beam.ts";
import { pointAlong, Ray } from "./ray.ts";

/** Covers the rounding of a beam's planes: in pixels, and in scene radii for each radius to the camera. */
const BEAM_MARGIN = 0.05;
const BEAM_ROUNDING = 1e-6;

/** -1..1 across the picture, and up it. */
function deviceCoordinatesOf(x: number, y: number): d.v2f {
  "use gpu";
  return d.vec2f(x * 2 / d.f32(settings.width) - 1, 1 - y * 2 / d.f32(settings.height));
}

/** Through the middle of the lens. Its direction is 1 long along the view. */
function pinholeRay(x: number, y: number): Ray {
  "use gpu";
  const place = deviceCoordinatesOf(x, y);
  return Ray({
    origin: settings.origin.add(settings.originX.mul(place.x)).add(settings.originY.mul(place.y)),
    direction: settings.direction.add(settings.directionX.mul(place.x)).add(settings.directionY.mul(place.y)),
  });
}

function throughLens(ray: Ray, random: d.v2f): Ray {
  "use gpu";
  let place = random.mul(2).sub(1);
  if (settings.roundLens !== 0) place = pointOnCircle(random.y).mul(std.sqrt(random.x));
  const offset = settings.lensX.mul(place.x).add(settings.lensY.mul(place.y));
  return Ray({ origin: ray.origin.add(offset), direction: ray.direction.sub(offset.div(settings.focusDistance)) });
}

/** Starts on the near plane or, if that is later, just before the tree: distances in 32 bits must stay short. */
export function cameraRay(x: number, y: number, sampler: Sampler): Ray {
  "use gpu";
  let ray = pinholeRay(x, y);
  if (settings.focusDistance > 0) ray = throughLens(ray, drawPair(sampler, LENS_PAIR));
  const direction = unit(ray.direction);
  const near = pointAlong(ray, settings.near);
  const skipped = std.max(-std.dot(near, direction) - settings.treeRadius, 0);
  return Ray({ origin: near.add(direction.mul(skipped)), direction });
}

/** The plane through the rays of a row or column of the picture. `along` is the way that it runs, in the scene. */
function planeThrough(ray: Ray, along: d.v3f, inwards: d.v3f): d.v4f {
  "use gpu";
  const across = unit(std.cross(ray.direction, unit(along)));
  const normal = across.mul(std.dot(across, inwards) < 0 ? d.f32(-1) : d.f32(1));
  return d.vec4f(normal, std.dot(normal, ray.origin) - BEAM_ROUNDING * std.length(ray.origin));
}

/** Around all pinhole rays through a square of the picture. */
export function beamThrough(left: number, top: number, side: number): Beam {
  "use gpu";
  const first = pinholeRay(left - BEAM_MARGIN, top - BEAM_MARGIN);
  const last = pinholeRay(left + side + BEAM_MARGIN, top + side + BEAM_MARGIN);
  const right = settings.originX.add(settings.directionX);
  const up = settings.originY.add(settings.directionY);
  const axis = pinholeRay(left + 0.5 * side, top + 0.5 * side);
  const farthest = std.length(axis.origin) + settings.treeRadius;
  const radius = std.length(pointAlong(first, farthest).sub(pointAlong(axis, farthest))) + BEAM_ROUNDING * farthest +
    LIFT;
  const planes = d.arrayOf(d.vec4f, 4)([
    planeThrough(first, up, right),
    planeThrough(last, up, std.neg(right)),
    planeThrough(first, right, std.neg(up)),
    planeThrough(last, right, up),
  ]);
  return Beam({ planes, axis, radius });
}

/** How much of a caught shadow shows in this part of the frame. */
export function shadowShareAt(x: number, y: number): number {
  "use gpu";
  if (settings.shadowMargin === 0) return settings.shadowStrength;
  const inset = d.vec2f(1).sub(std.abs(deviceCoordinatesOf(x, y))).div(settings.shadowMargin);
  return settings.shadowStrength * ease(inset.x) * ease(inset.y);
}
