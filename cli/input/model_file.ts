/** Opens a model on the disk. */
import { basename, dirname } from "node:path";
import { ModelFile, readerOf } from "../../core/formats/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import { AssetSource } from "./asset_source.ts";
import { Sources } from "./files.ts";

export interface OpenedModel {
  model: Model;
  /** The file is a whole picture, whose one stored shot is under every setting. */
  isPicture: boolean;
}

/** Every file that the picture depends on is read through `sources`. */
export async function openModel(
  path: string,
  sources: Sources = new Sources(),
  source: AssetSource = new AssetSource(),
): Promise<OpenedModel> {
  const file = new ModelFile(basename(path), sources.read(path)), { read, isPicture = false } = readerOf(file);
  source.readFor(sources);
  return { model: await read(file, source.folder(dirname(path)), source.beneath), isPicture };
}
