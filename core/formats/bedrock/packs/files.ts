/** Finding and reading the files of a pack, which is often made where the case of a name does not matter. */
import { InputError } from "../../../input/errors.ts";
import { type Fields, fields } from "../../../input/fields.ts";
import { parseJson } from "../../../input/json_text.ts";
import { limitCounter } from "../../../input/limits.ts";
import { folded, spellingsOf } from "../../any_case.ts";
import { type AssetEntry, type Assets, isSearched } from "../../assets.ts";
import { fileNameOf, joinPath } from "../../paths.ts";

export interface JsonFile {
  path: string;
  /** Empty where there is a fault. A list is under `entries`. */
  json: Fields;
  /** Why it cannot be read. It matters only to the models that need the file. */
  fault?: string;
}

/** Also ends a walk round a link. */
const MAX_FOLDER_DEPTH = 10;

/** A folder that we only look into on the off chance may be closed to us. */
export async function entriesOf(assets: Assets, folder: string): Promise<AssetEntry[]> {
  try {
    return (await assets.list(folder)).filter(({ name }) => isSearched(name));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The paths of the files in `folder` and below it. */
export async function filesUnder(assets: Assets, folder: string): Promise<string[]> {
  const count = limitCounter("archiveFiles", "files"), paths: string[] = [];
  async function visit(folder: string, depth: number): Promise<void> {
    for (const { name, isFolder } of await entriesOf(assets, folder)) {
      count(1);
      if (!isFolder) paths.push(joinPath(folder, name));
      else if (depth < MAX_FOLDER_DEPTH) await visit(joinPath(folder, name), depth + 1);
    }
  }
  for (const spelling of await spellingsOf(assets, folder)) await visit(spelling, 0);
  return paths;
}

/** Undefined where there is no such file. */
export async function readJson(assets: Assets, path: string): Promise<JsonFile | undefined> {
  try {
    const bytes = await assets.read(path);
    const json = bytes && parseJson(bytes);
    return bytes && { path, json: Array.isArray(json) ? { entries: json } : fields(json) };
  } catch (error) {
    if (error instanceof InputError) return { path, json: {}, fault: `${path}: ${error.message}` };
    throw error;
  }
}

export async function jsonFilesUnder(assets: Assets, folder: string, names = /\.json$/i): Promise<JsonFile[]> {
  const files: JsonFile[] = [];
  for (const path of await filesUnder(assets, folder)) {
    const file = names.test(path) && await readJson(assets, path);
    if (file) files.push(file);
  }
  return files;
}

/** A path that a pack's file names. Undefined for a URL, and for one that leads out of the pack. */
export function pathInPack(written: string): string | undefined {
  const path = joinPath(written.trim().replaceAll("\\", "/"));
  return /^(\/|\.\.(\/|$)|$)|[:\0]/.test(path) ? undefined : path;
}

/** The paths in any case whose name is that of `path`, followed by `ending`. */
export async function pathsInAnyCase(assets: Assets, path: string, ending: RegExp): Promise<string[]> {
  const stem = folded(fileNameOf(path)), paths: string[] = [];
  for (const folder of await spellingsOf(assets, `${path}/..`)) {
    for (const { name } of await entriesOf(assets, folder)) {
      if (folded(name).replace(ending, "") === stem && ending.test(name)) paths.push(joinPath(folder, name));
    }
  }
  return paths;
}
