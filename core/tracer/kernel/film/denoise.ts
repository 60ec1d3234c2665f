/**
 * The denoiser: an edge-avoiding à-trous filter (Dammertz et al. 2010) steered by variance (Schied et al. 2017). It
 * filters each layer's ratio, so texels, silhouettes and the shading of corners never pass through it.
 */
import { d, std } from "typegpu";
import { FAR } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { lengthSquared } from "../vectors.ts";
import { backdropIsShadow, type Estimate, estimateOf, pixelIndex } from "./film.ts";
import { BACKDROP_LAYER, MODEL_LAYER } from "./records.ts";

/** `WorkPixel.paths` of a layer that the pixel does not show. */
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

export function signalAt(index: number, layer: number, source: number): d.v4f {
  "use gpu";
  return d.vec4f(buffers.work[index].signals[layer * 2 + source]);
}

function setSignal(index: number, layer: number, source: number, signal: d.v4f): void {
  "use gpu";
  buffers.work[index].signals[layer * 2 + source] = d.vec4f(signal);
}

/** Stands in for the ratio of a sliver that no path found. */
function typicalRatio(layer: number): number {
  "use gpu";
  if (layer !== MODEL_LAYER) return 0.3;
  return settings.faceShading === 0 ? 0.7 : d.f32(1);
}

function signalOf(estimate: Estimate, layer: number): d.v4f {
  "use gpu";
  if (estimate.paths === 0) return d.vec4f(d.vec3f(typicalRatio(layer)), 0);
  // The film knows the noise of the channels' sum. A channel whose ratio is high has more than its share of it.
  const power = lengthSquared(estimate.ratio) / 3;
  return d.vec4f(estimate.ratio, estimate.variance * std.max(power / (estimate.mean * estimate.mean + 1e-9), 1));
}

/** Reads a pixel's layers from the film into their first signals, with the variance of one path. */
export function loadSignals(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  const pixel = buffers.film[index];
  if (pixel.modelRays > 0) buffers.work[index].plane = pixel.plane.div(pixel.coverage + 1e-12);
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    const estimate = estimateOf(index, layer);
    buffers.work[index].paths[layer] = estimate.brightness === 0 ? d.f32(ABSENT) : estimate.paths;
    if (estimate.brightness > 0) setSignal(index, layer, 0, signalOf(estimate, layer));
  }
}

/** The pixel at (x, y), or `centre` where that is outside the window or knows nothing of the layer. */
function tapAt(centre: number, x: number, y: number, layer: number): number {
  "use gpu";
  if (d.u32(x) >= d.u32(pass.windowWidth) || d.u32(y) >= d.u32(pass.windowHeight)) return centre;
  const tap = pixelIndex(x, y);
  return buffers.work[tap].paths[layer] > 0 ? tap : centre;
}

/** The variance of a pixel's mean, pooled over its neighbours. */
function pooledVariance(x: number, y: number, layer: number): number {
  "use gpu";
  const centre = pixelIndex(x, y);
  const own = signalAt(centre, layer, 0);
  const paths = buffers.work[centre].paths[layer];
  let within = own.w;
  let count = d.f32(1);
  let between = d.f32(0);
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      const tap = tapAt(centre, column, row, layer);
      const signal = signalAt(tap, layer, 0);
      between += lengthSquared(signal.xyz.sub(own.xyz)) / 24;
      if (buffers.work[tap].paths[layer] < 2) continue;
      within += signal.w;
      count += 1;
    }
  }
  // A pixel far noisier than its neighbours holds a firefly. Its variance is raised, or it would pass for a detail.
  const variance = std.max(within / count, FIREFLY_DOUBT * (own.w - 2 * within / count));
  // A path or two say nothing of their own variance, so the difference from the neighbours stands in.
  const guessed = std.max(1 - paths * 0.4, 0) * between * 2;
  return variance / std.max(paths - 2.5, paths * 0.3 + 0.2) + guessed;
}

/** Copies the first signals into the second, with the variance of their means. */
export function poolVariance(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    if (buffers.work[index].paths[layer] < 0) continue;
    setSignal(index, layer, 1, d.vec4f(signalAt(index, layer, 0).xyz, pooledVariance(x, y, layer)));
  }
}

/** How unlike the surfaces at two pixels are, in tolerances. */
function surfaceGap(centre: number, tap: number): number {
  "use gpu";
  const change = buffers.work[tap].plane.sub(buffers.work[centre].plane);
  const turn = lengthSquared(change.xyz);
  const slack = settings.pixelSize * PLANE_TOLERANCE;
  // A plane that turns also moves, though the surface is unbroken.
  return turn * (1 / NORMAL_TOLERANCE) + change.w * change.w / (slack * slack + turn * 0.5);
}

function trustIn(index: number, layer: number): number {
  "use gpu";
  return std.min(buffers.work[index].paths[layer] * 0.5, 1);
}

function weightOf(gap: number, centre: number, tap: number, layer: number): number {
  "use gpu";
  const fade = 1 + gap * 0.5;
  const trust = trustIn(tap, layer);
  return tap === centre ? d.f32(0) : trust / (fade * fade * fade);
}

/** Taps come in opposite pairs. Where a pair's mean is the pixel's own, the light is a slope, and both count in full. */
function filteredSignal(x: number, y: number, layer: number): d.v4f {
  "use gpu";
  const centre = pixelIndex(x, y);
  const own = signalAt(centre, layer, pass.source);
  const caught = layer === BACKDROP_LAYER && backdropIsShadow();
  const tolerance = 3 * (caught ? d.f32(CATCHER_TOLERANCE) : d.f32(LIGHT_TOLERANCE)) / std.sqrt(d.f32(pass.amount));
  let total = trustIn(centre, layer) + 1e-6;
  let sum = d.vec3f();
  let variance = own.w * total * total;
  for (let pair = 0; pair < 4; pair++) {
    const dx = pair === 0 ? pass.amount : (pair - 2) * pass.amount;
    const dy = pair === 0 ? 0 : pass.amount;
    const oneTap = tapAt(centre, x + dx, y + dy, layer);
    const twoTap = tapAt(centre, x - dx, y - dy, layer);
    const one = signalAt(oneTap, layer, pass.source);
    const two = signalAt(twoTap, layer, pass.source);
    const oneStep = one.xyz.sub(own.xyz);
    const twoStep = two.xyz.sub(own.xyz);
    let oneGap = lengthSquared(oneStep) / (tolerance * (own.w + one.w) + 1e-12);
    let twoGap = lengthSquared(twoStep) / (tolerance * (own.w + two.w) + 1e-12);
    let bend = lengthSquared(oneStep.add(twoStep)) /
      (tolerance * SLOPE_TOLERANCE * (4 * own.w + one.w + two.w) + 1e-12);
    if (oneTap === centre || twoTap === centre) bend = FAR;
    if (layer === MODEL_LAYER) {
      const oneSurface = surfaceGap(centre, oneTap);
      const twoSurface = surfaceGap(centre, twoTap);
      oneGap += oneSurface;
      twoGap += twoSurface;
      bend += std.max(oneSurface, twoSurface);
    }
    const place = (pair & 1) === 0 ? SIDE_TAP_WEIGHT : SIDE_TAP_WEIGHT * SIDE_TAP_WEIGHT;
    const oneWeight = place * weightOf(std.min(oneGap, bend), centre, oneTap, layer);
    const twoWeight = place * weightOf(std.min(twoGap, bend), centre, twoTap, layer);
    total += oneWeight + twoWeight;
    sum = sum.add(oneStep.mul(oneWeight)).add(twoStep.mul(twoWeight));
    variance += one.w * oneWeight * oneWeight + two.w * twoWeight * twoWeight;
  }
  return d.vec4f(own.xyz.add(sum.div(total)), variance / (total * total));
}

/** Whether a pixel or any of its taps is noisy. One that looks clean may only have missed what they found. */
function isNearNoise(x: number, y: number, layer: number): boolean {
  "use gpu";
  const centre = pixelIndex(x, y);
  const own = signalAt(centre, layer, pass.source);
  const clean = CLEAN_VARIANCE * (own.y + 1e-3);
  if (own.w > clean) return true;
  for (let row = y - pass.amount; row <= y + pass.amount; row += pass.amount) {
    for (let column = x - pass.amount; column <= x + pass.amount; column += pass.amount) {
      if (signalAt(tapAt(centre, column, row, layer), layer, pass.source).w > clean) return true;
    }
  }
  return false;
}

/** One pass of the filter, whose taps are `pass.amount` pixels apart. */
export function filterSignals(x: number, y: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    if (buffers.work[index].paths[layer] < 0) continue;
    let signal = signalAt(index, layer, pass.source);
    if (isNearNoise(x, y, layer)) signal = filteredSignal(x, y, layer);
    setSignal(index, layer, 1 - pass.source, signal);
  }
}
