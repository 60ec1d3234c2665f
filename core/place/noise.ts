/** Chance that depends only on a place and a seed, so that a set is the same in every frame and on every machine. */
import { clamp, clampShare } from "../math/numbers.ts";

/** 0..1, from whole numbers. */
export function chanceAt(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ bits >>> 15, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
}

/** 0 at `from` and 1 at `to`, level at both. */
export function ramp(from: number, to: number, value: number): number {
  const share = clampShare((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** Value noise, 0..1, with features about 1 apart. It repeats after `period`. */
export function noiseAt(x: number, y: number, seed: number, period = 2 ** 20): number {
  const left = Math.floor(x), top = Math.floor(y), across = ramp(0, 1, x - left), down = ramp(0, 1, y - top);
  const row = (at: number) =>
    chanceAt(left % period, at % period, seed) * (1 - across) +
    chanceAt((left + 1) % period, at % period, seed) * across;
  return row(top) * (1 - down) + row(top + 1) * down;
}

/** Noise with finer noise on it, as land has. */
export const reliefAt = (x: number, y: number, seed: number): number =>
  0.62 * noiseAt(x, y, seed) + 0.26 * noiseAt(x * 2.3, y * 2.3, seed + 1) + 0.12 * noiseAt(x * 5.1, y * 5.1, seed + 2);

export const pickFrom = <Item>(items: readonly Item[], share: number): Item =>
  items[clamp(Math.floor(share * items.length), 0, items.length - 1)];
