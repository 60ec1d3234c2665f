/** Darkness without colour: the shadow on a shadow catcher, and ambient occlusion. */
import { FAR, STAGE_AMBIENT } from "../layout.ts";
import { pickMattDirection } from "./bsdf.ts";
import { direction } from "./directions.ts";
import { incoming } from "./incoming.ts";
import { ray } from "./intersect.ts";
import { irradiance, sampleLights, surveyLights } from "./lights.ts";
import { drawPair, OCCLUSION_PAIRS, random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { surfaceSees } from "./shadow.ts";
import { sampleSkyImage } from "./sky.ts";
import { buffers, f32, min } from "./vocabulary.ts";

/** The farthest that anything occludes, in scene radii. */
const OCCLUSION_REACH = 0.3;
/** The sky's shadow ends sooner than a real one, whose faint skirt would grey the whole picture. */
const CONTACT_REACH = 0.9;

const LIGHTS = 0;
const SKY = 1;

/** Aims a ray that gives up at a random distance, which makes near things count the most. */
function aimNearby(reach: number): void {
  "use gpu";
  drawPair(OCCLUSION_PAIRS);
  pickMattDirection();
  drawPair(OCCLUSION_PAIRS + 1);
  ray.reach = reach * random.u;
}

/** The share of the surface's light that the model takes away: of lights and sky on a catcher, else of what is near. */
export function occludedShare(catcher: boolean): number {
  "use gpu";
  const stage = buffers.stage;
  const sky = Math.PI * (stage[STAGE_AMBIENT] + stage[STAGE_AMBIENT + 1] + stage[STAGE_AMBIENT + 2]);
  let ofLights = f32(0);
  let ofSky = f32(0);
  for (let source = catcher ? LIGHTS : SKY; source <= SKY; source++) {
    let weight = f32(1);
    if (source === LIGHTS) {
      if (!sampleLights(settings.caughtLightCount) || direction.y <= 0) continue;
      ray.reach = incoming.distance;
    } else if (catcher && settings.skyWidth > 0) {
      sampleSkyImage();
      if (direction.y <= 0) continue;
      ray.reach = FAR;
      weight = min((incoming.r + incoming.g + incoming.b) * direction.y / sky, f32(4));
    } else {
      aimNearby(catcher ? CONTACT_REACH : OCCLUSION_REACH);
    }
    if (surfaceSees()) weight *= 1 - (ray.r + ray.g + ray.b) / 3;
    if (source === LIGHTS) ofLights = weight;
    else ofSky = weight;
  }
  if (!catcher || ofLights + ofSky === 0) return ofSky;
  surveyLights(settings.caughtLightCount);
  const direct = irradiance.r + irradiance.g + irradiance.b;
  return (ofSky * sky + ofLights * direct) / (sky + direct);
}
