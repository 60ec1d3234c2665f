/** From the files and folders on the command line to a list of models, in an order that is the same everywhere. */
import { dirname, extname, join, relative, resolve, sep } from "node:path";
import { uniqueNames } from "../../core/export/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { isFolder, readFile, statOf } from "./files.ts";

export interface Input {
  path: string;
  /** Its place in the output folder, without an extension. No two are alike, even ignoring case. */
  stem: string;
}

/** Other JSON is everywhere in a mod's folder, and is passed over without being parsed. */
const SCENE_KEYS = ['"camera"', '"screen"'];
const MAX_SCENE_BYTES = 2 ** 24;

function isRenderable(path: string, { isFile, size }: Deno.FileInfo): boolean {
  const extension = extname(path).toLowerCase();
  if (!isFile || extension !== ".json" || size > MAX_SCENE_BYTES) return isFile && extension === ".bbmodel";
  const text = new TextDecoder().decode(readFile(path));
  return SCENE_KEYS.every((key) => text.includes(key));
}

/** `above` holds the real paths of the folders on the way here, so that a link to one of them ends the walk. */
function filesUnder(folder: string, above: string[] = []): string[] {
  const real = Deno.realPathSync(folder);
  if (above.includes(real)) return [];
  return [...Deno.readDirSync(folder)].flatMap(({ name }) => {
    if (name.startsWith(".") || name === "node_modules") return [];
    const path = join(folder, name);
    const info = statOf(path);
    if (info?.isDirectory) return filesUnder(path, [...above, real]);
    return info && isRenderable(path, info) ? [path] : [];
  });
}

function commonFolder(folders: string[]): string {
  return folders.reduce((common, folder) => {
    while (relative(common, folder).split(sep)[0] === "..") common = dirname(common);
    return common;
  });
}

/** A file that is missing stays on the list, to fail in its turn. */
export function findInputs(args: string[]): Input[] {
  const root = commonFolder(args.map((arg) => resolve(isFolder(arg) ? arg : dirname(arg))));
  const paths = args.flatMap((arg) => isFolder(arg) ? filesUnder(arg) : [arg]);
  if (paths.length === 0) throw new InputError(`${args.join(", ")}: there is no .bbmodel file or JSON scene in it`);
  const byPlace = new Map(paths.map((path) => [relative(root, path).replaceAll(sep, "/"), path]));
  const places = [...byPlace.keys()].sort();
  const stems = uniqueNames(places.map((place) => place.slice(0, place.length - extname(place).length)));
  return places.map((place, i) => ({ path: byPlace.get(place)!, stem: stems[i] }));
}
