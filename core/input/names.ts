/** Finding things by the ids that shots keep, and by the names that users type. */
import { InputError } from "./errors.ts";

export interface Named {
  /** Stays the same through a rename. */
  id: string;
  name: string;
}

/** A name or an id, or both. Of both the id counts, and the name is for people and for when the id is gone. */
export type Reference = string | Named;

export const nameOf = (reference: Reference): string => typeof reference === "string" ? reference : reference.name;

export const referenceTo = ({ id, name }: Named): Named => ({ id, name });

/**
 * The item of that id, or of exactly that name, or else the one whose name is the same once both are simplified. Throws
 * an `InputError` that lists the right names.
 */
export function pickByName<Item extends { id?: string; name: string }>(
  kind: string,
  reference: Reference,
  items: readonly Item[],
  simplify = (name: string) => name.toLowerCase(),
): Item {
  const name = nameOf(reference);
  const withId = (id: string) => items.find((item) => item.id === id);
  const exact = (typeof reference === "object" ? withId(reference.id) : undefined) ??
    items.find((item) => item.name === name) ?? withId(name);
  if (exact) return exact;
  const alike = items.filter((item) => simplify(item.name) === simplify(name));
  if (alike.length === 1) return alike[0];
  const names = items.map((item) => JSON.stringify(item.name)).join(", ");
  throw new InputError(
    `no ${kind} is named ${JSON.stringify(name)}; ${names ? `choose from ${names}` : "there are none"}`,
  );
}

/** Bedrock names an animation `animation.pig.walk`, and people call it `walk`. */
export function pickAnimation<Animation extends Named>(reference: Reference, all: readonly Animation[]): Animation {
  return pickByName("animation", reference, all, (full) => full.slice(full.lastIndexOf(".") + 1).toLowerCase());
}

/** `right_arm` finds `Right Arm` and `rightArm`. A group comes before an element of the same name. */
export function pickPart<Part extends Named & { kind: string }>(
  kind: string,
  reference: Reference,
  all: readonly Part[],
): Part {
  const simplify = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const isMeant = ({ id, name }: Part) =>
    id === (reference as Named).id || id === reference || simplify(name) === simplify(nameOf(reference));
  const bones = all.filter((part) => part.kind !== "element"), meant = [...bones, ...all].filter(isMeant);
  return meant.find(({ id }) => id === (reference as Named).id) ?? meant.find(({ name }) => name === reference) ??
    meant[0] ??
    pickByName(kind, reference, bones.length > 0 ? bones : all);
}

/** In lower case. `leftArm_2` has `left` and `arm`. */
export const wordsOf = (name: string): string[] =>
  name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z]+/);

export const withoutExtension = (name: string): string => name.replace(/\.(png|jpe?g|tga|webp|gif)$/i, "");

/** What two spellings of a texture's name have in common. */
export const stemOf = (name: string): string => withoutExtension(name).toLowerCase();

export function pickTexture<Texture extends Named>(reference: Reference, all: readonly Texture[]): Texture {
  return pickByName("texture", reference, all, stemOf);
}

/** Gives each key back the first time, and numbered after that. */
export function numberingRepeats(): (key: string) => string {
  const counts = new Map<string, number>();
  return function numbered(key): string {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? key : numbered(`${key} (${count})`);
  };
}
