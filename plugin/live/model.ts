/** The open project as a `Model`. */
import { guiTransform, wearVariant } from "../../core/formats/bbmodel/mod.ts";
import { checkLimit, InputError } from "../../core/input/mod.ts";
import type { Model, SceneRequest } from "../../core/model/mod.ts";
import type { SceneDocument } from "../../core/scene/mod.ts";
import { readDocument, type Reading } from "./document.ts";
import { inPose } from "./pose.ts";
import { liveRules, type LiveTextures, liveTextures } from "./textures.ts";

/** It reads the editor when it is asked for a scene, and is good until the project's next change. */
export function liveModel(): Model {
  const project = Project;
  let textures: LiveTextures | undefined;
  const rules = liveRules();
  let rest: Reading | undefined;
  return {
    name: project.getDisplayName(false),
    animations: Animator.animations.map(({ name, length, loop }) => ({ name, length, loop })),
    textures: Texture.all.map(({ name }) => name),
    cameras: Outliner.elements.filter(({ type }) => type === "camera").map(({ name }) => name),
    guiTransform: guiTransform(project.display_settings.gui, rules),
    front: rules.front,
    get warnings() {
      return [...textures?.warnings ?? []];
    },
    scene({ pose, texture } = {}) {
      if (Project !== project) throw new InputError("the project was left before it had been read");
      checkLimit("elements", Outliner.elements.length + Group.all.length, "elements and groups");
      const worn = textures ??= liveTextures();
      rest ??= inPose(undefined, () => readDocument(worn, {}));
      if (!pose && texture === undefined) return rest.document;
      const variant = texture === undefined ? undefined : wearVariant(texture, worn.wardrobe.textures, rest.faceCounts);
      return inPose(pose, () => readDocument(worn, { variant, time: pose?.time }, rest)).document;
    },
  };
}

/** A model that holds the given scenes and no longer needs the editor, so the user can go on working. */
export async function frozenModel(model: Model, requests: SceneRequest[], pause: () => Promise<void>): Promise<Model> {
  const keyOf = ({ pose, texture }: SceneRequest = {}) => JSON.stringify([pose?.animations, pose?.time, texture]);
  const scenes = new Map<string, SceneDocument>();
  for (const request of requests.flatMap((posed) => [{ texture: posed.texture }, posed])) {
    if (scenes.has(keyOf(request))) continue;
    scenes.set(keyOf(request), model.scene(request));
    await pause();
  }
  return { ...model, scene: (request) => scenes.get(keyOf(request))! };
}
