/** PNG around the platform's own deflate, which is four times as fast as any in JavaScript. */
import type { Picture } from "../../scene/picture.ts";
import { SOFTWARE } from "../../shot/formats.ts";
import type { Bytes } from "../encode.ts";
import { ascii, joined, pngChunk } from "./chunks.ts";

const SIGNATURE = [0x89, ...ascii("PNG\r\n\x1a\n")];
/** 8-bit RGBA, deflated, not interlaced. */
const LAYOUT = Uint8Array.of(8, 6, 0, 0, 0);

/** The signature and IHDR. */
export const pngHead = ({ width, height }: Picture): Bytes =>
  joined([SIGNATURE, pngChunk("IHDR", [width, height], LAYOUT)]);

/** The texts and IEND. */
export function pngEnd(frameNumber?: number): Bytes {
  const texts = [`Software\0${SOFTWARE}`, ...frameNumber ? [`Frame\0${frameNumber}`] : []];
  return joined([...texts.map((text) => pngChunk("tEXt", [], ascii(text))), pngChunk("IEND", [])]);
}

/** The rows are not filtered: that would take twice as long, and it makes pixel art larger. */
export async function pngData({ width, height, pixels }: Picture): Promise<Bytes> {
  const row = 4 * width, rows = new Uint8Array((1 + row) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * row, (y + 1) * row), y * (1 + row) + 1);
  const { readable, writable } = new CompressionStream("deflate"), writer = writable.getWriter();
  const [pieces] = await Promise.all([Array.fromAsync(readable), writer.write(rows), writer.close()]);
  return joined(pieces);
}

export async function encodePng(picture: Picture, frameNumber?: number): Promise<Bytes> {
  return joined([pngHead(picture), pngChunk("IDAT", [], await pngData(picture)), pngEnd(frameNumber)]);
}
