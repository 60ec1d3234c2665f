/** Puts a pixel's layers together and makes its bytes. */
import {
  BACK_LAYER,
  DEVELOPED_COLOR,
  DEVELOPED_GLOW,
  DEVELOPED_PATHS,
  DEVELOPED_SIZE,
  FILM_BACK_GUIDE,
  FILM_COVERAGE,
  FILM_GLOW,
  FILM_GUIDE,
  FILM_LIT_COUNT,
  FILM_SEEN_COUNT,
  MAX_GLOW,
  MODEL_LAYER,
  WORK_CONFIDENCE,
} from "../layout.ts";
import { signalOf, workPixel } from "./denoise.ts";
import { backdropIsShadow, filmPixel } from "./film.ts";
import { pass, settings } from "./settings.ts";
import { mapTone, tone } from "./tone.ts";
import { buffers, f32, i32, max, min, sqrt } from "./vocabulary.ts";

function toByte(value: number): number {
  "use gpu";
  return i32(min(value, f32(1)) * 255 + 0.5);
}

function packTone(alpha: number): number {
  "use gpu";
  return toByte(tone.r) | (toByte(tone.g) << 8) | (toByte(tone.b) << 16) | (toByte(alpha) << 24);
}

export function developPixel(x: number, y: number): void {
  "use gpu";
  const film = buffers.film;
  const work = buffers.work;
  const pixel = filmPixel(x, y);
  const at = workPixel(x, y);
  const out = (y * pass.windowWidth + x) * DEVELOPED_SIZE;
  const perRay = 1 / max(film[pixel + FILM_SEEN_COUNT], f32(1));
  let alpha = film[pixel + FILM_COVERAGE] * perRay;
  let r = film[pixel + FILM_GLOW] * perRay;
  let g = film[pixel + FILM_GLOW + 1] * perRay;
  let b = film[pixel + FILM_GLOW + 2] * perRay;
  tone.r = sqrt(r / MAX_GLOW);
  tone.g = sqrt(g / MAX_GLOW);
  tone.b = sqrt(b / MAX_GLOW);
  buffers.developed[out + DEVELOPED_GLOW] = packTone(alpha);
  buffers.developed[out + DEVELOPED_PATHS] = i32(film[pixel + FILM_LIT_COUNT]);

  if (work[at + WORK_CONFIDENCE + MODEL_LAYER] >= 0) {
    const light = at + signalOf(MODEL_LAYER, pass.source);
    r += work[light] * film[pixel + FILM_GUIDE] * perRay;
    g += work[light + 1] * film[pixel + FILM_GUIDE + 1] * perRay;
    b += work[light + 2] * film[pixel + FILM_GUIDE + 2] * perRay;
  }
  let shadow = f32(0);
  if (work[at + WORK_CONFIDENCE + BACK_LAYER] >= 0) {
    const light = at + signalOf(BACK_LAYER, pass.source);
    const share = film[pixel + FILM_BACK_GUIDE] * perRay;
    if (backdropIsShadow()) {
      shadow = work[light] * share;
    } else {
      r += work[light] * share;
      g += work[light + 1] * share;
      b += work[light + 2] * share;
      alpha += share;
    }
  }

  // Glow and reflections in the open have no coverage of their own, so they get as much as shows them.
  const peak = max(r, max(g, b)) * settings.exposure;
  if (peak > alpha * MAX_GLOW) alpha = min(f32(1), max(alpha, settings.srgb === 0 ? peak : sqrt(peak)));
  const total = min(f32(1), alpha + shadow);
  buffers.developed[out + DEVELOPED_COLOR] = 0;
  if (toByte(total) === 0) return;
  tone.r = 0;
  tone.g = 0;
  tone.b = 0;
  if (alpha > 0) {
    tone.r = r / alpha;
    tone.g = g / alpha;
    tone.b = b / alpha;
    mapTone();
    const lit = min(f32(1), alpha / total);
    tone.r *= lit;
    tone.g *= lit;
    tone.b *= lit;
  }
  buffers.developed[out + DEVELOPED_COLOR] = packTone(total);
}
