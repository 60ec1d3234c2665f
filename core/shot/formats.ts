/** The kinds of file that can be written. */
import type { FormatName, Output } from "./output.ts";

/** Names the maker in every file. */
export const SOFTWARE = "Blockshot";

export interface Format {
  label: string;
  extension: string;
  mime: string;
  kind: "still" | "clip";
  /** `binary`: a pixel is there or it is not. */
  alpha: "full" | "binary" | "none";
  /** The longest side, in pixels, where the format has a low one. */
  maxSide?: number;
  maxFps?: number;
}

export const FORMATS: Record<FormatName, Format> = {
  png: { label: "PNG", extension: ".png", mime: "image/png", kind: "still", alpha: "full" },
  jpeg: { label: "JPEG", extension: ".jpg", mime: "image/jpeg", kind: "still", alpha: "none" },
  webp: { label: "WebP", extension: ".webp", mime: "image/webp", kind: "still", alpha: "full", maxSide: 16383 },
  // Browsers slow down any GIF delay under two hundredths of a second.
  gif: {
    label: "GIF",
    extension: ".gif",
    mime: "image/gif",
    kind: "clip",
    alpha: "binary",
    maxFps: 50,
  },
  apng: { label: "APNG", extension: ".apng", mime: "image/apng", kind: "clip", alpha: "full" },
  // Browsers slow down a frame of 10 ms or less.
  awebp: {
    label: "Animated WebP",
    extension: ".webp",
    mime: "image/webp",
    kind: "clip",
    alpha: "full",
    maxSide: 16383,
    maxFps: 90,
  },
  frames: { label: "Numbered PNGs", extension: ".png", mime: "image/png", kind: "clip", alpha: "full" },
  mp4: { label: "MP4", extension: ".mp4", mime: "video/mp4", kind: "clip", alpha: "none" },
  webm: { label: "WebM", extension: ".webm", mime: "video/webm", kind: "clip", alpha: "full" },
};

export type VideoFormat = "mp4" | "webm";

export function isVideo(format: FormatName): format is VideoFormat {
  return format === "mp4" || format === "webm";
}

export function isClip(output: Output = {}): boolean {
  return !output.sheet && Boolean(output.turntable || output.animate);
}

/** The formats that can hold what the shot makes. The first is the default. */
export function formatsFor({ output }: { output?: Output }): FormatName[] {
  const kind = isClip(output) ? "clip" : "still";
  return (Object.keys(FORMATS) as FormatName[]).filter((name) => FORMATS[name].kind === kind);
}

/** The shot's own format, where that can hold what it makes. */
export function formatOf(shot: { output?: Output }): FormatName {
  const fitting = formatsFor(shot);
  return fitting.find((format) => format === shot.output?.format) ?? fitting[0];
}
