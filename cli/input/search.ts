/** Looks through the folders on the command line for models and packs. It opens neither. */
import { basename, join } from "node:path";
import { isArchiveName, isSearched, isWorthOpening, packReaderOf } from "../../core/formats/mod.ts";
import { decodeText } from "../../core/input/mod.ts";
import { folderAssets } from "./asset_source.ts";
import { isFolder, readFile, Sources, stat } from "./files.ts";

/** Is told of each file or folder that a search cannot read. The search goes on. */
export type OnUnreadable = (path: string, error: unknown) => void;

export interface Found {
  files: string[];
  /** Folders, and the archives that were named. */
  packs: string[];
  /** Those that lie in a folder, which are mostly backups and builds. */
  archives: string[];
}

/** Past this, a file is not read to see whether it is a model. */
const MAX_GLANCE_BYTES = 2 ** 24;

export const holdsMany = (args: string[]): boolean => args.length > 1 || isFolder(args[0]) || isArchiveName(args[0]);

export async function search(args: string[], onUnreadable: OnUnreadable = () => {}): Promise<Found> {
  const found: Found = { files: [], packs: [], archives: [] };

  /** `above` holds the real paths of the folders on the way here, so that a link to one of them ends the walk. */
  async function visit(path: string, above: string[], isInPack: boolean): Promise<void> {
    try {
      const { isFile, isDirectory, size } = stat(path);
      const text = () => size > MAX_GLANCE_BYTES ? "" : decodeText(readFile(path));
      if (isFile && isWorthOpening(basename(path), isInPack, text)) found.files.push(path);
      if (isFile && !isInPack && isArchiveName(path)) found.archives.push(path);
      const real = isDirectory && Deno.realPathSync(path);
      if (!real || above.includes(real)) return;
      const names = Array.from(Deno.readDirSync(path), ({ name }) => name).filter(isSearched).sort();
      // A folder that cannot be read is reported when the walk comes to it.
      const isPack = !isInPack &&
        await packReaderOf(folderAssets(path, () => new Sources())).then(Boolean, () => false);
      if (isPack) found.packs.push(path);
      for (const name of names) await visit(join(path, name), [...above, real], isInPack || isPack);
    } catch (error) {
      // A link that leads nowhere hides no model, unless its name says that it was one.
      const isBrokenLink = error instanceof Deno.errors.NotFound || error instanceof Deno.errors.FilesystemLoop;
      if (!isBrokenLink || isWorthOpening(basename(path), isInPack, () => "")) onUnreadable(path, error);
    }
  }

  for (const arg of new Set(args)) {
    if (isFolder(arg)) await visit(arg, [], false);
    else (isArchiveName(arg) ? found.packs : found.files).push(arg);
  }
  return found;
}
