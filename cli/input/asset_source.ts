/** Folders and archives on the disk as `Assets`, which tell the picture in hand what they read for it. */
import { resolve } from "node:path";
import { hasMark } from "../../core/export/mod.ts";
import { archiveOf, type AssetEntry, type Assets, byName } from "../../core/formats/mod.ts";
import { InputError, type Warn } from "../../core/input/mod.ts";
import { about, causeOf } from "../terminal/failures.ts";
import { isFolder, readFile, versionOf } from "./files.ts";
import { Sources } from "./sources.ts";

const reading = <Result>(work: () => Result): Promise<Result> =>
  Promise.try(work).catch((error) => Promise.reject(new InputError(causeOf(error))));

/** `listings` gain each folder that is listed. */
export function folderAssets(folder: string, sources: () => Sources, listings?: Sources): Assets {
  const list = (place: string): AssetEntry[] => {
    listings?.note(place);
    return (isFolder(place) ? [...Deno.readDirSync(place)] : [])
      .map(({ name, isDirectory, isSymlink }) => ({
        name,
        isFolder: isSymlink ? isFolder(resolve(place, name)) : isDirectory,
      }))
      .sort(byName);
  };
  return {
    read: (path) => reading(() => sources().readIfThere(resolve(folder, path))),
    glance: (path) => reading(() => new Sources().readIfThere(resolve(folder, path))),
    isRender: (path) => reading(() => readFile(resolve(folder, path))).then(hasMark, () => false),
    list: (path) => reading(() => list(resolve(folder, path))),
  };
}

export class AssetSource {
  /** What `--assets` names. */
  readonly beneath: Assets[] = [];
  #sources = new Sources();

  static async over(paths: string[], warn?: (path: string, warning: string) => void): Promise<AssetSource> {
    const source = new AssetSource();
    for (const path of paths) {
      source.beneath.push(await about(`--assets ${path}`, () => source.pack(path, (warning) => warn?.(path, warning))));
    }
    return source;
  }

  /** From now on, what is read is read for `sources`. */
  readFor(sources: Sources): void {
    this.#sources = sources;
  }

  folder(path: string, listings?: Sources): Assets {
    return folderAssets(path, () => this.#sources, listings);
  }

  /** A folder or an archive. */
  async pack(path: string, warn: Warn, listings?: Sources): Promise<Assets> {
    if (isFolder(path)) return this.folder(path, listings);
    const version = versionOf(path);
    listings?.note(path, version);
    const { read, list } = await archiveOf(readFile(path, "archiveBytes"), warn);
    return {
      list,
      glance: read,
      read: async (inner) => {
        this.#sources.note(path, version);
        const bytes = await read(inner);
        this.#sources.count(bytes);
        return bytes;
      },
    };
  }
}
