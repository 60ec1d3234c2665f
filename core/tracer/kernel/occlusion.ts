/** Darkness without colour: the shadow on a shadow catcher, and ambient occlusion. */
import { FAR, STAGE_AMBIENT } from "../layout.ts";
import { pickMattDirection } from "./bsdf.ts";
import { direction } from "./directions.ts";
import { incoming } from "./incoming.ts";
import { ray } from "./intersect.ts";
import { irradiance, sampleLights, surveyLights } from "./lights.ts";
import { drawPair, OCCLUSION_PAIRS, random, SCATTER_PAIR } from "./sampler.ts";
import { settings } from "./settings.ts";
import { surfaceSees } from "./shadow.ts";
import { sampleSkyImage } from "./sky.ts";
import { buffers, f32, max, min } from "./vocabulary.ts";

/** The farthest that anything occludes, in scene radii. */
const OCCLUSION_REACH = 0.3;
/** The sky's shadow ends sooner than a real one, whose faint skirt would grey the whole picture. */
const CONTACT_REACH = 0.9;

function blockedShare(): number {
  "use gpu";
  if (!surfaceSees()) return f32(1);
  return 1 - (ray.r + ray.g + ray.b) / 3;
}

/** The share of the light on the ground that the model takes away. */
export function caughtShadow(): number {
  "use gpu";
  const stage = buffers.stage;
  const sky = Math.PI * (stage[STAGE_AMBIENT] + stage[STAGE_AMBIENT + 1] + stage[STAGE_AMBIENT + 2]);
  let lights = f32(0);
  if (sampleLights()) {
    ray.reach = incoming.distance;
    if (direction.y > 0) lights = blockedShare();
  }
  let lost = f32(0);
  if (settings.skyWidth > 0) {
    sampleSkyImage();
    ray.reach = FAR;
    const share = (incoming.r + incoming.g + incoming.b) * max(direction.y, f32(0));
    lost = min(share, sky * 4) * blockedShare();
  } else {
    drawPair(SCATTER_PAIR);
    pickMattDirection();
    drawPair(OCCLUSION_PAIRS);
    ray.reach = CONTACT_REACH * random.u;
    lost = sky * blockedShare();
  }
  if (lights + lost === 0) return f32(0);
  surveyLights();
  const direct = irradiance.r + irradiance.g + irradiance.b;
  return (lost + lights * direct) / (sky + direct);
}

/** What ambient occlusion leaves of the surface's light. Rays of random length make near things count the most. */
export function openness(): number {
  "use gpu";
  drawPair(OCCLUSION_PAIRS);
  pickMattDirection();
  drawPair(OCCLUSION_PAIRS + 1);
  ray.reach = OCCLUSION_REACH * random.u;
  return 1 - settings.occlusion * blockedShare();
}
