/** The part of a shot that says what is made of its pictures: a still, a clip or a sheet. */
import * as v from "valibot";
import { LIMITS } from "../input/limits.ts";
import { between, whole } from "../input/numbers.ts";

export const FORMAT_NAMES = ["png", "jpeg", "webp", "gif", "apng", "awebp", "frames", "mp4", "webm"] as const;
export type FormatName = typeof FORMAT_NAMES[number];

export const SHEET_KINDS = ["sprites", "views"] as const;
export const SPRITE_DIRECTIONS = [1, 4, 8, 16] as const;

/** Every field is optional, and `{}` is a plain still. */
export const OutputSchema = v.strictObject({
  /** For when no file name decides it. `awebp` is animated WebP, and `frames` is numbered PNGs. */
  format: v.optional(v.picklist(FORMAT_NAMES)),
  /** The camera goes round the model exactly once. */
  turntable: v.optional(v.boolean()),
  /** Plays the pose's animations from their start, instead of holding the pose's time. */
  animate: v.optional(v.boolean()),
  /** Of a clip, or of each direction in a sprite sheet. */
  frames: v.optional(whole(1, LIMITS.frames)),
  fps: v.optional(between(0.1, 240)),
  /** `sprites`: directions by frames, each of the shot's size. `views`: four viewports that share the shot's size. */
  sheet: v.optional(v.picklist(SHEET_KINDS)),
  directions: v.optional(v.picklist(SPRITE_DIRECTIONS), 8),
  /** Keeps a shadow catcher in a sheet, whose cells would cut its shadow off. */
  shadow: v.optional(v.boolean()),
  /** Version 1's way to write `"display": "gui"`. */
  inventory: v.optional(v.boolean()),
  /** Crops to the content, leaving `padding` pixels round it. */
  trim: v.optional(v.boolean()),
  padding: v.optional(whole(0, 1024), 0),
  /** Makes each pixel this many pixels wide. */
  upscale: v.optional(whole(1, 64), 1),
  /** Of a GIF. */
  dither: v.optional(v.boolean(), true),
  /** In bytes. The file gives up as little as it must to fit. */
  maxSize: v.optional(whole(1000, 2 ** 40)),
});

/** As users write it. */
export type Output = v.InferInput<typeof OutputSchema>;
