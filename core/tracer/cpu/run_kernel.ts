/** Runs the kernel on this thread. */
import type { Rect } from "../../math/rectangles.ts";
import { DEVELOPED_SIZE, FILM_LIT_COUNT, FILM_SIZE, WORK_SIZE } from "../layout.ts";
import { grainOf, type Pass } from "../schedule.ts";
// @ts-types="../kernel/mod.ts"
import { kernel } from "./kernel.generated.js";

const { buffers, pass, entryPoints } = kernel;
export const { bindInputs } = kernel;

function runPasses(window: Rect, film: Float32Array<ArrayBuffer>, passes: Pass[]): void {
  buffers.film = film;
  pass.windowX = window.x;
  pass.windowY = window.y;
  pass.windowWidth = window.width;
  pass.windowHeight = window.height;
  for (const step of passes) {
    pass.amount = step.amount ?? 0;
    pass.source = step.source ?? 0;
    const entry = entryPoints[step.entry];
    const columns = Math.ceil(window.width / grainOf(step)), rows = Math.ceil(window.height / grainOf(step));
    for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) entry(x, y);
  }
}

export interface TracedTile {
  film: Float32Array<ArrayBuffer>;
  /** The most paths that any of its pixels has. */
  paths: number;
}

/** Adds to a tile's film, or starts one. */
export function traceTile(window: Rect, passes: Pass[], begun?: Float32Array<ArrayBuffer>): TracedTile {
  const film = begun ?? new Float32Array(window.width * window.height * FILM_SIZE);
  runPasses(window, film, passes);
  let paths = 0;
  for (let at = FILM_LIT_COUNT; at < film.length; at += FILM_SIZE) paths = Math.max(paths, film[at]);
  return { film, paths };
}

export function developWindow(window: Rect, passes: Pass[], film: Float32Array<ArrayBuffer>): Int32Array<ArrayBuffer> {
  const pixels = window.width * window.height;
  if (buffers.work.length < pixels * WORK_SIZE) buffers.work = new Float32Array(pixels * WORK_SIZE);
  buffers.developed = new Int32Array(pixels * DEVELOPED_SIZE);
  runPasses(window, film, passes);
  return buffers.developed;
}
