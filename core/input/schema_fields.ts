/** Reads a field's range and default out of its schema, so that flags and controls need not restate them. */
import type * as v from "valibot";
import { isRecord } from "./records.ts";

/** The parts of valibot's schemas that lead to the schemas and checks inside them. */
export interface SchemaLinks {
  type?: string;
  wrapped?: SchemaLinks;
  default?: unknown;
  getter?: (input: unknown) => SchemaLinks;
  key?: unknown;
  options?: SchemaLinks[];
  entries?: Record<string, SchemaLinks & { literal?: unknown }>;
  item?: SchemaLinks;
  items?: SchemaLinks[];
  value?: SchemaLinks;
  pipe?: SchemaLinks[];
  requirement?: number;
  metadata?: { usual?: FieldFacts["usual"] };
}

export interface FieldFacts {
  default?: unknown;
  /** What is allowed. */
  min?: number;
  max?: number;
  isWhole: boolean;
  /** What a slider covers: all that is allowed, unless the schema narrows it. */
  usual?: { min: number; max: number; step: number };
  choices?: readonly (string | number)[];
}

/** What `schema` holds `input` to, past the schemas that only wrap or choose. */
export function innerSchema(schema: SchemaLinks, input: unknown): SchemaLinks {
  const { key } = schema;
  const isChosen = ({ entries }: SchemaLinks) =>
    typeof key === "string" && isRecord(input) && entries?.[key].literal === input[key];
  const inner = schema.wrapped ?? schema.getter?.(input) ?? schema.options?.find(isChosen);
  return inner ? innerSchema(inner, input) : schema;
}

export function fieldSchema(
  { entries, item, items, value, type, options }: SchemaLinks,
  key: string,
): SchemaLinks | undefined {
  const inVariant = type === "variant" ? options!.find(({ entries }) => key in entries!)?.entries?.[key] : undefined;
  return entries?.[key] ?? items?.[Number(key)] ?? item ?? value ?? inVariant;
}

/** `path` is such as `look.lights.0.strength`. */
export function fieldFacts(root: v.GenericSchema, path: string): FieldFacts {
  const field = path.split(".").reduce((holder, key) => {
    const found = fieldSchema(innerSchema(holder, {}), key);
    if (!found) throw new RangeError(`There is no field ${path}`);
    return found;
  }, root as SchemaLinks);
  const stepsOf = (schema: SchemaLinks): SchemaLinks[] =>
    schema.pipe?.flatMap(stepsOf) ?? (schema.wrapped ? stepsOf(schema.wrapped) : [schema]);
  const steps = stepsOf(field), step = (...types: string[]) => steps.findLast(({ type }) => types.includes(type!));
  const min = step("min_value", "gt_value")?.requirement, max = step("max_value", "lt_value")?.requirement;
  const isWhole = step("integer") !== undefined;
  const all = min !== undefined && max !== undefined ? { min, max, step: isWhole ? 1 : 0.01 } : undefined;
  const choices = step("picklist")?.options as FieldFacts["choices"];
  return { default: field.default, min, max, isWhole, usual: step("metadata")?.metadata?.usual ?? all, choices };
}
