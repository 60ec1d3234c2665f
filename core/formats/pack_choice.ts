/** Choosing among a pack's entries by what users type: `mymod:stove[lit=true]`, `mymod:item/knife` or `*_crate`. */
import { InputError } from "../input/errors.ts";
import { quoted } from "../input/wording.ts";
import type { PackEntry, State } from "./pack.ts";

export interface EntryChoice {
  /** As it was typed. */
  text: string;
  state?: State;
  matches(entry: Pick<PackEntry, "id" | "kind" | "properties">): boolean;
}

/** `namespace:kind/name`, which no other entry of its pack has. */
export function fullIdOf({ id, kind }: Pick<PackEntry, "id" | "kind">): string {
  return id.replace(/^([^:]*:)?/, `$1${kind}/`);
}

export function parseEntryChoice(text: string): EntryChoice {
  const [, id, properties] = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text.replace(/\s|^'|'$/g, "")) ?? [];
  const pairs = properties ? properties.split(",").map((pair) => pair.split("=")) : [];
  if (!id || pairs.some((pair) => pair.length !== 2 || pair.includes(""))) {
    throw new InputError(`${quoted(text)} is not an id; write it as mymod:stove, or mymod:stove[lit=true,facing=east]`);
  }
  const name = id.split(/\*+/).map(RegExp.escape).join(".*");
  const pattern = new RegExp(`^${id.includes(":") ? "" : "([^:]*:)?"}${name}$`, "i");
  return {
    text,
    state: pairs.length > 0 ? Object.fromEntries(pairs) : undefined,
    matches: (entry) =>
      (pairs.length === 0 || entry.properties !== undefined) &&
      [entry.id, fullIdOf(entry)].some((it) => pattern.test(it)),
  };
}

/** Throws an `InputError` that lists the right names, for a property or a value that is not one of `properties`. */
export function checkState(state: State, properties: Record<string, string[]>): void {
  for (const [name, value] of Object.entries(state)) {
    if (!Object.hasOwn(properties, name)) {
      const names = Object.keys(properties).join(", ");
      throw new InputError(`it has no property ${quoted(name)}; ${names ? `choose from ${names}` : "there are none"}`);
    }
    if (!properties[name].includes(value)) {
      throw new InputError(`${name} cannot be ${quoted(value)}; choose from ${properties[name].join(", ")}`);
    }
  }
}
