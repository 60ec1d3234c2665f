/** Adaptive sampling. Paths in proportion to noise give the least total error for their cost. */
import { d, std } from "typegpu";
import { CELL, NONE } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { lengthSquared, sumOf } from "../vectors.ts";
import {
  backdropIsShadow,
  type Estimate,
  estimateOf,
  isMixed,
  pixelIndex,
  sharpnessAt,
  type Square,
  squareAt,
  worthOf,
} from "./film.ts";
import { BACKDROP_LAYER, BLURRED, CONVERGED, MODEL_LAYER, ONE_FACE } from "./records.ts";

/** Scenery and sky get this share of the paths that the subject would. */
const PLACE_WORTH = 0.2;
/** Fog has no detail, so the filter removes most of its variance. */
const FOG_WORTH = 0.1;
/** Beside the model, the filter has fewer pixels of a caught shadow to go by. */
const NEAR_SHADOW_WORTH = 1.8;
/** Faces that are turned alike may still be lit differently. */
const MIXED_EDGE_SHARE = 0.16;
/** The variance assumed of a layer that camera rays found and no path did. */
const UNKNOWN_VARIANCE = 1;
/** The side of the squares in a cell over which noise is pooled: a pixel's own few paths may have missed it. */
const POOL = 4;

function noiseOf(estimate: Estimate): number {
  "use gpu";
  if (estimate.brightness === 0) return d.f32(0);
  const unbiased = estimate.variance * estimate.paths / std.max(estimate.paths - 1, 1);
  const variance = estimate.paths < 0.5 ? d.f32(UNKNOWN_VARIANCE) : unbiased;
  return variance * estimate.brightness * estimate.brightness / estimate.share;
}

/** From the variance of light to that of the stored colour: about the square of the sRGB curve's slope. */
function slopeSquaredAt(light: number): number {
  "use gpu";
  const shown = light + 0.003;
  return settings.srgb === 0 ? d.f32(1) : 0.18 / (shown * std.sqrt(std.sqrt(shown)));
}

/** The variance of one path, as it shows in the picture. */
function visibleVariance(index: number): number {
  "use gpu";
  const model = estimateOf(index, MODEL_LAYER);
  const backdrop = estimateOf(index, BACKDROP_LAYER);
  const light = model.brightness * model.mean;
  if (backdropIsShadow()) return NEAR_SHADOW_WORTH * noiseOf(backdrop) + noiseOf(model) * slopeSquaredAt(light);
  const backdropNoise = noiseOf(backdrop) * (settings.fog > 0 ? FOG_WORTH : d.f32(1));
  return (noiseOf(model) + backdropNoise) * slopeSquaredAt(light + backdrop.brightness * backdrop.mean);
}

function isEnough(wantedPaths: number): boolean {
  "use gpu";
  return wantedPaths <= d.f32(pass.amount) * 0.7;
}

/** A cell with no model goes on or stops as a whole, by the variance of all its paths about their one mean. */
function planBackdrop(cell: Square): void {
  "use gpu";
  let light = d.vec4f();
  let share = d.f32(1e-20);
  let sharpness = d.f32(0);
  let within = d.f32(0);
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) {
      const pixel = buffers.film[pixelIndex(x, y)];
      light = light.add(pixel.backdropLight);
      share += pixel.litBackdropShare;
      sharpness += pixel.litUnshadowed.w;
      const sum = sumOf(pixel.backdropLight.xyz);
      within += pixel.backdropLight.w - sum * sum / (3 * pixel.litBackdropShare + 1e-20);
    }
  }
  const pathsEach = d.f32(buffers.film[pixelIndex(cell.left, cell.top)].paths);
  const paths = pathsEach * d.f32((cell.right - cell.left) * (cell.bottom - cell.top));
  const mean = sumOf(light.xyz) / (3 * share);
  // What differs between pixels is noise too, as long as they have too few paths to tell.
  const squares = pathsEach < 4 ? light.w - 3 * share * mean * mean : within * pathsEach / (pathsEach - 1);
  let variance = std.max(squares, 0) * share / (3 * paths * paths);
  if (!backdropIsShadow()) variance *= slopeSquaredAt(mean * share / paths);
  const pathsPerNoise = settings.pathsPerNoise + settings.pathsPerSharpness * sharpness / paths;
  if (!isEnough(settings.backdropWorth * pathsPerNoise * std.sqrt(variance))) return;
  for (let y = cell.top; y < cell.bottom; y++) {
    for (let x = cell.left; x < cell.right; x++) buffers.film[pixelIndex(x, y)].state |= CONVERGED;
  }
}

function hasRoot(square: Square): boolean {
  "use gpu";
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      if (buffers.film[pixelIndex(x, y)].root !== NONE) return true;
    }
  }
  return false;
}

function isGoingOn(square: Square): boolean {
  "use gpu";
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      if ((buffers.film[pixelIndex(x, y)].state & CONVERGED) === 0) return true;
    }
  }
  return false;
}

/** 0..1: how much the normals in a pixel differ. Such a pixel is like none of its neighbours. */
function edgeShareOf(index: number): number {
  "use gpu";
  const pixel = buffers.film[index];
  if (pixel.coverage === 0) return d.f32(0);
  const spread = std.saturate(16 * (1 - lengthSquared(pixel.plane.xyz) / (pixel.coverage * pixel.coverage)));
  return std.max(spread, isMixed(index) ? MIXED_EDGE_SHARE : d.f32(0));
}

function planSquare(square: Square): void {
  "use gpu";
  const variances = d.arrayOf(d.f32, POOL * POOL)();
  let pooled = d.f32(0);
  let sharpness = d.f32(0);
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      const variance = visibleVariance(pixelIndex(x, y));
      variances[(y - square.top) * POOL + x - square.left] = variance;
      pooled += variance;
      sharpness += sharpnessAt(pixelIndex(x, y));
    }
  }
  const perPixel = 1 / d.f32((square.right - square.left) * (square.bottom - square.top));
  const pathsPerNoise = settings.pathsPerNoise + settings.pathsPerSharpness * sharpness * perPixel;
  for (let y = square.top; y < square.bottom; y++) {
    for (let x = square.left; x < square.right; x++) {
      const pixel = buffers.film[pixelIndex(x, y)];
      const own = variances[(y - square.top) * POOL + x - square.left];
      const onEdge = settings.pathsPerEdge * edgeShareOf(pixelIndex(x, y));
      const wanted = (pathsPerNoise + onEdge) * std.sqrt(0.95 * pooled * perPixel + 0.05 * own);
      const isDone = isEnough(wanted * worthOf(pixelIndex(x, y), PLACE_WORTH));
      pixel.state = pixel.state & (ONE_FACE | BLURRED) | (isDone ? CONVERGED : 0);
    }
  }
}

/** Decides which pixels of a cell go on to `pass.amount` paths, from half as many. */
export function planCell(cellX: number, cellY: number): void {
  "use gpu";
  const cell = squareAt(cellX * CELL, cellY * CELL, CELL);
  if (!isGoingOn(cell)) return;
  const mayShowModel = hasRoot(cell);
  if (pass.amount <= (mayShowModel ? settings.leastPaths : settings.leastBackdropPaths)) return;
  if (!mayShowModel) {
    planBackdrop(cell);
    return;
  }
  for (let top = cell.top; top < cell.bottom; top += POOL) {
    for (let left = cell.left; left < cell.right; left += POOL) {
      const square = squareAt(left, top, POOL);
      if (isGoingOn(square)) planSquare(square);
    }
  }
}
