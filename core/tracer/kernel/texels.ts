/** Reads textures: always the nearest texel, and never outside the face's own rectangle. */
import {
  ADDITIVE,
  FACE_MATERIAL,
  FACE_TEXEL_RECT,
  FACE_UV,
  FACE_UV_PER_A,
  FACE_UV_PER_B,
  MATERIAL_COLORS,
  MATERIAL_FLAGS,
  MATERIAL_GLOW_GAIN,
  MATERIAL_HEIGHT,
  MATERIAL_TO_GLOW,
  MATERIAL_WIDTH,
  REPEATS,
} from "../layout.ts";
import { settings } from "./settings.ts";
import { buffers, f32, FLOAT, floor, i32, max, min, register, u32 } from "./vocabulary.ts";

/** A point on a face. */
export const spot = register({ a: FLOAT, b: FLOAT });
/** The colour last read. */
export const color = register({ r: FLOAT, g: FLOAT, b: FLOAT, alpha: FLOAT });

/** Where in the texel buffer the colour of `spot` is. */
export function texelAt(face: number): number {
  "use gpu";
  const floats = buffers.floats;
  const ints = buffers.ints;
  const u = floats[face + FACE_UV] + spot.a * floats[face + FACE_UV_PER_A] + spot.b * floats[face + FACE_UV_PER_B];
  const v = floats[face + FACE_UV + 1] + spot.a * floats[face + FACE_UV_PER_A + 1] +
    spot.b * floats[face + FACE_UV_PER_B + 1];
  const rect = face + FACE_TEXEL_RECT;
  let x = min(max(i32(floor(u)), ints[rect]), ints[rect + 2]);
  let y = min(max(i32(floor(v)), ints[rect + 1]), ints[rect + 3]);
  const material = ints[face + FACE_MATERIAL];
  const width = ints[material + MATERIAL_WIDTH];
  if ((ints[material + MATERIAL_FLAGS] & REPEATS) !== 0) {
    const height = ints[material + MATERIAL_HEIGHT];
    x = (x % width + width) % width;
    y = (y % height + height) % height;
  }
  return ints[material + MATERIAL_COLORS] + y * width + x;
}

export function byteOf(word: number, index: number): number {
  "use gpu";
  return (word >> u32(index * 8)) & 255;
}

export function readColor(texel: number): void {
  "use gpu";
  const word = buffers.texels[texel];
  color.r = buffers.stage[word & 255];
  color.g = buffers.stage[(word >> 8) & 255];
  color.b = buffers.stage[(word >> 16) & 255];
  color.alpha = f32((word >> 24) & 255) / 255;
}

/** The light that a texel gives off, with the share of it that glows in alpha. Its material must have a glow plane. */
export function readGlow(material: number, texel: number): void {
  "use gpu";
  readColor(texel + buffers.ints[material + MATERIAL_TO_GLOW]);
  const gain = color.alpha * buffers.floats[material + MATERIAL_GLOW_GAIN];
  color.r *= gain;
  color.g *= gain;
  color.b *= gain;
}

/** How much light the texel in `color` stops. Artists paint glass milky to suggest reflections, and ours are real. */
export function opacityOf(material: number): number {
  "use gpu";
  if ((buffers.ints[material + MATERIAL_FLAGS] & ADDITIVE) !== 0) return f32(0);
  return settings.glass === 0 ? color.alpha : color.alpha * color.alpha;
}

/** Turns the texel in `color` into the share of light that passes through it. */
export function turnIntoFilter(material: number): void {
  "use gpu";
  const opacity = opacityOf(material);
  const clear = 1 - opacity;
  // Glass passes its own hue, the more so the denser it is painted.
  const tint = opacity === 0 ? f32(0) : f32(settings.glass) * min(color.alpha * 2.5, 0.85);
  const scale = tint / (max(color.r, max(color.g, color.b)) + 0.01);
  color.r = clear * (1 - tint + (color.r + 0.01) * scale);
  color.g = clear * (1 - tint + (color.g + 0.01) * scale);
  color.b = clear * (1 - tint + (color.b + 0.01) * scale);
}
