import type { Encode } from "./encode.ts";

/** Encodes in a worker that runs `encoder_worker.ts`. The caller terminates the worker. */
export function workerEncoder(worker: Worker): Encode {
  // Comlink would wait for ever on a worker that has died.
  const waiting = new Set<(death: Error) => void>();
  let death: Error | undefined;
  worker.onerror = (event) => {
    event.preventDefault();
    death = new Error(`The encoder stopped: ${event.message}`);
    for (const reject of waiting) reject(death);
  };
  // @ts-types="comlink"
  const remote = import("comlink/dist/esm/comlink.mjs").then(({ wrap }) => ({ encode: wrap<Encode>(worker) }));

  return async (task) => {
    const { encode } = await remote;
    if (death) throw death;
    return new Promise((resolve, reject) => {
      waiting.add(reject);
      encode(task).then(resolve, reject).finally(() => waiting.delete(reject));
    });
  };
}
