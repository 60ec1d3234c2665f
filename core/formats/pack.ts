/** A mod, a resource pack or an add-on: many models, found by their ids. */
import { InputError } from "../input/errors.ts";
import type { Warn } from "../input/warnings.ts";
import type { Model } from "../model/model.ts";
import type { Assets } from "./assets.ts";

export const ENTRY_KINDS = ["block", "item", "entity"] as const;

export type State = Record<string, string>;

/** Each with its values, the default first. */
export type Properties = Record<string, string[]>;

export interface PackEntry {
  /** `namespace:name`. */
  id: string;
  kind: typeof ENTRY_KINDS[number];
  /** What players call it, from the pack's language file. */
  title?(): Promise<string | undefined>;
  /** It stands for a file that cannot be read, whose real id is not known. */
  isDamaged?: boolean;
  /** What can follow the id in brackets, as in `mymod:stove[lit=true]`. */
  properties?(): Promise<Properties>;
  /**
   * `state` changes the default one. Rejects with `PassedOver` for what is not meant to be drawn from these files.
   *
   * A host tells whether a picture is out of date by what was read: what `PackReader.read` reads counts for every entry,
   * and what `open` reads counts for this one. So nothing that one entry has read may be kept for another, but for
   * what it only glanced at.
   */
  open(state?: State): Promise<Model>;
}

export interface Pack {
  entries: PackEntry[];
  /** What to tell a user who gets no picture from it. */
  whyEmpty?: string;
}

export interface PackReader {
  label: string;
  /** Whether the folder at the top of `assets` is such a pack. It must be cheap, and load no reader. */
  recognises(assets: Assets): Promise<boolean>;
  /**
   * `beneath` are looked in last, for what the pack uses and does not have. `warn` is for the pack as a whole. `beside`
   * are the other packs of its archive.
   */
  read(assets: Assets, beneath: Assets[], warn: Warn, beside: Assets[]): Promise<Pack>;
}

/** No fault, but no picture either. */
export class PassedOver extends InputError {
  /** A summary counts by `reason`, as in "3 drawn by code". `detail` is added where this is all that was asked for. */
  constructor(readonly reason: string, detail?: string) {
    super(`there is nothing to draw (${reason})${detail ? `: ${detail}` : ""}`);
  }
}

/** A title without the game's codes for colours. Undefined if that leaves nothing. */
export const withoutFormatting = (title = ""): string | undefined => title.replace(/§./gu, "").trim() || undefined;

const GAME_FILES = "it needs files of the game";

/** A warning that a run gives once, however many models have it. `advice` says how to supply them. */
export function lacksGameFiles(names: string, advice: string): string {
  return `${GAME_FILES} (${names}); ${advice}`;
}

/** The same for warnings that need telling only once for a pack. */
export function topicOf(warning: string): string {
  return warning.startsWith(GAME_FILES) ? GAME_FILES : warning;
}
