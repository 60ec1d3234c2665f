import type { TracerWorker } from "../tracer/job.ts";
import type { Bytes, Encode, EncodeTask } from "./encode.ts";

export type EncodeRequest = { id: number; task: EncodeTask };
export type EncodeReply = { id: number; bytes: Bytes } | { id: number; failure: string };

/** Encodes in a worker that runs `encoder_worker.ts`. The caller terminates the worker. */
export function workerEncoder(worker: TracerWorker): Encode {
  const waiting = new Map<number, PromiseWithResolvers<Bytes>>();
  let nextId = 0;
  let death: Error | undefined;

  worker.onmessage = ({ data: reply }: { data: EncodeReply }) => {
    if ("bytes" in reply) waiting.get(reply.id)?.resolve(reply.bytes);
    else waiting.get(reply.id)?.reject(new Error(`The picture could not be encoded: ${reply.failure}`));
    waiting.delete(reply.id);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    death = new Error(`The encoder stopped: ${event.message}`);
    for (const { reject } of waiting.values()) reject(death);
  };

  return (task) => {
    if (death) return Promise.reject(death);
    const reply = Promise.withResolvers<Bytes>();
    waiting.set(nextId, reply);
    worker.postMessage({ id: nextId++, task } satisfies EncodeRequest, []);
    return reply.promise;
  };
}
