/** Steps on whole numbers of 32 bits. */
import { d, std } from "typegpu";

/** The low 32 bits of a product, also where tests run this source as JavaScript. */
export function multiplyBits(a: number, b: number): number {
  "use gpu";
  return std.isBeingTranspiled() ? a * b : Math.imul(a, b);
}

export function hash(value: number): number {
  "use gpu";
  let bits = multiplyBits(value ^ (value >>> 16), d.u32(0x21f0aaad));
  bits = multiplyBits(bits ^ (bits >>> 15), d.u32(0x735a2d97));
  return bits ^ (bits >>> 15);
}

export function reversed(value: number): number {
  "use gpu";
  let bits = (value << 16) | (value >>> 16);
  bits = ((bits & 0x00ff00ff) << 8) | ((bits >>> 8) & 0x00ff00ff);
  bits = ((bits & 0x0f0f0f0f) << 4) | ((bits >>> 4) & 0x0f0f0f0f);
  bits = ((bits & 0x33333333) << 2) | ((bits >>> 2) & 0x33333333);
  return ((bits & 0x55555555) << 1) | ((bits >>> 1) & 0x55555555);
}

/** One of them as a number in 0..1. */
export function shareOf(bits: number): number {
  "use gpu";
  return d.f32(bits >>> 8) * (1 / 16777216);
}

export function sharesOf(one: number, other: number): d.v2f {
  "use gpu";
  return d.vec2f(shareOf(one), shareOf(other));
}
