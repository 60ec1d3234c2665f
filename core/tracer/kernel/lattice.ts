/**
 * Rank-1 lattices over a pixel's samples, which each step across or down the picture shifts by a fixed amount. Any
 * patch of pixels then covers the square evenly, wherever it lies. Numbers are shares of 2^32, so they wrap by themselves.
 */
import { d } from "typegpu";
import { settings } from "./bindings.ts";
import { hash, multiplyBits, reversed, sharesOf } from "./bits.ts";

export const LatticePoint = d.struct({ u: d.u32, v: d.u32 });
export type LatticePoint = d.Infer<typeof LatticePoint>;

// With 1, these generate one lattice in four dimensions, whose points lie far apart at each power of two up to 2^16.
const LIGHT_GENERATOR = 554011;
const ACROSS_GENERATOR = 3241;
const DOWN_GENERATOR = 23157;

/** One coordinate's shift at a pixel of the whole picture. */
function shiftAt(x: number, y: number, across: number, down: number): number {
  "use gpu";
  return multiplyBits(d.u32(x), across) + multiplyBits(d.u32(y), down) + hash(settings.seed ^ across);
}

/**
 * A pixel's first point for light. The steps come from a search for the least variance of a shadow's area, over 1 to 64
 * samples and Gaussian filters of 0.6 to 6 pixels, where they leave about a sixth of what independent shifts do.
 * Unfiltered, the error is a regular pattern.
 */
export function firstLightPoint(x: number, y: number): LatticePoint {
  "use gpu";
  return LatticePoint({
    u: shiftAt(x, y, d.u32(0xd37b4a23), d.u32(0xbecd4aa1)),
    v: shiftAt(x, y, d.u32(0x77357e67), d.u32(0xa8bac710)),
  });
}

export function laterLightPoint(first: LatticePoint, index: number): LatticePoint {
  "use gpu";
  const step = reversed(d.u32(index));
  return LatticePoint({ u: first.u + step, v: first.v + multiplyBits(step, d.u32(LIGHT_GENERATOR)) });
}

/** Two numbers in 0..1. Each dimension has the lattice at another shift. */
export function lightPair(point: LatticePoint, dimension: number): d.v2f {
  "use gpu";
  const turn = d.u32(dimension);
  return sharesOf(point.u + multiplyBits(turn, d.u32(0x4f1bbcdd)), point.v + multiplyBits(turn, d.u32(0x9e3779b9)));
}

/**
 * Where in a pixel its paths' camera rays go. Along a row, a column or a diagonal they move sideways by the golden
 * ratio, so a few pixels in a line find a wire that each alone would miss.
 */
export function placeInPixel(x: number, y: number, ray: number): d.v2f {
  "use gpu";
  const step = reversed(d.u32(ray));
  return sharesOf(
    shiftAt(x, y, d.u32(0xc13fa9a9), d.u32(0x9e3779b9)) + multiplyBits(step, d.u32(ACROSS_GENERATOR)),
    shiftAt(x, y, d.u32(0x9e3779b9), d.u32(0x23082ff0)) + multiplyBits(step, d.u32(DOWN_GENERATOR)),
  );
}
