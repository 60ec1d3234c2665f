/** Workers that encode a clip's frames. Another starts only when all are busy. */
import { type Encode, workerEncoder } from "../../core/export/mod.ts";

export function encoderPool(most: number): { encode: Encode } & Disposable {
  const encoders: { worker: Worker; encode: Encode; tasks: number }[] = [];
  const start = () => {
    const worker = new Worker(import.meta.resolve("../../core/export/encoder_worker.ts"), { type: "module" });
    return encoders[encoders.push({ worker, encode: workerEncoder(worker), tasks: 0 }) - 1];
  };
  start();
  return {
    encode(task) {
      const idlest = encoders.reduce((least, next) => next.tasks < least.tasks ? next : least);
      const encoder = idlest.tasks > 0 && encoders.length < most ? start() : idlest;
      encoder.tasks++;
      return encoder.encode(task).finally(() => encoder.tasks--);
    },
    [Symbol.dispose]: () => encoders.forEach(({ worker }) => worker.terminate()),
  };
}
