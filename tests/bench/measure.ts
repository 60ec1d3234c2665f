/** Clocks and gauges that the benchmarks share. */
import { fileURLToPath } from "node:url";
import type { Picture } from "../../core/mod.ts";
import { succeeded } from "../cli/sandbox.ts";

export const SHARED = fileURLToPath(new URL("../../../shared/", import.meta.url));
export const MODELS = `${SHARED}models/real/`;

export const rounded = (value: number, digits = 2) => Number(value.toFixed(digits));

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median, in milliseconds, after a run that fills the caches. */
export async function timed(runs: number, work: () => Promise<unknown>): Promise<number> {
  await work();
  const times = [];
  while (times.length < runs) times.push(await milliseconds(work));
  return Math.round(times.sort((a, b) => a - b)[runs >> 1]);
}

/**
 * The RMSE against the converged picture, on a white page. The two references' own noise is independent, so it drops
 * out.
 */
export function errorOf(picture: Picture, [one, two]: Picture[]): number {
  const shown = ({ pixels }: Picture, at: number) => (255 - pixels[at]) * pixels[at | 3] / 255;
  let sum = 0;
  for (let at = 0; at < picture.pixels.length; at++) {
    sum += (shown(picture, at) - shown(one, at)) * (shown(picture, at) - shown(two, at));
  }
  return Math.sqrt(sum / (picture.pixels.length * 3 / 4));
}

/** As Linux records it. */
export async function peakMegabytes(process: Deno.ChildProcess): Promise<number> {
  let kilobytes = 0;
  const look = () =>
    Deno.readTextFile(`/proc/${process.pid}/status`)
      .then((status) => kilobytes = Number(/VmHWM:\s+(\d+)/.exec(status)?.[1] ?? kilobytes), () => {});
  const timer = setInterval(look, 50);
  await succeeded(process).finally(() => clearInterval(timer));
  return Math.round(kilobytes / 1024);
}
