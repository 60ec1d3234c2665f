/** The one rule by which settings are laid over others. */
import { isRecord } from "./records.ts";

/**
 * Objects change field by field. Any other value replaces, and one that is undefined changes nothing. `isWhole` picks
 * out the objects that replace too, by their path such as `look.sky`.
 */
export function merged<Value extends object>(
  base: Value,
  changes: object,
  isWhole: (path: string, value: Record<string, unknown>) => boolean = () => false,
  path = "",
): Value {
  const fields = new Map<string, unknown>(Object.entries(base));
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    const old = fields.get(key), keepsOld = isRecord(old) && isRecord(value) && !isWhole(path + key, value);
    fields.set(key, isRecord(value) ? merged(keepsOld ? old : {}, value, isWhole, `${path}${key}.`) : value);
  }
  return Object.fromEntries(fields) as Value;
}

/** The changes that set one field, by a path such as `look.sky.strength`. */
export function changeAt(path: string, value: unknown): Record<string, unknown> {
  return path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value) as Record<string, unknown>;
}
