/** Reads scenes of planes, spheres and lights. */
import { InputError } from "../../input/errors.ts";
import { fields } from "../../input/fields.ts";
import { validate } from "../../input/validation.ts";
import { Warnings } from "../../input/warnings.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import { ModelFile } from "../model_file.ts";
import { sceneParts } from "./parts.ts";
import { JsonSceneSchema } from "./schema.ts";
import { sceneShot } from "./shot.ts";

/** An ordinary model, whose one stored shot is the scene's picture. Throws an `InputError` that names the fault. */
export function readJsonScene(source: Uint8Array | string, { name }: { name: string }): Model {
  return readScene(
    new ModelFile(`${name}.json`, typeof source === "string" ? new TextEncoder().encode(source) : source),
  );
}

export function readScene({ name, json }: ModelFile): Model {
  if (!("screen" in fields(json))) throw new InputError('not a JSON scene: it has no "screen"');
  const scene = validate(JsonSceneSchema, json, "scene"), warnings = new Warnings();
  const storedShots = { shots: [sceneShot(scene, warnings.warn)] };
  return buildModel({ name, roots: sceneParts(scene), storedShots, warnings });
}
