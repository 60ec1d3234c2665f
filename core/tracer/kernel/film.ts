/** Adds samples to the film, and reads a layer's estimate back. */
import {
  FILM_BACK_GUIDE,
  FILM_BACK_LIGHT,
  FILM_BACK_LIT_GUIDE,
  FILM_BACK_SQUARES,
  FILM_COVERAGE,
  FILM_GLOW,
  FILM_GUIDE,
  FILM_LIGHT,
  FILM_LIT_GUIDE,
  FILM_PLANE,
  FILM_SEEN_COUNT,
  FILM_SIZE,
  FILM_SQUARES,
  MODEL_LAYER,
  SHADOW_GROUND,
} from "../layout.ts";
import { pass, settings } from "./settings.ts";
import { sample } from "./state.ts";
import { buffers, f32, FLOAT, max, register } from "./vocabulary.ts";

export function filmPixel(x: number, y: number): number {
  "use gpu";
  return (y * pass.windowWidth + x) * FILM_SIZE;
}

/** Whether the backdrop's layer holds a caught shadow, and not light. */
export function backdropIsShadow(): boolean {
  "use gpu";
  return settings.ground === SHADOW_GROUND && settings.skyVisible === 0;
}

export function addSeen(pixel: number): void {
  "use gpu";
  const film = buffers.film;
  film[pixel + FILM_BACK_GUIDE] += sample.backGuide;
  if (sample.onModel === 0) return;
  film[pixel + FILM_GUIDE] += sample.guideR;
  film[pixel + FILM_GUIDE + 1] += sample.guideG;
  film[pixel + FILM_GUIDE + 2] += sample.guideB;
  film[pixel + FILM_GLOW] += sample.glowR;
  film[pixel + FILM_GLOW + 1] += sample.glowG;
  film[pixel + FILM_GLOW + 2] += sample.glowB;
  film[pixel + FILM_COVERAGE] += sample.coverage;
  film[pixel + FILM_PLANE] += sample.planeX * sample.coverage;
  film[pixel + FILM_PLANE + 1] += sample.planeY * sample.coverage;
  film[pixel + FILM_PLANE + 2] += sample.planeZ * sample.coverage;
  film[pixel + FILM_PLANE + 3] += sample.planeOffset * sample.coverage;
}

export function addLit(pixel: number): void {
  "use gpu";
  const film = buffers.film;
  if (sample.backGuide > 0) {
    const back = sample.backR + sample.backG + sample.backB;
    film[pixel + FILM_BACK_LIGHT] += sample.backR;
    film[pixel + FILM_BACK_LIGHT + 1] += sample.backG;
    film[pixel + FILM_BACK_LIGHT + 2] += sample.backB;
    film[pixel + FILM_BACK_LIT_GUIDE] += sample.backGuide;
    film[pixel + FILM_BACK_SQUARES] += back * back / (3 * sample.backGuide);
  }
  if (sample.onModel === 0) return;
  const light = sample.lightR + sample.lightG + sample.lightB;
  film[pixel + FILM_LIGHT] += sample.lightR;
  film[pixel + FILM_LIGHT + 1] += sample.lightG;
  film[pixel + FILM_LIGHT + 2] += sample.lightB;
  film[pixel + FILM_LIT_GUIDE] += sample.guideR;
  film[pixel + FILM_LIT_GUIDE + 1] += sample.guideG;
  film[pixel + FILM_LIT_GUIDE + 2] += sample.guideB;
  film[pixel + FILM_SQUARES] += light * light / (sample.guideR + sample.guideG + sample.guideB + 1e-20);
}

/** One layer of a pixel: its light over its guide, and how far that can be trusted. */
export const estimate = register({
  r: FLOAT,
  g: FLOAT,
  b: FLOAT,
  /** Of the channels' sum, and the variance of that for one path. */
  mean: FLOAT,
  variance: FLOAT,
  /** How many paths fell on the layer, as far as the guides tell. */
  paths: FLOAT,
  /** The guide's mean over all camera rays and channels. */
  guide: FLOAT,
  /** The share of the pixel that the layer covers. */
  share: FLOAT,
});

export function readEstimate(pixel: number, layer: number): void {
  "use gpu";
  const film = buffers.film;
  const seen = max(film[pixel + FILM_SEEN_COUNT], f32(1));
  const model = layer === MODEL_LAYER;
  // The backdrop's guide is grey: one word stands for all three channels.
  const next = model ? 1 : 0;
  const guides = pixel + (model ? FILM_GUIDE : FILM_BACK_GUIDE);
  estimate.guide = (film[guides] + film[guides + next] + film[guides + next + next]) / (3 * seen);
  estimate.paths = 0;
  if (estimate.guide === 0) return;
  const light = pixel + (model ? FILM_LIGHT : FILM_BACK_LIGHT);
  const lit = pixel + (model ? FILM_LIT_GUIDE : FILM_BACK_LIT_GUIDE);
  const litGuide = film[lit] + film[lit + next] + film[lit + next + next] + 1e-20;
  const mean = (film[light] + film[light + 1] + film[light + 2]) / litGuide;
  estimate.mean = mean;
  estimate.r = film[lit] > 0 ? film[light] / film[lit] : mean;
  estimate.g = film[lit + next] > 0 ? film[light + 1] / film[lit + next] : mean;
  estimate.b = film[lit + next + next] > 0 ? film[light + 2] / film[lit + next + next] : mean;
  estimate.variance = max(f32(0), film[pixel + (model ? FILM_SQUARES : FILM_BACK_SQUARES)] / litGuide - mean * mean);
  const covered = film[pixel + FILM_COVERAGE] / seen;
  estimate.share = max(model ? covered : 1 - covered, 0.02);
  if (litGuide > 1e-19) estimate.paths = litGuide * estimate.share / (3 * estimate.guide);
}
