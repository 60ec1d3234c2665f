/** The path tracer's loop. */
import { LIFT, SHADOW_GROUND } from "../layout.ts";
import { ABSORBED, MATT, sampleBsdf, scattering, weighLobes } from "./bsdf.ts";
import { startCameraRay } from "./camera.ts";
import { direction } from "./directions.ts";
import { sampleEmitters } from "./emitters.ts";
import { clearSample, recordLight, scaleLight } from "./guides.ts";
import { addSampledLight, incoming } from "./incoming.ts";
import { BOUNCE_RAY } from "./intersect.ts";
import { picked, walkLayers } from "./layers.ts";
import { sampleLights } from "./lights.ts";
import { occludedShare } from "./occlusion.ts";
import { DIMENSIONS, drawPair, random, SCATTER_PAIR, SURVIVAL_PAIR } from "./sampler.ts";
import { settings } from "./settings.ts";
import { sampleSkyImage } from "./sky.ts";
import { GROUND, path, radiance, sample, segment, surface } from "./state.ts";
import { f32, FLOAT, max, min, register, sqrt } from "./vocabulary.ts";

const SMOOTHEST_ALPHA = 0.002;
const BOUNCED_ALPHA = 0.25;
/** Paths that carry less than this, against the brightness of what the camera sees, play Russian roulette. */
const SURVIVAL_THROUGHPUT = 0.06;

const LIGHTS = 0;
const EMITTERS = 1;
const SKY_IMAGE = 2;

const start = register({ survival: FLOAT, openness: FLOAT });

/** Starts a path on the camera ray through `aim`, which looks under `root` of the tree. */
export function startPath(root: number): void {
  "use gpu";
  clearSample();
  startCameraRay();
  segment.root = root;
  path.depth = 0;
  path.minAlpha = SMOOTHEST_ALPHA;
}

function catchShadow(occluded: number): void {
  "use gpu";
  const shadow = occluded * surface.presence * (picked.weightR + picked.weightG + picked.weightB) / 3;
  if (settings.skyVisible !== 0) {
    scaleLight(1 - min(shadow, f32(1)));
    return;
  }
  sample.backR = shadow;
  sample.backG = shadow;
  sample.backB = shadow;
}

/** Deals with the surface that the camera sees. False where that needs no light traced. */
function leaveCamera(): boolean {
  "use gpu";
  const catcher = picked.face === GROUND && settings.ground === SHADOW_GROUND;
  let occluded = f32(0);
  if (catcher || settings.occlusion > 0) occluded = occludedShare(catcher);
  if (catcher) {
    catchShadow(occluded);
    return false;
  }
  start.openness = 1 - settings.occlusion * occluded;
  if (settings.faceShading !== 0) {
    scaleLight(start.openness);
    return false;
  }
  // The eye sees noise on dark colours almost as well as on bright ones.
  start.survival = SURVIVAL_THROUGHPUT * sqrt(max(surface.r, max(surface.g, surface.b)) + 1e-4);
  path.r = 1;
  path.g = 1;
  path.b = 1;
  radiance.r = 0;
  radiance.g = 0;
  radiance.b = 0;
  return true;
}

/** Sends one shadow ray to each kind of light. A GPU inlines every call, so they all share one. */
function gatherLight(): void {
  "use gpu";
  for (let kind = LIGHTS; kind <= SKY_IMAGE; kind++) {
    if (kind === LIGHTS) {
      if (!sampleLights(settings.lightCount)) continue;
    } else if (kind === EMITTERS) {
      if (settings.emitterCount === 0 || !sampleEmitters()) continue;
    } else {
      if (settings.skyWidth === 0 || settings.indirect === 0) continue;
      sampleSkyImage();
    }
    addSampledLight();
  }
}

/** Starts the next segment. False where the path ends. */
function scatter(): boolean {
  "use gpu";
  drawPair(path.depth * DIMENSIONS + SCATTER_PAIR);
  const lobe = sampleBsdf();
  if (lobe === ABSORBED) return false;
  if (lobe === MATT) path.minAlpha = BOUNCED_ALPHA;
  path.r *= scattering.r;
  path.g *= scattering.g;
  path.b *= scattering.b;
  segment.kind = BOUNCE_RAY;
  segment.pdf = scattering.pdf;
  segment.x = surface.x + surface.faceX * LIFT;
  segment.y = surface.y + surface.faceY * LIFT;
  segment.z = surface.z + surface.faceZ * LIFT;
  segment.dx = direction.x;
  segment.dy = direction.y;
  segment.dz = direction.z;
  return true;
}

/** Russian roulette: ends dim paths at random, and lets the others carry their light. */
function survives(): boolean {
  "use gpu";
  const shine = surface.grazing + surface.mirror;
  const reflected = max(path.r * (surface.r + shine), max(path.g * (surface.g + shine), path.b * (surface.b + shine)));
  const chance = reflected / start.survival;
  if (path.depth === 0 || chance >= 1) return true;
  drawPair(path.depth * DIMENSIONS + SURVIVAL_PAIR);
  if (random.u >= chance) return false;
  path.r /= chance;
  path.g /= chance;
  path.b /= chance;
  return true;
}

/** Traces one path from `aim`, and fills `sample`. */
export function tracePath(): void {
  "use gpu";
  startPath(settings.root);
  while (true) {
    // Follow the segment to a surface, collecting the glow, lights and sky on the way.
    const found = walkLayers();
    if (path.depth === 0 && !(found && leaveCamera())) return;
    if (!found || path.depth > settings.bounces) break;
    path.r *= picked.weightR;
    path.g *= picked.weightG;
    path.b *= picked.weightB;
    if (!survives()) break;

    // Light the surface, and go on from it.
    weighLobes();
    gatherLight();
    if (!scatter()) break;
    path.depth++;
  }
  incoming.r = min(radiance.r * start.openness, settings.sampleClamp);
  incoming.g = min(radiance.g * start.openness, settings.sampleClamp);
  incoming.b = min(radiance.b * start.openness, settings.sampleClamp);
  recordLight();
}
