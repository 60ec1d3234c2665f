/** The path tracer's loop. */
import { d, std } from "typegpu";
import { NONE, SHADOW_GROUND } from "../../layout.ts";
import { settings } from "../bindings.ts";
import { GROUND, Ray } from "../geometry/ray.ts";
import { directLight, liftedOff } from "../lighting/direct.ts";
import { occludedShare } from "../lighting/occlusion.ts";
import { DIMENSIONS, drawPair, type Sampler, SCATTER_PAIR, SURVIVAL_PAIR } from "../sampler.ts";
import { ABSORBED, bsdfOf, MATT, sampleBsdf } from "../shading/bsdf.ts";
import type { Surface } from "../shading/surface.ts";
import { largestOf, meanOf } from "../vectors.ts";
import { followBounce } from "./bounce.ts";
import { Layer } from "./layers.ts";
import type { Sight } from "./sight.ts";

const SMOOTHEST_ALPHA = 0.002;
/** After a matt bounce, surfaces are at least this rough, which turns caustic fireflies into soft light. */
const BOUNCED_ALPHA = 0.25;
/** Paths that carry less than this, against the brightness of what the camera sees, play Russian roulette. */
const SURVIVAL_THROUGHPUT = 0.06;
/** The most that one bounce may add. Anything brighter is a firefly. */
const MAX_BOUNCED = 4;

function withoutFireflies(light: d.v3f, depth: number): d.v3f {
  "use gpu";
  if (depth === 0) return d.vec3f(light);
  return light.mul(MAX_BOUNCED / std.max(largestOf(light), MAX_BOUNCED));
}

/** The chance that a path goes on from `surface`. The eye sees noise on dark colours almost as well as on bright ones. */
function survivalChance(throughput: d.v3f, surface: Surface, seen: Surface): number {
  "use gpu";
  const reflected = largestOf(throughput.mul(surface.albedo.add(surface.grazing + surface.mirror)));
  return reflected / (SURVIVAL_THROUGHPUT * std.sqrt(largestOf(seen.albedo) + 1e-4));
}

/** The light that leaves the layer `first` against `direction`. */
function tracePath(first: Layer, direction: d.v3f, sampler: Sampler): d.v3f {
  "use gpu";
  let radiance = d.vec3f();
  let layer = Layer(first);
  let arriving = d.vec3f(direction);
  let throughput = d.vec3f(first.weight);
  let minAlpha = SMOOTHEST_ALPHA;
  for (let depth = 0; true; depth++) {
    // Light the surface from its sources.
    const bsdf = bsdfOf(layer.surface, arriving, minAlpha);
    radiance = radiance.add(withoutFireflies(throughput.mul(directLight(bsdf, sampler, depth)), depth));

    // Scatter from it.
    const scattered = sampleBsdf(bsdf, drawPair(sampler, depth * DIMENSIONS + SCATTER_PAIR));
    if (scattered.lobe === ABSORBED) break;
    if (scattered.lobe === MATT) minAlpha = BOUNCED_ALPHA;
    throughput = throughput.mul(scattered.weight);

    // Find the next surface, and the glow, lights and sky on the way there.
    const ray = Ray({ origin: liftedOff(layer.surface), direction: scattered.direction });
    const bounce = followBounce(ray, scattered.pdf, sampler, depth + 1);
    radiance = radiance.add(withoutFireflies(throughput.mul(bounce.light), depth));
    if (bounce.layer.face === NONE || depth === settings.bounces) break;
    layer = Layer(bounce.layer);
    arriving = d.vec3f(scattered.direction);
    throughput = throughput.mul(layer.weight);

    // Russian roulette: end dim paths at random, and let the others carry their light.
    const chance = survivalChance(throughput, layer.surface, first.surface);
    if (chance >= 1) continue;
    if (drawPair(sampler, (depth + 1) * DIMENSIONS + SURVIVAL_PAIR).x >= chance) break;
    throughput = throughput.div(chance);
  }
  return radiance;
}

/** The light along a camera ray, and how dark a shadow it finds on a catcher that shows no sky. */
export const PathSample = d.struct({ light: d.vec3f, shadow: d.f32 });
export type PathSample = d.Infer<typeof PathSample>;

export function lightOf(sight: Sight, sampler: Sampler): PathSample {
  "use gpu";
  const layer = sight.layer;
  if (layer.face === NONE) return PathSample({ light: sight.known, shadow: 0 });
  const isCatcher = layer.face === GROUND && settings.ground === SHADOW_GROUND;
  let occluded = d.f32(0);
  if (isCatcher || settings.occlusion > 0) occluded = occludedShare(layer.surface, sampler, isCatcher);
  if (isCatcher) {
    const shadow = occluded * layer.surface.presence * meanOf(layer.weight);
    if (settings.skyVisible === 0) return PathSample({ light: sight.known, shadow });
    return PathSample({ light: sight.known.mul(1 - std.min(shadow, 1)), shadow: 0 });
  }
  const openness = 1 - settings.occlusion * occluded;
  if (settings.faceShading !== 0) return PathSample({ light: sight.known.mul(openness), shadow: 0 });
  const traced = std.min(tracePath(layer, sight.direction, sampler).mul(openness), d.vec3f(settings.sampleClamp));
  return PathSample({ light: sight.known.add(traced), shadow: 0 });
}
