/**
 * Low-discrepancy samples: pairs from the Sobol sequence, shuffled anew for each dimension (Burley 2020). Pixels take
 * their runs of it in Morton order, which leaves the error as blue noise (Ahmed and Wonka 2020).
 */
import { d, std } from "typegpu";
import { MAX_RUN_BITS } from "../layout.ts";
import { settings } from "./bindings.ts";
import { hash, multiplyBits, reversed, shareOf, sharesOf } from "./bits.ts";
import { firstLightPoint, laterLightPoint, LatticePoint, lightPair } from "./lattice.ts";

// Indices are kept with their bits reversed, which is the form that both the shuffle and the sequence want.
export const PixelSequence = d.struct({ seed: d.u32, morton: d.u32, firstRunBits: d.i32, firstPoint: LatticePoint });
export type PixelSequence = d.Infer<typeof PixelSequence>;

/** One sample of a pixel. It never changes: a pair depends only on this and its dimension. */
export const Sampler = d.struct({ index: d.u32, seed: d.u32, point: LatticePoint, usesLattice: d.bool });
export type Sampler = d.Infer<typeof Sampler>;

// The pairs that a path may draw at each vertex, counted from `DIMENSIONS * depth`.
export const LENS_PAIR = 0;
export const LAYER_PAIR = 1;
export const LIGHT_PAIR = 2;
export const SCATTER_PAIR = 3;
export const SURVIVAL_PAIR = 4;
export const OCCLUSION_PAIRS = 5;
export const SKY_PAIRS = 7;
export const EMITTER_PAIRS = 9;
export const DIMENSIONS = 11;

/** 0..1, and the same in every picture. `column` and `row` are whole numbers. */
export function chanceOfCell(column: number, row: number, salt: number): number {
  "use gpu";
  const cell = d.u32(d.i32(column + 4096) + d.i32(row + 4096) * 8192 + salt * 0x4000000);
  return shareOf(hash(cell));
}

function spread(value: number): number {
  "use gpu";
  let bits = (value | (value << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

/** Of a pixel of the whole picture, whose first run has 2^`firstRunBits` samples. */
export function sequenceOf(x: number, y: number, firstRunBits: number): PixelSequence {
  "use gpu";
  const morton = spread(d.u32(x)) | (spread(d.u32(y)) << 1);
  return PixelSequence({
    seed: hash(morton ^ hash(settings.seed)),
    morton: reversed(morton),
    firstRunBits,
    firstPoint: firstLightPoint(x, y),
  });
}

/**
 * Samples come in runs, each stratified across the pixels that finish it. After the first, each run doubles the count,
 * so that adaptive sampling stops only where one ends.
 */
export function samplerOf(sequence: PixelSequence, index: number): Sampler {
  "use gpu";
  const doublings = 31 - Math.clz32(index | 1);
  const bits = d.u32(std.clamp(doublings, sequence.firstRunBits, MAX_RUN_BITS));
  const runStart = d.u32(index) >>> bits << bits;
  // Each pixel starts its run at a place of its own, or neighbours that stop early could all miss the same light.
  const place = (reversed(d.u32(index)) ^ sequence.seed) & ~(d.u32(0xffffffff) >>> bits);
  return Sampler({
    index: sequence.morton >>> bits | place,
    seed: multiplyBits(settings.seed, d.u32(0x2c1b3c6d)) ^ multiplyBits(runStart, d.u32(0x297a2d39)),
    point: laterLightPoint(sequence.firstPoint, index),
    usesLattice: settings.isDenoised !== 0,
  });
}

function sobolPair(index: number, baseSeed: number, dimension: number): d.v2f {
  "use gpu";
  const seed = hash(baseSeed ^ multiplyBits(d.u32(dimension + 1), d.u32(0x4f1bbcdd)));
  let x = index ^ multiplyBits(index, d.u32(0x3d20adea));
  x = multiplyBits(x + seed, (seed >>> 16) | 1);
  x ^= multiplyBits(x, d.u32(0x05526c56));
  x ^= multiplyBits(x, d.u32(0x53a22864));
  // Sobol's second matrix is Pascal's triangle modulo 2, which factors into five steps.
  let y = x ^ ((x & 0x55555555) << 1);
  y ^= (y & 0x33333333) << 2;
  y ^= (y & 0x0f0f0f0f) << 4;
  y ^= (y & 0x00ff00ff) << 8;
  y ^= y << 16;
  return sharesOf(x, y);
}

/** One of `count` places that cover a pixel evenly, whatever the count: a golden lattice, with a shift of its own. */
export function goldenPoint(sequence: PixelSequence, index: number, count: number): d.v2f {
  "use gpu";
  const shift = sharesOf(sequence.seed, hash(sequence.seed));
  const turns = d.f32(index) * 0.618034 + shift.y;
  return d.vec2f((d.f32(index) + shift.x) / d.f32(count), turns - std.floor(turns));
}

/**
 * Two numbers in 0..1. For the denoiser, the first vertex's light and scattering take theirs from the lattice. They may
 * share it because what they find is added up, and never multiplied.
 */
export function drawPair(sampler: Sampler, dimension: number): d.v2f {
  "use gpu";
  if (sampler.usesLattice && (dimension === LIGHT_PAIR || dimension === SCATTER_PAIR)) {
    return lightPair(sampler.point, dimension);
  }
  return sobolPair(sampler.index, sampler.seed, dimension);
}
