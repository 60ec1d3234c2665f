/** The container of a WebP. */
import type { Size } from "../../math/rectangles.ts";
import type { Bytes } from "../encode.ts";
import { ascii, joined, latin1 } from "./chunks.ts";

const HEAD_BYTES = 12;
const VP8X_BYTES = 18;
/** The chunk that `marks.ts` ends the file with. */
const MARK_BYTES = 26;
const [HAS_ALPHA, IS_ANIMATED] = [0x10, 0x02];

export const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, byte) => value >>> 8 * byte & 0xff);

/** Its parts must come to an even length. */
export function riffChunk(type: string, parts: ArrayLike<number>[]): Bytes {
  return joined([ascii(type), littleEndian(parts.reduce((sum, { length }) => sum + length, 0), 4), ...parts]);
}

/** The start of a file, in which `laterBytes` and then the mark follow the `chunks`. */
export function riffHead(chunks: Bytes[], laterBytes: number): Bytes {
  const body = joined([ascii("WEBP"), ...chunks]);
  return joined([ascii("RIFF"), littleEndian(body.length + laterBytes + MARK_BYTES, 4), body]);
}

export function vp8xChunk({ width, height }: Size, { alpha = false, animated = false }): Bytes {
  const flags = (alpha ? HAS_ALPHA : 0) | (animated ? IS_ANIMATED : 0);
  return riffChunk("VP8X", [littleEndian(flags, 4), littleEndian(width - 1, 3), littleEndian(height - 1, 3)]);
}

const firstType = (still: Bytes): string => latin1(still.subarray(HEAD_BYTES, HEAD_BYTES + 4));

/** Those that hold the pixels of one of libwebp's stills. */
export function webpImageChunks(still: Bytes): Bytes {
  return still.subarray(HEAD_BYTES + (firstType(still) === "VP8X" ? VP8X_BYTES : 0));
}

/** One of libwebp's stills, ready for the mark: only an extended WebP may hold other chunks. */
export function extendedWebp(still: Bytes, size: Size): Bytes {
  // A lossless picture says so in its own header. A lossy one is extended already if it has alpha.
  const alpha = firstType(still) === "VP8L" ? Boolean(still[24] & 0x10) : firstType(still) === "VP8X";
  return riffHead([vp8xChunk(size, { alpha }), webpImageChunks(still)], 0);
}
