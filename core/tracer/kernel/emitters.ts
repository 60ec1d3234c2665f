/** Glowing texels as lights. */
import {
  EMITTER_CORNER,
  EMITTER_EDGE_A,
  EMITTER_EDGE_B,
  EMITTER_FACE,
  EMITTER_LIMIT,
  EMITTER_SIZE,
  EMITTER_SPAN,
  EMITTER_WEIGHT,
  FACE_FLAGS,
  FACE_MATERIAL,
  FACE_NORMAL,
  LIFT,
  LIGHTS_INSIDE,
  LIGHTS_OUTSIDE,
} from "../layout.ts";
import { direction } from "./directions.ts";
import { addHitLight, addUnsampledLight, incoming, pickFromCdf } from "./incoming.ts";
import { hit } from "./intersect.ts";
import { DIMENSIONS, drawPair, EMITTER_PAIRS, random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { path, segment, surface } from "./state.ts";
import { color, readGlow, spot, texelAt } from "./texels.ts";
import { abs, buffers, f32, FLOAT, register, sqrt } from "./vocabulary.ts";

/** Points tried for the one shadow ray of a surface that the camera sees. */
const CANDIDATES = 4;

const toward = register({ x: FLOAT, y: FLOAT, z: FLOAT });

/** The cosine at which a face sends light back along `toward`; 0 on a side that lights nothing. */
function emittingCosine(face: number): number {
  "use gpu";
  const normal = face + FACE_NORMAL;
  const floats = buffers.floats;
  const cosine = floats[normal] * toward.x + floats[normal + 1] * toward.y + floats[normal + 2] * toward.z;
  const side = cosine < 0 ? LIGHTS_OUTSIDE : LIGHTS_INSIDE;
  return (buffers.ints[face + FACE_FLAGS] & side) === 0 ? f32(0) : abs(cosine);
}

/** Picks a few glowing points by their power, keeps one by what it gives the surface, and fills `incoming`. */
export function sampleEmitters(): boolean {
  "use gpu";
  const floats = buffers.floats;
  const count = path.depth === 0 ? CANDIDATES : 1;
  drawPair(path.depth * DIMENSIONS + EMITTER_PAIRS);
  const a = random.u;
  const b = random.v;
  drawPair(path.depth * DIMENSIONS + EMITTER_PAIRS + 1);
  const stratum = random.u;
  let choice = random.v;
  let total = f32(0);
  for (let index = 0; index < count; index++) {
    random.u = (f32(index) + stratum) / f32(count);
    const emitter = settings.emitters + pickFromCdf(settings.emitterCdf, settings.emitterCount) * EMITTER_SIZE;
    spot.a = floats[emitter + EMITTER_SPAN] + a * floats[emitter + EMITTER_SPAN + 2];
    spot.b = floats[emitter + EMITTER_SPAN + 1] + b * floats[emitter + EMITTER_SPAN + 3];
    if (spot.a + spot.b > floats[emitter + EMITTER_LIMIT]) continue;
    const corner = emitter + EMITTER_CORNER;
    const edgeA = emitter + EMITTER_EDGE_A;
    const edgeB = emitter + EMITTER_EDGE_B;
    const x = floats[corner] + a * floats[edgeA] + b * floats[edgeB] - surface.x - surface.faceX * LIFT;
    const y = floats[corner + 1] + a * floats[edgeA + 1] + b * floats[edgeB + 1] - surface.y - surface.faceY * LIFT;
    const z = floats[corner + 2] + a * floats[edgeA + 2] + b * floats[edgeB + 2] - surface.z - surface.faceZ * LIFT;
    const facing = x * surface.nx + y * surface.ny + z * surface.nz;
    if (facing <= 0) continue;
    const distance = sqrt(x * x + y * y + z * z);
    toward.x = x / distance;
    toward.y = y / distance;
    toward.z = z / distance;
    const face = buffers.ints[emitter + EMITTER_FACE];
    const cosine = emittingCosine(face);
    if (cosine === 0) continue;
    const texel = texelAt(face);
    readGlow(buffers.ints[face + FACE_MATERIAL], texel);
    const power = color.r + color.g + color.b;
    if (power === 0) continue;
    const geometry = cosine / (distance * distance);
    const worth = power * facing / distance;
    const weight = worth * geometry * floats[emitter + EMITTER_WEIGHT];
    total += weight;
    const share = weight / total;
    if (choice < share) {
      choice /= share;
      direction.x = toward.x;
      direction.y = toward.y;
      direction.z = toward.z;
      incoming.r = color.r / worth;
      incoming.g = color.g / worth;
      incoming.b = color.b / worth;
      incoming.distance = distance - LIFT / cosine;
      incoming.solidAngle = geometry * settings.emitterPower / power;
    } else {
      choice = (choice - share) / (1 - share);
    }
  }
  const scale = total * settings.glowLight / f32(count);
  incoming.r *= scale;
  incoming.g *= scale;
  incoming.b *= scale;
  return total > 0;
}

/** Adds the glow of the surface that a bounce ran into. */
export function hitEmitter(): void {
  "use gpu";
  const gain = segment.pdf === 0 ? f32(1) : settings.glowLight;
  incoming.r = surface.glowR * gain;
  incoming.g = surface.glowG * gain;
  incoming.b = surface.glowB * gain;
  if (segment.pdf === 0) {
    addUnsampledLight();
    return;
  }
  toward.x = segment.dx;
  toward.y = segment.dy;
  toward.z = segment.dz;
  const power = surface.glowR + surface.glowG + surface.glowB + 1e-12;
  incoming.solidAngle = emittingCosine(hit.face) * settings.emitterPower / (power * hit.t * hit.t + 1e-20);
  addHitLight();
}
