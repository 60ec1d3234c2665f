/** Glowing texels as lights. */
import { d, std } from "typegpu";
import {
  DISTRIBUTION_COLUMNS,
  DISTRIBUTION_COUNT,
  DISTRIBUTION_ITEMS,
  EMITS_FROM,
  EMITTER_FACES,
  EMITTER_MATRIX,
  EMITTER_SIGN,
  EMITTER_SIZE,
  FACE_FLAGS,
  GLOWING_CORNER,
  GLOWING_EDGE_A,
  GLOWING_EDGE_B,
  GLOWING_FACE,
  GLOWING_LIMIT,
  GLOWING_PATCHES,
  GLOWING_SIGN,
  GLOWING_SIZE,
  LIFT,
  SEEN_FROM_INSIDE,
  SEEN_FROM_OUTSIDE,
} from "../../layout.ts";
import { settings } from "../bindings.ts";
import { chooseFrom, keeps, Reservoir, UNDER_ONE } from "../choice.ts";
import { directionThrough, floatAt, intAt, pointThrough, vec3At } from "../fields.ts";
import type { Hit } from "../geometry/ray.ts";
import type { Surface } from "../shading/surface.ts";
import { colorAt, glowAt } from "../shading/texels.ts";
import { sumOf } from "../vectors.ts";
import { hitShare, LightSample } from "./light_sample.ts";

/** A point of a glowing face. `area` is one over the density with which it was picked; 0 if it is off the face. */
const GlowingPoint = d.struct({ position: d.vec3f, outward: d.vec3f, area: d.f32, face: d.i32, a: d.f32, b: d.f32 });
type GlowingPoint = d.Infer<typeof GlowingPoint>;

function itemOf(distribution: number, index: number, size: number): number {
  "use gpu";
  return intAt(distribution, DISTRIBUTION_ITEMS) + index * (size >> 2);
}

/** One number picks a part, a face of it and a patch of that, each by its power. A pair gives the place in the patch. */
function sampleGlowingPoint(random: number, place: d.v2f): GlowingPoint {
  "use gpu";
  const partChoice = chooseFrom(settings.emitters, random);
  const part = itemOf(settings.emitters, partChoice.index, EMITTER_SIZE);
  const faceChoice = chooseFrom(intAt(part, EMITTER_FACES), partChoice.random);
  const glowing = itemOf(intAt(part, EMITTER_FACES), faceChoice.index, GLOWING_SIZE);
  const patches = intAt(glowing, GLOWING_PATCHES);
  const patchChoice = chooseFrom(patches, faceChoice.random);

  const columns = d.f32(intAt(patches, DISTRIBUTION_COLUMNS));
  const count = d.f32(intAt(patches, DISTRIBUTION_COUNT));
  const row = std.floor((d.f32(patchChoice.index) + 0.5) / columns);
  const a = (d.f32(patchChoice.index) - row * columns + place.x) / columns;
  const b = (row + place.y) * columns / count;
  if (a + b > floatAt(glowing, GLOWING_LIMIT)) return GlowingPoint();

  const edgeA = directionThrough(part, EMITTER_MATRIX, vec3At(glowing, GLOWING_EDGE_A));
  const edgeB = directionThrough(part, EMITTER_MATRIX, vec3At(glowing, GLOWING_EDGE_B));
  const across = std.cross(edgeA, edgeB);
  const faceArea = std.length(across) + 1e-20;
  const sign = floatAt(glowing, GLOWING_SIGN) * floatAt(part, EMITTER_SIGN);
  return GlowingPoint({
    position: pointThrough(part, EMITTER_MATRIX, vec3At(glowing, GLOWING_CORNER)).add(edgeA.mul(a)).add(edgeB.mul(b)),
    outward: across.mul(sign / faceArea),
    area: faceArea / (count * partChoice.chance * faceChoice.chance * patchChoice.chance),
    face: intAt(glowing, GLOWING_FACE),
    a,
    b,
  });
}

function emitsFrom(face: number, side: number): boolean {
  "use gpu";
  return (intAt(face, FACE_FLAGS) & side * EMITS_FROM) !== 0;
}

/** As if every point were picked by its own power, which both ways of finding it can work out alike. */
function solidAngleOf(glow: d.v3f, cosine: number, distance: number): number {
  "use gpu";
  return cosine * settings.emitterPower / (sumOf(glow) * distance * distance + 1e-20);
}

function lightFrom(point: GlowingPoint, origin: d.v3f, normal: d.v3f): LightSample {
  "use gpu";
  const offset = point.position.sub(origin);
  if (point.area === 0 || std.dot(offset, normal) <= 0) return LightSample();
  const distance = std.length(offset);
  const direction = offset.div(distance);
  const slope = std.dot(point.outward, direction);
  if (slope === 0 || !emitsFrom(point.face, slope < 0 ? SEEN_FROM_OUTSIDE : SEEN_FROM_INSIDE)) return LightSample();
  const glow = glowAt(point.face, point.a, point.b, colorAt(point.face, point.a, point.b)).xyz;
  const cosine = std.abs(slope);
  return LightSample({
    direction,
    light: glow.mul(point.area * cosine / (distance * distance)),
    distance: distance - LIFT / cosine,
    solidAngle: solidAngleOf(glow, cosine, distance),
  });
}

/** Tries `count` glowing points, and keeps one by what it would give a face at `origin` (Talbot et al. 2005). */
export function sampleEmitters(origin: d.v3f, normal: d.v3f, count: number, place: d.v2f, random: d.v2f): LightSample {
  "use gpu";
  const reservoir = Reservoir({ total: 0, random: random.y });
  let kept = LightSample();
  let keptWeight = d.f32(1);
  for (let index = 0; index < count; index++) {
    const stratum = std.min((d.f32(index) + random.x) / d.f32(count), UNDER_ONE);
    const sample = lightFrom(sampleGlowingPoint(stratum, place), origin, normal);
    const weight = sumOf(sample.light) * std.dot(sample.direction, normal);
    if (weight > 0 && keeps(d.ref(reservoir), weight)) {
      kept = LightSample(sample);
      keptWeight = weight;
    }
  }
  kept.light = kept.light.mul(settings.glowLight * reservoir.total / (keptWeight * d.f32(count)));
  return kept;
}

/** The glow of a surface that a bounce ran into, less the share that sampling it brings. A mirror shows it as it is. */
export function glowMet(hit: Hit, surface: Surface, direction: d.v3f, bsdfPdf: number): d.v3f {
  "use gpu";
  if (bsdfPdf === 0) return d.vec3f(surface.glow);
  if (!emitsFrom(hit.face, hit.side)) return d.vec3f();
  const solidAngle = solidAngleOf(surface.glow, -std.dot(surface.faceNormal, direction), hit.t);
  return surface.glow.mul(settings.glowLight * hitShare(bsdfPdf, solidAngle));
}
