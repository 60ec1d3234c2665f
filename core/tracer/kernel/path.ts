/** The path tracer's loop. */
import { LIFT, SHADOW_GROUND } from "../layout.ts";
import { ABSORBED, MATT, sampleBsdf, scattering, weighLobes } from "./bsdf.ts";
import { startCameraRay } from "./camera.ts";
import { direction } from "./directions.ts";
import { sampleEmitters } from "./emitters.ts";
import { clearSample, recordBackground } from "./guides.ts";
import { addSampledLight } from "./incoming.ts";
import { BOUNCE_RAY } from "./intersect.ts";
import { picked, walkLayers } from "./layers.ts";
import { sampleLights } from "./lights.ts";
import { caughtShadow, openness } from "./occlusion.ts";
import { DIMENSIONS, drawPair, random, SCATTER_PAIR, SURVIVAL_PAIR } from "./sampler.ts";
import { settings } from "./settings.ts";
import { sampleSkyImage } from "./sky.ts";
import { GROUND, path, radiance, sample, segment, surface } from "./state.ts";
import { f32, max, min, sqrt } from "./vocabulary.ts";

const SMOOTHEST_ALPHA = 0.002;
const BOUNCED_ALPHA = 0.25;
/** Paths that carry less than this, against the brightness of what the camera sees, play Russian roulette. */
const SURVIVAL_THROUGHPUT = 0.3;

/** Casts the camera ray through `aim` under `root`, and fills `sample` but for its light. True if there is any to add. */
export function seeSurfaces(root: number): boolean {
  "use gpu";
  clearSample();
  startCameraRay();
  segment.root = root;
  path.depth = 0;
  path.minAlpha = SMOOTHEST_ALPHA;
  const found = walkLayers();
  recordBackground();
  return found;
}

/** Gathers into `radiance` the light that leaves the picked surface. */
function tracePath(): void {
  "use gpu";
  path.r = 1;
  path.g = 1;
  path.b = 1;
  // The eye sees noise on dark colours almost as well as on bright ones.
  const survival = SURVIVAL_THROUGHPUT * sqrt(max(surface.r, max(surface.g, surface.b)) + 1e-4);
  while (true) {
    path.r *= picked.weightR;
    path.g *= picked.weightG;
    path.b *= picked.weightB;

    // Sample each kind of light.
    weighLobes();
    if (sampleLights()) addSampledLight();
    if (settings.emitterCount > 0 && sampleEmitters()) addSampledLight();
    if (settings.skyWidth > 0 && settings.indirect !== 0) {
      sampleSkyImage();
      addSampledLight();
    }

    // Pick the next direction.
    drawPair(path.depth * DIMENSIONS + SCATTER_PAIR);
    const lobe = sampleBsdf();
    if (lobe === ABSORBED) return;
    if (lobe === MATT) path.minAlpha = BOUNCED_ALPHA;
    path.r *= scattering.r;
    path.g *= scattering.g;
    path.b *= scattering.b;

    // End dim paths at random, and let the others carry their light.
    const chance = max(path.r, max(path.g, path.b)) / survival;
    if (path.depth > 0 && chance < 1) {
      drawPair(path.depth * DIMENSIONS + SURVIVAL_PAIR);
      if (random.u >= chance) return;
      path.r /= chance;
      path.g /= chance;
      path.b /= chance;
    }

    // Follow it, collecting the glow, lights and sky that it runs into.
    segment.kind = BOUNCE_RAY;
    segment.root = settings.root;
    segment.pdf = scattering.pdf;
    segment.x = surface.x + surface.faceX * LIFT;
    segment.y = surface.y + surface.faceY * LIFT;
    segment.z = surface.z + surface.faceZ * LIFT;
    segment.dx = direction.x;
    segment.dy = direction.y;
    segment.dz = direction.z;
    path.depth++;
    if (!walkLayers() || path.depth > settings.bounces) return;
  }
}

function scaleLight(factor: number): void {
  "use gpu";
  sample.lightR *= factor;
  sample.lightG *= factor;
  sample.lightB *= factor;
  sample.backR *= factor;
  sample.backG *= factor;
  sample.backB *= factor;
}

function catchShadow(): void {
  "use gpu";
  const shadow = caughtShadow() * surface.presence * (picked.weightR + picked.weightG + picked.weightB) / 3;
  if (settings.skyVisible !== 0) {
    scaleLight(1 - min(shadow, f32(1)));
    return;
  }
  sample.backR = shadow;
  sample.backG = shadow;
  sample.backB = shadow;
}

/** Adds to `sample` the light of the surface that `seeSurfaces` picked. */
export function lightSample(): void {
  "use gpu";
  if (picked.face === GROUND && settings.ground === SHADOW_GROUND) {
    catchShadow();
    return;
  }
  let open = f32(1);
  if (settings.occlusion > 0) open = openness();
  if (settings.faceShading !== 0) {
    scaleLight(open);
    return;
  }
  radiance.r = 0;
  radiance.g = 0;
  radiance.b = 0;
  tracePath();
  const r = min(radiance.r * open, settings.sampleClamp);
  const g = min(radiance.g * open, settings.sampleClamp);
  const b = min(radiance.b * open, settings.sampleClamp);
  if (sample.onModel === 0) {
    sample.backR += r;
    sample.backG += g;
    sample.backB += b;
  } else {
    sample.lightR += r;
    sample.lightG += g;
    sample.lightB += b;
  }
}
