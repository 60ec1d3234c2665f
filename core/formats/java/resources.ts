/** The game's view of a stack of packs: a file is named by an id, and the first pack that has it wins. */
import { InputError, rethrowAbout } from "../../input/errors.ts";
import { type Fields, fields, list, number, records, text } from "../../input/fields.ts";
import { parseJson } from "../../input/json_text.ts";
import { LIMITS } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { type FindSpellings, spellingFinder } from "../any_case.ts";
import { type Assets, assetsIn, isSearched } from "../assets.ts";
import { joinPath } from "../paths.ts";
import { foldersIn, isRoot, JSON_NAME, packRoots, sourceRoots } from "./layout.ts";

export const GAME = "minecraft";

export const JAR_ADVICE = "pass its jar with --assets; it is versions/VERSION/VERSION.jar in %APPDATA%\\.minecraft, " +
  "~/Library/Application Support/minecraft or ~/.minecraft";

/** With its namespace. */
export const fullId = (id: string): string => id.includes(":") ? id.replace(/^:/, `${GAME}:`) : `${GAME}:${id}`;
export const namespaceOf = (id: string): string => fullId(id).split(":")[0];
export const pathOf = (id: string): string => id.slice(id.indexOf(":") + 1);

/** From the top of a pack. */
export function fileOf(folder: string, id: string, extension: string): string {
  if (/[\\\0]|(^|[:/])\.\.([:/]|$)|:.*:/.test(id)) throw new InputError(`${quoted(id)} is not an id`);
  return joinPath("assets", namespaceOf(id), folder, pathOf(id) + extension);
}

export interface FoundFile {
  bytes: Uint8Array;
  /** The pack that has it, where a texture's `.mcmeta` is too. */
  layer: Assets;
  /** As that pack spells it. */
  path: string;
}

export class Resources {
  /** How many of the files that were found so far came from the pack itself. */
  ownReads = 0;
  readonly #layers: Assets[];
  readonly #spellingFinders: FindSpellings[];

  /** Each starts at the folder that holds `assets`. */
  constructor(readonly own: Assets[], readonly beneath: Assets[]) {
    this.#layers = [...own, ...beneath];
    this.#spellingFinders = own.map(spellingFinder);
  }

  /** The pack at the top of `assets`. Where that is one source set of a mod, the others are beneath it. */
  static async ofPack(assets: Assets, beneath: Assets[]): Promise<Resources> {
    const roots = await packRoots(assets), siblings = roots[0] === "" ? await siblingRoots(assets, "") : [];
    return new Resources(await layersAt(assets, roots), [
      ...await layersAt(assets, siblings),
      ...await layersOf(beneath),
    ]);
  }

  /** The pack that a file is in, found by walking up from its folder. It may be in none. */
  static async aroundFile(assets: Assets, beneath: Assets[]): Promise<Resources> {
    let roots: string[] = [];
    for (let depth = 0, root = ""; depth <= LIMITS.packPathDepth && roots.length === 0; depth++, root += "../") {
      if (await isRoot(assets, root, true).catch(() => false)) roots = [root, ...await siblingRoots(assets, root)];
    }
    return new Resources(await layersAt(assets, roots), await layersOf(beneath));
  }

  /** A file that the pack itself has only in another case is taken, with a warning. */
  async find(path: string, warn: Warn): Promise<FoundFile | undefined> {
    const exact = await this.#findExactly(path);
    for (const findSpellings of exact ? [] : this.#spellingFinders) {
      const [spelling] = await findSpellings(path), found = spelling && await this.#findExactly(spelling);
      if (!found) continue;
      warn(`the game will not find ${path}: its file is ${spelling}, in another case`);
      return found;
    }
    return exact;
  }

  async #findExactly(path: string): Promise<FoundFile | undefined> {
    for (const [index, layer] of this.#layers.entries()) {
      const bytes = await layer.read(path);
      if (bytes && index < this.own.length) this.ownReads++;
      if (bytes) return { bytes, layer, path };
    }
  }

  /** Rejects with an `InputError` that names the file. */
  json(folder: string, id: string, warn: Warn): Promise<Fields | undefined> {
    const path = fileOf(folder, id, ".json");
    return jsonAt(path, async () => (await this.find(path, warn))?.bytes);
  }
}

export async function jsonAt(path: string, read: () => Promise<Uint8Array | undefined>): Promise<Fields | undefined> {
  try {
    const bytes = await read();
    return bytes && fields(parseJson(bytes));
  } catch (cause) {
    rethrowAbout(path, cause);
  }
}

export async function namespacesIn(layers: Assets[]): Promise<string[]> {
  return [...new Set((await Promise.all(layers.map((layer) => foldersIn(layer, "assets")))).flat())];
}

/** The paths of the JSON files under a namespace's `folder`, by their paths from there without the extension. */
export async function jsonFilesIn(layers: Assets[], namespace: string, folder: string): Promise<Map<string, string>> {
  const files = new Map<string, string>(), top = `assets/${namespace}/${folder}/`;
  async function gather(layer: Assets, inner: string, depth: number): Promise<void> {
    for (const { name, isFolder } of await layer.list(top + inner)) {
      if (!isSearched(name)) continue;
      if (isFolder && depth < LIMITS.packPathDepth) await gather(layer, `${inner}${name}/`, depth + 1);
      else if (!isFolder && JSON_NAME.test(name)) files.set(inner + name.replace(JSON_NAME, ""), top + inner + name);
    }
  }
  for (const layer of layers) await gather(layer, "", 0);
  return files;
}

/** Of the project whose `src/SET/resources` or `src/SET` the root is, and of the code that its loaders share. */
async function siblingRoots(assets: Assets, root: string): Promise<string[]> {
  const sources = ["../../../src", "../../src", "../../../../common/src"].map((way) => joinPath(root, way));
  return (await Promise.all(sources.map((source) => sourceRoots(assets, source).catch(() => [])))).flat();
}

async function layersOf(packs: Assets[]): Promise<Assets[]> {
  const layers: Assets[] = [];
  for (const pack of packs) {
    const roots = await packRoots(pack);
    layers.push(...await layersAt(pack, roots.length > 0 ? roots : [""]));
  }
  return layers;
}

async function layersAt(assets: Assets, roots: string[]): Promise<Assets[]> {
  const layers: Assets[] = [];
  for (const root of roots) {
    const layer = assetsIn(assets, root);
    layers.push(...(await newestOverlays(layer)).map((folder) => assetsIn(layer, folder)), layer);
  }
  return layers;
}

/** The folders that the newest game that the pack supports lays over it, the last of which wins. */
async function newestOverlays(pack: Assets): Promise<string[]> {
  // A mod's pack.mcmeta is often a template that its build fills in.
  const { pack: about, overlays } = await jsonAt("", () => pack.read("pack.mcmeta")).catch(() => undefined) ?? {};
  const entries = records(fields(overlays).entries).map((entry) => ({
    folder: text(entry.directory),
    range: formatRange(entry, entry.formats),
  }));
  const supported = formatRange(fields(about), fields(about).supported_formats ?? fields(about).pack_format)[1];
  const newest = Math.max(supported, ...entries.map(({ range }) => range[0]));
  return entries.filter(({ folder, range }) => /^\w[\w.-]*$/.test(folder) && newest <= range[1])
    .map(({ folder }) => folder).reverse();
}

function formatRange({ min_format, max_format }: Fields, formats: unknown): number[] {
  const { min_inclusive, max_inclusive } = fields(formats), [low, high] = list(formats);
  return [min_format ?? min_inclusive ?? low ?? formats, max_format ?? max_inclusive ?? high ?? formats]
    .map((format) => number(list(format)[0] ?? format));
}
