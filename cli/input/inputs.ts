/** From the files and folders on the command line to a list of models, in an order that is the same everywhere. */
import systemPaths, { extname, join } from "node:path";
import { uniqueNames } from "../../core/export/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import { isFolder, readFile, stat } from "./files.ts";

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
  if (!isFile || extension !== ".json" || size > MAX_SCENE_BYTES) {
    return isFile && [".bbmodel", ".ajblueprint", ".ajmodel"].includes(extension);
  }
  const text = new TextDecoder().decode(readFile(path));
  return SCENE_KEYS.every((key) => text.includes(key));
}

/** Is told of each file or folder that a search cannot read. The search goes on. */
export type OnUnreadable = (path: string, error: unknown) => void;

/** `above` holds the real paths of the folders on the way here, so that a link to one of them ends the walk. */
function filesAt(path: string, onUnreadable: OnUnreadable, above: string[] = []): string[] {
  try {
    const info = stat(path);
    if (!info.isDirectory) return isRenderable(path, info) ? [path] : [];
    const real = Deno.realPathSync(path);
    if (above.includes(real)) return [];
    return [...Deno.readDirSync(path)].map(({ name }) => name).sort()
      .filter((name) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((name) => filesAt(join(path, name), onUnreadable, [...above, real]));
  } catch (error) {
    // A link that leads nowhere hides no model, unless its name says that it was one.
    const isBrokenLink = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.FilesystemLoop;
    if (!isBrokenLink || extname(path).toLowerCase() === ".bbmodel") onUnreadable(path, error);
    return [];
  }
}

/** The way to each file from the folder that holds all of `folders`, with `/`. Several drives become a folder each. */
export function placesOf(files: string[], folders: string[], paths: typeof systemPaths = systemPaths): string[] {
  const partsOf = (path: string) => paths.resolve(path).split(paths.sep).filter(Boolean);
  const fold = (part = "") => paths.sep === "\\" ? part.toLowerCase() : part;
  const [first, ...others] = folders.map(partsOf);
  const parting = first.findIndex((part, depth) => others.some((other) => fold(other[depth]) !== fold(part)));
  return files.map((file) => {
    const place = partsOf(file).slice(parting < 0 ? first.length : parting).join("/");
    return paths.sep === "\\" ? place.replace(/[:?]/g, "") : place;
  });
}

/** A file that is missing stays on the list, to fail in its turn. */
export function findInputs(args: string[], onUnreadable: OnUnreadable = () => {}): Input[] {
  let isAllRead = true;
  const paths = args.flatMap((arg) =>
    !isFolder(arg) ? arg : filesAt(arg, (path, error) => {
      isAllRead = false;
      onUnreadable(path, error);
    })
  );
  if (paths.length === 0 && isAllRead) {
    throw new InputError(`${args.join(", ")}: there is no .bbmodel file or JSON scene in it`);
  }
  const folders = args.map((arg) => isFolder(arg) ? arg : systemPaths.dirname(arg));
  const byPlace = new Map(placesOf(paths, folders).map((place, index) => [place, paths[index]]));
  const places = [...byPlace.keys()].sort();
  const stems = uniqueNames(places.map((place) => place.slice(0, place.length - extname(place).length)));
  return places.map((place, i) => ({ path: byPlace.get(place)!, stem: stems[i] }));
}
