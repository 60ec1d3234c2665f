/** A mod, a resource pack or an add-on: many models, found by their ids. */
import type { Model } from "../model/model.ts";
import type { Assets } from "./assets.ts";

export interface PackEntry {
  /** `namespace:name`. */
  id: string;
  kind: "block" | "item" | "entity";
  /** What can follow the id in brackets, as in `mymod:stove[lit=true]`: each property with its values. */
  properties?: Record<string, string[]>;
  /** `state` changes the default one. Rejects with `PassedOver` for what is not meant to be drawn from these files. */
  open(state?: Record<string, string>): Promise<Model>;
}

export interface Pack {
  entries: PackEntry[];
}

/** No fault, but no picture either. The message is a reason that a summary counts by, such as "drawn by code". */
export class PassedOver extends Error {
  override readonly name = "PassedOver";
}

export interface PackReader {
  /** Whether the folder at the top of `assets` is such a pack. It must be cheap, and load no reader. */
  recognises(assets: Assets): Promise<boolean>;
  /** `beneath` are looked in last, for what the pack uses and does not have. */
  read(assets: Assets, beneath: Assets[]): Promise<Pack>;
}
