/** The entries of packs as inputs. */
import {
  ENTRY_KINDS,
  fullIdOf,
  type PackEntry,
  parseEntryChoice,
  readPack,
  type State,
  type Unreadable,
} from "../../core/formats/mod.ts";
import { listed, quoted, type Warn } from "../../core/input/mod.ts";
import { causeOf, UsageError } from "../terminal/failures.ts";
import type { AssetSource } from "./asset_source.ts";
import type { Input, InputOptions } from "./inputs.ts";
import { type OpenedModel, openedModel } from "./model_file.ts";
import { Sources } from "./sources.ts";

export interface FoundEntry {
  path: string;
  entry: PackEntry;
  title(): Promise<string | undefined>;
  open(sources: Sources, state?: State): Promise<OpenedModel>;
}

const MOST_IDS_LISTED = 5;

/** `shared` gain the files that every entry is made from, and `listings` the folders where a new entry would be. */
export async function packEntries(
  path: string,
  source: AssetSource,
  { shared, listings }: { shared: Sources; listings: Sources },
  warn: Warn,
): Promise<{ entries: FoundEntry[]; whyEmpty?: string; unreadable: Unreadable[] }> {
  source.readFor(shared);
  const { entries, ...others } = await readPack(await source.pack(path, warn, listings), source.beneath, warn);
  const ids = new Map(entries.map((entry) => [entry, fullIdOf(entry)]));
  const found = entries.toSorted((a, b) => ids.get(a)! < ids.get(b)! ? -1 : 1).map((entry): FoundEntry => ({
    path,
    entry,
    async title() {
      // No picture depends on it.
      source.readFor(new Sources());
      return await entry.title?.();
    },
    async open(sources, state) {
      sources.dependOn(shared);
      source.readFor(sources);
      return openedModel(await entry.open(state), sources, source);
    },
  }));
  return { entries: found, ...others };
}

/** Those that `--id` names, or all. */
export function chosenInputs(all: FoundEntry[], { id: texts, wantsOne }: InputOptions): Input[] {
  if (!texts) return all.map((found) => inputOf(found));
  const inputs = texts.flatMap((text) => {
    const { state, matches } = usable(() => parseEntryChoice(text));
    const matched = all.filter(({ entry }) => matches(entry));
    if (matched.length === 0) throw new UsageError(`--id ${text}: ${whyNone(text, all)}`);
    // A block and its item have one id, and the state is the block's.
    const rank = ({ entry }: FoundEntry) => ENTRY_KINDS.indexOf(entry.kind);
    const chosen = wantsOne || state
      ? [...Map.groupBy(matched, ({ entry }) => entry.id).values()].map((alike) =>
        alike.sort((a, b) => rank(a) - rank(b))[0]
      )
      : matched;
    return chosen.map((found) => inputOf(found, state, chosen.length === 1));
  });
  const distinct = [...new Map(inputs.map((input) => [`${input.path} ${input.id}`, input])).values()];
  if (wantsOne && distinct.length > 1) {
    const ids = listed(distinct.map(({ id }) => id!), MOST_IDS_LISTED);
    throw new UsageError(`-o names one file, and --id names ${ids}; give a folder`);
  }
  return distinct;
}

function usable<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch (cause) {
    throw new UsageError(`--id: ${causeOf(cause)}`, { cause });
  }
}

function whyNone(text: string, all: FoundEntry[]): string {
  if (all.length === 0) return "it chooses from a mod or a pack, and the inputs hold none";
  const id = text.split("[")[0], { matches } = parseEntryChoice(id);
  if (all.some(({ entry }) => matches(entry))) return `${quoted(id)} has no states`;
  const name = id.split(/[:/]/).at(-1)!.toLowerCase();
  const alike = [...new Set(all.map(({ entry }) => entry.id))].filter((it) => it.includes(name.slice(0, 4)));
  const hint = alike.length > 0 ? `there is ${listed(alike, MOST_IDS_LISTED)}, and ` : "";
  return `nothing has that id; ${hint}inspect lists them all`;
}

function inputOf({ path, entry, title, open }: FoundEntry, state?: State, isAskedFor = false): Input {
  const id = fullIdOf(entry), pairs = Object.entries(state ?? {}).sort();
  const name = [id.includes(":") ? id.replace(":", "/") : `minecraft/${id}`, ...pairs.map((pair) => pair.join("-"))];
  return {
    path,
    id: state ? `${id}[${pairs.map((pair) => pair.join("=")).join(",")}]` : id,
    stem: name.join(".").split("/").map(safePart).join("/"),
    isAskedFor,
    title,
    properties: entry.properties,
    open: (sources) => open(sources, state),
  };
}

/** An id comes from a stranger's files, and must not lead out of the output folder or make a hidden file. */
function safePart(part: string): string {
  return part.replace(/[^\p{L}\p{M}\p{N}_.-]|^\.|\.$/gu, "_") || "_";
}
