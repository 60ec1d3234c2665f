/**
 * The denoiser: an edge-avoiding à-trous filter (Dammertz et al. 2010) steered by variance (Schied et al. 2017). It
 * filters each layer's light over its guide, so texels, silhouettes and the shading of corners never pass through it.
 */
import {
  BACK_LAYER,
  FAR,
  FILM_COVERAGE,
  FILM_PLANE,
  MODEL_LAYER,
  SIGNAL_SIZE,
  WORK_CONFIDENCE,
  WORK_PLANE,
  WORK_SIGNALS,
  WORK_SIZE,
} from "../layout.ts";
import { backdropIsShadow, estimate, filmPixel, readEstimate } from "./film.ts";
import { pass, settings } from "./settings.ts";
import { buffers, f32, max, min, sqrt } from "./vocabulary.ts";

/** `WORK_CONFIDENCE` of a layer that the pixel does not show. */
const ABSENT = -1;
/** Light this many variances away is from another shadow or highlight. Taps farther out are held to less. */
const LIGHT_TOLERANCE = 4.5;
/** A caught shadow has no texture to hide mottling in. */
const CATCHER_TOLERANCE = 18;
const SLOPE_TOLERANCE = 0.8;
/** The squared difference of two normals. */
const NORMAL_TOLERANCE = 0.2;
/** In pixels, at the model. */
const PLANE_TOLERANCE = 4;
const FIREFLY_DOUBT = 4;
const SIDE_TAP_WEIGHT = 0.6;
/** Variance under this share of the light is a small part of one level. */
const CLEAN_VARIANCE = 3e-7;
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
    const power =
      (work[signal] * work[signal] + work[signal + 1] * work[signal + 1] + work[signal + 2] * work[signal + 2]) / 3;
    // The film knows the noise of the channels' sum. A channel that the guide underrates has more than its share.
    const spread = known ? estimate.variance * max(f32(1), power / (estimate.mean * estimate.mean + 1e-9)) : f32(0);
    // A path or two say nothing of their own variance, so the light's size stands in.
    work[signal + 3] = spread + max(f32(0), 1 - estimate.paths * 0.4) * (power + 0.1);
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
    const own = work[at + from + 3];
    let sum = own;
    let count = f32(1);
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const tap = tapAt(at, column, row, layer);
        if (work[tap + WORK_CONFIDENCE + layer] < 2) continue;
        sum += work[tap + from + 3];
        count += 1;
      }
    }
    const to = at + signalOf(layer, 1);
    work[to] = work[at + from];
    work[to + 1] = work[at + from + 1];
    work[to + 2] = work[at + from + 2];
    // A firefly must own up to more than its noise, or it would pass for a detail. Few paths underrate theirs too.
    const variance = max(sum / count, FIREFLY_DOUBT * (own - 2 * sum / count));
    work[to + 3] = variance / max(confidence - 2.5, confidence * 0.3 + 0.2);
  }
}

/** How unlike the surfaces at two pixels are, in tolerances. */
function surfaceGap(at: number, other: number): number {
  "use gpu";
  const work = buffers.work;
  const dx = work[other + WORK_PLANE] - work[at + WORK_PLANE];
  const dy = work[other + WORK_PLANE + 1] - work[at + WORK_PLANE + 1];
  const dz = work[other + WORK_PLANE + 2] - work[at + WORK_PLANE + 2];
  const turn = dx * dx + dy * dy + dz * dz;
  const step = work[other + WORK_PLANE + 3] - work[at + WORK_PLANE + 3];
  const slack = settings.pixelSize * PLANE_TOLERANCE;
  // A plane that turns also moves, though the surface is unbroken.
  return turn / NORMAL_TOLERANCE + step * step / (slack * slack + turn * 0.5);
}

/** The pixel at (x, y), or `at` itself where that is outside the window or knows nothing of the layer. */
function tapAt(at: number, x: number, y: number, layer: number): number {
  "use gpu";
  if (x < 0 || y < 0 || x >= pass.windowWidth || y >= pass.windowHeight) return at;
  const tap = workPixel(x, y);
  return buffers.work[tap + WORK_CONFIDENCE + layer] > 0 ? tap : at;
}

/** Taps come in opposite pairs. Where a pair's mean is the pixel's own, the light is a slope, and both count in full. */
function filterLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const work = buffers.work;
  const at = workPixel(x, y);
  const from = signalOf(layer, pass.source);
  const confidence = WORK_CONFIDENCE + layer;
  const r = work[at + from];
  const g = work[at + from + 1];
  const b = work[at + from + 2];
  const variance = work[at + from + 3];
  const caught = layer === BACK_LAYER && backdropIsShadow();
  const tolerance = 3 * (caught ? f32(CATCHER_TOLERANCE) : f32(LIGHT_TOLERANCE)) / sqrt(f32(pass.amount));
  let total = min(work[at + confidence] * 0.5, f32(1)) + 1e-6;
  let sumR = f32(0);
  let sumG = f32(0);
  let sumB = f32(0);
  let sumVariance = variance * total * total;
  for (let pair = 0; pair < 4; pair++) {
    const dx = pair === 0 ? pass.amount : (pair - 2) * pass.amount;
    const dy = pair === 0 ? 0 : pass.amount;
    const one = tapAt(at, x + dx, y + dy, layer);
    const two = tapAt(at, x - dx, y - dy, layer);
    const oneR = work[one + from] - r;
    const oneG = work[one + from + 1] - g;
    const oneB = work[one + from + 2] - b;
    const oneVariance = work[one + from + 3];
    const twoR = work[two + from] - r;
    const twoG = work[two + from + 1] - g;
    const twoB = work[two + from + 2] - b;
    const twoVariance = work[two + from + 3];
    let oneGap = (oneR * oneR + oneG * oneG + oneB * oneB) / (tolerance * (variance + oneVariance) + 1e-12);
    let twoGap = (twoR * twoR + twoG * twoG + twoB * twoB) / (tolerance * (variance + twoVariance) + 1e-12);
    let bend = ((oneR + twoR) * (oneR + twoR) + (oneG + twoG) * (oneG + twoG) + (oneB + twoB) * (oneB + twoB)) /
      (tolerance * SLOPE_TOLERANCE * (4 * variance + oneVariance + twoVariance) + 1e-12);
    if (one === at || two === at) bend = FAR;
    if (layer === MODEL_LAYER) {
      const oneSurface = surfaceGap(at, one);
      const twoSurface = surfaceGap(at, two);
      oneGap += oneSurface;
      twoGap += twoSurface;
      bend += max(oneSurface, twoSurface);
    }
    const place = (pair & 1) === 0 ? SIDE_TAP_WEIGHT : SIDE_TAP_WEIGHT * SIDE_TAP_WEIGHT;
    const oneFade = 1 + min(oneGap, bend) * 0.5;
    const twoFade = 1 + min(twoGap, bend) * 0.5;
    const oneTrust = one === at ? f32(0) : min(work[one + confidence] * 0.5, f32(1));
    const twoTrust = two === at ? f32(0) : min(work[two + confidence] * 0.5, f32(1));
    const oneWeight = place * oneTrust / (oneFade * oneFade * oneFade);
    const twoWeight = place * twoTrust / (twoFade * twoFade * twoFade);
    total += oneWeight + twoWeight;
    sumR += oneR * oneWeight + twoR * twoWeight;
    sumG += oneG * oneWeight + twoG * twoWeight;
    sumB += oneB * oneWeight + twoB * twoWeight;
    sumVariance += oneVariance * oneWeight * oneWeight + twoVariance * twoWeight * twoWeight;
  }
  const to = at + signalOf(layer, 1 - pass.source);
  work[to] = r + sumR / total;
  work[to + 1] = g + sumG / total;
  work[to + 2] = b + sumB / total;
  work[to + 3] = sumVariance / (total * total);
}

/** Whether a pixel or any of its taps is noisy. One that looks clean may only have missed what they found. */
function nearNoise(x: number, y: number, layer: number): boolean {
  "use gpu";
  const variance = signalOf(layer, pass.source) + 3;
  const at = workPixel(x, y);
  const clean = CLEAN_VARIANCE * (buffers.work[at + variance - 2] + 1e-3);
  if (buffers.work[at + variance] > clean) return true;
  for (let row = y - pass.amount; row <= y + pass.amount; row += pass.amount) {
    for (let column = x - pass.amount; column <= x + pass.amount; column += pass.amount) {
      if (buffers.work[tapAt(at, column, row, layer) + variance] > clean) return true;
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
