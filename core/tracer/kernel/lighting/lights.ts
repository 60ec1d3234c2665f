/** Suns and lamps. From any point, each is a cone of even radiance. */
import { d, std } from "typegpu";
import { FAR, LIFT } from "../../layout.ts";
import { buffers } from "../bindings.ts";
import { keeps, Reservoir } from "../choice.ts";
import { tilted } from "../directions.ts";
import type { Ray } from "../geometry/ray.ts";
import { ease, lengthSquared, sumOf } from "../vectors.ts";
import { hitShare, LightSample } from "./light_sample.ts";

/** `irradiance` is what a face gets that is turned to the light. */
const Cone = d.struct({ axis: d.vec3f, irradiance: d.vec3f, sine: d.f32, distance: d.f32 });
type Cone = d.Infer<typeof Cone>;

function coneOf(index: number, viewpoint: d.v3f): Cone {
  "use gpu";
  const light = buffers.lights[index];
  if (light.isSun !== 0) return Cone({ axis: light.place, irradiance: light.power, sine: light.radius, distance: FAR });
  const offset = light.place.sub(viewpoint);
  const distance = std.length(offset) + 1e-9;
  const reach = std.max(distance, light.radius);
  const axis = offset.div(distance);
  let irradiance = std.min(light.power.div(reach * reach), d.vec3f(light.cap));
  if (light.beamSharpness > 0) {
    irradiance = irradiance.mul(ease((-std.dot(axis, light.beamAxis) - light.beamCosine) * light.beamSharpness));
  }
  return Cone({
    axis,
    irradiance,
    sine: std.min(light.radius / distance, 0.999),
    distance,
  });
}

/** The light's cosine on a face, eased where the cone dips under the horizon. */
function facingOf(cone: Cone, normal: d.v3f): number {
  "use gpu";
  const cosine = std.dot(cone.axis, normal);
  const rise = std.max(cosine + cone.sine, 0);
  return cosine >= cone.sine ? cosine : rise * rise / (4 * cone.sine + 1e-20);
}

/** One minus the cosine of the cone's half angle. */
function depthOf(cone: Cone): number {
  "use gpu";
  return cone.sine * cone.sine / (1 + std.sqrt(1 - cone.sine * cone.sine));
}

/** How far the light's surface is along a direction. It stops short by what rounding could put inside a lamp's body. */
function distanceTo(cone: Cone, cosine: number, sineSquared: number): number {
  "use gpu";
  const rounding = 2 * LIFT / cone.distance + 1e-6;
  const inside = std.max(cone.sine * cone.sine - sineSquared, 0) + 2 * cone.sine * rounding;
  return cone.distance * (cosine - std.sqrt(inside) - rounding);
}

/** What the first `count` lights would give a shading normal, with nothing in the way but the face that has it. */
export function unshadowedIrradiance(position: d.v3f, normal: d.v3f, faceNormal: d.v3f, count: number): d.v3f {
  "use gpu";
  const isBent = lengthSquared(normal.sub(faceNormal)) > 0;
  let sum = d.vec3f();
  for (let index = 0; index < count; index++) {
    const cone = coneOf(index, position);
    let facing = facingOf(cone, normal);
    if (isBent) facing *= ease(0.5 + 0.5 * std.dot(cone.axis, faceNormal) / (cone.sine + 1e-6));
    sum = sum.add(cone.irradiance.mul(facing));
  }
  return sum;
}

/** Picks one of the first `count` lights by what it could give a face, and a direction in its cone. Fog has no normal. */
export function sampleLights(position: d.v3f, normal: d.v3f, count: number, random: d.v2f): LightSample {
  "use gpu";
  const reservoir = Reservoir({ total: 0, random: random.x });
  const isInAir = lengthSquared(normal) === 0;
  let picked = 0;
  let pickedWeight = d.f32(0);
  for (let index = 0; index < count; index++) {
    const candidate = coneOf(index, position);
    const weight = sumOf(candidate.irradiance) * std.select(facingOf(candidate, normal), 1, isInAir);
    if (weight > 0 && keeps(d.ref(reservoir), weight)) {
      picked = index;
      pickedWeight = weight;
    }
  }
  if (pickedWeight === 0) return LightSample();
  const cone = coneOf(picked, position);
  const depth = depthOf(cone);
  const drop = reservoir.random * depth;
  return LightSample({
    direction: tilted(cone.axis, drop, random.y),
    light: cone.irradiance.mul(2 * reservoir.total / (pickedWeight * (2 - depth))),
    distance: distanceTo(cone, 1 - drop, drop * (2 - drop)),
    solidAngle: 2 * Math.PI * depth,
  });
}

/** The radiance of the lights that a bounce runs into within `reach`, less the share that sampling them brings. */
export function lightsAlong(ray: Ray, count: number, reach: number, bsdfPdf: number): d.v3f {
  "use gpu";
  let sum = d.vec3f();
  for (let index = 0; index < count; index++) {
    const cone = coneOf(index, ray.origin);
    // The chord between two directions keeps its digits where they are close.
    const drop = 0.5 * lengthSquared(ray.direction.sub(cone.axis));
    const sineSquared = drop * (2 - drop);
    if (drop >= 1 || sineSquared >= cone.sine * cone.sine) continue;
    if (distanceTo(cone, 1 - drop, sineSquared) > reach) continue;
    const share = hitShare(bsdfPdf, 2 * Math.PI * depthOf(cone));
    sum = sum.add(cone.irradiance.mul(share / (Math.PI * cone.sine * cone.sine)));
  }
  return sum;
}
