import { Renderer } from "../../core/tracer/renderer.ts";

/** A renderer on real workers. Dispose of it, or declare it with `using`. */
export function testRenderer(host = {}) {
  const renderer = new Renderer({
    spawnWorker: () => new Worker(new URL("../../core/tracer/worker.ts", import.meta.url), { type: "module" }),
    threads: 2,
    now: () => performance.now(),
    ...host,
  });
  return Object.assign(renderer, { [Symbol.dispose]: () => renderer.dispose() });
}
