/** The images that a model names by their paths, each decoded once. */
import type { Picture } from "../../scene/picture.ts";
import type { Assets } from "../assets.ts";
import { fileNameOf, isAbsolutePath, isLocalPath, joinPath, pathsOfAddress } from "../paths.ts";
import { fileSource, PictureLoader, type PictureSource } from "./picture_loader.ts";

export interface NamedPicture {
  picture?: Picture;
  /** Where there is no picture: a warning that says where it was looked for. */
  fault?: string;
}

export class NamedPictures {
  readonly #loader = new PictureLoader();
  readonly #byPath = new Map<string, NamedPicture>();

  constructor(private readonly assets: Pick<Assets, "read">) {}

  /** Where `address` leads from `folder`; or else under its name in that folder, or in `textures/` there. */
  async at(address: string, folder = ""): Promise<NamedPicture> {
    const key = `${folder}\0${address}`, paths = pathsOfAddress(address), names = paths.map(fileNameOf);
    if (this.#byPath.has(key)) return this.#byPath.get(key)!;
    const places = [...paths, ...names, ...names.map((name) => `textures/${name}`)].filter(isLocalPath)
      .map((place) => isAbsolutePath(place) ? place : joinPath(folder, place));
    const loaded = await this.from(names.at(-1)!, [...new Set(places)].map((place) => fileSource(this.assets, place)));
    return this.#byPath.set(key, loaded).get(key)!;
  }

  async from(name: string, sources: PictureSource[]): Promise<NamedPicture> {
    const { picture, faults } = await this.#loader.first(sources);
    return picture
      ? { picture }
      : { fault: `the texture "${name}" is missing or damaged: looked in ${faults.join(", ")}` };
  }
}
