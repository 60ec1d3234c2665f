/** Reads the film into the denoiser's workspace, and works out how noisy each pixel is. */
import { d, std } from "typegpu";
import { FAR } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import { lengthSquared } from "../vectors.ts";
import { type Estimate, estimateOf, isMixed, pixelIndex, sharpnessAt, worthOf } from "./film.ts";
import {
  addScaled,
  difference,
  lengthsSquared,
  quadIndex,
  sharpnessAround,
  signalAt,
  tapAt,
  transposed,
  trustAt,
} from "./quads.ts";
import { BACKDROP_LAYER, Four, MODEL_LAYER, WorkQuad } from "./records.ts";

/** `paths` of a layer that the pixel does not show. */
const ABSENT = -1;
const FIREFLY_DOUBT = 17;
const STRATIFIED_GAIN = 0.6;
/** Up to this many paths, all of a pixel's variance is taken from its neighbours. */
const FEW_PATHS = 1.1;
/** Scenery has few paths, whose pattern would show through a filter as narrow as the subject's. */
const PLACE_SHARPNESS = 0.3;
/** A pixel on an edge is like none of its neighbours. With few paths it must still lean on them, or be a speck. */
const EDGE_GAP_A_PATH = 0.5;
/** The variance of a ratio that no path found. */
const UNKNOWN_VARIANCE = 0.1;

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

function loadLayer(left: number, y: number, layer: number): void {
  "use gpu";
  const signals = d.arrayOf(d.vec4f, 4)();
  const paths = d.vec4f(ABSENT);
  for (let lane = 0; lane < std.min(4, pass.windowWidth - left); lane++) {
    const estimate = estimateOf(pixelIndex(left + lane, y), layer);
    if (estimate.brightness === 0) continue;
    signals[lane] = signalOf(estimate, layer);
    paths[lane] = estimate.paths;
  }
  const loaded = buffers.work[quadIndex(left, y)].layers[layer];
  loaded.paths = d.vec4f(paths);
  loaded.signals[0] = transposed(signals);
  loaded.signals[1] = Four();
}

/** Fills a quad's first signals, with the variance of one path. */
export function loadSignals(column: number, y: number): void {
  "use gpu";
  if (column + y === 0) buffers.work[0] = WorkQuad();
  const left = 4 * column;
  const planes = d.arrayOf(d.vec4f, 4)();
  const sharpness = d.vec4f();
  const mostSurfaceGap = d.vec4f(FAR);
  for (let lane = 0; lane < std.min(4, pass.windowWidth - left); lane++) {
    const index = pixelIndex(left + lane, y);
    planes[lane] = buffers.film[index].plane.div(buffers.film[index].coverage + 1e-12);
    sharpness[lane] = sharpnessAt(index) * worthOf(index, PLACE_SHARPNESS);
    const isOnEdge = isMixed(index) && buffers.film[index].edgeRays > 0;
    if (isOnEdge) mostSurfaceGap[lane] = EDGE_GAP_A_PATH * d.f32(buffers.film[index].paths);
  }
  buffers.work[quadIndex(left, y)].plane = transposed(planes);
  buffers.work[quadIndex(left, y)].sharpness = d.vec4f(sharpness);
  buffers.work[quadIndex(left, y)].mostSurfaceGap = d.vec4f(mostSurfaceGap);
  loadLayer(left, y, MODEL_LAYER);
  loadLayer(left, y, BACKDROP_LAYER);
}

/** A pixel's eight neighbours come in opposite pairs. The first of each is this far across and down. */
export function pairOffset(pair: number, stride: number): d.v2i {
  "use gpu";
  return d.vec2i(pair === 0 ? stride : (pair - 2) * stride, pair === 0 ? 0 : stride);
}

export function showsLayer(x: number, y: number, layer: number): boolean {
  "use gpu";
  return std.any(std.ge(buffers.work[quadIndex(x, y)].layers[layer].paths, d.vec4f()));
}

/** The variance of the mean of `paths` paths, from that of one: the pixel's own, and as pooled around it. */
function varianceOfMean(own: d.v4f, pooled: d.v4f, paths: d.v4f): d.v4f {
  "use gpu";
  // A pixel far noisier than its neighbours holds a firefly. Its variance is raised, or it would pass for a detail.
  const ofOnePath = std.max(pooled, own.sub(pooled.mul(2)).mul(FIREFLY_DOUBT));
  // Stratified paths converge faster than independent ones.
  const gain = std.sqrt(std.sqrt(paths.mul(STRATIFIED_GAIN).add(1)));
  return ofOnePath.div(std.max(paths.sub(1), d.vec4f(0.5)).mul(gain));
}

/** Writes a layer's second signal: the first, with the variance of its mean. */
function poolLayer(x: number, y: number, layer: number): void {
  "use gpu";
  const quad = buffers.work[quadIndex(x, y)];
  const own = Four(quad.layers[layer].signals[0]);
  const paths = std.max(quad.layers[layer].paths, d.vec4f());
  let variances = d.vec4f(own.w);
  let count = std.saturate(paths).add(1e-6);
  let sharpness = d.vec4f(quad.sharpness);
  let bends = d.vec4f();
  let pairs = d.vec4f(1e-6);
  for (let pair = 0; pair < 4; pair++) {
    const offset = pairOffset(pair, 1);
    const oneTap = tapAt(x + offset.x, y + offset.y);
    const twoTap = tapAt(x - offset.x, y - offset.y);
    const one = signalAt(oneTap, layer, 0);
    const two = signalAt(twoTap, layer, 0);
    const oneTrust = trustAt(oneTap, layer);
    const twoTrust = trustAt(twoTap, layer);
    variances = variances.add(one.w).add(two.w);
    count = count.add(oneTrust).add(twoTrust);
    sharpness = sharpness.add(sharpnessAround(oneTap)).add(sharpnessAround(twoTap));
    const bend = addScaled(difference(one, own), difference(two, own), d.vec4f(1));
    bends = bends.add(lengthsSquared(bend).mul(oneTrust).mul(twoTrust));
    pairs = pairs.add(oneTrust.mul(twoTrust));
  }
  // A single path says nothing of its own variance, so the difference from the neighbours stands in. A bend has the
  // variance of six pixels, in each of three channels.
  const ofNeighbours = bends.div(pairs.mul(18));
  let few = std.saturate(d.vec4f(FEW_PATHS).div(paths.add(1e-6)));
  // In a sky image, what differs from its neighbours is a cloud or a star.
  if (layer === BACKDROP_LAYER && settings.skyVisible !== 0 && settings.skyWidth > 0) few = d.vec4f();
  const variance = std.mix(varianceOfMean(own.w, variances.div(count), paths), ofNeighbours, few);
  const unknown = std.saturate(d.vec4f(1).sub(paths)).mul(UNKNOWN_VARIANCE);
  own.w = std.select(d.vec4f(), variance.add(unknown), std.ge(quad.layers[layer].paths, d.vec4f()));
  quad.layers[layer].signals[1] = Four(own);
  quad.pooledSharpness = sharpness.div(9);
}

export function poolVariance(column: number, y: number): void {
  "use gpu";
  for (let layer = MODEL_LAYER; layer <= BACKDROP_LAYER; layer++) {
    if (showsLayer(4 * column, y, layer)) poolLayer(4 * column, y, layer);
  }
}
