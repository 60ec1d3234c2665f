/** Loads the images that a pack names, each with the PBR maps of its texture set. */
import { type Fields, fields, list, number } from "../../../input/fields.ts";
import { checkLimit } from "../../../input/limits.ts";
import { withoutExtension } from "../../../input/names.ts";
import { solidPicture, withGreenFlipped } from "../../../model/textures/pictures.ts";
import type { SceneMaterial } from "../../../scene/document.ts";
import type { Picture } from "../../../scene/picture.ts";
import type { Assets } from "../../assets.ts";
import { fileSource, type LoadedPicture, PictureLoader } from "../../images/picture_loader.ts";
import { joinPath } from "../../paths.ts";
import { pathInPack, pathsInAnyCase, readJson } from "../packs/files.ts";

type PbrMaps = Pick<SceneMaterial, "merMap" | "normalMap" | "heightMap">;

export interface Image {
  path: string;
  /** Absent when it is missing or damaged. */
  picture?: Picture;
  /** Why a file that is there cannot be used. */
  damage?: string;
  maps?: PbrMaps;
}

/** In the order in which the game tries them. */
const EXTENSIONS = [".tga", ".png", ".jpg", ".jpeg"];
const IMAGE_NAME = /\.(tga|png|jpe?g)$/i;

export class Images {
  readonly #loader = new PictureLoader();
  readonly #loaded = new Map<string, Image>();

  constructor(private readonly packs: Assets[]) {}

  /** `written` is from the top of a pack, with or without its extension. */
  async load(written: string): Promise<Image> {
    if (!this.#loaded.has(written)) {
      checkLimit("textures", this.#loaded.size + 1, "textures");
      this.#loaded.set(written, await this.#find(written));
    }
    return this.#loaded.get(written)!;
  }

  async #find(written: string): Promise<Image> {
    const path = pathInPack(withoutExtension(written));
    if (!path) return { path: written, damage: "it is not a path inside the pack" };
    for (const pack of this.packs) {
      const set = fields((await readJson(pack, `${path}.texture_set.json`))?.json["minecraft:texture_set"]);
      const layerOf = (value: unknown) => this.#layer(pack, path, value);
      const colour = await layerOf(set.color);
      const { picture, damaged } = colour ? { picture: colour, damaged: [] } : await this.#file(pack, path);
      if (picture) return { path, picture, maps: await readMaps(set, layerOf) };
      if (damaged.length > 0) return { path, damage: damaged[0] };
    }
    return { path };
  }

  async #file(pack: Assets, path: string): Promise<LoadedPicture> {
    const first = (paths: string[]) => this.#loader.first(paths.map((it) => fileSource(pack, it)));
    const exact = await first(EXTENSIONS.map((extension) => path + extension));
    return exact.picture || exact.damaged.length > 0 ? exact : first(await pathsInAnyCase(pack, path, IMAGE_NAME));
  }

  /** A layer of a texture set is an image beside the set, or one value for the whole surface. */
  async #layer(pack: Assets, setPath: string, value: unknown): Promise<Picture | undefined> {
    if (typeof value === "string" && !value.startsWith("#")) {
      const path = pathInPack(joinPath(setPath, "..", withoutExtension(value)));
      return path ? (await this.#file(pack, path)).picture : undefined;
    }
    const bytes = typeof value === "string" ? hexBytes(value) : list(value).map((byte) => number(byte));
    if (bytes.length < 3) return undefined;
    return solidPicture([...bytes, 255].slice(0, 4));
  }
}

/** `#RRGGBB` or `#AARRGGBB`, with alpha last. */
function hexBytes(hex: string): number[] {
  const bytes = (hex.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));
  return bytes.length === 4 ? [...bytes.slice(1), bytes[0]] : bytes;
}

async function readMaps(
  set: Fields,
  layerOf: (value: unknown) => Promise<Picture | undefined>,
): Promise<PbrMaps> {
  const merMap = await layerOf(set.metalness_emissive_roughness ?? set.metalness_emissive_roughness_subsurface);
  const normals = await layerOf(set.normal);
  return { merMap, normalMap: normals && withGreenFlipped(normals), heightMap: await layerOf(set.heightmap) };
}
