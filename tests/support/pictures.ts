/** Reading and comparing pictures. */
import assert from "node:assert/strict";
import { decodePicture } from "../../core/formats/images/image.ts";
import type { Picture } from "../../core/scene/picture.ts";

export const decodeImage = decodePicture;

export const readPicture = (path: string | URL): Promise<Picture> => decodeImage(Deno.readFileSync(path));

/** In levels, after averaging square blocks of pixels: on black or on white, whichever is worse, so alpha counts too. */
export const blockRmse = (a: Picture, b: Picture, block = 1): number =>
  Math.max(blockRmseOn(0, a, b, block), blockRmseOn(255, a, b, block));

function blockRmseOn(page: number, a: Picture, b: Picture, block: number): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  const columns = Math.floor(a.width / block), rows = Math.floor(a.height / block);
  const gaps = new Float64Array(columns * rows * 3);
  const shown = ({ pixels }: Picture, pixel: number, channel: number) =>
    (pixels[4 * pixel + channel] - page) * pixels[4 * pixel + 3] / 255;
  for (let y = 0; y < rows * block; y++) {
    for (let x = 0; x < columns * block; x++) {
      const pixel = y * a.width + x, at = (Math.floor(y / block) * columns + Math.floor(x / block)) * 3;
      for (let channel = 0; channel < 3; channel++) {
        gaps[at + channel] += shown(a, pixel, channel) - shown(b, pixel, channel);
      }
    }
  }
  return Math.sqrt(gaps.reduce((sum, gap) => sum + gap * gap, 0) / gaps.length) / block ** 2;
}
