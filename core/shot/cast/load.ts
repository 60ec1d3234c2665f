/** Gets the models that a shot's cast names. */
import { ModelFile } from "../../formats/model_file.ts";
import { dataUrlBytes } from "../../input/data_url.ts";
import { InputError, rethrowAbout } from "../../input/errors.ts";
import { quoted } from "../../input/wording.ts";
import { withCast } from "../../model/cast/cast_scenes.ts";
import { emptyModel } from "../../model/definition.ts";
import type { Model, SceneRequest } from "../../model/model.ts";
import { ShownScenes } from "../../model/shown_scenes.ts";
import { figuresOf, resolveShot } from "../resolve.ts";
import type { Shot } from "../shot.ts";
import { namedActors } from "./actors.ts";

/** Opens what an actor's `model` says: a path or a data URL. */
export type OpenActor = (source: string, name: string) => Promise<Model>;

/** `host`, ready for this shot. Each model is opened once, however many actors it has. */
export async function loadCast(host: Model, { cast }: Shot, open: OpenActor): Promise<Model> {
  if (!cast) return host;
  const models = new Map(host.cast);
  for (const { name, model } of namedActors(host, cast)) {
    if (model === undefined || models.has(model)) continue;
    models.set(model, await open(model, name).catch((error) => rethrowAbout(`the actor ${quoted(name)}`, error)));
  }
  return models.size === host.cast?.size ? host : withCast(host, models);
}

/** A scene that is an actor in another: one piece, as its shot has it. `host` is from `loadCast`. */
export function sceneAsModel(host: Model, shot: Shot): Model {
  const resolved = resolveShot(host, shot),
    sceneOf = ({ pose }: SceneRequest = {}) => host.shown.document({ ...resolved.scene, pose });
  const parts = figuresOf(resolved).flatMap(({ model }) => model.parts);
  return { ...emptyModel(host.name), parts, scene: sceneOf, shown: new ShownScenes(sceneOf) };
}

/** The file that an actor's data URL holds. */
export function embeddedFile(url: string, name: string): ModelFile {
  const bytes = dataUrlBytes(url);
  if (!bytes) throw new InputError("a shot that is stored in a model cannot name a file");
  return new ModelFile(url.startsWith("data:image/png") ? `${name}.png` : `${name}.bbmodel`, bytes);
}
