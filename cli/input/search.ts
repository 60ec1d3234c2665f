/** Looks through the folders on the command line for models and packs. It opens neither. */
import { basename, join } from "node:path";
import { byName, isArchiveName, isSearched, isWorthOpening, packReaderOf } from "../../core/formats/mod.ts";
import { decodeText } from "../../core/input/mod.ts";
import { folderAssets } from "./asset_source.ts";
import { isFolder, readFile, stat } from "./files.ts";
import { Sources } from "./sources.ts";

/** Is told of each file or folder that a search cannot read. The search goes on. */
export type OnUnreadable = (path: string, error: unknown) => void;

export interface Found {
  files: string[];
  /** Folders, and the archives that were named. */
  packs: string[];
  /** Those that lie in a folder, which are mostly backups and builds. */
  archives: string[];
}

/** `game`: among a pack's own files, which are too many to read only to see whether one is a scene. */
type Region = "outside" | "pack" | "game";

const GAME_FOLDERS = ["assets", "data"];
/** Past this, a file is not read to see whether it is a model. */
const MAX_GLANCE_BYTES = 2 ** 24;

export const holdsMany = (args: string[]): boolean => args.length > 1 || isFolder(args[0]) || isArchiveName(args[0]);

export async function search(args: string[], onUnreadable: OnUnreadable = () => {}): Promise<Found> {
  const found: Found = { files: [], packs: [], archives: [] };

  /** `above` holds the real paths of the folders on the way here, so that a link to one of them ends the walk. */
  async function visit(path: string, entry: Deno.DirEntry | undefined, above: string[], region: Region): Promise<void> {
    const name = basename(path), isInPack = region !== "outside";
    try {
      const { isFile, isDirectory } = entry?.isFile ? entry : stat(path);
      const text = () => region === "game" || stat(path).size > MAX_GLANCE_BYTES ? "" : decodeText(readFile(path));
      if (isFile && isWorthOpening(name, isInPack, text)) found.files.push(path);
      if (isFile && !isInPack && isArchiveName(path)) found.archives.push(path);
      const real = isDirectory && Deno.realPathSync(path);
      if (!real || above.includes(real)) return;
      const entries = [...Deno.readDirSync(path)].filter(({ name }) => isSearched(name)).sort(byName);
      // A folder that cannot be read is reported when the walk comes to it.
      const isPack = !isInPack &&
        await packReaderOf(folderAssets(path, () => new Sources())).then(Boolean, () => false);
      if (isPack) found.packs.push(path);
      const inner = isPack ? "pack" : isInPack && GAME_FOLDERS.includes(name) ? "game" : region;
      for (const entry of entries) await visit(join(path, entry.name), entry, [...above, real], inner);
    } catch (error) {
      // A link that leads nowhere hides no model, unless its name says that it was one.
      const isBrokenLink = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.FilesystemLoop;
      if (!isBrokenLink || isWorthOpening(name, isInPack, () => "")) onUnreadable(path, error);
    }
  }

  for (const arg of new Set(args)) {
    if (isFolder(arg)) await visit(arg, undefined, [], "outside");
    else (isArchiveName(arg) ? found.packs : found.files).push(arg);
  }
  return found;
}
