/** The sRGB curve, between stored values and light, both 0..1. */

export const decodeSrgb = (value: number): number =>
  value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;

export const encodeSrgb = (value: number): number =>
  value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055;

/** The red, green and blue bytes of 0xRRGGBB. */
export const channelsOf = (color: number): number[] => [color >> 16 & 255, color >> 8 & 255, color & 255];
