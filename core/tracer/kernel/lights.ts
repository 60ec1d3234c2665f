/** Suns and lamps. From any point, each is a cone of even radiance. */
import {
  FAR,
  LIFT,
  LIGHT_CAP,
  LIGHT_IS_SUN,
  LIGHT_PLACE,
  LIGHT_POWER,
  LIGHT_RADIUS,
  LIGHT_SIZE,
  STAGE_LIGHTS,
} from "../layout.ts";
import { direction, tiltDirection } from "./directions.ts";
import { addHitLight, incoming } from "./incoming.ts";
import { DIMENSIONS, drawPair, LIGHT_PAIR, random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { path, segment, surface } from "./state.ts";
import { buffers, f32, FLOAT, max, min, register, sqrt } from "./vocabulary.ts";

const viewpoint = register({ x: FLOAT, y: FLOAT, z: FLOAT });
/** The cone of the light last aimed at, around `direction`. */
const cone = register({ sine: FLOAT, distance: FLOAT, facing: FLOAT });
/** What all suns and lamps would give the surface with nothing in the way. */
export const irradiance = register({ r: FLOAT, g: FLOAT, b: FLOAT });

/** Fills `direction` and `cone`, and `incoming` with the irradiance on a face turned to the light. */
function aimAtLight(light: number): void {
  "use gpu";
  const stage = buffers.stage;
  direction.x = stage[light + LIGHT_PLACE];
  direction.y = stage[light + LIGHT_PLACE + 1];
  direction.z = stage[light + LIGHT_PLACE + 2];
  incoming.r = stage[light + LIGHT_POWER];
  incoming.g = stage[light + LIGHT_POWER + 1];
  incoming.b = stage[light + LIGHT_POWER + 2];
  cone.sine = stage[light + LIGHT_RADIUS];
  cone.distance = FAR;
  if (stage[light + LIGHT_IS_SUN] === 0) aimAtLamp(light);
}

function aimAtLamp(light: number): void {
  "use gpu";
  const x = direction.x - viewpoint.x;
  const y = direction.y - viewpoint.y;
  const z = direction.z - viewpoint.z;
  cone.distance = sqrt(x * x + y * y + z * z) + 1e-9;
  direction.x = x / cone.distance;
  direction.y = y / cone.distance;
  direction.z = z / cone.distance;
  const falloff = 1 / max(cone.distance * cone.distance, cone.sine * cone.sine);
  const cap = buffers.stage[light + LIGHT_CAP];
  incoming.r = min(incoming.r * falloff, cap);
  incoming.g = min(incoming.g * falloff, cap);
  incoming.b = min(incoming.b * falloff, cap);
  cone.sine = min(cone.sine / cone.distance, 0.999);
}

/** Aims at a light from the surface. `cone.facing` is its cosine, eased where the cone dips under the horizon. */
function aimFromSurface(light: number): void {
  "use gpu";
  viewpoint.x = surface.x;
  viewpoint.y = surface.y;
  viewpoint.z = surface.z;
  aimAtLight(light);
  const cosine = direction.x * surface.nx + direction.y * surface.ny + direction.z * surface.nz;
  const rise = max(cosine + cone.sine, f32(0));
  cone.facing = cosine >= cone.sine ? cosine : rise * rise / (4 * cone.sine + 1e-20);
}

/** Sums the first `count` lights into `irradiance`. */
export function surveyLights(count: number): void {
  "use gpu";
  irradiance.r = 0;
  irradiance.g = 0;
  irradiance.b = 0;
  for (let index = 0; index < count; index++) {
    aimFromSurface(STAGE_LIGHTS + index * LIGHT_SIZE);
    irradiance.r += incoming.r * cone.facing;
    irradiance.g += incoming.g * cone.facing;
    irradiance.b += incoming.b * cone.facing;
  }
}

/** Picks one of the first `count` lights by what it could give the surface, and fills `incoming`. False if none can. */
export function sampleLights(count: number): boolean {
  "use gpu";
  let picked = 0;
  let pickedWeight = f32(0);
  let total = f32(0);
  let light = 0;
  for (let index = 0; index < count; index++) {
    light = STAGE_LIGHTS + index * LIGHT_SIZE;
    aimFromSurface(light);
    const weight = (incoming.r + incoming.g + incoming.b) * cone.facing;
    if (weight <= 0) continue;
    if (picked === 0) drawPair(path.depth * DIMENSIONS + LIGHT_PAIR);
    total += weight;
    // One number makes every choice: what is left of it after each is stretched back to 0..1.
    const share = weight / total;
    if (random.u < share) {
      picked = light;
      pickedWeight = weight;
      random.u /= share;
    } else {
      random.u = (random.u - share) / (1 - share);
    }
  }
  if (picked === 0) return false;
  if (picked !== light) aimFromSurface(picked);

  const edge = sqrt(1 - cone.sine * cone.sine);
  const depth = cone.sine * cone.sine / (1 + edge);
  direction.cosine = 1 - min(random.u, f32(1)) * depth;
  tiltDirection();
  const scale = 2 * total / (pickedWeight * (1 + edge));
  incoming.r *= scale;
  incoming.g *= scale;
  incoming.b *= scale;
  incoming.solidAngle = 2 * Math.PI * depth;
  const inside = sqrt(max(f32(0), cone.sine * cone.sine - 1 + direction.cosine * direction.cosine));
  incoming.distance = cone.distance * (direction.cosine - inside) - 4 * LIFT;
  return true;
}

/** Adds the lights that the segment runs into before `incoming.distance`. */
export function hitLights(): void {
  "use gpu";
  viewpoint.x = segment.x;
  viewpoint.y = segment.y;
  viewpoint.z = segment.z;
  for (let index = 0; index < settings.lightCount; index++) {
    aimAtLight(STAGE_LIGHTS + index * LIGHT_SIZE);
    const cosine = direction.x * segment.dx + direction.y * segment.dy + direction.z * segment.dz;
    const sineSquared = cone.sine * cone.sine;
    const inside = sineSquared - 1 + cosine * cosine;
    if (cosine <= 0 || inside <= 0 || sineSquared === 0) continue;
    if (cone.distance * (cosine - sqrt(inside)) > incoming.distance) continue;
    const toRadiance = 1 / (Math.PI * sineSquared);
    incoming.r *= toRadiance;
    incoming.g *= toRadiance;
    incoming.b *= toRadiance;
    incoming.solidAngle = 2 * Math.PI * sineSquared / (1 + sqrt(1 - sineSquared));
    addHitLight();
  }
}
