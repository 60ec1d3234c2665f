/** Where a reader gets the files that a model names: a folder, an archive or memory. */
import type { Warn } from "../input/warnings.ts";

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

/** Links to a folder above could else multiply them at each step of a path. */
const MOST_SPELLINGS = 8;

/** A name as Windows and macOS compare it. */
export const folded = (name: string): string => name.normalize().toLowerCase();

/** Gives the files or folders that a relative path names in any case, the closest spelling first. */
export type FindSpellings = (path: string) => Promise<string[]>;

/** It lists each folder once. */
export function spellingFinder({ list }: Pick<Assets, "list">): FindSpellings {
  const folders = new Map<string, Map<string, string[]>>();
  async function spellingsIn(folder: string, wanted: string): Promise<string[]> {
    if (wanted === "..") return [wanted];
    if (!folders.has(folder)) {
      folders.set(folder, Map.groupBy((await list(folder).catch(() => [])).map(({ name }) => name), folded));
    }
    const names = folders.get(folder)!.get(folded(wanted)) ?? [];
    return names.toSorted((a, b) => Number(b === wanted) - Number(a === wanted));
  }
  return async (path) => {
    let found = isAbsolutePath(path) ? [] : [""];
    for (const wanted of joinPath(path).split("/").filter(Boolean)) {
      const within: string[] = [];
      for (const folder of found) within.push(...(await spellingsIn(folder, wanted)).map((it) => joinPath(folder, it)));
      found = within.slice(0, MOST_SPELLINGS);
    }
    return found;
  };
}

export const spellingsOf = (assets: Pick<Assets, "list">, path: string): Promise<string[]> =>
  spellingFinder(assets)(path);

/** The same files, found as on the systems that models are made on, where the case of a name does not matter. */
export function inAnyCase(assets: Assets): Assets {
  const findSpellings = spellingFinder(assets);
  return {
    list: assets.list,
    async read(path) {
      const bytes = await assets.read(path), [spelling] = bytes ? [] : await findSpellings(path);
      return spelling && spelling !== joinPath(path) ? await assets.read(spelling) : bytes;
    },
  };
}

export const isArchiveName = (name: string): boolean => /\.(zip|jar|mcpack|mcaddon)$/i.test(name);

/** Whether a search goes into a file or folder of this name. */
export const isSearched = (name: string): boolean => !/^(\.|(node_modules|__MACOSX)$)/.test(name);

export async function archiveOf(bytes: Uint8Array, warn?: Warn): Promise<Assets> {
  return (await import("./archive.ts")).archiveAssets(bytes, warn);
}

/** A URL or a network share is never followed. */
export const isLocalPath = (path: string): boolean => path !== "" && !/^\/\/|^[a-z][\w+.-]+:|\0/i.test(path);

/** With `%20` and the like as what they stand for, and with forward slashes. */
export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address).replaceAll("\\", "/");
  } catch {
    return address.replaceAll("\\", "/");
  }
}

/** Some exporters write a file's name as it is and others as in a URL, whatever their format asks for. */
export const pathsOfAddress = (address: string): string[] => [
  ...new Set([address.replaceAll("\\", "/"), unescaped(address)]),
];

export const isAbsolutePath = (path: string): boolean => /^(\/|[a-z]:)/i.test(path);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Without `.`, and with `..` only at its start. */
export function joinPath(...paths: string[]): string {
  const names: string[] = [], whole = paths.filter(Boolean).join("/");
  for (const name of whole.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return (whole.startsWith("/") ? "/" : "") + names.join("/");
}
