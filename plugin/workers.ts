/** The workers, whose code the build puts inside the plugin's one file. */
import type { RendererHost } from "../core/tracer/mod.ts";
import type { Lifetime } from "./lifetime.ts";

declare const WORKER_CODE: Record<"tracer" | "encoder", string>;

/** Well under the 50 ms at which a task is felt as a stutter. */
const SLICE_MS = 8;

export function workerStarter(lifetime: Lifetime, kind: keyof typeof WORKER_CODE): () => Worker {
  let url: string | undefined;
  lifetime.atEnd(() => url && URL.revokeObjectURL(url));
  return () => {
    url ??= URL.createObjectURL(new Blob([WORKER_CODE[kind]], { type: "text/javascript" }));
    return new Worker(url, { name: `Blockshot ${kind}` });
  };
}

export function rendererHost(lifetime: Lifetime): RendererHost {
  const cores = navigator.hardwareConcurrency;
  return {
    spawnWorker: workerStarter(lifetime, "tracer"),
    // One core is left to the editor, where there is one to spare.
    threads: cores > 4 ? cores - 1 : cores,
    gpu: () => navigator.gpu,
    now: () => performance.now(),
    pause,
  };
}

let sliceStart = 0;

/** Gives the editor a turn once a slice of time is used up. Not a timer, which a hidden window slows to a crawl. */
export async function pause(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  sliceStart = performance.now();
}
