/** Checks what users wrote against a schema, and words the first fault for them. */
import * as v from "valibot";
import { InputError } from "./errors.ts";
import { isRecord } from "./records.ts";
import { fieldSchema, innerSchema, type SchemaLinks } from "./schema_fields.ts";
import { quoted } from "./wording.ts";

const EXPECTED: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  integer: "a whole number",
  finite: "a finite number",
  array: "a list",
  strict_tuple: "a list",
  tuple: "a list",
  object: "an object",
  strict_object: "an object",
  record: "an object",
};
const BOUNDS: Record<string, string> = {
  min_value: "at least",
  max_value: "at most",
  gt_value: "more than",
  lt_value: "less than",
};

/** Throws an `InputError` that names the field and what it may hold. `what` is the whole value's name, such as "shot". */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  if (!isRecord(value)) throw new InputError(`${what}: expected an object, found ${quoted(value)}`);
  const result = v.safeParse(schema, value, { abortEarly: true, message: "" });
  if (result.success) return result.output;
  throw new InputError(describe(result.issues[0], schema as SchemaLinks, what));
}

function describe(issue: v.BaseIssue<unknown>, schema: SchemaLinks, what: string): string {
  const path: readonly v.IssuePathItem[] = issue.path ?? [];
  const last = path.at(-1);
  const parent = fieldName(what, path.slice(0, -1));
  if (issue.expected === "never" && Array.isArray(last?.input) && issue.type === "strict_tuple") {
    return `${parent}: expected ${last.key} values, found ${last.input.length}`;
  }
  if (last?.origin === "key") {
    if (issue.expected !== "never") return `${parent}: the field ${quoted(last.key)} is missing`;
    return `${parent}: unknown field ${quoted(last.key)}; the fields are ${fieldsAt(schema, path).join(", ")}`;
  }
  return `${fieldName(what, path)}: ${issue.message || `expected ${expectation(issue)}, found ${found(issue)}`}`;
}

function expectation({ type, expected, requirement }: v.BaseIssue<unknown>): string {
  if (type in BOUNDS) return `${BOUNDS[type]} ${requirement}`;
  if (type === "max_length") return `at most ${requirement} of them`;
  // A colour is the only text that has a form.
  if (type === "regex") return '"#rrggbb" or [r, g, b]';
  if (expected?.startsWith("(")) return `one of ${expected.slice(1, -1).replaceAll(" | ", ", ")}`;
  return expected === "Object" ? "an object" : EXPECTED[type] ?? expected ?? "something else";
}

const found = ({ type, input, received }: v.BaseIssue<unknown>) => type === "max_length" ? received : quoted(input);

function fieldName(what: string, path: readonly v.IssuePathItem[]): string {
  const step = (key: unknown) => typeof key === "string" && /^[\w#]+$/.test(key) ? `.${key}` : `[${quoted(key)}]`;
  return what + path.map(({ key }) => step(key)).join("");
}

/** The names that the object at the end of `path` takes. */
function fieldsAt(schema: SchemaLinks | undefined, [step, ...rest]: readonly v.IssuePathItem[]): string[] {
  const holder = schema && innerSchema(schema, step.input);
  if (!holder || rest.length === 0) return Object.keys(holder?.entries ?? {});
  return fieldsAt(fieldSchema(holder, String(step.key)), rest);
}
