/** The command line, once it is parsed. The flags of `shot_flags.ts` are there too. */
import type { MaterialOverride } from "../../core/look/mod.ts";
import type { Arms } from "../../core/model/mod.ts";
import type { FormatName, PresetName } from "../../core/shot/mod.ts";
import type { DeviceChoice } from "../../core/tracer/mod.ts";
import type { FrameRange, Shard, TextureAmount } from "./values.ts";

export const SETTINGS_NAME = "blockshot.settings.json";

export interface DressingFlags {
  /** From `--texture NAME=FILE`. */
  textureFiles?: { name: string; path: string }[];
  cape?: string;
  arms?: Arms;
}

export interface InputFlags extends DressingFlags {
  assets?: string[];
  id?: string[];
}

export interface RenderFlags extends InputFlags, Partial<Record<keyof MaterialOverride, TextureAmount[]>> {
  output?: string;
  format?: FormatName;
  shot?: string;
  state?: string;
  preset?: PresetName;
  look?: string;
  sky?: string;
  /** `false` for `--no-settings`. */
  settings?: string | false;
  index?: "html" | "markdown";
  /** From `--sheet contact`, which is of a run and not of a shot. */
  contact?: boolean;
  prune?: boolean;
  groundImage?: string;
  backdrop?: string;
  logo?: string;
  lineup?: boolean;
  still?: boolean;
  range?: FrameRange;
  device?: DeviceChoice;
  threads?: number;
  shard?: Shard;
  skipUnchanged?: boolean;
  watch?: boolean;
  strict?: boolean;
  json?: boolean;
  /** A warning for each flag that was given twice, where only one value can count. */
  repeated?: string[];
}

export interface InspectFlags extends InputFlags {
  shot?: string;
  json?: boolean;
  strict?: boolean;
}
