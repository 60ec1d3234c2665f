/** Bends a camera ray where it enters or leaves water or thick glass. Light and shadows pass straight through. */
import { d, std } from "typegpu";
import { FACE_FLAGS, LIQUID, SEEN_FROM_OUTSIDE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { type Hit, Ray } from "../geometry/ray.ts";
import { unshadowedIrradiance } from "../lighting/lights.ts";
import { skyIn } from "../lighting/sky.ts";
import type { Surface } from "../shading/surface.ts";

const WATER_INDEX = 1.33;

/** Snell's law. `ratio` is the index on the ray's side over the other. A ray that cannot get through is reflected. */
export function refracted(direction: d.v3f, normal: d.v3f, ratio: number): d.v3f {
  "use gpu";
  const cosine = -std.dot(direction, normal);
  const cosineSquaredBeyond = 1 - ratio * ratio * (1 - cosine * cosine);
  if (cosineSquaredBeyond < 0) return std.reflect(direction, normal);
  return direction.mul(ratio).add(normal.mul(ratio * cosine - std.sqrt(cosineSquaredBeyond)));
}

/** The bent ray is at the surface at the same distance, so that a walk through coplanar faces can go on as it was. */
export function bentRay(ray: Ray, hit: Hit, surface: Surface): Ray {
  "use gpu";
  const index = (intAt(hit.face, FACE_FLAGS) & LIQUID) === 0 ? settings.refraction : WATER_INDEX;
  const direction = refracted(ray.direction, surface.normal, hit.side === SEEN_FROM_OUTSIDE ? 1 / index : index);
  return Ray({ origin: surface.position.sub(direction.mul(hit.t)), direction });
}

/** A guess at what water reflects. Far off that is most of its colour, and without it the shore would be noisy. */
export function skyOnWater(ray: Ray, surface: Surface): d.v3f {
  "use gpu";
  const slant = 1 + std.dot(ray.direction, surface.normal);
  const reflected = std.reflect(ray.direction, surface.normal);
  const glints = unshadowedIrradiance(surface.position, reflected, reflected, surface.lightCount).mul(0.5);
  return skyIn(reflected).radiance.add(glints).mul(0.7 * slant * slant * slant * slant * slant);
}
