/** Light that reaches a surface straight from its source. */
import { d, std } from "typegpu";
import { FAR, LIFT, NO_GROUND, NONE } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { Ray, Shadow } from "../geometry/ray.ts";
import { shadowAlong } from "../geometry/traverse.ts";
import { DIMENSIONS, drawPair, EMITTER_PAIRS, LIGHT_PAIR, type Sampler, SKY_PAIRS } from "../sampler.ts";
import { type Bsdf, evaluateBsdf, isAbove } from "../shading/bsdf.ts";
import type { Surface } from "../shading/surface.ts";
import { meanOf } from "../vectors.ts";
import { sampleEmitters } from "./emitters.ts";
import { Gathered, sharpnessOf } from "./gathered.ts";
import { LightSample, sampledShare } from "./light_sample.ts";
import { sampleLights } from "./lights.ts";
import { sampleSkyImage } from "./sky.ts";

/** Glowing points tried for the one shadow ray of a surface that the camera sees. */
const CANDIDATES = 4;

// The kinds of source.
const LIGHTS = 0;
const EMITTERS = 1;
const SKY_IMAGE = 2;

/** Where rays leave a surface. */
export function liftedOff(surface: Surface): d.v3f {
  "use gpu";
  return surface.position.add(surface.faceNormal.mul(LIFT));
}

/** What the model and the ground do to light that comes to a surface from `distance` away. */
export function shadowOn(surface: Surface, direction: d.v3f, distance: number): Shadow {
  "use gpu";
  return shadowFrom(Ray({ origin: liftedOff(surface), direction }), distance);
}

/** The same from any point. */
export function shadowFrom(ray: Ray, distance: number): Shadow {
  "use gpu";
  if (settings.ground !== NO_GROUND && ray.origin.y + ray.direction.y * distance < settings.groundY) {
    return Shadow({ transmittance: d.vec3f(), distance: FAR });
  }
  return shadowAlong(ray, distance);
}

export function sampleSkyAt(sampler: Sampler, depth: number): LightSample {
  "use gpu";
  const pairs = depth * DIMENSIONS + SKY_PAIRS;
  return sampleSkyImage(drawPair(sampler, pairs).x, drawPair(sampler, pairs + 1));
}

function hasSource(kind: number): boolean {
  "use gpu";
  if (kind === LIGHTS) return settings.lightCount > 0;
  if (kind === EMITTERS) return settings.emitters !== NONE;
  return settings.skyWidth > 0 && settings.indirect !== 0;
}

function sampleSource(kind: number, surface: Surface, sampler: Sampler, depth: number): LightSample {
  "use gpu";
  if (kind === SKY_IMAGE) return sampleSkyAt(sampler, depth);
  const pairs = depth * DIMENSIONS;
  if (kind === LIGHTS) {
    return sampleLights(surface.position, surface.normal, surface.lightCount, drawPair(sampler, pairs + LIGHT_PAIR));
  }
  const place = drawPair(sampler, pairs + EMITTER_PAIRS);
  const choice = drawPair(sampler, pairs + EMITTER_PAIRS + 1);
  return sampleEmitters(liftedOff(surface), surface.normal, depth === 0 ? CANDIDATES : 1, place, choice);
}

/** What a surface reflects of one sample of each kind of source. A GPU inlines every call, so they share a loop. */
export function directLight(bsdf: Bsdf, sampler: Sampler, depth: number): Gathered {
  "use gpu";
  const sum = Gathered();
  for (let kind = LIGHTS; kind <= SKY_IMAGE; kind++) {
    if (!hasSource(kind)) continue;
    const sample = sampleSource(kind, bsdf.surface, sampler, depth);
    if (!isAbove(bsdf.surface, sample.direction)) continue;
    const scattering = evaluateBsdf(bsdf, sample.direction);
    const reflected = sample.light.mul(scattering.value).mul(sampledShare(scattering.pdf, sample.solidAngle));
    const shadow = shadowOn(bsdf.surface, sample.direction, sample.distance);
    sum.light = sum.light.add(reflected.mul(shadow.transmittance));
    if (depth > 0) continue;
    const darkness = 1 - meanOf(shadow.transmittance);
    sum.sharpness = std.max(sum.sharpness, darkness * sharpnessOf(shadow.distance, std.sqrt(sample.solidAngle)));
  }
  return sum;
}
