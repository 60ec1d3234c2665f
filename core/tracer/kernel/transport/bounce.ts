/** Follows a scattered ray to the next surface, and collects the light that it runs into on the way. */
import { d } from "typegpu";
import { FAR, NONE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { GROUND, type Hit, type Ray } from "../geometry/ray.ts";
import { nextBlockingFace } from "../geometry/traverse.ts";
import { glowMet } from "../lighting/emitters.ts";
import { hitShare } from "../lighting/light_sample.ts";
import { lightsAlong } from "../lighting/lights.ts";
import { skyIn } from "../lighting/sky.ts";
import type { Sampler } from "../sampler.ts";
import { faceSurface, groundSurface, type Surface } from "../shading/surface.ts";
import { sumOf } from "../vectors.ts";
import { groundHit, groundPoint, Layer, passLayer, pickedLayer, startWalk } from "./layers.ts";

/** `distance` is to where the ray ended. */
const Bounce = d.struct({ light: d.vec3f, distance: d.f32, layer: Layer });
type Bounce = d.Infer<typeof Bounce>;

function surfaceAt(ray: Ray, hit: Hit): Surface {
  "use gpu";
  if (hit.face === GROUND) return groundSurface(groundPoint(ray, hit), ray.direction, d.f32(1));
  return faceSurface(ray, hit);
}

function skyMet(direction: d.v3f, bsdfPdf: number): d.v3f {
  "use gpu";
  const sky = skyIn(direction);
  const isAlsoSampled = settings.skyWidth > 0 && settings.indirect !== 0 && bsdfPdf > 0;
  if (isAlsoSampled) return sky.radiance.mul(hitShare(bsdfPdf, sky.solidAngle));
  return d.vec3f(sky.radiance);
}

/** `bsdfPdf` is the density with which the ray's direction was picked: 0 off a mirror. */
export function followBounce(ray: Ray, lightCount: number, bsdfPdf: number, sampler: Sampler, depth: number): Bounce {
  "use gpu";
  const ground = groundHit(ray);
  const walk = startWalk();
  let light = d.vec3f();
  let through = d.vec3f(1);
  let reach = d.f32(2 * FAR);
  while (true) {
    const hit = nextBlockingFace(ray, walk.passed, ground);
    through = d.vec3f(walk.transmittance);
    if (hit.face === NONE) {
      light = light.add(through.mul(skyMet(ray.direction, bsdfPdf)));
      break;
    }
    const surface = surfaceAt(ray, hit);
    if (sumOf(surface.glow) > 0) light = light.add(through.mul(glowMet(hit, surface, ray.direction, bsdfPdf)));
    if (!passLayer(d.ref(walk), hit, surface, sampler, depth)) {
      reach = hit.t;
      break;
    }
  }
  if (bsdfPdf > 0) light = light.add(through.mul(lightsAlong(ray, lightCount, reach, bsdfPdf)));
  return Bounce({ light, distance: reach, layer: pickedLayer(walk) });
}
