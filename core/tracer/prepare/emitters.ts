/** Cuts glowing faces into patches of about a texel, to be picked by their power. */
import * as layout from "../layout.ts";
import { along, cross, length, scale } from "../../math/vectors.ts";
import { cumulativeShares } from "./cdf.ts";
import { forEachTexel, type TexelMap, texelRect } from "./face_texels.ts";
import type { GlowingFace } from "./primitive_writer.ts";
import type { Words } from "./words.ts";

export interface Emitters {
  link: number;
  cdf: Float32Array;
  /** The sum of area times radiance, over the three channels. */
  power: number;
}

/** Patches grow past a texel to stay near this count. */
const PATCH_BUDGET = 16384;
const MAX_PATCHES_A_SIDE = 32;

function meanRadiance(map: TexelMap, { material }: GlowingFace, lightOfByte: Float32Array): number {
  let sum = 0, count = 0;
  forEachTexel(texelRect(map, false, material), material, (texel) => {
    const glow = material.planes.glow![texel];
    sum += (lightOfByte[glow & 255] + lightOfByte[glow >> 8 & 255] + lightOfByte[glow >> 16 & 255]) * (glow >>> 24);
    count++;
  });
  return sum / (255 * count) * material.glowGain;
}

export function* writeEmitters(
  words: Words,
  faces: GlowingFace[],
  lightOfByte: Float32Array,
): Generator<void, Emitters> {
  const most = Math.max(1, Math.min(MAX_PATCHES_A_SIDE, Math.floor(Math.sqrt(PATCH_BUDGET / faces.length))));
  const cuts = (u: number, v: number) => Math.max(1, Math.min(most, Math.round(Math.max(Math.abs(u), Math.abs(v)))));
  const link = words.length;
  const powers: number[] = [];
  for (const face of faces) {
    const [u, v, uA, vA, uB, vB] = face.map;
    const columns = cuts(uA, vA), rows = cuts(uB, vB);
    const edgeA = scale(face.edgeA, 1 / columns), edgeB = scale(face.edgeB, 1 / rows);
    const area = length(cross(edgeA, edgeB));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const a = column / columns, b = row / rows;
        if (face.triangle && a + b >= 1) continue;
        const map: TexelMap = [
          u + a * uA + b * uB,
          v + a * vA + b * vB,
          uA / columns,
          vA / columns,
          uB / rows,
          vB / rows,
        ];
        const power = area * meanRadiance(map, face, lightOfByte);
        if (!(power > 0)) continue;
        powers.push(power);
        const at = words.reserve(layout.EMITTER_SIZE);
        const { floats, ints } = words;
        ints[at + layout.EMITTER_FACE] = face.link;
        floats.set(along(along(face.corner, edgeA, column), edgeB, row), at + layout.EMITTER_CORNER);
        floats.set(edgeA, at + layout.EMITTER_EDGE_A);
        floats.set(edgeB, at + layout.EMITTER_EDGE_B);
        floats.set([a, b, 1 / columns, 1 / rows], at + layout.EMITTER_SPAN);
        floats[at + layout.EMITTER_WEIGHT] = area / power;
        floats[at + layout.EMITTER_LIMIT] = face.triangle ? 1 : 2;
      }
    }
    yield;
  }
  const { cdf, total } = cumulativeShares(powers);
  powers.forEach((_, index) => words.floats[link + index * layout.EMITTER_SIZE + layout.EMITTER_WEIGHT] *= total);
  return { link, cdf, power: total };
}
