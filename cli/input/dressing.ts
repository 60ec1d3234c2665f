/** Dressing a model in files: by `--texture NAME=FILE`, `--cape` and `--arms`, or as an actor. */
import { decodePicture } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import type { DressActor } from "../../core/shot/mod.ts";
import type { DressingFlags } from "../flags/options.ts";
import { causeOf } from "../terminal/failures.ts";
import type { Sources } from "./sources.ts";

/** Its files are read through `sources`. */
export async function dress(model: Model, flags: DressingFlags, sources: Sources): Promise<Model> {
  const { textureFiles = [], cape, arms } = flags;
  if (textureFiles.length === 0 && cape === undefined && !arms) return model;
  // The same files may be worn in another way.
  sources.count(JSON.stringify([textureFiles.map(({ name }) => name), arms]));
  const read = (path: string) =>
    Promise.try(() => decodePicture(sources.read(path))).catch((cause) => {
      throw new InputError(`${path}: ${causeOf(cause)}`, { cause });
    });
  const pictures = new Map<string, Picture>();
  for (const { name, path } of textureFiles) pictures.set(name, await read(path));
  return model.dressed({ pictures, arms, cape: cape === undefined ? undefined : await read(cape) });
}

export const actorDresser = (sources: Sources): DressActor => (model, { textureFiles = {}, ...skin }) =>
  dress(
    model,
    { ...skin, textureFiles: Object.entries(textureFiles).map(([name, path]) => ({ name, path })) },
    sources,
  );
