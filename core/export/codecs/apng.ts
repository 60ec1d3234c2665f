/** Wraps ordinary PNGs as the frames of an animated one, a frame at a time. */
import type { Bytes, ClipFrame } from "../encode.ts";
import { joined, pngChunk } from "./chunks.ts";
import { encodePng } from "./png.ts";

/** The signature and IHDR. */
const HEAD_BYTES = 33;
/** A chunk's length, type and checksum. */
const CHUNK_BYTES = 12;
const MAX_DELAY_TERM = 0xffff;

export function encodeApngFrame({ picture, index, count, fps }: ClipFrame): Bytes {
  const png = encodePng(picture);
  const idatEnd = HEAD_BYTES + CHUNK_BYTES + new DataView(png.buffer, png.byteOffset).getUint32(HEAD_BYTES);
  const idat = png.subarray(HEAD_BYTES, idatEnd);
  // The place is 0, 0; the two zeros after the delay make the frame replace the one before.
  const control = pngChunk(
    "fcTL",
    [Math.max(0, 2 * index - 1), picture.width, picture.height, 0, 0, delayFraction(fps)],
    new Uint8Array(2),
  );
  const parts = index === 0
    ? [png.subarray(0, HEAD_BYTES), pngChunk("acTL", [count, 0]), control, idat]
    : [control, pngChunk("fdAT", [2 * index], idat.subarray(8, -4))];
  if (index === count - 1) parts.push(png.subarray(idatEnd));
  return joined(parts);
}

/** Seconds a frame as two 16-bit terms in one word, exact for whole rates. */
function delayFraction(fps: number): number {
  const numerator = Number.isInteger(fps) ? 1 : Math.floor(MAX_DELAY_TERM / Math.max(fps, 1));
  return numerator * 0x10000 + Math.round(numerator * fps);
}
