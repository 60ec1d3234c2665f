/** Looks: the schema of a picture's light and finish, and the built-in ones. */
export { storedOf } from "./color.ts";
export { type Color, type Light, type Look, LookSchema, type MaterialOverride } from "./look.ts";
export { DEFAULT_LOOK } from "./built_in_looks.ts";
export { type CustomLook, LOOK_NAMES, type LookChoice, parseLook, resolveLook, withChanges } from "./look_choice.ts";
