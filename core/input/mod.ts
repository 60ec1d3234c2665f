/** Checking what users give us: errors, limits, names, JSON and schemas. */
export { isDataUrl } from "./data_url.ts";
export { attempt, InputError } from "./errors.ts";
export { type Fields, fields, records, vec3 } from "./fields.ts";
export { parseJson } from "./json_text.ts";
export { checkLimit, LIMITS } from "./limits.ts";
export { changeAt, merged } from "./merge.ts";
export {
  type Named,
  nameOf,
  numberingRepeats,
  pickAnimation,
  pickByName,
  pickPart,
  pickTexture,
  type Reference,
  referenceTo,
} from "./names.ts";
export { fitsPattern } from "./patterns.ts";
export { isRecord } from "./records.ts";
export { decodeText } from "./text.ts";
export { type Warn, Warnings } from "./warnings.ts";
export { listed, quoted } from "./wording.ts";
