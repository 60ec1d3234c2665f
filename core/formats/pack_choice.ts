/** Choosing among a pack's entries by what users type: `mymod:stove[lit=true]`, `mymod:item/knife` or `*_crate`. */
import { InputError } from "../input/errors.ts";
import { fitsPattern } from "../input/patterns.ts";
import { quoted } from "../input/wording.ts";
import { ENTRY_KINDS, type PackEntry, type Properties, type State } from "./pack.ts";

export interface EntryChoice {
  state?: State;
  matches(entry: Pick<PackEntry, "id" | "kind" | "properties">): boolean;
}

/** `namespace:kind/name`, which no other entry of its pack has. */
export function fullIdOf({ id, kind }: Pick<PackEntry, "id" | "kind">): string {
  return id.replace(/^([^:]*:)?/, `$1${kind}/`);
}

/** The inverse of `fullIdOf`. A state in brackets is left off. Undefined for any other text. */
export function entryOfFullId(fullId: string): Pick<PackEntry, "id" | "kind"> | undefined {
  const [, namespace = "", written, name] = /^([^:]*:)?(\w+)\/([^[]*)/.exec(fullId) ?? [];
  const kind = ENTRY_KINDS.find((it) => it === written);
  return kind && { id: namespace + name, kind };
}

export const withoutNamespace = (id: string): string => id.slice(id.indexOf(":") + 1);

export function parseEntryChoice(text: string): EntryChoice {
  const [, id, properties] = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(text.replace(/\s|^'|'$/g, "")) ?? [];
  const pairs = properties ? properties.split(",").map((pair) => pair.split("=")) : [];
  if (!id || pairs.some((pair) => pair.length !== 2 || pair.includes(""))) {
    throw new InputError(`${quoted(text)} is not an id; write it as mymod:stove, or mymod:stove[lit=true,facing=east]`);
  }
  const pattern = [...id.toLowerCase()];
  const fits = (full: string) =>
    [full, withoutNamespace(full)].some((it) => fitsPattern(pattern, [...it.toLowerCase()]));
  return {
    state: pairs.length > 0 ? Object.fromEntries(pairs) : undefined,
    matches: (entry) =>
      (pairs.length === 0 || entry.properties !== undefined) &&
      [entry.id, fullIdOf(entry)].some(fits),
  };
}

/** Throws an `InputError` that lists the right names, for a property or a value that is not one of `properties`. */
export function checkState(state: State, properties: Properties): void {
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
