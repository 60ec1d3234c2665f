/** Adds samples to the film, and reads a layer's estimate back. */
import { d, std } from "typegpu";
import { SHADOW_GROUND } from "../../layout.ts";
import { buffers, pass, settings } from "../bindings.ts";
import type { PathSample } from "../transport/path.ts";
import type { Sight } from "../transport/sight.ts";
import { meanOf, sumOf } from "../vectors.ts";
import { BLURRED, MODEL_LAYER, ONE_FACE } from "./records.ts";

/** Columns `left` up to `right` and rows `top` up to `bottom` of the window. */
export const Square = d.struct({ left: d.i32, top: d.i32, right: d.i32, bottom: d.i32 });
export type Square = d.Infer<typeof Square>;

export function squareAt(left: number, top: number, side: number): Square {
  "use gpu";
  const right = std.min(left + side, pass.windowWidth);
  return Square({ left, top, right, bottom: std.min(top + side, pass.windowHeight) });
}

/** Of a column and row of the film's window. */
export function pixelIndex(x: number, y: number): number {
  "use gpu";
  return y * pass.windowWidth + x;
}

/** The nearest pixel of the window. */
export function nearestPixel(x: number, y: number): number {
  "use gpu";
  return pixelIndex(std.clamp(x, 0, pass.windowWidth - 1), std.clamp(y, 0, pass.windowHeight - 1));
}

/** Whether the backdrop's layer holds a caught shadow, and not light. */
export function backdropIsShadow(): boolean {
  "use gpu";
  return settings.ground === SHADOW_GROUND && settings.skyVisible === 0;
}

/** Whether the pixel's rays may each meet something else. */
export function isMixed(index: number): boolean {
  "use gpu";
  return buffers.film[index].root > 0 && (buffers.film[index].state & ONE_FACE) === 0;
}

export function clearSights(index: number): void {
  "use gpu";
  const pixel = buffers.film[index];
  pixel.rays = 0;
  pixel.backdropShare = 0;
  pixel.modelRays = 0;
  pixel.placeRays = 0;
  pixel.pane = 0;
  pixel.coverage = 0;
  pixel.unshadowed = d.vec3f();
  pixel.glow = d.vec3f();
  pixel.drawn = d.vec3f();
  pixel.plane = d.vec4f();
}

export function addSight(index: number, sight: Sight): void {
  "use gpu";
  const pixel = buffers.film[index];
  pixel.rays++;
  pixel.backdropShare += sight.backdropShare;
  if (!sight.onModel) return;
  pixel.modelRays += 1;
  if (!sight.onSubject) pixel.placeRays += 1;
  pixel.pane += sight.pane;
  pixel.coverage += sight.coverage;
  pixel.unshadowed = pixel.unshadowed.add(sight.unshadowed);
  pixel.glow = pixel.glow.add(sight.glow);
  pixel.drawn = pixel.drawn.add(sight.drawn);
  pixel.plane = pixel.plane.add(sight.plane.mul(sight.coverage));
}

/** Light, with its square in w. Both are weighted so that their sums over the sum of `weight` are a ratio's moments. */
function withSquare(light: d.v3f, weight: number): d.v4f {
  "use gpu";
  return d.vec4f(light, sumOf(light) * sumOf(light) / (weight + 1e-20));
}

export function addPath(index: number, sight: Sight, sample: PathSample, fog: d.v3f): void {
  "use gpu";
  const pixel = buffers.film[index];
  pixel.paths++;
  const unshadowed = std.select(d.vec3f(), sight.unshadowed, sight.onModel);
  pixel.litUnshadowed = pixel.litUnshadowed.add(d.vec4f(unshadowed, sample.sharpness));
  if (sight.backdropShare > 0) {
    let light = std.select(sample.light, d.vec3f(sample.shadow), backdropIsShadow());
    if (settings.fog > 0) light = d.vec3f(fog);
    pixel.backdropLight = pixel.backdropLight.add(withSquare(light, 3 * sight.backdropShare));
    pixel.litBackdropShare += sight.backdropShare;
  }
  if (!sight.onModel) return;
  pixel.light = pixel.light.add(withSquare(sample.light, sumOf(sight.unshadowed)));
}

export function sharpnessAt(index: number): number {
  "use gpu";
  return buffers.film[index].litUnshadowed.w / d.f32(std.max(buffers.film[index].paths, 1));
}

const BLURRED_WORTH = 0.3;

/** 1 where a pixel shows the subject, and `placeWorth` where it shows only scenery, sky or air. */
export function worthOf(index: number, placeWorth: number): number {
  "use gpu";
  const pixel = buffers.film[index];
  if ((pixel.state & BLURRED) !== 0) return placeWorth * BLURRED_WORTH;
  return pixel.placeRays > 0 && pixel.placeRays === pixel.modelRays ? placeWorth : d.f32(1);
}

/** One layer of a pixel: the ratio of its light to its unshadowed colour, and how far that can be trusted. */
export const Estimate = d.struct({
  ratio: d.vec3f,
  /** The ratio of the channels' sums, and its variance for one path. */
  mean: d.f32,
  variance: d.f32,
  /** How many paths fell on the layer, as far as its unshadowed colour tells. */
  paths: d.f32,
  /** What the ratio is multiplied by, over all channels. 0 where the pixel does not show the layer. */
  brightness: d.f32,
  /** The share of the pixel that the layer covers. */
  share: d.f32,
});
export type Estimate = d.Infer<typeof Estimate>;

function estimateFrom(light: d.v4f, lit: d.v3f, brightness: number, share: number): Estimate {
  "use gpu";
  const litSum = sumOf(lit) + 1e-20;
  const mean = sumOf(light.xyz) / litSum;
  const held = std.max(share, 0.02);
  return Estimate({
    ratio: std.select(d.vec3f(mean), light.xyz.div(lit.add(1e-30)), std.gt(lit, d.vec3f())),
    mean,
    variance: std.max(light.w / litSum - mean * mean, 0),
    paths: litSum > 1e-19 ? litSum * held / (3 * brightness) : d.f32(0),
    brightness,
    share: held,
  });
}

export function estimateOf(index: number, layer: number): Estimate {
  "use gpu";
  const pixel = buffers.film[index];
  const shown = layer === MODEL_LAYER ? pixel.modelRays : pixel.backdropShare;
  if (shown === 0) return Estimate();
  const perRay = 1 / d.f32(pixel.rays);
  const covered = pixel.coverage * perRay;
  if (layer !== MODEL_LAYER) {
    return estimateFrom(pixel.backdropLight, d.vec3f(pixel.litBackdropShare), shown * perRay, 1 - covered);
  }
  return estimateFrom(pixel.light, pixel.litUnshadowed.xyz, meanOf(pixel.unshadowed) * perRay + 1e-20, covered);
}
