/** Dressing a model in files: by `--texture NAME=FILE`, `--cape` and `--arms`, or as an actor. */
import { decodePicture } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import type { DressActor } from "../../core/shot/mod.ts";
import type { DressingFlags } from "../flags/options.ts";
import { causeOf } from "../terminal/failures.ts";
import type { Sources } from "./sources.ts";

type ReadPicture = (path: string) => Promise<Picture>;

/** Its files are read through `sources`. */
export async function dress(
  model: Model,
  { textureFiles = [], cape, arms }: DressingFlags,
  sources: Sources,
  read: ReadPicture = pictureReader(sources),
): Promise<Model> {
  if (textureFiles.length === 0 && cape === undefined && !arms) return model;
  // The same files may be worn in another way.
  sources.count(JSON.stringify([textureFiles.map(({ name }) => name), arms]));
  const pictures = new Map<string, Picture>();
  for (const { name, path } of textureFiles) pictures.set(name, await read(path));
  return model.dressed({ pictures, arms, cape: cape === undefined ? undefined : await read(cape) });
}

export function actorDresser(sources: Sources): DressActor {
  const read = pictureReader(sources);
  return (model, { textureFiles = {}, ...skin }) => {
    const files = Object.entries(textureFiles).map(([name, path]) => ({ name, path }));
    return dress(model, { ...skin, textureFiles: files }, sources, read);
  };
}

/** Actors that wear one file share its picture. Each use is a read, so that a digest tells who wears what. */
function pictureReader(sources: Sources): ReadPicture {
  const pictures = new Map<string, Picture>();
  return async (path) => {
    try {
      const bytes = sources.read(path);
      if (!pictures.has(path)) pictures.set(path, await decodePicture(bytes));
      return pictures.get(path)!;
    } catch (cause) {
      throw new InputError(`${path}: ${causeOf(cause)}`, { cause });
    }
  };
}
