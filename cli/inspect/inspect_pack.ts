/** `inspect` of a pack or a folder: its ids, their states, and what would not be drawn. */
import { PassedOver, type Properties, topicOf } from "../../core/formats/mod.ts";
import { listed } from "../../core/input/mod.ts";
import type { InspectFlags } from "../flags/options.ts";
import type { Input } from "../input/inputs.ts";
import { Sources } from "../input/sources.ts";
import { causeOf, EXIT } from "../terminal/failures.ts";
import { counted, printJson, printResult } from "../terminal/terminal.ts";

interface EntryDescription {
  /** For a loose model, its path. */
  id: string;
  properties?: Properties;
  warnings: string[];
  passedOver?: string;
  error?: string;
}

/** Resolves with the exit code. */
export async function inspectPack(
  name: string,
  inputs: Input[],
  warnings: string[],
  flags: InspectFlags,
): Promise<number> {
  const entries = await Array.fromAsync(inputs.values().map(describe));
  if (flags.json) printJson({ name, entries, warnings });
  else asLines(name, entries, warnings).forEach(printResult);
  const isFaulty = warnings.length > 0 || entries.some(({ warnings, error }) => error || warnings.length > 0);
  return flags.strict && isFaulty ? EXIT.failed : EXIT.done;
}

async function describe(input: Input): Promise<EntryDescription> {
  const id = input.id ?? input.path;
  try {
    const { warnings } = (await input.open(new Sources())).model;
    return { id, properties: await input.properties?.(), warnings };
  } catch (error) {
    return {
      id,
      warnings: [],
      ...error instanceof PassedOver ? { passedOver: error.reason } : { error: causeOf(error) },
    };
  }
}

function asLines(name: string, entries: EntryDescription[], packWarnings: string[]): string[] {
  const drawn = entries.filter(({ passedOver, error }) => !passedOver && !error);
  const warnings = entries.flatMap(({ id, warnings }) => warnings.map((warning) => ({ id, warning })));
  const lists = {
    Models: drawn.map(({ id, properties = {} }) => {
      const states = Object.entries(properties).map(([property, values]) => `${property}=${values.join("|")}`);
      return states.length > 0 ? `${id}[${states.join(",")}]` : id;
    }),
    "Passed over": entries.flatMap(({ id, passedOver }) => passedOver ? `${id} (${passedOver})` : []),
    Errors: entries.flatMap(({ id, error }) => error ? `${id}: ${error}` : []),
    Warnings: [
      ...packWarnings,
      ...Map.groupBy(warnings, ({ warning }) => topicOf(warning)).values()
        .map((alike) => `${listed(alike.map(({ id }) => id))}: ${alike[0].warning}`),
    ],
  };
  return [
    `${name}: ${counted(drawn.length, "model")}`,
    ...Object.entries(lists).flatMap(([title, items]) =>
      items.length > 0 ? [`${title}:`, ...items.map((item) => `  ${item}`)] : []
    ),
  ];
}
