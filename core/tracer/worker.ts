/** A tracer worker's entry module. */
import { bindInputs, developWindow, traceTile } from "./cpu/run_kernel.ts";
import { transferables } from "./cpu/transferables.ts";
import { finishPicture } from "./finish/finish_picture.ts";

const TASKS = { bindInputs, traceTile, developWindow, finishPicture };
export type Tasks = typeof TASKS;

const scope = globalThis as unknown as {
  onmessage: (event: { data: { task: keyof Tasks; parameters: unknown[] } }) => void;
  postMessage(message: unknown, transfer: Transferable[]): void;
};

scope.onmessage = ({ data: { task, parameters } }) => {
  const result = (TASKS[task] as (...parameters: unknown[]) => unknown)(...parameters);
  scope.postMessage(result, transferables(result));
};
