/** Where a reader gets the files that a model names: a folder, an archive or memory. */
import type { Warn } from "../input/warnings.ts";
import { joinPath } from "./paths.ts";

export interface AssetEntry {
  name: string;
  isFolder: boolean;
}

/** Paths have forward slashes, and start from the model's own folder. On a disk they may also be absolute. */
export interface Assets {
  /** Undefined where there is no such file. Rejects with an `InputError` for one that cannot be read. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** The same, for what decides only whether a picture is made: a host does not count it among its sources. */
  glance?(path: string): Promise<Uint8Array | undefined>;
  /** Whether Blockshot made the file, so that a reader that guesses a texture by its name passes it over. */
  isRender?(path: string): Promise<boolean>;
  /** In order of name. Empty where there is no such folder. */
  list(folder: string): Promise<AssetEntry[]>;
}

/** The order of a listing, which is the same on every system. */
export const byName = (a: { name: string }, b: { name: string }): number => a.name < b.name ? -1 : 1;

/** The same files, with paths that start from `folder`. */
export function assetsIn(assets: Assets, folder: string): Assets {
  const { read, glance = read, isRender, list } = assets;
  return {
    read: (path) => read(joinPath(folder, path)),
    glance: (path) => glance(joinPath(folder, path)),
    isRender: isRender && ((path) => isRender(joinPath(folder, path))),
    list: (path) => list(joinPath(folder, path)),
  };
}

/** Files by their paths, each read when it is asked for. No path leads out of them. */
export function memoryAssets(files: Map<string, () => Uint8Array | Promise<Uint8Array>>): Assets {
  const folders = new Map<string, Map<string, AssetEntry>>();
  for (const path of files.keys()) {
    // From the file upwards, until a folder that is known.
    for (let inner = path, isKnown = false; inner !== "" && !isKnown;) {
      const cut = inner.lastIndexOf("/"), [folder, name] = [inner.slice(0, Math.max(0, cut)), inner.slice(cut + 1)];
      isKnown = folders.has(folder);
      if (!isKnown) folders.set(folder, new Map());
      folders.get(folder)!.set(name, { name, isFolder: inner !== path });
      inner = folder;
    }
  }
  return {
    read: async (path) => await files.get(joinPath(path))?.(),
    list: (folder) => Promise.resolve([...folders.get(joinPath(folder))?.values() ?? []].sort(byName)),
  };
}

export const isArchiveName = (name: string): boolean => /\.(zip|jar|mcpack|mcaddon)$/i.test(name);

/** Whether a search goes into a file or folder of this name. */
export const isSearched = (name: string): boolean => !/^(\.|(node_modules|__MACOSX)$)/.test(name);

export async function archiveOf(bytes: Uint8Array, warn?: Warn): Promise<Assets> {
  return (await import("./archive.ts")).archiveAssets(bytes, warn);
}
