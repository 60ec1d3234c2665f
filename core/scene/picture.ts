/** Pictures in memory: textures, and what is rendered. */
import { clipRect, wholeOf } from "../math/rectangles.ts";

/** Rows from the top, four bytes a pixel, straight alpha. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8Array<ArrayBuffer>;
}

/** Copies `picture` into `target` with its top left at (x, y), clipped to `target`. A negative corner crops. */
export function drawViewport(target: Picture, picture: Picture, x: number, y: number): void {
  const seen = clipRect({ ...wholeOf(picture), x, y }, wholeOf(target));
  if (!seen) return;
  for (let row = seen.y; row < seen.y + seen.height; row++) {
    const start = ((row - y) * picture.width + seen.x - x) * 4;
    target.pixels.set(picture.pixels.subarray(start, start + seen.width * 4), (row * target.width + seen.x) * 4);
  }
}
