/** Which packs belong together. An add-on is a resource pack and a behaviour pack, whose manifests name each other. */
import { fields, records, text } from "../../../input/fields.ts";
import { folded } from "../../any_case.ts";
import { type Assets, assetsIn } from "../../assets.ts";
import { fileNameOf, joinPath } from "../../paths.ts";
import { entriesOf, readJson } from "./files.ts";

export interface AddOn {
  /** Those that come first win. */
  resourcePacks: Assets[];
  behaviourPacks: Assets[];
}

interface Manifest {
  assets: Assets;
  isBehaviour: boolean;
  uuid: string;
  dependencies: string[];
}

/** As in `behavior_packs/` and `development_resource_packs/`. */
const FOLDER_OF_PACKS = /resource|behaviou?r|^[rb]ps?$/i;
const MAX_FOLDERS_UP = 6;

async function manifestOf(assets: Assets): Promise<Manifest | undefined> {
  const names = (await entriesOf(assets, "")).map(({ name }) => name);
  const name = names.find((name) => folded(name) === "manifest.json"), file = name && await readJson(assets, name);
  if (!file || !file.fault && !file.json.header) return undefined;
  const { header, modules, dependencies } = file.json, types = records(modules).map(({ type }) => type);
  return {
    assets,
    isBehaviour: file.fault ? !names.includes("textures") : types.includes("data") || types.includes("script"),
    uuid: text(fields(header).uuid),
    dependencies: records(dependencies).map(({ uuid }) => text(uuid)).filter(Boolean),
  };
}

const foldersIn = async (assets: Assets, folder: string): Promise<string[]> =>
  (await entriesOf(assets, folder)).filter(({ isFolder }) => isFolder).map(({ name }) => joinPath(folder, name));

async function manifestsOf(packs: Assets[]): Promise<Manifest[]> {
  return (await Array.fromAsync(packs, manifestOf)).filter((manifest) => manifest !== undefined);
}

/** The packs in the folders of `folder`, and in those of `packsFolder` that are named as holding packs. */
async function packsAround(assets: Assets, folder: string, packsFolder: string): Promise<Manifest[]> {
  const holders = (await foldersIn(assets, packsFolder)).filter((it) => FOLDER_OF_PACKS.test(fileNameOf(it)));
  const folders = await Array.fromAsync([folder, ...holders], (holder) => foldersIn(assets, holder));
  return await manifestsOf(folders.flat().map((it) => assetsIn(assets, it)));
}

/** `pack` with its other half, which is among `beside` or near it, and then the packs in `beneath`. */
export async function addOnOf(pack: Assets, beneath: Assets[], beside: Assets[] = []): Promise<AddOn> {
  const own = await manifestOf(pack), packs: Pick<Manifest, "assets" | "isBehaviour">[] = [];
  packs.push(own ?? { assets: pack, isBehaviour: false });
  if (own) {
    const near = beside.length > 0 ? await manifestsOf(beside) : await packsAround(pack, "..", "../..");
    const halves = near.filter(({ isBehaviour }) => isBehaviour !== own.isBehaviour);
    const named = halves.filter(({ uuid, dependencies }) =>
      own.dependencies.includes(uuid) || dependencies.includes(own.uuid)
    );
    packs.push(...named.length > 0 ? named : new Set(halves.map(({ uuid }) => uuid)).size === 1 ? [halves[0]] : []);
  }
  for (const assets of beneath) {
    const top = await manifestOf(assets), found = top ? [top] : await packsAround(assets, "", "");
    packs.push(...found.length > 0 ? found : [{ assets, isBehaviour: false }]);
  }
  const ofKind = (wanted: boolean) =>
    packs.flatMap(({ assets, isBehaviour }) => isBehaviour === wanted ? [assets] : []);
  return { resourcePacks: ofKind(false), behaviourPacks: ofKind(true) };
}

/** The top of the pack that a file is in: the nearest folder with a manifest, or else with `textures`. */
export async function packAbove(folder: Assets): Promise<Assets | undefined> {
  let withTextures: Assets | undefined;
  for (let up = 0; up <= MAX_FOLDERS_UP; up++) {
    const assets = assetsIn(folder, "../".repeat(up)), names = (await entriesOf(assets, "")).map(({ name }) => name);
    if (await manifestOf(assets)) return assets;
    if (names.includes("textures")) withTextures ??= assets;
  }
  return withTextures;
}
