/** A list of animations, textures or cameras. It goes by their ids, since names change and need not differ. */
import { attempt, InputError, type Named, nameOf, pickByName, type Reference } from "../../core/input/mod.ts";
import { type Control, type Options, select } from "../ui/controls.ts";

interface ReferenceField<Other extends string> {
  label: string;
  hint?: string;
  /** The choices that are no item. */
  others(): Options<Other>;
  items(): Named[];
  /** As core finds one. */
  pick?(reference: Reference, items: Named[]): Named;
  /** Animations can be stacked, so it is a list. */
  get(): Other | Reference[];
  set(choice: Other | Named): void;
}

const ITEM = "id:";
/** Several at once, or one that is gone. */
const UNLISTED = "unlisted";

export function referenceSelect<Other extends string>(field: ReferenceField<Other>): Control {
  const { items, pick = (reference, all) => pickByName("item", reference, all) } = field;
  function find(reference: Reference): Named | undefined {
    const found = attempt(() => pick(reference, items()));
    return found instanceof InputError ? undefined : found;
  }
  function current(): readonly [value: string, label: string] {
    const chosen = field.get();
    if (typeof chosen === "string") return field.others().find(([value]) => value === chosen) ?? [UNLISTED, "None"];
    const found = chosen.map(find), names = found.map((item, at) => item?.name ?? `${nameOf(chosen[at])} (gone)`);
    return [found.length === 1 && found[0] ? ITEM + found[0].id : UNLISTED, names.join(" + ")];
  }
  return select<string>({
    ...field,
    options: () => [
      ...field.others(),
      ...current()[0] === UNLISTED ? [current()] : [],
      ...items().map(({ id, name }) => [ITEM + id, name] as const),
    ],
    get: () => current()[0],
    set: (value) => value === UNLISTED || field.set(items().find(({ id }) => ITEM + id === value) ?? value as Other),
  });
}
