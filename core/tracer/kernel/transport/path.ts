/** The path tracer's loop. */
import { d, std } from "typegpu";
import { FACE_FLAGS, LIQUID, NONE, SHADOW_GROUND } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { intAt } from "../fields.ts";
import { GROUND, Ray } from "../geometry/ray.ts";
import { directLight, liftedOff } from "../lighting/direct.ts";
import { Gathered, sharpnessOf } from "../lighting/gathered.ts";
import { Occlusion, occlusionOf } from "../lighting/occlusion.ts";
import { DIMENSIONS, drawPair, Sampler, SCATTER_PAIR, SURVIVAL_PAIR } from "../sampler.ts";
import { ABSORBED, bsdfOf, MATT, sampleBsdf, widthOf } from "../shading/bsdf.ts";
import { isScenery, letsLightThrough, type Surface } from "../shading/surface.ts";
import { largestOf, meanOf } from "../vectors.ts";
import { followBounce } from "./bounce.ts";
import { Layer } from "./layers.ts";
import type { Sight } from "./sight.ts";

/** Scenery fills most of a picture, and nobody looks into its corners. */
const SCENERY_BOUNCES = 1;
const SMOOTHEST_ALPHA = 0.002;
/** After a matt bounce, surfaces are at least this rough, which turns caustic fireflies into soft light. */
const BOUNCED_ALPHA = 0.25;
/** Paths that carry less than this, against the brightness of what the camera sees, play Russian roulette. */
const SURVIVAL_THROUGHPUT = 0.06;
/** The most that one bounce may add. Anything brighter is a firefly. */
const MAX_BOUNCED = 4;
/** The most that a set's water reflects. The sun's true glare would be white, and outshine the model. */
const MAX_ON_WATER = 2.2;

function withoutFireflies(light: d.v3f, depth: number): d.v3f {
  "use gpu";
  if (depth === 0) return d.vec3f(light);
  return light.mul(MAX_BOUNCED / std.max(largestOf(light), MAX_BOUNCED));
}

/** The chance that a path goes on from `surface`. The eye sees noise on dark colours almost as well as on bright ones. */
function survivalChance(throughput: d.v3f, surface: Surface, seen: Surface): number {
  "use gpu";
  const reflected = largestOf(throughput.mul(surface.albedo.add(surface.grazing + surface.mirror)));
  const brightness = largestOf(seen.albedo) + 1e-6;
  // The denoiser lends a black texel's light to its neighbours, so it must be traced as well as a dark one's.
  return reflected / (SURVIVAL_THROUGHPUT * std.min(std.sqrt(brightness), brightness * 8));
}

/** The light that leaves the layer `first` against `direction`. */
function tracePath(first: Layer, direction: d.v3f, sampler: Sampler): Gathered {
  "use gpu";
  let radiance = d.vec3f();
  let sharpness = d.f32(0);
  let layer = Layer(first);
  let arriving = d.vec3f(direction);
  let throughput = d.vec3f(first.weight);
  let minAlpha = SMOOTHEST_ALPHA;
  const bounces = isScenery(first.face) ? std.min(settings.bounces, SCENERY_BOUNCES) : settings.bounces;
  for (let depth = 0; true; depth++) {
    // Some paths go through a thin surface, and are lit on its other side.
    if (
      letsLightThrough(layer.face) && drawPair(sampler, depth * DIMENSIONS + SURVIVAL_PAIR).y < settings.translucency
    ) {
      layer.surface.normal = std.neg(layer.surface.normal);
      layer.surface.faceNormal = std.neg(layer.surface.faceNormal);
    }

    // Light the surface from its sources.
    const bsdf = bsdfOf(layer.surface, arriving, minAlpha);
    const direct = directLight(bsdf, sampler, depth);
    radiance = radiance.add(withoutFireflies(throughput.mul(direct.light), depth));

    // Scatter from it.
    const scattered = sampleBsdf(bsdf, drawPair(sampler, depth * DIMENSIONS + SCATTER_PAIR));
    if (scattered.lobe === ABSORBED) break;
    if (scattered.lobe === MATT) minAlpha = BOUNCED_ALPHA;
    throughput = throughput.mul(scattered.weight);

    // Find the next surface, and the glow, lights and sky on the way there.
    const ray = Ray({ origin: liftedOff(layer.surface), direction: scattered.direction });
    const bounce = followBounce(ray, layer.surface.lightCount, scattered.pdf, sampler, depth + 1);
    radiance = radiance.add(withoutFireflies(throughput.mul(bounce.light), depth));
    if (depth === 0) sharpness = 0.5 * (direct.sharpness + sharpnessOf(bounce.distance, widthOf(bsdf, scattered.lobe)));
    if (bounce.layer.face === NONE || depth === bounces) break;
    layer = Layer(bounce.layer);
    arriving = d.vec3f(scattered.direction);
    throughput = throughput.mul(layer.weight);
    if (settings.bounceGreying > 0 && isScenery(layer.face) && !isScenery(first.face)) {
      layer.surface.albedo = std.mix(
        layer.surface.albedo,
        d.vec3f(meanOf(layer.surface.albedo)),
        settings.bounceGreying,
      );
    }

    // Russian roulette: end dim paths at random, and let the others carry their light.
    const chance = survivalChance(throughput, layer.surface, first.surface);
    if (chance >= 1) continue;
    if (drawPair(sampler, (depth + 1) * DIMENSIONS + SURVIVAL_PAIR).x >= chance) break;
    throughput = throughput.div(chance);
  }
  return Gathered({ light: radiance, sharpness });
}

/** The light along a camera ray, and how dark a shadow it finds on a catcher that shows no sky. See `Gathered`. */
export const PathSample = d.struct({ light: d.vec3f, shadow: d.f32, sharpness: d.f32 });
export type PathSample = d.Infer<typeof PathSample>;

export function lightOf(sight: Sight, sampler: Sampler): PathSample {
  "use gpu";
  const layer = sight.layer;
  const sample = PathSample({ light: sight.known, shadow: 0, sharpness: 0 });
  if (layer.face === NONE) return sample;
  const isCatcher = layer.face === GROUND && settings.ground === SHADOW_GROUND;
  let occlusion = Occlusion();
  if (isCatcher || settings.occlusion > 0) occlusion = occlusionOf(layer.surface, sampler, isCatcher);
  sample.sharpness = occlusion.sharpness;
  if (isCatcher) {
    const shadow = occlusion.share * layer.surface.presence * meanOf(layer.weight);
    if (settings.skyVisible === 0) sample.shadow = shadow;
    else sample.light = sight.known.mul(1 - std.min(shadow, 1));
    return sample;
  }
  let openness = 1 - settings.occlusion * occlusion.share;
  if (settings.faceShading !== 0) {
    sample.light = sight.known.mul(openness);
    return sample;
  }
  // Scenery has few paths and many lights, so the lattice would show on it as stripes.
  const pathSampler = Sampler(sampler);
  if (isScenery(layer.face) || settings.avoidsLattice !== 0) pathSampler.usesLattice = false;
  const path = tracePath(layer, sight.direction, pathSampler);
  if (layer.face > NONE && (intAt(layer.face, FACE_FLAGS) & LIQUID) !== 0) {
    openness *= MAX_ON_WATER / std.max(largestOf(path.light), MAX_ON_WATER);
  }
  sample.light = sight.known.add(std.min(path.light.mul(openness), d.vec3f(settings.sampleClamp)));
  // Clear panes are near, but cast no shadows that need a narrow filter.
  sample.sharpness = path.sharpness * (1 - 0.95 * sight.clarity);
  return sample;
}
