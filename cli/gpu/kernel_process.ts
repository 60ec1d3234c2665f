/** The GPU's kernel in a process of its own. Deno panics when a device is lost, and that must not end the command. */
import { fileURLToPath } from "node:url";
import { type DeviceKernel, keptChunks, type KernelInputs } from "../../core/tracer/mod.ts";
import { type Call, type InputChanges, received, type Reply, sender } from "./messages.ts";

const ownFile = (path: string) => fileURLToPath(import.meta.resolve(path));

/** Undefined where there is no `deno` on PATH, or Deno will not start it, as under LD_LIBRARY_PATH. */
function spawn(): Deno.ChildProcess | undefined {
  const flags = ["--quiet", "--no-prompt", "--no-check", "--frozen", `--lock=${ownFile("../../deno.lock")}`];
  const args = ["run", ...flags, `--config=${ownFile("../../deno.json")}`, ownFile("./process.ts")];
  try {
    return new Deno.Command("deno", { args, stdin: "piped", stdout: "piped", stderr: "null" }).spawn();
  } catch {
    return undefined;
  }
}

export async function openKernelProcess(): Promise<DeviceKernel | undefined> {
  const child = spawn();
  if (!child) return undefined;
  const send = sender<Call>(child.stdin), replies = received<Reply>(child.stdout);
  let held: Partial<KernelInputs> = {};

  async function answer<Value>(): Promise<Value> {
    const { value: reply } = await replies.next().catch(() => ({ value: undefined }));
    if (!reply) throw new Error(`its device was lost (exit code ${(await child!.status).code})`);
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value as Value;
  }

  return {
    maxWindowPixels: await answer(),
    lost: child.status,
    bindInputs(inputs) {
      const changes: InputChanges = {};
      for (const [name, chunks] of Object.entries(inputs)) {
        const kept = keptChunks(chunks, held[name as keyof KernelInputs]);
        changes[name] = { kept, added: chunks.slice(kept) };
      }
      held = { ...inputs };
      send(["bindInputs", changes]);
    },
    startFilm: (...args) => void send(["startFilm", ...args]),
    dispatch: (...args) => void send(["dispatch", ...args]),
    idle: () => (send(["idle"]), answer()),
    // A copy, since what is read shares its buffer with the rest of the message.
    readDeveloped: async () => (send(["readDeveloped"]), new Int32Array(await answer<Int32Array>())),
    close: () => void child[Symbol.asyncDispose](),
  };
}
