/** The entry point of the GPU's process. It has no permissions, and ends when the command closes its input. */
import { type KernelInputs, openDeviceKernel } from "../../core/tracer/mod.ts";
import { type Call, type InputChanges, received, type Reply, sender } from "./messages.ts";

const reply = sender<Reply>(Deno.stdout.writable);
const kernel = await openDeviceKernel(navigator.gpu).catch(async ({ message }) => {
  await reply({ error: message });
  return Deno.exit(1);
});
let isLost = false;
kernel.lost.then(() => isLost = true);
await reply({ value: kernel.maxWindowPixels });

const inputs: Record<string, Int32Array[]> = {};

let error: string | undefined;

function bindInputs(changes: InputChanges): void {
  error = undefined;
  for (const [name, { kept, added }] of Object.entries(changes)) {
    inputs[name] = [...inputs[name]?.slice(0, kept) ?? [], ...added];
  }
  kernel.bindInputs(inputs as KernelInputs);
}

for await (const [method, ...args] of received<Call>(Deno.stdin.readable)) {
  let value;
  try {
    if (method === "bindInputs") bindInputs(args[0] as InputChanges);
    else if (error === undefined) value = await Reflect.apply(kernel[method], kernel, args);
  } catch (cause) {
    error = (cause as Error).message;
  }
  if (method !== "idle" && method !== "readDeveloped") continue;
  await reply({ value, error });
  if (isLost) break;
}
Deno.exit();
