/** Clocks and gauges that the benchmarks share. */
import { fileURLToPath } from "node:url";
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
