/** Gets the models that a shot's cast names. */
import { ModelFile } from "../../formats/model_file.ts";
import { dataUrlBytes } from "../../input/data_url.ts";
import { InputError, rethrowAbout } from "../../input/errors.ts";
import { quoted } from "../../input/wording.ts";
import { withCast } from "../../model/cast/cast_scenes.ts";
import { emptyModel } from "../../model/definition.ts";
import type { Model, SceneRequest } from "../../model/model.ts";
import { ShownScenes } from "../../model/shown_scenes.ts";
import { type Outfit, outfitOf } from "../figure_schema.ts";
import { figuresOf, resolveShot } from "../resolve.ts";
import type { Shot } from "../shot.ts";
import { figureWarnings } from "../warnings.ts";
import { castKeyOf, namedActors } from "./actors.ts";

/** Opens what an actor's `model` says: a path or a data URL. */
export type OpenActor = (source: string, name: string) => Promise<Model>;

/** Reads the files that an actor wears, for `model.dressed`. */
export type DressActor = (model: Model, outfit: Outfit) => Promise<Model>;

const cannotDress: DressActor = () => Promise.reject(new InputError("it cannot be dressed here"));

/** `host`, ready for this shot. Each model is opened once, however many actors it has. */
export async function loadCast(
  host: Model,
  { cast }: Shot,
  open: OpenActor,
  dress: DressActor = cannotDress,
): Promise<Model> {
  if (!cast) return host;
  const models = new Map(host.cast);
  for (const actor of namedActors(host, cast)) {
    const { name, model } = actor, key = castKeyOf(actor)!, outfit = outfitOf(actor);
    if (model === undefined || models.has(key)) continue;
    try {
      if (!models.has(model)) models.set(model, await open(model, name));
      if (outfit) models.set(key, await dress(models.get(model)!, outfit));
    } catch (error) {
      rethrowAbout(`the actor ${quoted(name)}`, error);
    }
  }
  return models.size === host.cast?.size ? host : withCast(host, models);
}

/** A scene that is an actor in another: one piece, as its shot has it. `host` is from `loadCast`. */
export function sceneAsModel(host: Model, shot: Shot): Model {
  const resolved = resolveShot(host, shot),
    sceneOf = ({ pose }: SceneRequest = {}) => host.shown.document({ ...resolved.scene, pose });
  const parts = figuresOf(resolved).flatMap(({ model }) => model.parts);
  const dressed = (): never => {
    throw new InputError("it is a scene; dress the actors in it");
  };
  return {
    ...emptyModel(host.name),
    parts,
    scene: sceneOf,
    dressed,
    shown: new ShownScenes(sceneOf),
    // An actor's own grow as it is posed.
    get warnings() {
      return figureWarnings(resolved);
    },
  };
}

/** The file that an actor's data URL holds. */
export function embeddedFile(url: string, name: string): ModelFile {
  const bytes = dataUrlBytes(url);
  if (!bytes) throw new InputError("a shot that is stored in a model cannot name a file");
  return new ModelFile(url.startsWith("data:image/png") ? `${name}.png` : `${name}.bbmodel`, bytes);
}
