/** Animated PNG, a frame at a time. */
import type { Bytes, ClipFrame } from "../encode.ts";
import { joined, pngChunk } from "./chunks.ts";
import { pngData, pngEnd, pngHead } from "./png.ts";

const MAX_DELAY_TERM = 0xffff;

export async function encodeApngFrame({ picture, index, count, fps }: ClipFrame): Promise<Bytes> {
  const data = await pngData(picture);
  // The place is 0, 0; the two zeros after the delay make the frame replace the one before.
  const control = pngChunk(
    "fcTL",
    [Math.max(0, 2 * index - 1), picture.width, picture.height, 0, 0, delayFraction(fps)],
    new Uint8Array(2),
  );
  const parts = index === 0
    ? [pngHead(picture), pngChunk("acTL", [count, 0]), control, pngChunk("IDAT", [], data)]
    : [control, pngChunk("fdAT", [2 * index], data)];
  if (index === count - 1) parts.push(pngEnd());
  return joined(parts);
}

/** Seconds a frame as two 16-bit terms in one word, exact for whole rates. */
function delayFraction(fps: number): number {
  const numerator = Number.isInteger(fps) ? 1 : Math.floor(MAX_DELAY_TERM / Math.max(fps, 1));
  return numerator * 0x10000 + Math.round(numerator * fps);
}
