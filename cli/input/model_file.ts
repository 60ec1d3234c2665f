/** Opens a model or a scene on the disk. */
import { basename, dirname, extname, resolve } from "node:path";
import { readBbmodel } from "../../core/formats/mod.ts";
import { InputError, SAVE_AS_PROJECT } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { causeOf } from "../terminal/failures.ts";
import { readFile, statOf } from "./files.ts";

export function isScene(path: string): boolean {
  return extname(path).toLowerCase() === ".json";
}

/** Adds to `sources` every absolute path that the picture depends on, whether there is a file there or not. */
export async function openModel(path: string, sources: Set<string> = new Set()): Promise<Model> {
  sources.add(resolve(path));
  const bytes = readFile(path);
  const name = basename(path, extname(path));
  if (isScene(path)) return (await import("../../core/formats/json_scene/mod.ts")).readJsonScene(bytes, { name });
  return readBbmodel(bytes, {
    name,
    readFile(texturePath) {
      const file = resolve(dirname(path), texturePath);
      sources.add(file);
      return Promise.try(() => statOf(file)?.isFile ? readFile(file) : undefined).catch((error) => {
        throw new InputError(causeOf(error));
      });
    },
  }).catch((error) => {
    const isOtherFormat = error instanceof InputError && extname(path).toLowerCase() !== ".bbmodel";
    throw isOtherFormat ? new InputError(`${error.message}; ${SAVE_AS_PROJECT}`) : error;
  });
}
