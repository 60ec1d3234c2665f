/** Opens a model on the disk. */
import { basename, dirname, relative } from "node:path";
import { memoryAssets, ModelFile, readerOf } from "../../core/formats/mod.ts";
import { checkLimit, InputError, isDataUrl } from "../../core/input/mod.ts";
import type { Model } from "../../core/model/mod.ts";
import {
  embeddedFile,
  findStoredShot,
  loadCast,
  type OpenActor,
  readStoredShots,
  sceneAsModel,
  type Shot,
} from "../../core/shot/mod.ts";
import { causeOf } from "../terminal/failures.ts";
import { AssetSource } from "./asset_source.ts";
import { actorDresser } from "./dressing.ts";
import { shotOfFile } from "./shot_file.ts";
import { Sources } from "./sources.ts";

export interface OpenedModel {
  model: Model;
  /** The file is a whole picture, and this is under every setting. */
  picture?: Shot;
  /** From a settings file, to lay over each of its shots in turn. */
  rules?: Shot[];
  /** Makes `host` ready for a shot that may have a cast. */
  loadCast(host: Model, shot: Shot): Promise<Model>;
}

/** Every file that the picture depends on is read through `sources`. `within` are the scenes that have led here. */
export async function openModel(
  path: string,
  sources: Sources = new Sources(),
  source: AssetSource = new AssetSource(),
  within: string[] = [],
): Promise<OpenedModel> {
  const file = new ModelFile(basename(path), sources.read(path)), { read, isPicture } = readerOf(file);
  source.readFor(sources);
  const model = await read(file, source.folder(dirname(path)), source.beneath);
  const opened = openedModel(model, sources, source);
  if (!isPicture) return opened;
  if (model.storedShots) return { ...opened, picture: findStoredShot(readStoredShots(model.storedShots), "scene") };

  const place = Deno.realPathSync(path);
  if (within.includes(place)) throw new InputError("the scene includes itself");
  checkLimit("sceneDepth", within.length + 1, "scenes within scenes");
  const picture = await shotOfFile(file.json, path, sources),
    scene = openedModel(model, sources, source, [...within, place]);
  return { ...scene, model: await scene.loadCast(model, picture), picture };
}

export function openedModel(model: Model, sources: Sources, source: AssetSource, within: string[] = []): OpenedModel {
  return {
    model,
    loadCast: (host, shot) => loadCast(host, shot, actorOpener(sources, source, within), actorDresser(sources)),
  };
}

/** Takes data URLs and absolute paths. A shot that may not name a file must be checked before. */
function actorOpener(sources: Sources, source: AssetSource, within: string[]): OpenActor {
  return async (address, name) => {
    if (isDataUrl(address)) {
      const file = embeddedFile(address, name);
      return readerOf(file).read(file, memoryAssets(new Map()), []);
    }
    const opened = await openModel(address, sources, source, within).catch((error) => {
      throw new InputError(`${relative(".", address)}: ${causeOf(error)}`, { cause: error });
    });
    return opened.picture?.cast ? sceneAsModel(opened.model, opened.picture) : opened.model;
  };
}
