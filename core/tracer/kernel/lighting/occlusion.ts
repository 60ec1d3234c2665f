/** Darkness without colour: the shadow on a shadow catcher, and ambient occlusion. */
import { d, std } from "typegpu";
import { settings } from "../bindings.ts";
import { cosineDirection } from "../directions.ts";
import { drawPair, LIGHT_PAIR, OCCLUSION_PAIRS, type Sampler } from "../sampler.ts";
import type { Surface } from "../shading/surface.ts";
import { meanOf, sumOf } from "../vectors.ts";
import { sampleSkyAt, shadowOn } from "./direct.ts";
import { sharpnessOf } from "./gathered.ts";
import { sampleLights, unshadowedIrradiance } from "./lights.ts";

/** The farthest that anything occludes, in an actor's radii. */
const OCCLUSION_REACH = 0.3;
/** The sky's shadow ends sooner than a real one, whose faint skirt would grey the whole picture. */
const CONTACT_REACH = 0.9;

/** A shadow ray, and what it counts for when it is blocked, and how wide its light is. */
const Probe = d.struct({ direction: d.vec3f, distance: d.f32, weight: d.f32, angle: d.f32 });
type Probe = d.Infer<typeof Probe>;

/** Gives up at a random distance, which makes near things count the most. */
function nearbyProbe(surface: Surface, sampler: Sampler, reach: number, weight: number): Probe {
  "use gpu";
  const direction = cosineDirection(surface.normal, drawPair(sampler, OCCLUSION_PAIRS));
  const distance = reach * settings.actorRadius * drawPair(sampler, OCCLUSION_PAIRS + 1).x;
  return Probe({ direction, distance, weight, angle: 1 });
}

function lightProbe(surface: Surface, sampler: Sampler, weight: number): Probe {
  "use gpu";
  const random = drawPair(sampler, LIGHT_PAIR);
  const sample = sampleLights(surface.position, surface.normal, settings.caughtLightCount, random);
  return Probe({ direction: sample.direction, distance: sample.distance, weight, angle: std.sqrt(sample.solidAngle) });
}

function skyProbe(surface: Surface, sampler: Sampler, irradiance: number, weight: number): Probe {
  "use gpu";
  if (settings.skyWidth === 0) return nearbyProbe(surface, sampler, CONTACT_REACH, weight);
  const sample = sampleSkyAt(sampler, 0);
  const brightness = std.min(sumOf(sample.light) * sample.direction.y / irradiance, 4);
  return Probe({
    direction: sample.direction,
    distance: sample.distance,
    weight: weight * brightness,
    angle: std.sqrt(sample.solidAngle),
  });
}

export const Occlusion = d.struct({ share: d.f32, sharpness: d.f32 });
export type Occlusion = d.Infer<typeof Occlusion>;

/** The share of the light that the model takes away: of lights and sky on a shadow catcher, else of what is near. */
export function occlusionOf(surface: Surface, sampler: Sampler, isCatcher: boolean): Occlusion {
  "use gpu";
  const sky = Math.PI * sumOf(settings.ambientAbove);
  const direct = sumOf(unshadowedIrradiance(surface.position, surface.normal, settings.caughtLightCount));
  const occlusion = Occlusion();
  for (let index = 0; index < (isCatcher ? 2 : 1); index++) {
    let probe = Probe();
    if (!isCatcher) probe = nearbyProbe(surface, sampler, OCCLUSION_REACH, d.f32(1));
    else if (index === 0) probe = lightProbe(surface, sampler, direct / (sky + direct));
    else probe = skyProbe(surface, sampler, sky, sky / (sky + direct));
    if (isCatcher && probe.direction.y <= 0) continue;
    const shadow = shadowOn(surface, probe.direction, probe.distance);
    const share = probe.weight * (1 - meanOf(shadow.transmittance));
    occlusion.share += share;
    occlusion.sharpness += share * sharpnessOf(shadow.distance, probe.angle);
  }
  return occlusion;
}
