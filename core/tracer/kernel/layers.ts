/** Follows a segment through translucent layers, in order, and picks the one that the path goes on from. */
import { FAR, NO_GROUND } from "../layout.ts";
import { direction } from "./directions.ts";
import { hitEmitter } from "./emitters.ts";
import { recordBackground, recordLayer } from "./guides.ts";
import { addHitLight, addUnsampledLight, incoming } from "./incoming.ts";
import { CAMERA_RAY, hit, ray } from "./intersect.ts";
import { hitLights } from "./lights.ts";
import { roundEdges } from "./normals.ts";
import { DIMENSIONS, drawPair, LAYER_PAIR, random } from "./sampler.ts";
import { settings } from "./settings.ts";
import { readSky } from "./sky.ts";
import { GROUND, NOTHING, path, segment, surface } from "./state.ts";
import { loadSurface } from "./surface.ts";
import { traverse } from "./traverse.ts";
import { f32, FLOAT, INT, max, register } from "./vocabulary.ts";

const TOP_RANK = 0x3fffffff;

/** The picked layer's hit, and what its light is worth to the segment. */
export const picked = register({
  t: FLOAT,
  primitive: INT,
  face: INT,
  axis: INT,
  a: FLOAT,
  b: FLOAT,
  weightR: FLOAT,
  weightG: FLOAT,
  weightB: FLOAT,
  /** How many layers the segment met. */
  layers: INT,
});

/** Finds the next face, or the ground, after the one in `ray.afterT` and `ray.afterRank`. */
export function findHit(): void {
  "use gpu";
  hit.face = NOTHING;
  hit.t = FAR;
  hit.rank = 0;
  if (settings.ground !== NO_GROUND && segment.dy < -1e-6) {
    // This is behind a camera ray that starts under the ground: the near plane does not cut the ground.
    hit.face = GROUND;
    hit.t = (settings.groundY - segment.y) / segment.dy;
  }
  ray.kind = segment.kind;
  ray.x = segment.x;
  ray.y = segment.y;
  ray.z = segment.z;
  ray.dx = segment.dx;
  ray.dy = segment.dy;
  ray.dz = segment.dz;
  ray.reach = hit.t;
  traverse(segment.root);
}

export function startLayers(): void {
  "use gpu";
  ray.afterT = -1;
  ray.afterRank = TOP_RANK;
  segment.r = 1;
  segment.g = 1;
  segment.b = 1;
}

/** Adds the lights and the sky that a bounce runs into where it ends. */
function endBounce(): void {
  "use gpu";
  incoming.distance = hit.face === NOTHING ? f32(FAR * 2) : hit.t;
  if (segment.pdf > 0) hitLights();
  if (hit.face !== NOTHING) return;
  direction.x = segment.dx;
  direction.y = segment.dy;
  direction.z = segment.dz;
  readSky();
  if (settings.skyWidth > 0 && settings.indirect !== 0 && segment.pdf > 0) addHitLight();
  else addUnsampledLight();
}

/** Leaves the picked layer in `surface` and its weight in `picked`. False when there is nothing to light. */
export function walkLayers(): boolean {
  "use gpu";
  startLayers();
  let total = f32(0);
  let choice = f32(-1);
  let pickedLayer = 0;
  let layers = 0;
  while (true) {
    findHit();
    if (hit.face === NOTHING) {
      if (segment.kind !== CAMERA_RAY) endBounce();
      break;
    }
    layers++;
    loadSurface();
    const opaque = surface.passR + surface.passG + surface.passB === 0;
    if (segment.kind === CAMERA_RAY) {
      if (settings.bevel > 0 && opaque && hit.face !== GROUND) roundEdges();
      recordLayer();
    } else if (surface.glows !== 0) {
      hitEmitter();
    }

    const weight = (segment.r + segment.g + segment.b) * surface.presence;
    if (weight > 0) {
      if (total > 0 && choice < 0) {
        drawPair(path.depth * DIMENSIONS + LAYER_PAIR);
        choice = random.u;
      }
      total += weight;
      const share = weight / total;
      if (choice < share) {
        choice /= share;
        pickedLayer = layers;
        picked.t = hit.t;
        picked.primitive = hit.primitive;
        picked.face = hit.face;
        picked.axis = hit.axis;
        picked.a = hit.a;
        picked.b = hit.b;
        picked.weightR = segment.r / weight;
        picked.weightG = segment.g / weight;
        picked.weightB = segment.b / weight;
      } else {
        choice = (choice - share) / (1 - share);
      }
    }

    if (opaque && segment.kind !== CAMERA_RAY) endBounce();
    segment.r *= surface.passR;
    segment.g *= surface.passG;
    segment.b *= surface.passB;
    if (hit.face === GROUND || segment.r + segment.g + segment.b < 1e-4) break;
    ray.afterT = max(ray.afterT, hit.t);
    ray.afterRank = hit.rank;
  }
  picked.layers = layers;
  if (segment.kind === CAMERA_RAY) recordBackground();
  if (pickedLayer === 0) return false;
  picked.weightR *= total;
  picked.weightG *= total;
  picked.weightB *= total;
  if (pickedLayer !== layers) {
    hit.t = picked.t;
    hit.primitive = picked.primitive;
    hit.face = picked.face;
    hit.axis = picked.axis;
    hit.a = picked.a;
    hit.b = picked.b;
    loadSurface();
  }
  return true;
}
