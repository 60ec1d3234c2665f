/** What a file may give up to fit a size, in the order in which the eye misses it least. */
import type { Size } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import type { FormatName } from "../shot/output.ts";
import { type Cut, cutPicture, cutSize, shrunk, withFewerBits } from "./pixels.ts";

/** `{}` gives up nothing. */
export interface Savings {
  /** Of a lossy codec, from 0 to 100. */
  quality?: number;
  /** Kept of each colour channel. */
  bits?: number;
  /** Of a GIF's palette. */
  colors?: number;
  dither?: false;
  /** Of each side. */
  scale?: number;
  halfRate?: boolean;
}

const qualities = (...all: number[]): Savings[] => all.map((quality) => ({ quality }));

/** Each step adds to those before it. A number is the scale to which the picture then shrinks, a little at a time. */
const STEPS: Record<FormatName, (Savings | number)[]> = {
  png: [{ bits: 7 }, { bits: 6 }],
  jpeg: [...qualities(86, 80, 74, 68), 0.6, ...qualities(60)],
  webp: [{ bits: 7 }, { bits: 6 }, { bits: 8, quality: 98 }, ...qualities(94, 90, 85, 80, 72), 0.6, ...qualities(60)],
  gif: [{ colors: 191 }, { colors: 127 }, { dither: false }, 0.7, { halfRate: true }, 0.5, { colors: 63 }],
  apng: [{ bits: 7 }, { bits: 6 }, 0.7, { halfRate: true }],
  awebp: [{ bits: 7 }, { bits: 6 }, { bits: 8, quality: 98 }, ...qualities(94, 90, 85, 80, 72), 0.7, {
    halfRate: true,
  }, ...qualities(60)],
  frames: [],
  mp4: [...qualities(90, 80, 70, 60, 50, 40), 0.5, ...qualities(25)],
  webm: [...qualities(90, 80, 70, 60, 50, 40), 0.5, ...qualities(25)],
};

const SHRINK_STEP = 0.93;
/** A picture is not shrunk below this along its longer side: the limit is then more likely a slip. */
const MIN_SIDE = 32;
/** Slower than this, motion stutters more than a smaller picture blurs. */
const MIN_FPS = 10;

/** What is to be written, before any savings. */
export interface Original {
  format: FormatName;
  cut: Cut;
  /** Of a clip. */
  fps?: number;
  frames?: number;
  dither?: boolean;
  /** A sprite sheet's cells keep their size. */
  keepsSize?: boolean;
}

/** From no savings to the most. Each rung makes a smaller file than the one before, near enough. */
export function savingsLadder(original: Original): Savings[] {
  const { format, fps = 0, frames = 1, keepsSize, dither } = original;
  const ladder: Savings[] = [{}];
  const climb = (step: Savings) => ladder.push({ ...ladder.at(-1), ...step });
  let scale = 1;
  for (const step of [...STEPS[format], 0]) {
    if (typeof step !== "number") {
      const isIdle = step.halfRate ? fps < 2 * MIN_FPS || frames < 4 : step.dither === false && !dither;
      if (!isIdle) climb(step);
      continue;
    }
    while (!keepsSize && scale * SHRINK_STEP >= step) {
      const { width, height } = savedSize(original, { scale: scale *= SHRINK_STEP });
      if (Math.max(width, height) < MIN_SIDE) break;
      const last = savedSize(original, ladder.at(-1)!);
      if (width * height < last.width * last.height) climb({ scale });
    }
  }
  return ladder;
}

/** Enlarged pixels stay whole and sharp for as long as they can. */
const upscaleAt = ({ upscale }: Cut, scale: number): number => Math.floor(upscale * scale);

export function savedSize({ format, cut }: Original, { scale = 1 }: Savings): Size {
  // Firefox cannot write a transparent WebM with an odd side.
  const upscale = upscaleAt(cut, scale), multiple = format === "mp4" || format === "webm" && scale < 1 ? 2 : 1;
  const { width, height } = cutSize({ ...cut, upscale: upscale || cut.upscale * scale });
  const rounded = (side: number) => multiple * Math.max(1, Math.round(side / multiple));
  return { width: rounded(width), height: rounded(height) };
}

/** A traced picture as it is to be encoded. */
export function savedPicture(original: Original, savings: Savings, traced: Picture): Picture {
  const { cut } = original, { scale = 1, bits = 8 } = savings, size = savedSize(original, savings);
  const upscale = upscaleAt(cut, scale);
  // An MP4's odd side grows by a pixel.
  const picture = upscale > 0
    ? cutPicture(cutPicture(traced, { ...cut, upscale }), { ...cut, rect: { x: 0, y: 0, ...size }, upscale: 1 })
    : shrunk(cutPicture(traced, { ...cut, upscale: 1 }), size);
  return bits < 8 ? withFewerBits(picture, bits) : picture;
}

/** The same length of time in fewer frames. */
export function savedTiming({ fps = 1, frames = 1 }: Original, { halfRate }: Savings): { fps: number; frames: number } {
  const kept = halfRate ? Math.ceil(frames / 2) : frames;
  return { fps: halfRate ? fps * kept / frames : fps, frames: kept };
}

/** In the user's words. */
export function describeSavings(original: Original, savings: Savings): string[] {
  const { quality, bits = 8, colors, dither, scale, halfRate } = savings;
  const shown = ({ width, height }: Size) => `${width}x${height}`;
  const rate = (savings: Savings) => Number(savedTiming(original, savings).fps.toFixed(1));
  return [
    scale && `${shown(savedSize(original, savings))} in place of ${shown(cutSize(original.cut))}`,
    halfRate && `${rate(savings)} frames a second in place of ${rate({})}`,
    quality && `lossy compression at quality ${quality}`,
    bits < 8 && `${bits} bits a channel in place of 8`,
    colors && `at most ${colors} colours`,
    dither === false && "no dithering",
  ].filter((part) => typeof part === "string");
}
