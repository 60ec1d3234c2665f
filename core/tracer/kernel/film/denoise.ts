/**
 * The denoiser: an edge-avoiding à-trous filter (Dammertz et al. 2010) steered by variance (Schied et al. 2017). It
 * filters each layer's ratio, so texels, silhouettes and the shading of corners never pass through it.
 */
import { d, std } from "typegpu";
import { FAR } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import {
  addScaled,
  difference,
  lengthsSquared,
  planeAt,
  quadIndex,
  signalAt,
  type Tap,
  tapAt,
  trustAt,
} from "./quads.ts";
import { BACKDROP_LAYER, Four, MODEL_LAYER } from "./records.ts";
import { pairOffset, showsLayer } from "./signals.ts";

/** Light this many variances away is from another shadow or highlight. */
const LIGHT_TOLERANCE = 44;
/** Each further pixel of stride divides that by this much more. */
const STRIDE_STRICTNESS = 0.6;
const SLOPE_TOLERANCE = 0.5;
/** The squared difference of two normals. */
const NORMAL_TOLERANCE = 0.063;
/** In pixels, at the model. */
const PLANE_TOLERANCE = 0.66;
/** The tolerance halves for taps that are one over this of a shadow's width away. */
const SHARPNESS_GAIN = 20;
/** What that distance, squared, adds to a tap's gap. Taps on a slope pay a share of it. */
const DISTANCE_COST = 0.1;
const SLOPE_DISTANCE_SHARE = 0.13;
const SIDE_TAP_WEIGHT = 0.7;
/** Variance under this share of the light is a small part of one level. */
const CLEAN_VARIANCE = 3e-7;

/** How unlike the surfaces of a quad and of a tap are, in tolerances. */
function surfaceGap(quad: number, tap: Tap): d.v4f {
  "use gpu";
  const change = difference(planeAt(tap), buffers.work[quad].plane);
  const turn = lengthsSquared(change);
  const slack = settings.pixelSize * PLANE_TOLERANCE;
  // A plane that turns also moves, though the surface is unbroken.
  const gap = turn.mul(1 / NORMAL_TOLERANCE).add(change.w.mul(change.w).div(turn.mul(1.7).add(slack * slack)));
  return std.min(gap, buffers.work[quad].mostSurfaceGap);
}

/** How far apart two lights are, in tolerances. */
function lightGap(step: Four, variance: d.v4f, tolerance: d.v4f): d.v4f {
  "use gpu";
  return lengthsSquared(step).div(variance.mul(tolerance).add(1e-12));
}

function weightOf(gap: d.v4f, trust: d.v4f): d.v4f {
  "use gpu";
  const fade = gap.mul(0.5).add(1);
  return trust.div(fade.mul(fade).mul(fade));
}

/** Where a pair's mean is the pixel's own, the light is a slope, and both of its taps count in full. */
function filteredSignal(x: number, y: number, layer: number, own: Four): Four {
  "use gpu";
  const quad = quadIndex(x, y);
  const stride = d.f32(pass.amount);
  // How far the taps are, against the width of the shadows here. Taps farther out are held to less.
  const reach = buffers.work[quad].pooledSharpness.mul(stride * SHARPNESS_GAIN);
  const distant = reach.mul(reach).mul(DISTANCE_COST);
  const tolerance = d.vec4f(LIGHT_TOLERANCE / (1 + STRIDE_STRICTNESS * (stride - 1))).div(reach.add(1));
  let total = std.saturate(buffers.work[quad].layers[layer].paths).add(1e-6);
  let steps = Four();
  let variance = own.w.mul(total).mul(total);
  for (let pair = 0; pair < 4; pair++) {
    const offset = pairOffset(pair, pass.amount);
    const oneTap = tapAt(x + offset.x, y + offset.y);
    const twoTap = tapAt(x - offset.x, y - offset.y);
    const one = signalAt(oneTap, layer, pass.source);
    const two = signalAt(twoTap, layer, pass.source);
    const oneStep = difference(one, own);
    const twoStep = difference(two, own);
    let oneGap = lightGap(oneStep, own.w.add(one.w), tolerance).add(distant);
    let twoGap = lightGap(twoStep, own.w.add(two.w), tolerance).add(distant);
    const bendVariance = own.w.mul(4).add(one.w).add(two.w).mul(SLOPE_TOLERANCE);
    let bend = lightGap(addScaled(oneStep, twoStep, d.vec4f(1)), bendVariance, tolerance).add(
      distant.mul(SLOPE_DISTANCE_SHARE),
    );
    if (layer === MODEL_LAYER) {
      const oneSurface = surfaceGap(quad, oneTap);
      const twoSurface = surfaceGap(quad, twoTap);
      oneGap = oneGap.add(oneSurface);
      twoGap = twoGap.add(twoSurface);
      bend = bend.add(std.max(oneSurface, twoSurface));
    }
    const place = (pair & 1) === 0 ? SIDE_TAP_WEIGHT : SIDE_TAP_WEIGHT * SIDE_TAP_WEIGHT;
    const oneTrust = trustAt(oneTap, layer).mul(place);
    const twoTrust = trustAt(twoTap, layer).mul(place);
    bend = std.select(bend, d.vec4f(FAR), std.eq(oneTrust.mul(twoTrust), d.vec4f()));
    const oneWeight = weightOf(std.min(oneGap, bend), oneTrust);
    const twoWeight = weightOf(std.min(twoGap, bend), twoTrust);
    total = total.add(oneWeight).add(twoWeight);
    steps = addScaled(addScaled(steps, oneStep, oneWeight), twoStep, twoWeight);
    variance = variance.add(one.w.mul(oneWeight).mul(oneWeight)).add(two.w.mul(twoWeight).mul(twoWeight));
  }
  const filtered = addScaled(own, steps, d.vec4f(1).div(total));
  filtered.w = variance.div(total.mul(total));
  return filtered;
}

/** The variance of a quad and of the taps in its row and column. A pixel that looks clean may have missed what they found. */
function nearbyVariance(x: number, y: number, layer: number, own: Four): d.v4f {
  "use gpu";
  const left = signalAt(tapAt(x - pass.amount, y), layer, pass.source).w;
  const right = signalAt(tapAt(x + pass.amount, y), layer, pass.source).w;
  const above = signalAt(tapAt(x, y - pass.amount), layer, pass.source).w;
  const below = signalAt(tapAt(x, y + pass.amount), layer, pass.source).w;
  return own.w.add(left).add(right).add(above).add(below);
}

function filterLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const work = buffers.work[quadIndex(x, y)].layers[layer];
  const signal = Four(work.signals[pass.source]);
  const isNoisy = std.gt(nearbyVariance(x, y, layer, signal), signal.y.add(1e-3).mul(CLEAN_VARIANCE));
  const changes = std.and(isNoisy, std.ge(work.paths, d.vec4f()));
  if (std.any(changes)) {
    const filtered = filteredSignal(x, y, layer, signal);
    signal.x = std.select(signal.x, filtered.x, changes);
    signal.y = std.select(signal.y, filtered.y, changes);
    signal.z = std.select(signal.z, filtered.z, changes);
    signal.w = std.select(signal.w, filtered.w, changes);
  }
  work.signals[1 - pass.source] = Four(signal);
}

/** One pass of the filter over a quad, with taps `pass.amount` pixels apart. */
export function filterSignals(column: number, y: number): void {
  "use gpu";
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    if (showsLayer(4 * column, y, layer)) filterLayer(4 * column, y, layer);
  }
}
