/** Opens a model on the disk. */
import { basename, dirname, resolve } from "node:path";
import { type Assets, ModelFile, readerOf } from "../../core/formats/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { causeOf } from "../terminal/failures.ts";
import { isFolder, Sources } from "./files.ts";

export interface OpenedModel {
  model: Model;
  /** The file is a whole picture, whose one stored shot is under every setting. */
  isPicture: boolean;
}

/** Every file that the picture depends on is read through `sources`. */
export async function openModel(path: string, sources: Sources = new Sources()): Promise<OpenedModel> {
  const file = new ModelFile(basename(path), sources.read(path)), { read, isPicture = false } = readerOf(file);
  return { model: await read(file, folderAssets(dirname(path), sources)), isPicture };
}

function folderAssets(folder: string, sources: Sources): Assets {
  const attempt = <Result>(work: () => Result) =>
    Promise.try(work).catch((error) => Promise.reject(new InputError(causeOf(error))));
  return {
    read: (path) => attempt(() => sources.readIfThere(resolve(folder, path))),
    list(path) {
      const place = resolve(folder, path);
      const names = () => isFolder(place) ? Array.from(Deno.readDirSync(place), ({ name }) => name).sort() : [];
      return attempt(() => names().map((name) => ({ name, isFolder: isFolder(resolve(place, name)) })));
    },
  };
}
