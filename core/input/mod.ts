/** Checking what users give us: errors, limits, names, JSON and schemas. */
export { InputError, SAVE_AS_PROJECT } from "./errors.ts";
export { type Fields, oneOf, vec3 } from "./fields.ts";
export { parseJson } from "./json_text.ts";
export { checkLimit, LIMITS } from "./limits.ts";
export { pickAnimation, pickByName } from "./names.ts";
export { quoted } from "./validation.ts";
