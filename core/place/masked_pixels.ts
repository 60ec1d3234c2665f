import type { Rect } from "../math/rectangles.ts";
import type { Vec3 } from "../math/vectors.ts";

/** Part of a picture, with a word of RGBA for each pixel and, in the top byte of another, the subject's share of it. */
export interface MaskedPixels {
  rect: Rect;
  data: Int32Array;
  stride: number;
  color: number;
  mask: number;
  /**
   * On the subject, its top byte is 0 but for glass, and alike where that is alike. Off it, it is 0 up to the subject's
   * far side and 255 in the sky.
   */
  pane: number;
}

/** A word of RGBA with each channel taken `amount` times its share in `light` of the way to white. */
export function screened(word: number, light: Vec3, amount: number): number {
  let lit = word & 0xff000000;
  for (let channel = 0; channel < 3; channel++) {
    const byte = word >> channel * 8 & 255;
    lit |= byte + (255 - byte) * Math.min(amount * light[channel], 1) + 0.5 << channel * 8;
  }
  return lit;
}
