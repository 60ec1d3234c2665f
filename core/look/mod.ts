/** Looks: the schema of a picture's light and finish, and the built-in ones. */
export { DEFAULT_LOOK } from "./built_in_looks.ts";
export { storedOf } from "./color.ts";
export {
  type Color,
  isIndoors,
  type Light,
  type Look,
  LookSchema,
  type MaterialOverride,
  SET_TYPES,
  type SetType,
} from "./look.ts";
export { type CustomLook, LOOK_NAMES, type LookChoice, lookFields, parseLook, resolveLook } from "./look_choice.ts";
