/** Decides what an export traces and writes, and refuses what cannot be done before any time is spent. */
import { InputError } from "../input/errors.ts";
import { checkLimit } from "../input/limits.ts";
import { pickAnimation } from "../input/names.ts";
import type { Look } from "../look/look.ts";
import { resolveLook } from "../look/look_choice.ts";
import type { Size } from "../math/rectangles.ts";
import type { Model, SceneRequest } from "../model/model.ts";
import type { FormatName, Output } from "../shot/output.ts";
import { overrideShot } from "../shot/override.ts";
import { type Shot, shotPose, shotRegion, shotSize } from "../shot/shot.ts";
import { FORMATS, formatsFor, isClip } from "./formats.ts";
import { inInventory } from "./inventory.ts";
import { DEFAULT_DIRECTIONS, sheetSize, withSpriteDefaults } from "./sprites.ts";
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
  model: Model;
  /** With the look resolved, and suited to the format. */
  shot: Shot & { look: Look; output: Output };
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
  /** Every scene that will be asked of the model. */
  poses: SceneRequest[];
}

/** Cheap: nothing is posed or traced. Throws an `InputError` for a wrong name, format or size. */
export function planExport(model: Model, shot: Shot, format?: FormatName, options: PlanOptions = {}): ExportPlan {
  const output = shot.output ?? {};
  format = chooseFormat(output, format);
  if (output.sheet === "sprites") shot = withSpriteDefaults(shot);
  if (output.inventory && output.sheet !== "views") ({ model, shot } = inInventory(model, shot));

  const { fps, moments } = planMoments(model, shot, output);
  const chosen = [...moments.keys()].filter((index) => !isClip(output) || (options.includes?.(index + 1) ?? true));
  const { label, extension, maxFps = Infinity } = FORMATS[format];
  if (fps > maxFps) {
    throw new InputError(`a ${label} plays at most ${maxFps} frames a second, and this clip has ${fps}`);
  }
  checkPlannedSize(shot, output, format, moments.length);

  const suffix = options.suffix ??
    ((number) => format === "frames" ? `_${String(number).padStart(4, "0")}${extension}` : extension);
  const files = (format === "frames" ? chosen : chosen.slice(0, 1)).map((index) => suffix(index + 1));
  const times = new Set(moments.map(({ time }) => time));
  return {
    model,
    shot: { ...shot, output, look: lookFor(shot, format), background: undefined },
    name: options.name ?? model.name,
    format,
    fps,
    moments,
    chosen,
    files: output.sheet === "sprites" ? [...files, ATLAS_SUFFIX] : files,
    suffixOf: suffix,
    pictureCount: output.sheet === "views" ? VIEWPORTS.length : chosen.length,
    poses: [undefined, ...[...times].flatMap((time) => shotPose(shotAt(shot, time)) ?? [])]
      .map((pose) => ({ pose, texture: shot.texture })),
  };
}

/** The shot at a moment's time. */
export function shotAt(shot: Shot, time: number | undefined): Shot {
  return time === undefined ? shot : overrideShot(shot, { pose: { time } });
}

export function checkOutputSize({ width, height }: Size, format: FormatName): void {
  const side = Math.max(width, height);
  checkLimit("pictureSide", side, "pixels along a side");
  checkLimit("picturePixels", width * height, "pixels in the picture");
  const { label, maxSide = Infinity } = FORMATS[format];
  if (side > maxSide) throw new InputError(`a ${label} is at most ${maxSide} pixels a side, and this one is ${side}`);
}

function chooseFormat(output: Output, asked: FormatName | undefined): FormatName {
  const fitting = formatsFor({ output });
  if (!asked) return fitting.find((format) => format === output.format) ?? fitting[0];
  if (fitting.includes(asked)) return asked;
  const what = isClip(output) ? "a clip" : output.sheet ? "a sheet" : "a still";
  const labels = fitting.map((format) => FORMATS[format].label).join(", ");
  throw new InputError(`${FORMATS[asked].label} cannot hold ${what}; choose from ${labels}`);
}

function planMoments(model: Model, shot: Shot, output: Output): Pick<ExportPlan, "fps" | "moments"> {
  const named = (shotPose(shot)?.animations ?? []).map((name) => pickAnimation(name, model.animations));
  const plays = Boolean(output.animate) && output.sheet !== "views";
  if (plays && named.length === 0) throw new InputError("the shot plays its animation, but its pose names none");
  const { fps, moments } = planTimeline(output, plays ? named : []);
  if (output.sheet !== "sprites") return { fps, moments };

  const { directions = DEFAULT_DIRECTIONS } = output;
  checkLimit("frames", moments.length * directions, "sprites");
  const turns = Array.from({ length: directions }, (_, direction) => 360 * direction / directions);
  return { fps, moments: moments.flatMap(({ time }) => turns.map((turnDeg) => ({ time, turnDeg }))) };
}

/** What trimming leaves is known only later, and is checked again then. */
function checkPlannedSize(shot: Shot, output: Output, format: FormatName, pictures: number): void {
  const { sheet, directions = DEFAULT_DIRECTIONS, trim, upscale = 1 } = output;
  const { width, height } = shotRegion(shot) ?? shotSize(shot);
  if (sheet === "views" && Math.min(width, height) < 2) throw new InputError("four views need at least 2x2 pixels");
  const factor = trim ? 1 : upscale;
  const cell = { width: width * factor, height: height * factor };
  checkOutputSize(sheet === "sprites" ? sheetSize({ directions, frames: pictures / directions, cell }) : cell, format);
}

/** Where the file cannot keep a transparent background as it is, the look gives way rather than the picture. */
function lookFor(shot: Shot, format: FormatName): Look {
  const look = resolveLook(shot.look, shot.background);
  const { background, ground, finish } = look;
  const alpha = background.type === "transparent" ? FORMATS[format].alpha : undefined;
  // All or nothing, a soft shadow or a halo would be a hard blot. In a sheet, a shadow would end at the cell's edge.
  const asksForGround = typeof shot.look === "object" && shot.look.ground?.type !== undefined;
  const dropsShadow = ground.type === "shadow" && (alpha === "binary" || (shot.output?.sheet && !asksForGround));
  return {
    ...look,
    background: alpha === "none" ? { ...background, type: "color" } : background,
    ground: dropsShadow ? { ...ground, type: "none" } : ground,
    finish: alpha === "binary" ? { ...finish, bloom: 0 } : finish,
  };
}
