/**
 * The denoiser: an edge-avoiding à-trous filter (Dammertz et al. 2010) steered by variance (Schied et al. 2017). It
 * filters each layer's ratio, so texels, silhouettes and the shading of corners never pass through it.
 */
import { d, std } from "typegpu";
import { FAR } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { lengthSquared } from "../vectors.ts";
import { backdropIsShadow, type Estimate, estimateOf, pixelIndex, sharpnessAt, tapAt } from "./film.ts";
import { BACKDROP_LAYER, MODEL_LAYER } from "./records.ts";

/** `WorkPixel.paths` of a layer that the pixel does not show. */
const ABSENT = -1;
/** Light this many variances away is from another shadow or highlight. Taps farther out are held to less. */
const LIGHT_TOLERANCE = 28;
/** A caught shadow has no texture to hide mottling in. */
const CATCHER_TOLERANCE = 48;
const SLOPE_TOLERANCE = 0.8;
/** The squared difference of two normals. */
const NORMAL_TOLERANCE = 0.1;
/** In pixels, at the model. */
const PLANE_TOLERANCE = 4;
const FIREFLY_DOUBT = 30;
const SIDE_TAP_WEIGHT = 0.7;
const SHARPNESS_GAIN = 5;
const STRATIFIED_GAIN = 0.4;
/** Up to this many paths, all of a pixel's variance is taken from its neighbours. */
const FEW_PATHS = 0.7;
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
  const work = buffers.work[index];
  work.plane = pixel.plane.div(pixel.coverage + 1e-12);
  work.sharpness = sharpnessAt(index);
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    const estimate = estimateOf(index, layer);
    work.paths[layer] = estimate.brightness === 0 ? d.f32(ABSENT) : estimate.paths;
    setSignal(index, layer, 0, signalOf(estimate, layer));
    setSignal(index, layer, 1, d.vec4f());
  }
}

/** Taps come in opposite pairs: the first of each of the four is this far across and down. */
function pairOffset(pair: number, stride: number): d.v2i {
  "use gpu";
  return d.vec2i(pair === 0 ? stride : (pair - 2) * stride, pair === 0 ? 0 : stride);
}

/** 0..1: whether a pixel knows anything of a layer. */
function trustIn(index: number, layer: number): number {
  "use gpu";
  return std.saturate(buffers.work[index].paths[layer]);
}

/** Writes a layer's second signal: the first, with the variance of its mean as it and its neighbours tell it. */
function poolLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const centre = pixelIndex(x, y);
  const own = signalAt(centre, layer, 0);
  const paths = buffers.work[centre].paths[layer];
  let within = own.w;
  let count = trustIn(centre, layer) + 1e-6;
  let sharpness = buffers.work[centre].sharpness;
  let bends = d.f32(0);
  let pairs = d.f32(1e-6);
  for (let pair = 0; pair < 4; pair++) {
    const offset = pairOffset(pair, 1);
    const oneTap = tapAt(x + offset.x, y + offset.y);
    const twoTap = tapAt(x - offset.x, y - offset.y);
    const one = signalAt(oneTap, layer, 0);
    const two = signalAt(twoTap, layer, 0);
    within += one.w + two.w;
    count += trustIn(oneTap, layer) + trustIn(twoTap, layer);
    sharpness += buffers.work[oneTap].sharpness + buffers.work[twoTap].sharpness;
    const both = trustIn(oneTap, layer) * trustIn(twoTap, layer);
    bends += both * lengthSquared(one.xyz.add(two.xyz).sub(own.xyz.mul(2)));
    pairs += both;
  }
  // A pixel far noisier than its neighbours holds a firefly. Its variance is raised, or it would pass for a detail.
  const ofOnePath = std.max(within / count, FIREFLY_DOUBT * (own.w - 2 * within / count));
  // Stratified paths converge faster than independent ones.
  const ofPaths = ofOnePath / (std.max(paths - 1, 0.5) * std.sqrt(std.sqrt(1 + paths * STRATIFIED_GAIN)));
  // A single path says nothing of its own variance, so the difference from the neighbours stands in.
  const ofNeighbours = bends / (18 * pairs);
  const variance = std.mix(ofPaths, ofNeighbours, std.saturate(FEW_PATHS / (paths + 1e-6)));
  setSignal(centre, layer, 1, d.vec4f(own.xyz, variance + std.saturate(1 - paths) * 0.1));
  buffers.work[centre].pooledSharpness = sharpness / 9;
}

export function poolVariance(x: number, y: number): void {
  "use gpu";
  const paths = buffers.work[pixelIndex(x, y)].paths;
  if (paths[MODEL_LAYER] >= 0) poolLayer(x, y, MODEL_LAYER);
  if (paths[BACKDROP_LAYER] >= 0) poolLayer(x, y, BACKDROP_LAYER);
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

/** Where a pair's mean is the pixel's own, the light is a slope, and both taps count in full. */
function filteredSignal(x: number, y: number, layer: number): d.v4f {
  "use gpu";
  const centre = pixelIndex(x, y);
  const own = signalAt(centre, layer, pass.source);
  const caught = layer === BACKDROP_LAYER && backdropIsShadow();
  const stride = d.f32(pass.amount);
  // How far the taps are, against the width of the shadows here.
  const reach = buffers.work[centre].pooledSharpness * stride * SHARPNESS_GAIN;
  const distant = 0.5 * reach * reach;
  const tolerance = (caught ? d.f32(CATCHER_TOLERANCE) : d.f32(LIGHT_TOLERANCE)) /
    ((0.85 + 0.15 * stride) * (1 + reach));
  let total = trustIn(centre, layer) + 1e-6;
  let sum = d.vec3f();
  let variance = own.w * total * total;
  for (let pair = 0; pair < 4; pair++) {
    const offset = pairOffset(pair, pass.amount);
    const oneTap = tapAt(x + offset.x, y + offset.y);
    const twoTap = tapAt(x - offset.x, y - offset.y);
    const one = signalAt(oneTap, layer, pass.source);
    const two = signalAt(twoTap, layer, pass.source);
    const oneStep = one.xyz.sub(own.xyz);
    const twoStep = two.xyz.sub(own.xyz);
    const oneTrust = trustIn(oneTap, layer);
    const twoTrust = trustIn(twoTap, layer);
    // The lanes are the first tap, the second, and the bend between them.
    const steps = d.vec3f(lengthSquared(oneStep), lengthSquared(twoStep), lengthSquared(oneStep.add(twoStep)));
    const noise = d.vec3f(own.w + one.w, own.w + two.w, SLOPE_TOLERANCE * (4 * own.w + one.w + two.w));
    let gaps = steps.div(noise.mul(tolerance).add(1e-12));
    if (layer === MODEL_LAYER) {
      const oneSurface = surfaceGap(centre, oneTap);
      const twoSurface = surfaceGap(centre, twoTap);
      gaps = gaps.add(d.vec3f(oneSurface, twoSurface, std.max(oneSurface, twoSurface)));
    }
    const bend = gaps.z + (oneTrust * twoTrust === 0 ? d.f32(FAR) : d.f32(0));
    const fade = std.min(gaps.add(distant), d.vec3f(bend + distant * 2.5)).mul(0.5).add(1);
    const place = (pair & 1) === 0 ? SIDE_TAP_WEIGHT : SIDE_TAP_WEIGHT * SIDE_TAP_WEIGHT;
    const weights = d.vec3f(oneTrust, twoTrust, 0).mul(place).div(fade.mul(fade).mul(fade));
    total += weights.x + weights.y;
    sum = sum.add(oneStep.mul(weights.x)).add(twoStep.mul(weights.y));
    variance += one.w * weights.x * weights.x + two.w * weights.y * weights.y;
  }
  return d.vec4f(own.xyz.add(sum.div(total)), variance / (total * total));
}

/** Whether a pixel or a tap in its row or column is noisy. One that looks clean may only have missed what they found. */
function isNearNoise(x: number, y: number, layer: number): boolean {
  "use gpu";
  const own = signalAt(pixelIndex(x, y), layer, pass.source);
  const clean = CLEAN_VARIANCE * (own.y + 1e-3);
  if (own.w > clean) return true;
  const left = signalAt(tapAt(x - pass.amount, y), layer, pass.source).w;
  const right = signalAt(tapAt(x + pass.amount, y), layer, pass.source).w;
  const above = signalAt(tapAt(x, y - pass.amount), layer, pass.source).w;
  return left + right + above + signalAt(tapAt(x, y + pass.amount), layer, pass.source).w > clean;
}

function filterLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const index = pixelIndex(x, y);
  if (buffers.work[index].paths[layer] < 0) return;
  let signal = signalAt(index, layer, pass.source);
  if (isNearNoise(x, y, layer)) signal = filteredSignal(x, y, layer);
  setSignal(index, layer, 1 - pass.source, signal);
}

/** One pass of the filter, whose taps are `pass.amount` pixels apart. */
export function filterSignals(x: number, y: number): void {
  "use gpu";
  filterLayer(x, y, MODEL_LAYER);
  filterLayer(x, y, BACKDROP_LAYER);
}
