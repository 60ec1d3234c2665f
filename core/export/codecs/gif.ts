/** GIF with one palette for the whole clip. A palette is up to 255 RGB triples; the index after them is clear. */
// @ts-types="./gifenc.d.ts"
import { GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import type { Picture } from "../../scene/picture.ts";
import type { Bytes, ClipFrame } from "../encode.ts";
import { frameTicks } from "../frame_ticks.ts";
import { pixelWords } from "../pixels.ts";
import { joined } from "./chunks.ts";
import { channels, fittedPalette, nearestIn } from "./palette_fit.ts";

const MAX_COLORS = 255;
const MAX_SAMPLED_PIXELS = 1 << 18;
/** A colour that covers this share of the clip, such as a background, keeps its exact value. */
const DOMINANT_SHARE = 0.02;
const BLACK = 0;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** How much a dithered pair's contrast counts against it, next to the error of its mix. */
const CONTRAST_PENALTY = 0.25;
/** An entry whose share would be under one in this many gains nothing. */
const MAX_CONTRAST = 1 + 1 / CONTRAST_PENALTY;
const HALF = 128, OPAQUE = 0xff000000;

const isSolid = (pixel: number): boolean => pixel >>> 24 >= HALF;
const rgbOf = (pixel: number): number => pixel & 0xffffff;

/**
 * A GIF's pixel is there or it is not. What is translucent stays, in its own colour, so that it shows on any page. Only
 * at the edge of a shape does low alpha mean that little of the pixel is covered: there, it takes half of the shape's.
 */
function solidPixels(picture: Picture): Uint32Array {
  const { width, height, pixels } = picture;
  const words = pixelWords(picture).slice();
  for (let i = 0; i < words.length; i++) {
    const alpha = words[i] >>> 24;
    if (alpha === 0 || alpha >= HALF) continue;
    const x = i % width, y = (i - x) / width;
    let least = alpha, most = alpha;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        const near = pixels[4 * (row * width + column) + 3];
        least = Math.min(least, near);
        most = Math.max(most, near);
      }
    }
    if (least > 0 || 2 * alpha >= most) words[i] |= OPAQUE;
  }
  return words;
}

/** One frame's say in the palette of `frames`: some of its solid pixels as RGBA, and all its colours if they are few. */
export function sampleColors(picture: Picture, frames: number): Bytes {
  const solid = solidPixels(picture).filter(isSolid);
  // An odd stride does not keep to the same columns of the usual picture widths.
  const stride = Math.ceil(solid.length * frames / MAX_SAMPLED_PIXELS) | 1;
  const missed = stride > 1 && exactColors(solid, []) || [];
  const sample = Uint32Array.from([...solid.filter((_, at) => at % stride === 0), ...missed], (rgb) => rgb | OPAQUE);
  return new Uint8Array(sample.buffer);
}

export function choosePalette(samples: Bytes[], most = MAX_COLORS): Bytes {
  const pixels = new Uint32Array(joined(samples).buffer);
  const colors = exactColors(pixels, [BLACK], most)?.map(channels) ?? reducedColors(pixels.map(rgbOf), most);
  return Uint8Array.from(colors.flat());
}

/** `known` and then the pixels' other colours, where they fit in a palette. */
function exactColors(pixels: Uint32Array, known: number[], most = MAX_COLORS): number[] | undefined {
  const colors = new Set(known);
  let previous = 0;
  for (const pixel of pixels) {
    if (pixel !== previous && isSolid(pixel) && colors.add(rgbOf(pixel)).size > most) return undefined;
    previous = pixel;
  }
  return [...colors];
}

function reducedColors(sampled: Uint32Array, most: number): number[][] {
  const counts = new Map<number, number>();
  for (const rgb of sampled) counts.set(rgb, (counts.get(rgb) ?? 0) + 1);
  const exact = new Set([BLACK]);
  for (const [rgb, count] of counts) if (count >= DOMINANT_SHARE * sampled.length) exact.add(rgb);
  const rest = sampled.filter((rgb) => !exact.has(rgb));
  const room = most - exact.size;
  const reduced = rest.length > 0 ? fittedPalette(rest, quantize(new Uint8Array(rest.buffer), room), room) : [];
  // A frame that adds colours keeps the places of these only if none is there twice.
  return [...new Set([...exact, ...reduced.map(([red, green, blue]) => red | green << 8 | blue << 16)])].map(channels);
}

export function encodeGifFrame({ picture, index, count, fps }: ClipFrame, palette: Bytes, dither: boolean): Bytes {
  const words = solidPixels(picture);
  const shared = Array.from(
    { length: palette.length / 3 },
    (_, i) => palette[3 * i] | palette[3 * i + 1] << 8 | palette[3 * i + 2] << 16,
  );
  // A frame that the palette was not chosen from may bring colours of its own, which stay exact if there is room.
  const own = exactColors(words, shared) ?? shared;
  const colors = own.map(channels);
  const isShared = own.length === shared.length && own.every((rgb, i) => rgb === shared[i]);
  const first = index === 0;
  const encoder = GIFEncoder({ auto: false });
  if (first) encoder.writeHeader();
  encoder.writeFrame(toIndices(words, picture.width, colors, dither), picture.width, picture.height, {
    first,
    palette: first || !isShared ? [...colors, channels(BLACK)] : undefined,
    delay: 10 * frameTicks(index, fps, 100),
    transparent: true,
    transparentIndex: colors.length,
  });
  if (index === count - 1) encoder.finish();
  return encoder.bytes();
}

/** Dithering is ordered, so that what stands still does not shimmer. */
function toIndices(words: Uint32Array, width: number, colors: number[][], dither: boolean): Uint8Array {
  const indices = new Uint8Array(words.length).fill(colors.length);
  const mixes = new Map<number, Mix>(), palette = Int32Array.from(colors.flat());
  for (let y = 0, i = 0; i < words.length; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (!isSolid(words[i])) continue;
      const rgb = rgbOf(words[i]);
      let mix = mixes.get(rgb);
      if (!mix) mixes.set(rgb, mix = mixFor(rgb & 0xff, rgb >> 8 & 0xff, rgb >> 16, palette, dither));
      indices[i] = (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16 < mix.share ? mix.other : mix.nearest;
    }
  }
  return indices;
}

interface Mix {
  nearest: number;
  other: number;
  /** Of `other`. */
  share: number;
}

/** The nearest of the palette's triples and, when dithering, the one that best makes up the difference. */
function mixFor(red: number, green: number, blue: number, palette: Int32Array, dither: boolean): Mix {
  const nearest = nearestIn(palette, red, green, blue);
  const mix = { nearest: nearest / 3, other: nearest / 3, share: 0 };
  const r = palette[nearest], g = palette[nearest + 1], b = palette[nearest + 2];
  if (!dither || r === red && g === green && b === blue) return mix;

  let bestGain = 0;
  for (let at = 0; at < palette.length; at += 3) {
    const dr = palette[at] - r, dg = palette[at + 1] - g, db = palette[at + 2] - b;
    const along = (red - r) * dr + (green - g) * dg + (blue - b) * db, contrast = dr * dr + dg * dg + db * db;
    if (MAX_CONTRAST * along <= contrast) continue;
    const share = along / contrast;
    const gain = along * (share - CONTRAST_PENALTY * (1 - share));
    if (gain > bestGain) {
      bestGain = gain;
      mix.other = at / 3;
      mix.share = share;
    }
  }
  return mix;
}
