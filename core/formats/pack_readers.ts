/** Every kind of pack that is read, and how one is found. A reader loads when it is first needed. */
import { InputError } from "../input/errors.ts";
import { limitCounter, LIMITS } from "../input/limits.ts";
import type { Warn } from "../input/warnings.ts";
import { type Assets, assetsIn, isArchiveName, isSearched, openArchive } from "./assets.ts";
import { hasManifest } from "./bedrock/recognise.ts";
import { packRoots } from "./java/layout.ts";
import type { Pack, PackReader } from "./pack.ts";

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

/** The pack at the top of `assets`, or else those in its folders and in the archives at its top, as one. */
export async function readPack(assets: Assets, beneath: Assets[], warn: Warn): Promise<Pack> {
  const found = await findPacks(assets, warn);
  if (found.length === 0) {
    const holdsArchives = (await assets.list("")).some(({ name }) => isArchiveName(name));
    throw new InputError(
      `there is no ${PACK_READERS.map(({ label }) => label).join(" or ")} in it` +
        (holdsArchives
          ? "; archives are opened only one level down, so unpack it first"
          : "; unpack any other model first"),
    );
  }
  const beside = (own: Assets) => found.map(([, files]) => files).filter((files) => files !== own);
  const packs = await Array.fromAsync(
    found.values().map(([reader, files]) => reader.read(files, beneath, warn, beside(files))),
  );
  return { entries: packs.flatMap(({ entries }) => entries), whyEmpty: packs[0].whyEmpty };
}

/** `isTop` holds through folders that only wrap the rest, as one does when it is zipped whole. */
async function findPacks(assets: Assets, warn: Warn, depth = 0, isTop = true): Promise<[PackReader, Assets][]> {
  const reader = await packReaderOf(assets), found: [PackReader, Assets][] = [];
  if (reader) return [[reader, assets]];
  const entries = depth < LIMITS.packDepth ? (await assets.list("")).filter(({ name }) => isSearched(name)) : [];
  const countBytes = limitCounter("fileBytes", "bytes of archives within it");
  const read: Assets["read"] = async (path) => {
    const bytes = await assets.read(path);
    countBytes(bytes?.length ?? 0);
    return bytes;
  };
  for (const { name, isFolder } of entries) {
    if (isFolder) {
      found.push(...await findPacks(assetsIn(assets, name), warn, depth + 1, isTop && entries.length === 1));
    } else if (isTop && isArchiveName(name)) {
      found.push(...await findPacks(await openArchive({ read }, name, warn), warn, depth + 1, false));
    }
  }
  return found;
}
