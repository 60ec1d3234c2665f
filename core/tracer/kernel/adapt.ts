/** Adaptive sampling. Paths in proportion to noise give the least total error for their cost. */
import { BACK_LAYER, CELL, FILM_LIT_COUNT, FILM_LIT_TARGET, MODEL_LAYER } from "../layout.ts";
import { backdropIsShadow, estimate, filmPixel, readEstimate } from "./film.ts";
import { pass, settings } from "./settings.ts";
import { buffers, f32, floatArray, min, sqrt } from "./vocabulary.ts";

/** A path from the backdrop mostly misses the model, and is cheap enough to take more often. */
const BACKDROP_WORTH = 1.5;
/** The variance assumed of a layer that camera rays found and no path did. */
const UNKNOWN_VARIANCE = 1;

const variances = floatArray(CELL * CELL);

/** The variance of one path, as it shows in the picture. */
function visibleVariance(pixel: number): number {
  "use gpu";
  let variance = f32(0);
  let light = f32(0);
  let shadowVariance = f32(0);
  for (let layer = MODEL_LAYER; layer <= BACK_LAYER; layer++) {
    readEstimate(pixel, layer);
    if (estimate.guide === 0) continue;
    const spread = estimate.paths < 0.5 ? f32(UNKNOWN_VARIANCE) : estimate.variance;
    const noise = spread * estimate.guide * estimate.guide / estimate.share;
    if (layer === BACK_LAYER && backdropIsShadow()) {
      shadowVariance = noise;
    } else {
      variance += layer === BACK_LAYER ? noise * BACKDROP_WORTH : noise;
      light += estimate.guide * estimate.mean;
    }
  }
  // About the square of the sRGB curve's slope, which makes noise in the dark stand out.
  const shown = light * settings.exposure + 0.003;
  const encoded = 0.18 * settings.exposure * settings.exposure / (shown * sqrt(sqrt(shown)));
  return shadowVariance + variance * (settings.srgb === 0 ? f32(1) : encoded);
}

/** Decides which pixels of a cell go on to `pass.amount` paths. A pixel's own few paths may have missed its noise. */
export function planCell(cellX: number, cellY: number): void {
  "use gpu";
  const columns = min(CELL, pass.windowWidth - cellX * CELL);
  const rows = min(CELL, pass.windowHeight - cellY * CELL);
  let pooled = f32(0);
  let going = false;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const pixel = filmPixel(cellX * CELL + column, cellY * CELL + row);
      if (buffers.film[pixel + FILM_LIT_COUNT] * 2 >= f32(pass.amount)) going = true;
    }
  }
  if (!going) return;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const variance = visibleVariance(filmPixel(cellX * CELL + column, cellY * CELL + row));
      variances[row * CELL + column] = variance;
      pooled += variance / f32(rows * columns);
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const pixel = filmPixel(cellX * CELL + column, cellY * CELL + row);
      const wanted = settings.pathsPerNoise * sqrt(0.85 * pooled + 0.15 * variances[row * CELL + column]);
      const goes = wanted > f32(pass.amount) * 0.7;
      buffers.film[pixel + FILM_LIT_TARGET] = goes ? f32(pass.amount) : buffers.film[pixel + FILM_LIT_COUNT];
    }
  }
}
