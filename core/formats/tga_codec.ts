/** Decodes TGA to 8-bit RGBA. */
// @ts-types="./tga_js.d.ts"
import Tga from "tga-js/dist/esm/tga.js";

export function decode(bytes: Uint8Array): { width: number; height: number; data: Uint8Array } {
  const tga = new Tga();
  tga.load(bytes);
  const { width, height, pixelDepth } = tga.header;
  if (tga.imageData.length < width * height * pixelDepth / 8) throw new RangeError("The file ends too soon");
  return tga.getImageData({ width, height, data: new Uint8Array(4 * width * height) });
}
