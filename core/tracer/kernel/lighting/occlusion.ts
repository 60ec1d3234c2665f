/** Darkness without colour: the shadow on a shadow catcher, and ambient occlusion. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { cosineDirection } from "../directions.ts";
import { drawPair, LIGHT_PAIR, OCCLUSION_PAIRS, type Sampler, SCATTER_PAIR } from "../sampler.ts";
import type { Surface } from "../shading/surface.ts";
import { meanOf, sumOf } from "../vectors.ts";
import { sampleSkyAt, shadowOn } from "./direct.ts";
import { sharpnessOf } from "./gathered.ts";
import { sampleLights, unshadowedIrradiance } from "./lights.ts";

/** The farthest that anything occludes, in an actor's radii. */
const OCCLUSION_REACH = 0.3;
/** The sky's shadow ends sooner than a real one, whose faint skirt would grey the whole picture. */
const CONTACT_REACH = 0.9;

/**
 * A shadow ray, what it counts for when it is blocked, and how wide its light is. `fade` is the share of that weight
 * which it loses for each unit of distance to what blocks it.
 */
const Probe = d.struct({ direction: d.vec3f, distance: d.f32, weight: d.f32, angle: d.f32, fade: d.f32 });
type Probe = d.Infer<typeof Probe>;

/** Gives up at a random distance, which makes near things count the most. */
function occlusionProbe(surface: Surface, sampler: Sampler): Probe {
  "use gpu";
  const direction = cosineDirection(surface.normal, drawPair(sampler, OCCLUSION_PAIRS));
  const distance = OCCLUSION_REACH * settings.actorRadius * drawPair(sampler, OCCLUSION_PAIRS + 1).x;
  return Probe({ direction, distance, weight: 1, angle: 1, fade: 0 });
}

/** Fading has the same mean as giving up at random, and far less noise on a bare floor. */
function contactProbe(surface: Surface, sampler: Sampler, weight: number): Probe {
  "use gpu";
  const direction = cosineDirection(surface.normal, drawPair(sampler, SCATTER_PAIR));
  const distance = CONTACT_REACH * settings.actorRadius;
  return Probe({ direction, distance, weight, angle: 1, fade: 1 / distance });
}

function lightProbe(surface: Surface, sampler: Sampler, weight: number): Probe {
  "use gpu";
  const random = drawPair(sampler, LIGHT_PAIR);
  const sample = sampleLights(surface.position, surface.normal, settings.caughtLightCount, random);
  return Probe({
    direction: sample.direction,
    distance: sample.distance,
    weight,
    angle: std.sqrt(sample.solidAngle),
    fade: 0,
  });
}

function skyProbe(surface: Surface, sampler: Sampler, irradiance: number, weight: number): Probe {
  "use gpu";
  if (settings.skyWidth === 0) return contactProbe(surface, sampler, weight);
  const sample = sampleSkyAt(sampler, 0);
  const brightness = std.min(sumOf(sample.light) * sample.direction.y / irradiance, 4);
  return Probe({
    direction: sample.direction,
    distance: sample.distance,
    weight: weight * brightness,
    angle: std.sqrt(sample.solidAngle),
    fade: 0,
  });
}

export const Occlusion = d.struct({ share: d.f32, sharpness: d.f32 });
export type Occlusion = d.Infer<typeof Occlusion>;

/** The share of the light that the model takes away: of lights and sky on a shadow catcher, else of what is near. */
export function occlusionOf(surface: Surface, sampler: Sampler, isCatcher: boolean): Occlusion {
  "use gpu";
  const sky = Math.PI * sumOf(settings.ambientAbove);
  const direct = sumOf(
    unshadowedIrradiance(surface.position, surface.normal, surface.normal, settings.caughtLightCount),
  );
  const occlusion = Occlusion();
  for (let index = 0; index < (isCatcher ? 2 : 1); index++) {
    let probe = Probe();
    if (!isCatcher) probe = occlusionProbe(surface, sampler);
    else if (index === 0) probe = lightProbe(surface, sampler, direct / (sky + direct));
    else probe = skyProbe(surface, sampler, sky, sky / (sky + direct));
    if (isCatcher && probe.direction.y <= 0) continue;
    const shadow = shadowOn(surface, probe.direction, probe.distance);
    const share = probe.weight * (1 - meanOf(shadow.transmittance)) * std.max(1 - probe.fade * shadow.distance, 0);
    occlusion.share += share;
    occlusion.sharpness += share * sharpnessOf(shadow.distance, probe.angle);
  }
  return occlusion;
}
