/** Finds a model's .blockyanim files. They hold what a Hytale project's animations do, and are played as those. */
import { attempt, InputError } from "../../input/errors.ts";
import { type Fields, fields, number, records } from "../../input/fields.ts";
import { parseJson } from "../../input/json_text.ts";
import { limitCounter } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import type { Animation } from "../../model/animation/clip.ts";
import type { Part } from "../../model/part.ts";
import { type Assets, isSearched } from "../assets.ts";
import { readAnimations } from "../bbmodel/animations.ts";
import { formatRules } from "../bbmodel/format_rules.ts";
import { fileNameOf, joinPath } from "../paths.ts";
import { anglesOf, xyz } from "./nodes.ts";

export interface AnimationFile {
  /** From where it was searched for, without the extension. */
  path: string;
  json: Fields;
}

const FRAMES_PER_SECOND = 60;
const EXTENSION = /\.blockyanim$/i;
/** Each with how many levels of folders under it are searched. */
const PLACES = [["", 0], ["Animations", 4], ["../Animations", 4]] as const;

/** As text without an exponent, since a project's reader copies the editor's misreading of 1e-7. */
function point(values: number[]): Fields {
  const [x, y, z] = values.map((value) => value.toFixed(9));
  return { x, y, z };
}

/** By its name in a file: a project's channel, and a keyframe's data point there. */
const CHANNELS: Record<string, [string, (delta: unknown) => Fields]> = {
  position: ["position", (delta) => point(xyz(delta))],
  orientation: ["rotation", (delta) => point(anglesOf(delta))],
  shapeStretch: ["scale", (delta) => point(xyz(delta, 1))],
  shapeVisible: ["visibility", (delta) => ({ visibility: delta !== false })],
  shapeUvOffset: ["uv_offset", (delta) => point([xyz(delta)[0], -xyz(delta)[1], 0])],
};

/** One that cannot be read is left out, with a warning. */
export async function findAnimationFiles(assets: Assets, warn: Warn): Promise<AnimationFile[]> {
  const files: AnimationFile[] = [];
  const countEntries = limitCounter("elements", "files near it"),
    countBytes = limitCounter("fileBytes", "bytes of animations");
  async function search(place: string, folder: string, depth: number): Promise<void> {
    for (const { name, isFolder } of await assets.list(joinPath(place, folder))) {
      countEntries(1);
      const path = joinPath(folder, name);
      if (!isSearched(name)) continue;
      if (isFolder && depth > 0) await search(place, path, depth - 1);
      const bytes = !isFolder && EXTENSION.test(name) && await assets.read(joinPath(place, path));
      if (!bytes) continue;
      countBytes(bytes.length);
      const json = attempt(() => parseJson(bytes));
      if (json instanceof InputError) warn(`the animation ${joinPath(place, path)} is left out: ${json.message}`);
      else files.push({ path: path.replace(EXTENSION, ""), json: fields(json) });
    }
  }
  for (const [place, depth] of PLACES) await search(place, "", depth);
  return files;
}

/** Those that move any of `parts`. Each has its file's name, or its path where two have the same. */
export function animationsOf(files: AnimationFile[], parts: Part[]): Animation[] {
  const groups = Map.groupBy(parts.filter(({ kind }) => kind === "group"), ({ name }) => name);
  const fitting = files.filter(({ json }) => Object.keys(fields(json.nodeAnimations)).some((name) => groups.has(name)));
  const namesakes = Map.groupBy(fitting, ({ path }) => fileNameOf(path));
  const saved = fitting.map(({ path, json }): Fields => ({
    name: namesakes.get(fileNameOf(path))!.length > 1 ? path : fileNameOf(path),
    length: number(json.duration) / FRAMES_PER_SECOND,
    loop: json.holdLastKeyframe ? "hold" : "loop",
    // Every node of a name moves.
    animators: Object.fromEntries(
      Object.entries(fields(json.nodeAnimations)).flatMap(([name, channels]) => {
        const animator = { keyframes: groups.has(name) ? keyframesOf(fields(channels)) : [] };
        return groups.get(name)?.map(({ id }) => [id, animator]) ?? [];
      }),
    ),
  }));
  return readAnimations(saved, { rules: formatRules("hytale_character"), parts, hasOldAxes: false });
}

function keyframesOf(channels: Fields): Fields[] {
  return Object.entries(CHANNELS).flatMap(([key, [channel, pointOf]]) =>
    records(channels[key]).map(({ time, delta, interpolationType }) => ({
      channel,
      time: number(time) / FRAMES_PER_SECOND,
      interpolation: interpolationType === "smooth" ? "catmullrom" : "linear",
      data_points: [pointOf(delta)],
    }))
  );
}
