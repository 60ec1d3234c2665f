/** Finding things by the names that users type. */
import { InputError } from "./errors.ts";

/**
 * The item of exactly that name, or else the one whose name is the same once both are simplified. Throws an
 * `InputError` that lists the right names.
 */
export function pickByName<Item extends { name: string }>(
  kind: string,
  name: string,
  items: readonly Item[],
  simplify = (name: string) => name.toLowerCase(),
): Item {
  const exact = items.find((item) => item.name === name);
  const alike = items.filter((item) => simplify(item.name) === simplify(name));
  if (exact || alike.length === 1) return exact ?? alike[0];
  const names = items.map((item) => JSON.stringify(item.name)).join(", ");
  throw new InputError(
    `no ${kind} is named ${JSON.stringify(name)}; ${names ? `choose from ${names}` : "there are none"}`,
  );
}

/** Bedrock names an animation `animation.pig.walk`, and people call it `walk`. */
export function pickAnimation<Animation extends { name: string }>(name: string, animations: Animation[]): Animation {
  return pickByName("animation", name, animations, (full) => full.slice(full.lastIndexOf(".") + 1).toLowerCase());
}
