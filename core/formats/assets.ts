/** Where a reader gets the files that a model names: a folder, an archive or memory. */

export interface AssetEntry {
  name: string;
  isFolder: boolean;
}

/** Paths have forward slashes, and start from the model's own folder. On a disk they may also be absolute. */
export interface Assets {
  /** Undefined where there is no such file. Rejects with an `InputError` for one that cannot be read. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** In order of name. Empty where there is no such folder. */
  list(folder: string): Promise<AssetEntry[]>;
}

/** The same files, with paths that start from `folder`. */
export function assetsIn(assets: Assets, folder: string): Assets {
  return { read: (path) => assets.read(joinPath(folder, path)), list: (path) => assets.list(joinPath(folder, path)) };
}

/** Files by their paths, each read when it is asked for. No path leads out of them. */
export function memoryAssets(files: Map<string, () => Uint8Array | Promise<Uint8Array>>): Assets {
  const folders = new Map<string, Map<string, AssetEntry>>();
  for (const path of files.keys()) {
    path.split("/").forEach((name, depth, names) => {
      const folder = names.slice(0, depth).join("/");
      if (!folders.has(folder)) folders.set(folder, new Map());
      folders.get(folder)!.set(name, { name, isFolder: depth < names.length - 1 });
    });
  }
  const byName = (a: AssetEntry, b: AssetEntry) => a.name < b.name ? -1 : 1;
  return {
    read: async (path) => await files.get(joinPath(path))?.(),
    list: (folder) => Promise.resolve([...folders.get(joinPath(folder))?.values() ?? []].sort(byName)),
  };
}

/** Without `.`, and with `..` only at its start. */
export function joinPath(...paths: string[]): string {
  const names: string[] = [], whole = paths.filter(Boolean).join("/");
  for (const name of whole.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return (whole.startsWith("/") ? "/" : "") + names.join("/");
}
