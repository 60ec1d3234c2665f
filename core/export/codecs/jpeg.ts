import jpeg from "jpeg-js";
import type { Picture } from "../../scene/picture.ts";
import type { Bytes } from "../encode.ts";

const QUALITY = 92;

/** Alpha is ignored. Colour is kept at full resolution, so texel edges do not bleed. */
export function encodeJpeg({ width, height, pixels }: Picture, quality = QUALITY): Bytes {
  return new Uint8Array(jpeg.encode({ width, height, data: pixels }, quality).data);
}
