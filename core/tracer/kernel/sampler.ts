/**
 * Low-discrepancy samples: pairs from the Sobol sequence, shuffled anew for each dimension (Burley 2020). Pixels take
 * their runs of it in Morton order, which leaves the error as blue noise (Ahmed and Wonka 2020).
 */
import { pass, settings } from "./settings.ts";
import { bitsArray, f32, FLOAT, multiplyBits, register, u32 } from "./vocabulary.ts";

/** The last pair drawn, each in 0..1. */
export const random = register({ u: FLOAT, v: FLOAT });

// Indices are kept with their bits reversed, which is the form that both the shuffle and the sequence want.
const state = bitsArray(5);
const PIXEL_SEED = 0;
const MORTON = 1;
const PIXEL_INDEX = 2;
const PATH_INDEX = 3;
const PATH_SEED = 4;

function hash(value: number): number {
  "use gpu";
  let bits = multiplyBits(value ^ (value >>> 16), u32(0x21f0aaad));
  bits = multiplyBits(bits ^ (bits >>> 15), u32(0x735a2d97));
  return bits ^ (bits >>> 15);
}

function reversed(value: number): number {
  "use gpu";
  let bits = (value << 16) | (value >>> 16);
  bits = ((bits & 0x00ff00ff) << 8) | ((bits >>> 8) & 0x00ff00ff);
  bits = ((bits & 0x0f0f0f0f) << 4) | ((bits >>> 4) & 0x0f0f0f0f);
  bits = ((bits & 0x33333333) << 2) | ((bits >>> 2) & 0x33333333);
  return ((bits & 0x55555555) << 1) | ((bits >>> 1) & 0x55555555);
}

function spread(value: number): number {
  "use gpu";
  let bits = (value | (value << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}

export function startPixel(x: number, y: number): void {
  "use gpu";
  const morton = spread(u32(pass.windowX + x)) | (spread(u32(pass.windowY + y)) << 1);
  state[PIXEL_SEED] = hash(morton ^ hash(u32(settings.seed)));
  state[MORTON] = reversed(morton << u32(settings.blockBits));
}

export function startSample(index: number): void {
  "use gpu";
  const block = u32(index >> u32(settings.blockBits));
  state[PIXEL_INDEX] = reversed(u32(index));
  // Each pixel starts its run at a place of its own, or neighbours that stop early could all miss the same light.
  const place = (state[PIXEL_INDEX] ^ state[PIXEL_SEED]) & ~(u32(0xffffffff) >>> u32(settings.blockBits));
  state[PATH_INDEX] = state[MORTON] | place;
  state[PATH_SEED] = multiplyBits(u32(settings.seed), u32(0x2c1b3c6d)) ^ multiplyBits(block, u32(0x297a2d39));
}

function drawFrom(indexSlot: number, seedSlot: number, dimension: number): void {
  "use gpu";
  const seed = hash(state[seedSlot] ^ multiplyBits(u32(dimension + 1), u32(0x4f1bbcdd)));
  let x = state[indexSlot];
  x ^= multiplyBits(x, u32(0x3d20adea));
  x = multiplyBits(u32(x + seed), (seed >>> 16) | 1);
  x ^= multiplyBits(x, u32(0x05526c56));
  x ^= multiplyBits(x, u32(0x53a22864));
  // Sobol's second matrix is Pascal's triangle modulo 2, which factors into five steps.
  let y = x ^ ((x & 0x55555555) << 1);
  y ^= (y & 0x33333333) << 2;
  y ^= (y & 0x0f0f0f0f) << 4;
  y ^= (y & 0x00ff00ff) << 8;
  y ^= y << 16;
  random.u = f32(x >>> 8) * (1 / 16777216);
  random.v = f32(y >>> 8) * (1 / 16777216);
}

/** A place in the pixel. These stay stratified however many camera rays follow the paths. */
export function drawPixelPair(): void {
  "use gpu";
  drawFrom(PIXEL_INDEX, PIXEL_SEED, 0);
}

export function drawPair(dimension: number): void {
  "use gpu";
  drawFrom(PATH_INDEX, PATH_SEED, dimension);
}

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
