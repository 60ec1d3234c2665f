/** The passes that cast rays through a pixel of the film's window. */
import {
  FACE_FLAGS,
  FILM_BACK_GUIDE,
  FILM_COVERAGE,
  FILM_GLOW,
  FILM_GUIDE,
  FILM_LIT_COUNT,
  FILM_LIT_TARGET,
  FILM_PLANE,
  FILM_SEEN_COUNT,
  LIFT,
  OPAQUE,
  SHADOW_GROUND,
} from "../layout.ts";
import { aim } from "./camera.ts";
import { addLit, addSeen, filmPixel } from "./film.ts";
import { picked, walkLayers } from "./layers.ts";
import { startPath, tracePath } from "./path.ts";
import { drawPixelPair, random, startPixel, startSample } from "./sampler.ts";
import { pass, settings } from "./settings.ts";
import { sample, segment } from "./state.ts";
import { abs, buffers, f32, i32, max, min, sqrt } from "./vocabulary.ts";

/** A hair off centre, so that rays along a texel's edge all fall on the same side of it. */
const CENTRE = 0.5009765625;

function aimSample(x: number, y: number, index: number): void {
  "use gpu";
  startSample(index);
  random.u = CENTRE;
  random.v = CENTRE;
  if (settings.antialias !== 0) drawPixelPair();
  aim.x = f32(pass.windowX + x) + random.u;
  aim.y = f32(pass.windowY + y) + random.v;
}

/** Traces paths until the pixel has `pass.amount`, or the fewer that it was planned to have. */
export function tracePixel(x: number, y: number): void {
  "use gpu";
  const film = buffers.film;
  const pixel = filmPixel(x, y);
  const target = i32(film[pixel + FILM_LIT_TARGET]);
  const first = i32(film[pixel + FILM_LIT_COUNT]);
  const end = target > 0 ? min(target, pass.amount) : pass.amount;
  if (first >= end) return;
  const seen = i32(film[pixel + FILM_SEEN_COUNT]);
  startPixel(x, y);
  for (let index = first; index < end; index++) {
    aimSample(x, y, index);
    tracePath();
    if (index >= seen) addSeen(pixel);
    addLit(pixel);
  }
  film[pixel + FILM_LIT_COUNT] = f32(end);
  film[pixel + FILM_SEEN_COUNT] = f32(max(seen, end));
}

/** How far `sample` is from the pixel's mean, roughly as the eye sees it. */
function contrastWithMean(pixel: number): number {
  "use gpu";
  const film = buffers.film;
  const perRay = 1 / film[pixel + FILM_SEEN_COUNT];
  const model = f32(sample.onModel);
  let contrast = abs(sample.coverage * model - film[pixel + FILM_COVERAGE] * perRay) * 0.6;
  if (settings.ground !== SHADOW_GROUND) {
    contrast = max(contrast, abs(sample.backGuide - film[pixel + FILM_BACK_GUIDE] * perRay) * 0.6);
  }
  const r = sqrt((film[pixel + FILM_GUIDE] + film[pixel + FILM_GLOW]) * perRay);
  const g = sqrt((film[pixel + FILM_GUIDE + 1] + film[pixel + FILM_GLOW + 1]) * perRay);
  const b = sqrt((film[pixel + FILM_GUIDE + 2] + film[pixel + FILM_GLOW + 2]) * perRay);
  contrast = max(contrast, abs(sqrt((sample.guideR + sample.glowR) * model) - r));
  contrast = max(contrast, abs(sqrt((sample.guideG + sample.glowG) * model) - g));
  return max(contrast, abs(sqrt((sample.guideB + sample.glowB) * model) - b));
}

/** Gives a pixel with an edge in it more camera rays, which cost far less than paths. */
export function refineEdges(x: number, y: number): void {
  "use gpu";
  const film = buffers.film;
  const pixel = filmPixel(x, y);
  const seen = i32(film[pixel + FILM_SEEN_COUNT]);
  startPixel(x, y);
  // An edge that crosses the pixel, however little of it, parts one corner from the rest.
  let contrast = f32(0);
  let onlyFace = 0;
  for (let corner = 0; corner < 4; corner++) {
    startSample(corner);
    aim.x = f32(pass.windowX + x + (corner & 1));
    aim.y = f32(pass.windowY + y + (corner >> 1));
    startPath(settings.root);
    const found = walkLayers();
    const face = found && picked.layers === 1 && segment.g === 0 ? picked.face : 0;
    onlyFace = corner === 0 || face === onlyFace ? face : 0;
    contrast = max(contrast, contrastWithMean(pixel));
  }
  let end = 1;
  while (f32(end) < contrast * settings.raysPerContrast && end < settings.maxRays) end *= 2;
  if (end <= seen) return;
  const root = onlyFace > 0 && coversPixel(pixel, onlyFace) ? -picked.primitive : settings.root;
  for (let index = seen; index < end; index++) {
    aimSample(x, y, index);
    startPath(root);
    walkLayers();
    addSeen(pixel);
  }
  film[pixel + FILM_SEEN_COUNT] = f32(end);
}

/** Whether every ray so far met the plane of this solid face, so that only its texels are left to resolve. */
function coversPixel(pixel: number, face: number): boolean {
  "use gpu";
  const film = buffers.film;
  const offset = film[pixel + FILM_PLANE + 3] / film[pixel + FILM_SEEN_COUNT];
  return (buffers.ints[face + FACE_FLAGS] & OPAQUE) !== 0 && settings.focusDistance === 0 &&
    abs(offset - sample.planeOffset) < LIFT;
}
