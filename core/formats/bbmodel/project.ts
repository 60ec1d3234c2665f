/** A .bbmodel's JSON as a saved project, and what its header says about the rest. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, positive, text } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import type { Warn } from "../../input/warnings.ts";
import type { Vec2 } from "../../math/vectors.ts";
import { type FormatRules, formatRules, isKnownFormat } from "./format_rules.ts";
import { skinProjectFields } from "./skin_project.ts";

export interface Project {
  saved: Fields;
  rules: FormatRules;
  uvSize: Vec2;
  boxUv: boolean;
  /** Whether the file's format version is older than this one. */
  predates(major: number, minor: number): boolean;
  warn: Warn;
}

const NEWEST_MAJOR_VERSION = 5;

export function openProject(saved: unknown, warn: Warn): Project {
  if (!isRecord(saved) || !isRecord(saved.meta)) throw new InputError('not a Blockbench model: it has no "meta"');

  const { meta } = saved;
  if (meta.model_format === "skin" && saved.skin_model) Object.assign(saved, skinProjectFields(saved));
  // The first files have their version in `format`, where a plugin that saves its own files has its id.
  const pluginFormat = /^[a-z]/i.test(text(meta.format)) ? text(meta.format) : "";
  const format = text(meta.model_format) || pluginFormat || (meta.bone_rig ? "bedrock_old" : "java_block");
  if (!isKnownFormat(format)) warn(`the format "${format}" is unknown, so it is drawn as a generic model`);
  // Such a plugin's version is its own, so the editor's is told by where the groups are.
  const version = pluginFormat || /ajmodel/.test(format)
    ? saved.groups ? "5.0" : "4.10"
    : text(meta.format_version ?? meta.format, `${NEWEST_MAJOR_VERSION}`);
  const [ownMajor, ownMinor = 0] = version.split(".").map((part) => parseInt(part));
  if (ownMajor > NEWEST_MAJOR_VERSION) warn(`its format version ${version} is newer than this Blockshot knows`);

  const rules = formatRules(format);
  const resolution = fields(saved.resolution);
  return {
    saved,
    rules,
    uvSize: [positive(resolution.width, 16), positive(resolution.height, 16)],
    boxUv: Boolean(meta.box_uv ?? rules.boxUv),
    predates: (major, minor) => ownMajor < major || ownMajor === major && ownMinor < minor,
    warn,
  };
}
