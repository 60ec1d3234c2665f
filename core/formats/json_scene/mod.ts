/** Reads scenes of planes, spheres and lights. */
import { InputError, SAVE_AS_PROJECT } from "../../input/errors.ts";
import { parseJson } from "../../input/json_text.ts";
import { pickByName } from "../../input/names.ts";
import { isRecord } from "../../input/records.ts";
import { validate } from "../../input/validation.ts";
import type { Model } from "../../model/model.ts";
import { sceneNodes } from "./nodes.ts";
import { JsonSceneSchema } from "./schema.ts";
import { sceneShot } from "./shot.ts";

/** An ordinary model, whose one stored shot is the scene's picture. Throws an `InputError` that names the fault. */
export function readJsonScene(source: Uint8Array | string, { name }: { name: string }): Model {
  const json = parseJson(source);
  if (!isRecord(json) || !("screen" in json)) {
    throw new InputError(`not a JSON scene: it has no "screen"; ${SAVE_AS_PROJECT}`);
  }
  const scene = validate(JsonSceneSchema, json, "scene");
  const document = { nodes: sceneNodes(scene) };
  const warnings: string[] = [];
  return {
    name,
    animations: [],
    textures: [],
    cameras: [],
    storedShots: { shots: [sceneShot(scene, warnings)] },
    warnings,
    scene({ pose, texture } = {}) {
      for (const animation of pose?.animations ?? []) pickByName("animation", animation, []);
      if (texture !== undefined) pickByName("texture", texture, []);
      return document;
    },
  };
}
