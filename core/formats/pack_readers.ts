/** Every kind of pack that is read, and how one is found. A reader loads when it is first needed. */
import { InputError } from "../input/errors.ts";
import { limitCounter, LIMITS } from "../input/limits.ts";
import type { Warn } from "../input/warnings.ts";
import { archiveOf, type Assets, assetsIn, isArchiveName, isSearched } from "./assets.ts";
import { hasManifest } from "./bedrock/recognise.ts";
import { packRoots } from "./java/layout.ts";
import type { Pack, PackReader } from "./pack.ts";
import { joinPath } from "./paths.ts";

const PACK_READERS: PackReader[] = [
  {
    label: "Java mod or resource pack",
    recognises: async (assets) => (await packRoots(assets)).length > 0,
    read: async (assets, beneath, warn) => (await import("./java/read_pack.ts")).readJavaPack(assets, beneath, warn),
  },
  {
    label: "Bedrock pack",
    recognises: hasManifest,
    read: async (assets, beneath, _, beside) =>
      (await import("./bedrock/pack.ts")).readBedrockPack(assets, beneath, beside),
  },
];

/** Undefined unless the folder at the top of `assets` is a pack. */
export async function packReaderOf(assets: Assets): Promise<PackReader | undefined> {
  for (const reader of PACK_READERS) if (await reader.recognises(assets)) return reader;
}

/** A folder or an inner archive that cannot be read, by its path from the top. */
export interface Unreadable {
  path: string;
  error: InputError;
}

/** The pack at the top of `assets`, or else those in its folders and in the archives at its top, as one. */
export async function readPack(
  assets: Assets,
  beneath: Assets[],
  warn: Warn,
): Promise<Pack & { unreadable: Unreadable[] }> {
  const search = new PackSearch(warn);
  await search.visit(assets, "", 0, true);
  const { found, unreadable } = search, packs: Pack[] = [];
  if (found.length + unreadable.length === 0) {
    const holdsArchives = (await assets.list("")).some(({ name }) => isArchiveName(name));
    throw new InputError(
      `there is no ${PACK_READERS.map(({ label }) => label).join(" or ")} in it` +
        (holdsArchives
          ? "; archives are opened only one level down, so unpack it first"
          : "; unpack any other model first"),
    );
  }
  for (const { path, reader, files } of found) {
    const beside = found.map((it) => it.files).filter((it) => it !== files);
    await search.tolerating(path, async () => packs.push(await reader.read(files, beneath, warn, beside)));
  }
  return { entries: packs.flatMap(({ entries }) => entries), whyEmpty: packs[0]?.whyEmpty, unreadable };
}

class PackSearch {
  readonly found: { path: string; reader: PackReader; files: Assets }[] = [];
  readonly unreadable: Unreadable[] = [];
  readonly #countBytes = limitCounter("fileBytes", "bytes of archives within it");

  constructor(private readonly warn: Warn) {}

  /** `isTop` holds through folders that only wrap the rest, as one does when it is zipped whole. */
  async visit(files: Assets, path: string, depth: number, isTop: boolean): Promise<void> {
    const reader = await this.tolerating(path, () => packReaderOf(files));
    if (reader) return void this.found.push({ path, reader, files });
    const entries = depth < LIMITS.packDepth ? (await files.list("")).filter(({ name }) => isSearched(name)) : [];
    for (const { name, isFolder } of entries) {
      const inner = joinPath(path, name);
      const within = isFolder
        ? assetsIn(files, name)
        : isTop && isArchiveName(name) && await this.#open(files, name, inner);
      if (within) await this.visit(within, inner, depth + 1, isFolder && isTop && entries.length === 1);
    }
  }

  /** What fails below the top leaves the rest to be read. */
  async tolerating<Result>(path: string, work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof InputError) || path === "") throw error;
      this.unreadable.push({ path, error });
    }
  }

  async #open(files: Assets, name: string, path: string): Promise<Assets | undefined> {
    const bytes = await this.tolerating(path, () => files.read(name));
    this.#countBytes(bytes?.length ?? 0);
    return bytes && await this.tolerating(path, () => archiveOf(bytes, (message) => this.warn(`${path}: ${message}`)));
  }
}
