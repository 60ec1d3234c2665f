/** What a camera ray records of each layer that it meets, without tracing any light. */
import {
  FACE_MATERIAL,
  MATERIAL_UNSHADED,
  SHADOW_GROUND,
  STAGE_AMBIENT,
  STAGE_FACE_SHADES,
  STAGE_ITEM_LAMPS,
} from "../layout.ts";
import { direction } from "./directions.ts";
import { incoming } from "./incoming.ts";
import { hit } from "./intersect.ts";
import { irradiance, surveyLights } from "./lights.ts";
import { settings } from "./settings.ts";
import { readSky } from "./sky.ts";
import { GROUND, sample, segment, surface } from "./state.ts";
import { buffers, f32, max, min } from "./vocabulary.ts";

export function clearSample(): void {
  "use gpu";
  sample.onModel = 0;
  sample.backR = 0;
  sample.backG = 0;
  sample.backB = 0;
  sample.backGuide = 0;
}

function startModelLayer(): void {
  "use gpu";
  sample.onModel = 1;
  sample.lightR = 0;
  sample.lightG = 0;
  sample.lightB = 0;
  sample.guideR = 0;
  sample.guideG = 0;
  sample.guideB = 0;
  sample.glowR = 0;
  sample.glowG = 0;
  sample.glowB = 0;
}

function recordPlane(): void {
  "use gpu";
  sample.planeX = surface.faceX;
  sample.planeY = surface.faceY;
  sample.planeZ = surface.faceZ;
  sample.planeOffset = surface.faceX * surface.x + surface.faceY * surface.y + surface.faceZ * surface.z;
}

function faceShade(): number {
  "use gpu";
  const stage = buffers.stage;
  if (settings.itemLamps !== 0) {
    let lit = f32(0);
    for (let lamp = STAGE_ITEM_LAMPS; lamp < STAGE_ITEM_LAMPS + 6; lamp += 3) {
      lit += max(f32(0), surface.nx * stage[lamp] + surface.ny * stage[lamp + 1] + surface.nz * stage[lamp + 2]);
    }
    return min(f32(1), 0.4 + 0.6 * lit);
  }
  const top = stage[STAGE_FACE_SHADES];
  const bottom = stage[STAGE_FACE_SHADES + 1];
  const x = surface.nx * stage[STAGE_FACE_SHADES + 4] - surface.nz * stage[STAGE_FACE_SHADES + 5];
  const z = surface.nx * stage[STAGE_FACE_SHADES + 5] + surface.nz * stage[STAGE_FACE_SHADES + 4];
  return 0.5 * surface.ny * ((top + bottom) * surface.ny + top - bottom) + stage[STAGE_FACE_SHADES + 2] * z * z +
    stage[STAGE_FACE_SHADES + 3] * x * x;
}

/** Adds `incoming` to the light of the layer that the ray fell on. */
export function recordLight(): void {
  "use gpu";
  if (sample.onModel === 0) {
    sample.backR += incoming.r;
    sample.backG += incoming.g;
    sample.backB += incoming.b;
  } else {
    sample.lightR += incoming.r;
    sample.lightG += incoming.g;
    sample.lightB += incoming.b;
  }
}

export function scaleLight(factor: number): void {
  "use gpu";
  sample.lightR *= factor;
  sample.lightG *= factor;
  sample.lightB *= factor;
  sample.backR *= factor;
  sample.backG *= factor;
  sample.backB *= factor;
}

/** Records `incoming`, a colour that needs no path, through the layers before it. */
function recordKnownLight(): void {
  "use gpu";
  incoming.r *= segment.r;
  incoming.g *= segment.g;
  incoming.b *= segment.b;
  recordLight();
  sample.guideR += incoming.r;
  sample.guideG += incoming.g;
  sample.guideB += incoming.b;
}

/** Guesses the surface's colour from lights that cast no shadows. */
function recordGuess(): void {
  "use gpu";
  const stage = buffers.stage;
  surveyLights(settings.lightCount);
  const up = 0.5 + 0.5 * surface.ny;
  const down = 1 - up;
  const ambientR = stage[STAGE_AMBIENT] * up + stage[STAGE_AMBIENT + 3] * down;
  const ambientG = stage[STAGE_AMBIENT + 1] * up + stage[STAGE_AMBIENT + 4] * down;
  const ambientB = stage[STAGE_AMBIENT + 2] * up + stage[STAGE_AMBIENT + 5] * down;
  const shines = surface.grazing > 0 ? f32(1) : f32(0);
  const r = surface.r + surface.glossR * shines + surface.mirror;
  const g = surface.g + surface.glossG * shines + surface.mirror;
  const b = surface.b + surface.glossB * shines + surface.mirror;
  sample.guideR += segment.r * r * (ambientR + irradiance.r * (1 / Math.PI));
  sample.guideG += segment.g * g * (ambientG + irradiance.g * (1 / Math.PI));
  sample.guideB += segment.b * b * (ambientB + irradiance.b * (1 / Math.PI));
}

/** The ground belongs to the backdrop unless it shows through the model, whose texels then colour it. */
export function recordLayer(): void {
  "use gpu";
  if (hit.face !== GROUND) {
    // Behind glass, it is the solid surface whose edges the light follows.
    if (sample.onModel === 0 || surface.passR + surface.passG + surface.passB === 0) recordPlane();
    if (sample.onModel === 0) startModelLayer();
  } else if (settings.ground === SHADOW_GROUND) {
    if (settings.skyVisible === 0) sample.backGuide = surface.presence * (segment.r + segment.g + segment.b) / 3;
    return;
  } else if (sample.onModel === 0) {
    sample.backGuide = surface.presence;
  }
  if (surface.glows !== 0) {
    sample.glowR += segment.r * surface.glowR;
    sample.glowG += segment.g * surface.glowG;
    sample.glowB += segment.b * surface.glowB;
  }
  if (settings.faceShading !== 0) {
    let shade = faceShade();
    if (hit.face !== GROUND) {
      shade += (1 - shade) * buffers.floats[buffers.ints[hit.face + FACE_MATERIAL] + MATERIAL_UNSHADED];
    }
    incoming.r = surface.r * shade;
    incoming.g = surface.g * shade;
    incoming.b = surface.b * shade;
    recordKnownLight();
  } else if (sample.onModel !== 0) {
    recordGuess();
  }
}

/** Records what is behind the last layer. */
export function recordBackground(): void {
  "use gpu";
  const open = (segment.r + segment.g + segment.b) / 3;
  sample.coverage = settings.skyVisible === 0 ? 1 - open : f32(1);
  if (settings.skyVisible === 0 || open === 0) return;
  direction.x = segment.dx;
  direction.y = segment.dy;
  direction.z = segment.dz;
  readSky();
  recordKnownLight();
  if (sample.onModel === 0) sample.backGuide = 1;
}
