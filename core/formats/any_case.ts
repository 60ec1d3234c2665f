/** Finding files as Windows and macOS do, where most models are made and the case of a name does not matter. */
import type { Assets } from "./assets.ts";
import { isAbsolutePath, joinPath } from "./paths.ts";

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
