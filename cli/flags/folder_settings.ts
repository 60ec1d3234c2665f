/** A folder's settings file: shots by the patterns of names, for models that should not have to be edited. */
import { basename, dirname, join, resolve } from "node:path";
import { entryOfFullId, fullIdOf, PassedOver, withoutNamespace } from "../../core/formats/mod.ts";
import { attempt, fields, fitsPattern, InputError, isRecord, parseJson, quoted } from "../../core/input/mod.ts";
import { parseShot, poseFields, type Shot } from "../../core/shot/mod.ts";
import { identity, isFolder, statOf } from "../input/files.ts";
import type { Input } from "../input/inputs.ts";
import { pathFrom, withoutFileExtension } from "../input/paths.ts";
import { shotOfFile } from "../input/shot_file.ts";
import type { Sources } from "../input/sources.ts";
import { about, UsageError } from "../terminal/failures.ts";
import { type RenderFlags, SETTINGS_NAME } from "./options.ts";

interface Rule {
  pattern: string;
  /** `false` leaves the models out. */
  shot: Shot | false;
}

/**
 * Gives each input the rules of `--settings`, or else of the nearest settings file at or above it. `named` is what the
 * command line names: only where that is a file's whole folder is a pattern that fits nothing worth a warning.
 */
export async function withFolderSettings(
  found: Input[],
  named: string[],
  { settings, id }: RenderFlags,
  sources: Sources,
  warn: (path: string, warning: string) => void,
): Promise<Input[]> {
  const isSettings = ({ path }: Input) =>
    basename(path).toLowerCase() === SETTINGS_NAME ||
    Boolean(settings) && identity(path) === identity(settings as string);
  const inputs = found.filter((input) => !isSettings(input));
  if (inputs.length === 0 && found.length > 0) {
    throw new UsageError(`${found[0].path} holds settings, and is no model; name its folder`);
  }
  if (settings === false) return inputs;

  const nearest = new Map<string, string | undefined>();
  function fileAbove(folder: string): string | undefined {
    if (nearest.has(folder)) return nearest.get(folder);
    const path = join(folder, SETTINGS_NAME);
    sources.note(path);
    const file = statOf(path)
      ? pathFrom(".", path)
      : dirname(folder) === folder
      ? undefined
      : fileAbove(dirname(folder));
    nearest.set(folder, file);
    return file;
  }
  const fileOf = ({ path }: Input) => settings ?? fileAbove(resolve(isFolder(path) ? path : dirname(path)));

  const ruled = new Map<Input, Input>();
  for (const [file, its] of Map.groupBy(inputs, fileOf)) {
    if (file === undefined) continue;
    const rules = await about(file, () => readRules(file, sources)), unused = new Set(rules);
    for (const input of its) {
      const names = namesOf(input, dirname(file)).map((name) => [...name.normalize().toLowerCase()]);
      const fitting = rules.filter(({ pattern }) => names.some((name) => fitsPattern(lettersOf(pattern), name)));
      for (const rule of fitting) unused.delete(rule);
      ruled.set(input, withRules(input, fitting));
    }
    if (id || !named.some((path) => resolve(path) === resolve(dirname(file)))) continue;
    for (const { pattern } of unused) warn(file, `no model fits ${quoted(pattern)}`);
  }
  return inputs.map((input) => ruled.get(input) ?? input);
}

/** A pattern that ends in `/` is all that is in that folder. */
const lettersOf = (pattern: string): string[] => [
  ...pattern.normalize().toLowerCase().replaceAll("\\", "/").replace(/^\.\//, "").replace(/\/$/, "/*"),
];

/** An entry goes by its id, with or without its namespace and kind. A file goes by its path or its name. */
function namesOf({ path, id }: Input, folder: string): string[] {
  if (id !== undefined) {
    const entry = entryOfFullId(id)!, names = [fullIdOf(entry), entry.id];
    return [id, ...names, ...names.map(withoutNamespace)];
  }
  return [pathFrom(folder, path), basename(path)].flatMap((name) => [name, withoutFileExtension(name)]);
}

function withRules(input: Input, rules: Rule[]): Input {
  if (rules.at(-1)?.shot === false && !input.isAskedFor) {
    return { ...input, isLeftOut: true, open: () => Promise.reject(new PassedOver("left out by the settings file")) };
  }
  const shots = rules.flatMap(({ shot }) => shot || []);
  return { ...input, open: async (sources) => ({ ...await input.open(sources), rules: shots }) };
}

/** In the order in which they apply: as written, but with whole names after all the patterns. */
async function readRules(file: string, sources: Sources): Promise<Rule[]> {
  const json = parseJson(sources.read(file)), { shots, ...others } = fields(json);
  const [stray] = Object.keys(others), form = 'write { "shots": { "PATTERN": SHOT } }';
  if (stray !== undefined) throw new InputError(`unknown field ${quoted(stray)}; ${form}`);
  if (!isRecord(shots)) throw new InputError(`shots: expected an object, found ${quoted(shots)}; ${form}`);
  const rules: Rule[] = [];
  for (const [pattern, value] of Object.entries(shots)) {
    const field = `shots[${quoted(pattern)}]`, fault = value !== false && attempt(() => parseShot(value));
    if (fault instanceof InputError) {
      const start = /^(shot|view)\b/.exec(fault.message)?.[0];
      throw new InputError(field + (start === "shot" ? fault.message.slice(start.length) : `: ${fault.message}`));
    }
    const shot = value !== false && atRest(await about(field, () => shotOfFile(value, file, sources)));
    rules.push({ pattern, shot });
  }
  const isWhole = ({ pattern }: Rule) => Number(!/[*?]|[/\\]$/.test(pattern));
  return rules.sort((a, b) => isWhole(a) - isWhole(b));
}

/** With an empty pose there is nothing to play, whatever an earlier rule says. */
function atRest(shot: Shot): Shot {
  const { animation } = poseFields(shot);
  return Array.isArray(animation) && animation.length === 0
    ? { ...shot, output: { animate: false, ...shot.output } }
    : shot;
}
