/** The ways in which a shading normal leaves its face's: smooth meshes, normal maps and rounded edges. */
import { d, std } from "typegpu";
import { BOX, FACE_CORNER_NORMALS, FACE_UV_STEPS, SPHERE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { vec4At } from "../fields.ts";
import { faceGradientOf, gradientOf, sceneNormalOf, unitSpacePointOf } from "../geometry/frames.ts";
import { type Hit, kindOf, Ray } from "../geometry/ray.ts";
import { shadowAlong } from "../geometry/traverse.ts";
import { lengthSquared, unit } from "../vectors.ts";
import { betweenCorners } from "./texels.ts";

/** The geometry's own normal, on the side that a ray along `direction` comes from. */
export function faceNormalOf(hit: Hit, position: d.v3f, direction: d.v3f): d.v3f {
  "use gpu";
  let normal = gradientOf(hit, hit.axis);
  if (kindOf(hit.primitive) === SPHERE) normal = sceneNormalOf(hit, unitSpacePointOf(hit, position));
  const side = std.dot(normal, direction) > 0 ? d.f32(-1) : d.f32(1);
  return normal.mul(side / std.sqrt(lengthSquared(normal)));
}

/** A unit normal, bent back where it would turn the surface away from the ray. */
function facingRay(normal: d.v3f, direction: d.v3f): d.v3f {
  "use gpu";
  const wanted = unit(normal);
  const away = std.dot(wanted, direction) + 0.02;
  if (away <= 0) return d.vec3f(wanted);
  return unit(wanted.sub(direction.mul(away)));
}

export function smoothNormal(hit: Hit, faceNormal: d.v3f, direction: d.v3f): d.v3f {
  "use gpu";
  const normal = unit(sceneNormalOf(hit, betweenCorners(hit.face, FACE_CORNER_NORMALS, hit.a, hit.b)));
  const side = std.dot(normal, faceNormal) < 0 ? d.f32(-1) : d.f32(1);
  // The face's own normal stands in where the corners' cancel out.
  return facingRay(normal.mul(side).add(faceNormal.mul(1e-6)), direction);
}

/** Leans the normal as a normal map's texel says: `right` and `top` are -1..1, along the image. */
export function mappedNormal(hit: Hit, normal: d.v3f, right: number, top: number, direction: d.v3f): d.v3f {
  "use gpu";
  const outward = std.sqrt(1 - std.min(right * right + top * top, 0.96));
  const steps = vec4At(hit.face, FACE_UV_STEPS);
  const perA = faceGradientOf(hit, 0);
  const perB = faceGradientOf(hit, 1);
  const imageRight = unit(perA.mul(steps.x).add(perB.mul(steps.z)));
  const imageDown = unit(perA.mul(steps.y).add(perB.mul(steps.w)));
  return facingRay(normal.mul(outward).add(imageRight.mul(right)).sub(imageDown.mul(top)), direction);
}

/** Whether a hit is within the rounding of one of its box's edges. */
export function isOnEdge(hit: Hit): boolean {
  "use gpu";
  if (kindOf(hit.primitive) !== BOX) return false;
  for (let coordinate = 0; coordinate < 2; coordinate++) {
    const along = coordinate === 0 ? hit.a : hit.b;
    const share = std.min(along, 1 - along);
    const widthSquared = settings.bevel * settings.bevel * lengthSquared(faceGradientOf(hit, coordinate));
    if (share < 0.1 && share * share < 0.5 * widthSquared) return true;
  }
  return false;
}

/** Leans the normal over a box's nearby edges, but not where another face carries on: that would draw a seam. */
export function roundedNormal(hit: Hit, position: d.v3f, faceNormal: d.v3f, normal: d.v3f, direction: d.v3f): d.v3f {
  "use gpu";
  let rounded = d.vec3f(normal);
  if (kindOf(hit.primitive) !== BOX) return rounded;
  for (let coordinate = 0; coordinate < 2; coordinate++) {
    const along = coordinate === 0 ? hit.a : hit.b;
    const share = std.min(along, 1 - along);
    if (share > 0.25) continue;
    const gradient = faceGradientOf(hit, coordinate);
    if (share * share > settings.bevel * settings.bevel * lengthSquared(gradient)) continue;
    const size = 1 / std.length(gradient);
    const width = std.min(settings.bevel, size * 0.25);
    const outward = gradient.mul(along < 0.5 ? -size : size);
    // A short probe from above the face dips through its plane just past the edge, steeply enough to meet a face that
    // carries on at an angle, as the sides of an octagon do.
    const step = width * 0.25;
    const probe = Ray({
      origin: position.add(outward.mul(share * size - 0.25 * step)).add(faceNormal.mul(0.6 * step)),
      direction: unit(outward.sub(faceNormal.mul(1.6))),
    });
    if (shadowAlong(probe, step * 4).transmittance.y < 1) continue;
    rounded = facingRay(rounded.add(outward.mul(1 - share * size / width)), direction);
  }
  return rounded;
}
