/** Decides what an export traces and writes, and refuses what cannot be done before any time is spent. */
import { InputError } from "../input/errors.ts";
import { checkLimit } from "../input/limits.ts";
import type { Size } from "../math/rectangles.ts";
import type { Model } from "../model/model.ts";
import { FORMATS, isClip } from "../shot/formats.ts";
import type { FormatName } from "../shot/output.ts";
import { type ResolvedShot, resolveShot } from "../shot/resolve.ts";
import { type Shot, shotRegion, shotSize } from "../shot/shot.ts";
import { playingIn } from "./playing.ts";
import { sheetSize } from "./sprites.ts";
import { type Moment, planTimeline } from "./timeline.ts";
import { VIEWPORTS } from "./views_sheet.ts";

export const ATLAS_SUFFIX = ".json";

export interface PlanOptions {
  /** What the files are called before their suffixes, for an atlas to name its sheet. The model's name when absent. */
  name?: string;
  /** Replaces the usual end of a picture's file name. Frames count from 1. */
  suffix?(frameNumber: number): string;
  /** Which frames of a clip to write. The framing is still that of the whole clip. */
  includes?(frameNumber: number): boolean;
}

export interface ExportPlan {
  shot: ResolvedShot;
  name: string;
  format: FormatName;
  fps: number;
  /** Every picture of a clip or a sprite sheet. A sheet's run through the directions, frame after frame. */
  moments: Moment[];
  /** Indices of the moments that are written. */
  chosen: number[];
  /** What each file's name ends in. */
  files: string[];
  /** The same for any frame, counting from 1. */
  suffixOf(frameNumber: number): string;
  pictureCount: number;
}

/** Cheap: nothing is posed or traced. Throws an `InputError` for a wrong name, format or size. */
export function planExport(model: Model, written: Shot, asked?: FormatName, options: PlanOptions = {}): ExportPlan {
  const shot = resolveShot(model, written, asked), { output } = shot, { format } = output;
  const { fps, moments } = planMoments(shot);
  const chosen = [...moments.keys()].filter((index) => !isClip(output) || (options.includes?.(index + 1) ?? true));
  const { label, extension, maxFps = Infinity } = FORMATS[format];
  if (fps > maxFps) {
    throw new InputError(`${withArticle(label)} plays at most ${maxFps} frames a second, and this clip has ${fps}`);
  }
  checkPlannedSize(shot, moments.length);

  const suffix = options.suffix ??
    ((number) => format === "frames" ? `_${String(number).padStart(4, "0")}${extension}` : extension);
  const files = (format === "frames" ? chosen : chosen.slice(0, 1)).map((index) => suffix(index + 1));
  return {
    shot,
    name: options.name ?? model.name,
    format,
    fps,
    moments,
    chosen,
    files: output.sheet === "sprites" ? [...files, ATLAS_SUFFIX] : files,
    suffixOf: suffix,
    pictureCount: output.sheet === "views" ? VIEWPORTS.length : chosen.length,
  };
}

/** The shot at a moment's time. In a clip, a mob is walking. */
export function shotAt(shot: ResolvedShot, time: number | undefined): ResolvedShot {
  if (time === undefined) return shot;
  return {
    ...shot,
    scene: { ...shot.scene, pose: { animations: shot.scene.pose?.animations ?? [], time, walking: true } },
  };
}

export function checkOutputSize({ width, height }: Size, format: FormatName): void {
  const side = Math.max(width, height);
  checkLimit("pictureSide", side, "pixels along a side");
  checkLimit("picturePixels", width * height, "pixels in the picture");
  const { label, maxSide = Infinity } = FORMATS[format];
  if (side > maxSide) {
    throw new InputError(`${withArticle(label)} is at most ${maxSide} pixels a side, and this one is ${side}`);
  }
}

const withArticle = (label: string): string => `${label.startsWith("A") ? "an" : "a"} ${label}`;

function planMoments(shot: ResolvedShot): Pick<ExportPlan, "fps" | "moments"> {
  const { output } = shot, { fps, moments } = planTimeline(output, playingIn(shot));
  if (output.sheet !== "sprites") return { fps, moments };

  const { directions } = output;
  checkLimit("frames", moments.length * directions, "sprites");
  const turns = Array.from({ length: directions }, (_, direction) => 360 * direction / directions);
  return { fps, moments: moments.flatMap(({ time }) => turns.map((turnDeg) => ({ time, turnDeg }))) };
}

/** What trimming leaves is known only later, and is checked again then. */
function checkPlannedSize(shot: ResolvedShot, pictures: number): void {
  const { format, sheet, directions, trim, upscale } = shot.output;
  const { width, height } = shotRegion(shot) ?? shotSize(shot);
  if (sheet === "views" && Math.min(width, height) < 2) throw new InputError("four views need at least 2x2 pixels");
  const factor = trim ? 1 : upscale;
  const cell = { width: width * factor, height: height * factor };
  checkOutputSize(sheet === "sprites" ? sheetSize({ directions, frames: pictures / directions, cell }) : cell, format);
}
