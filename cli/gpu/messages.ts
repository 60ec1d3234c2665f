/** What the command and its GPU process say to each other, over a pair of pipes. */
import { deserialize, serialize } from "node:v8";
import type { DeviceKernel } from "../../core/tracer/mod.ts";

/** A method of the kernel. Only `idle` and `readDeveloped` get a reply, which also tells of a fault in those before. */
export type Call = [method: Exclude<keyof DeviceKernel, "lost" | "maxWindowPixels" | "close">, ...args: unknown[]];
export interface Reply {
  value?: unknown;
  error?: string;
}

/** For each buffer, how many chunks are as they were in the last inputs, and the chunks after them. */
export type InputChanges = Record<string, { kept: number; added: Int32Array[] }>;

/** Each message is led by its length. A write fails only where the other side has ended, which the reader hears. */
export function sender<Message>(stream: WritableStream<Uint8Array>): (message: Message) => Promise<void> {
  const writer = stream.getWriter();
  return async (message) => {
    const bytes = serialize(message), length = new Uint8Array(Uint32Array.of(bytes.length).buffer);
    await Promise.allSettled([writer.write(length), writer.write(bytes)]);
  };
}

/** Ends with the stream, even in the middle of a message. */
export async function* received<Message>(stream: ReadableStream<Uint8Array>): AsyncGenerator<Message, undefined> {
  const reader = stream.getReader({ mode: "byob" });
  const read = async (count: number) => {
    const { value } = await reader.read(new Uint8Array(count), { min: count });
    return value?.length === count ? value : undefined;
  };
  while (true) {
    const length = await read(4), bytes = length && await read(new Uint32Array(length.buffer)[0]);
    if (!bytes) return;
    yield deserialize(bytes);
  }
}
