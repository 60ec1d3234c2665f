import { encode } from "fast-png";
import type { Picture } from "../../scene/picture.ts";
import { SOFTWARE } from "../../shot/formats.ts";
import type { Bytes } from "../encode.ts";

/** Lower levels are no faster; higher ones take half as long again to save a few per cent. */
const DEFLATE_LEVEL = 3;

/** The signature, IHDR, one IDAT, the texts, and IEND. */
export function encodePng({ width, height, pixels }: Picture, frameNumber?: number): Bytes {
  const text = { Software: SOFTWARE, ...frameNumber && { Frame: String(frameNumber) } };
  return encode({ width, height, data: pixels, text }, { zlib: { level: DEFLATE_LEVEL } }) as Bytes;
}
