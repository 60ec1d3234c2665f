/** Adaptive sampling. Paths in proportion to noise give the least total error for their cost. */
import { d, std } from "typegpu";
import { CELL, NONE } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { sumOf } from "../vectors.ts";
import { backdropIsShadow, type Estimate, estimateOf, pixelIndex } from "./film.ts";
import { BACKDROP_LAYER, MODEL_LAYER } from "./records.ts";

/** A path from the backdrop mostly misses the model, and is cheap enough to take more often. */
const BACKDROP_WORTH = 1.5;
/** The variance assumed of a layer that camera rays found and no path did. */
const UNKNOWN_VARIANCE = 1;
/** With fewer paths than this, a pixel's backdrop is measured against the mean of its cell. */
const FEW_PATHS = 4;
/** The side of the squares in a cell over which noise is pooled: a pixel's own few paths may have missed it. */
const POOL = 4;

/** Columns `left` up to `right` and rows `top` up to `bottom` of the window. */
const Square = d.struct({ left: d.i32, top: d.i32, right: d.i32, bottom: d.i32 });
type Square = d.Infer<typeof Square>;

function squareAt(left: number, top: number, side: number): Square {
  "use gpu";
  const right = std.min(left + side, pass.windowWidth);
  return Square({ left, top, right, bottom: std.min(top + side, pass.windowHeight) });
}

function noiseOf(estimate: Estimate, extraVariance: number): number {
  "use gpu";
  if (estimate.brightness === 0) return d.f32(0);
  const variance = estimate.paths < 0.5 ? d.f32(UNKNOWN_VARIANCE) : estimate.variance + extraVariance;
  return variance * estimate.brightness * estimate.brightness / estimate.share;
}

/** The variance of one path, as it shows in the picture. `backdropVariance` is added to what its own paths show. */
function visibleVariance(index: number, backdropVariance: number): number {
  "use gpu";
  const model = estimateOf(index, MODEL_LAYER);
  const backdrop = estimateOf(index, BACKDROP_LAYER);
  let noise = noiseOf(model, d.f32(0));
  let light = model.brightness * model.mean;
  let shadowNoise = noiseOf(backdrop, backdropVariance);
  if (!backdropIsShadow()) {
    noise += shadowNoise * BACKDROP_WORTH;
    light += backdrop.brightness * backdrop.mean;
    shadowNoise = 0;
  }
  if (settings.srgb === 0 || noise === 0) return shadowNoise + noise;
  // About the square of the sRGB curve's slope, which makes noise in the dark stand out.
  const shown = light + 0.003;
  return shadowNoise + noise * 0.18 / (shown * std.sqrt(std.sqrt(shown)));
}

/** The variance of the backdrop's paths about their mean over a whole square. */
function backdropVarianceIn(square: Square): number {
  "use gpu";
  let light = d.vec4f();
  let share = d.f32(1e-20);
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      const pixel = buffers.film[pixelIndex(x, y)];
      light = light.add(pixel.backdropLight);
      share += 3 * pixel.litBackdropShare;
    }
  }
  const mean = sumOf(light.xyz) / share;
  return std.max(light.w / share - mean * mean, 0);
}

function isGoingOn(square: Square): boolean {
  "use gpu";
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) if (buffers.film[pixelIndex(x, y)].converged === 0) return true;
  }
  return false;
}

function planSquare(square: Square, backdropVariance: number): void {
  "use gpu";
  const variances = d.arrayOf(d.f32, POOL * POOL)();
  let pooled = d.f32(0);
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      const variance = visibleVariance(pixelIndex(x, y), backdropVariance);
      variances[(y - square.top) * POOL + x - square.left] = variance;
      pooled += variance;
    }
  }
  pooled /= d.f32((square.right - square.left) * (square.bottom - square.top));
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      const pixel = buffers.film[pixelIndex(x, y)];
      const own = variances[(y - square.top) * POOL + x - square.left];
      const wanted = settings.pathsPerNoise * std.sqrt(0.85 * pooled + 0.15 * own);
      pixel.converged = wanted > d.f32(pass.amount) * 0.7 ? 0 : 1;
    }
  }
}

/** Decides which pixels of a cell go on to `pass.amount` paths, from half as many. */
export function planCell(cellX: number, cellY: number): void {
  "use gpu";
  const cell = squareAt(cellX * CELL, cellY * CELL, CELL);
  if (!isGoingOn(cell)) return;
  const mayShowModel = buffers.film[pixelIndex(cell.left, cell.top)].root !== NONE;
  if (pass.amount <= (mayShowModel ? settings.leastPaths : settings.leastBackdropPaths)) return;
  let backdropVariance = d.f32(0);
  if (pass.amount <= FEW_PATHS) backdropVariance = backdropVarianceIn(cell);
  for (let top = cell.top; top < cell.bottom; top += POOL) {
    for (let left = cell.left; left < cell.right; left += POOL) {
      const square = squareAt(left, top, POOL);
      if (isGoingOn(square)) planSquare(square, backdropVariance);
    }
  }
}
