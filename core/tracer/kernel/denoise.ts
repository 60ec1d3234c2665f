/**
 * The denoiser: an edge-avoiding à-trous filter (Dammertz et al. 2010) steered by variance (Schied et al. 2017). It
 * filters each layer's light over its guide, so texels, silhouettes and the shading of corners never pass through it.
 */
import {
  BACK_LAYER,
  FILM_COVERAGE,
  FILM_PLANE,
  MODEL_LAYER,
  SIGNAL_SIZE,
  WORK_CONFIDENCE,
  WORK_PLANE,
  WORK_SIGNALS,
  WORK_SIZE,
} from "../layout.ts";
import { estimate, filmPixel, readEstimate } from "./film.ts";
import { pass, settings } from "./settings.ts";
import { buffers, f32, max, min, sqrt } from "./vocabulary.ts";

/** `WORK_CONFIDENCE` of a layer that the pixel does not show. */
export const ABSENT = -1;
/** Light this many variances away is from another shadow or highlight. */
const LIGHT_TOLERANCE = 3;
const NORMAL_TOLERANCE = 0.15;
/** In pixels, at the model. */
const PLANE_TOLERANCE = 2;
/** Noise under this is far less than one level. */
const CLEAN_VARIANCE = 1e-7;
/** Stands in for the light of a sliver that no path found. */
const TYPICAL_RATIO = 0.7;

export function workPixel(x: number, y: number): number {
  "use gpu";
  return (y * pass.windowWidth + x) * WORK_SIZE;
}

export function signalOf(layer: number, source: number): number {
  "use gpu";
  return WORK_SIGNALS + (layer * 2 + source) * SIGNAL_SIZE;
}

/** Reads a pixel's layers from the film into their first signals. */
export function loadSignals(x: number, y: number): void {
  "use gpu";
  const work = buffers.work;
  const pixel = filmPixel(x, y);
  const at = workPixel(x, y);
  const perCoverage = 1 / (buffers.film[pixel + FILM_COVERAGE] + 1e-12);
  for (let word = 0; word < 4; word++) {
    work[at + WORK_PLANE + word] = buffers.film[pixel + FILM_PLANE + word] * perCoverage;
  }
  for (let layer = MODEL_LAYER; layer <= BACK_LAYER; layer++) {
    readEstimate(pixel, layer);
    work[at + WORK_CONFIDENCE + layer] = estimate.guide === 0 ? f32(ABSENT) : estimate.paths;
    if (estimate.guide === 0) continue;
    const signal = at + signalOf(layer, 0);
    const known = estimate.paths > 0;
    const typical = layer === MODEL_LAYER ? TYPICAL_RATIO : 0.3;
    work[signal] = known ? estimate.r : typical;
    work[signal + 1] = known ? estimate.g : typical;
    work[signal + 2] = known ? estimate.b : typical;
    // A path or two say nothing of their own variance, so the ratio's size stands in.
    const mean = (work[signal] + work[signal + 1] + work[signal + 2]) / 3;
    const doubt = max(f32(0), 1 - estimate.paths * 0.4) * (mean * mean + 0.1);
    work[signal + 3] = estimate.variance + doubt;
  }
}

/** Copies the first signals into the second, with the variance of their means, pooled over the neighbours. */
export function poolVariance(x: number, y: number): void {
  "use gpu";
  const work = buffers.work;
  const at = workPixel(x, y);
  for (let layer = MODEL_LAYER; layer <= BACK_LAYER; layer++) {
    const confidence = work[at + WORK_CONFIDENCE + layer];
    if (confidence < 0) continue;
    const from = signalOf(layer, 0);
    let sum = work[at + from + 3] * 2;
    let count = f32(2);
    for (let row = max(y - 1, 0); row <= min(y + 1, pass.windowHeight - 1); row++) {
      for (let column = max(x - 1, 0); column <= min(x + 1, pass.windowWidth - 1); column++) {
        const other = workPixel(column, row);
        if (work[other + WORK_CONFIDENCE + layer] < 2) continue;
        sum += work[other + from + 3];
        count += 1;
      }
    }
    const to = at + signalOf(layer, 1);
    work[to] = work[at + from];
    work[to + 1] = work[at + from + 1];
    work[to + 2] = work[at + from + 2];
    work[to + 3] = sum / (count * max(confidence, 0.25));
  }
}

function filterLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const work = buffers.work;
  const at = workPixel(x, y);
  const from = signalOf(layer, pass.source);
  const confidences = WORK_CONFIDENCE + layer;
  const r = work[at + from];
  const g = work[at + from + 1];
  const b = work[at + from + 2];
  const variance = work[at + from + 3];
  const nx = work[at + WORK_PLANE];
  const ny = work[at + WORK_PLANE + 1];
  const nz = work[at + WORK_PLANE + 2];
  const offset = work[at + WORK_PLANE + 3];
  const planeScale = settings.pixelSize * settings.pixelSize * PLANE_TOLERANCE * PLANE_TOLERANCE;
  // Weights go with the root of the paths behind them: in full, adaptive sampling would favour the noisy side.
  let total = sqrt(work[at + confidences]) + 1e-4;
  let sumR = r * total;
  let sumG = g * total;
  let sumB = b * total;
  let sumVariance = variance * total * total;
  const stride = pass.amount;
  for (let row = y - stride; row <= y + stride; row += stride) {
    if (row < 0 || row >= pass.windowHeight) continue;
    for (let column = x - stride; column <= x + stride; column += stride) {
      if (column < 0 || column >= pass.windowWidth || (row === y && column === x)) continue;
      const other = (row * pass.windowWidth + column) * WORK_SIZE;
      const confidence = work[other + confidences];
      if (confidence <= 0) continue;
      const otherR = work[other + from];
      const otherG = work[other + from + 1];
      const otherB = work[other + from + 2];
      const otherVariance = work[other + from + 3];
      const gap = (otherR - r) * (otherR - r) + (otherG - g) * (otherG - g) + (otherB - b) * (otherB - b);
      let distance = gap / (3 * LIGHT_TOLERANCE * (variance + otherVariance) + 1e-12);
      if (layer === MODEL_LAYER) {
        const dx = work[other + WORK_PLANE] - nx;
        const dy = work[other + WORK_PLANE + 1] - ny;
        const dz = work[other + WORK_PLANE + 2] - nz;
        const turn = dx * dx + dy * dy + dz * dz;
        const step = work[other + WORK_PLANE + 3] - offset;
        distance += turn / NORMAL_TOLERANCE + step * step / (planeScale + turn * 0.25);
      }
      const falloff = 1 / (1 + distance * 0.5);
      const weight = (row === y || column === x ? 0.6 : 0.36) * falloff * falloff * falloff * sqrt(confidence);
      total += weight;
      sumR += otherR * weight;
      sumG += otherG * weight;
      sumB += otherB * weight;
      sumVariance += otherVariance * weight * weight;
    }
  }
  const to = at + signalOf(layer, 1 - pass.source);
  work[to] = sumR / total;
  work[to + 1] = sumG / total;
  work[to + 2] = sumB / total;
  work[to + 3] = sumVariance / (total * total);
}

/** Whether a pixel or any of its taps is noisy. One that looks clean may only have missed what they found. */
function nearNoise(x: number, y: number, layer: number): boolean {
  "use gpu";
  const variance = signalOf(layer, pass.source) + 3;
  if (buffers.work[workPixel(x, y) + variance] > CLEAN_VARIANCE) return true;
  for (let row = y - pass.amount; row <= y + pass.amount; row += pass.amount) {
    if (row < 0 || row >= pass.windowHeight) continue;
    for (let column = x - pass.amount; column <= x + pass.amount; column += pass.amount) {
      if (column < 0 || column >= pass.windowWidth) continue;
      const other = workPixel(column, row);
      if (buffers.work[other + WORK_CONFIDENCE + layer] > 0 && buffers.work[other + variance] > CLEAN_VARIANCE) {
        return true;
      }
    }
  }
  return false;
}

/** One pass of the filter, whose taps are `pass.amount` pixels apart. */
export function filterSignals(x: number, y: number): void {
  "use gpu";
  const work = buffers.work;
  const at = workPixel(x, y);
  for (let layer = MODEL_LAYER; layer <= BACK_LAYER; layer++) {
    if (work[at + WORK_CONFIDENCE + layer] < 0) continue;
    if (nearNoise(x, y, layer)) {
      filterLayer(x, y, layer);
    } else {
      const from = at + signalOf(layer, pass.source);
      const to = at + signalOf(layer, 1 - pass.source);
      for (let word = 0; word < SIGNAL_SIZE; word++) work[to + word] = work[from + word];
    }
  }
}
