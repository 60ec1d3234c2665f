/** Opens a model or a scene on the disk. */
import { basename, dirname, extname, resolve } from "node:path";
import { readBbmodel } from "../../core/formats/mod.ts";
import { InputError, SAVE_AS_PROJECT } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { causeOf } from "../terminal/failures.ts";
import { Sources } from "./files.ts";

export function isScene(path: string): boolean {
  return extname(path).toLowerCase() === ".json";
}

/** Every file that the picture depends on is read through `sources`. */
export async function openModel(path: string, sources: Sources = new Sources()): Promise<Model> {
  const bytes = sources.read(path);
  const name = basename(path, extname(path));
  if (isScene(path)) return (await import("../../core/formats/json_scene/mod.ts")).readJsonScene(bytes, { name });
  return readBbmodel(bytes, {
    name,
    readFile(texturePath) {
      const file = resolve(dirname(path), texturePath);
      return Promise.try(() => sources.readIfThere(file)).catch((error) => {
        throw new InputError(causeOf(error));
      });
    },
  }).catch((error) => {
    const isOtherFormat = error instanceof InputError && extname(path).toLowerCase() !== ".bbmodel";
    throw isOtherFormat ? new InputError(`${error.message}; ${SAVE_AS_PROJECT}`) : error;
  });
}
