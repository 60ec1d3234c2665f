import { Renderer, type RendererHost } from "../../core/tracer/mod.ts";

let renderer: Renderer | undefined;

function gpu(): GPU {
  // Outside a desktop session, Mesa's device-select layer prints errors about a display that nothing here needs.
  if (!Deno.env.has("XDG_RUNTIME_DIR")) Deno.env.set("NODEVICE_SELECT", "1");
  return navigator.gpu;
}

export function rendererHost(threads: number): RendererHost {
  return {
    spawnWorker: () => new Worker(import.meta.resolve("../../core/tracer/worker.ts"), { type: "module" }),
    threads,
    gpu,
    now: () => performance.now(),
    // A turn of the event loop, in which Ctrl-C is heard.
    pause: () => new Promise((resolve) => setImmediate(resolve)),
  };
}

/** The process's one renderer. The first call decides its threads. */
export function sharedRenderer(threads: number = navigator.hardwareConcurrency): Renderer {
  const openKernel = async () => (await import("../gpu/kernel_process.ts")).openKernelProcess();
  return renderer ??= new Renderer({ ...rendererHost(threads), openKernel });
}
