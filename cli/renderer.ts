import { Renderer } from "../core/tracer/renderer.ts";

let renderer: Renderer | undefined;

/** The process's one renderer. The first call decides its threads. */
export function sharedRenderer(threads: number = navigator.hardwareConcurrency): Renderer {
  return renderer ??= new Renderer({
    spawnWorker: () => new Worker(import.meta.resolve("../core/tracer/worker.ts"), { type: "module" }),
    threads,
    gpu: () => navigator.gpu,
    now: () => performance.now(),
  });
}
