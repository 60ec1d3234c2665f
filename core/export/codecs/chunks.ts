/** The pieces that files are put together from. */
import crc32 from "crc-32";
import type { Bytes } from "../encode.ts";

export const ascii = (text: string): Bytes => new TextEncoder().encode(text);

/** One character for each byte. */
export const latin1 = (bytes: Uint8Array): string => new TextDecoder("latin1").decode(bytes);

export function joined(parts: ArrayLike<number>[]): Bytes {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function areSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function pngChunk(type: string, words: number[], tail: Uint8Array = new Uint8Array()): Bytes {
  const end = 8 + 4 * words.length + tail.length;
  const bytes = new Uint8Array(end + 4);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, end - 8);
  bytes.set(ascii(type), 4);
  words.forEach((word, i) => view.setUint32(8 + 4 * i, word));
  bytes.set(tail, end - tail.length);
  view.setInt32(end, crc32.buf(bytes.subarray(4, end)));
  return bytes;
}
