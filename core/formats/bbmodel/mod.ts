/** Reads Blockbench projects. */
import { fields, records } from "../../input/fields.ts";
import type { Model } from "../../model/model.ts";
import { Poser } from "./animation/poser.ts";
import { Shapes } from "./elements/shapes.ts";
import { guiTransform } from "./gui_transform.ts";
import { readOutliner } from "./outliner.ts";
import { openProject } from "./project.ts";
import { SceneBuilder } from "./scene_builder.ts";
import { loadTextures, type ReadFile } from "./textures/load.ts";
import { type TexturePaths, texturePaths } from "./textures/paths.ts";
import { wearVariant } from "./textures/variants.ts";
import { Wardrobe } from "./textures/wardrobe.ts";

export interface BbmodelOptions {
  name: string;
  /** For textures that are not embedded, and glow textures beside them. Without it, no file is read. */
  readFile?: ReadFile;
}

/** Rejects with an `InputError` for a file that is not a model, or is past a limit. */
export async function readBbmodel(bytes: Uint8Array, { name, readFile }: BbmodelOptions): Promise<Model> {
  const warnings: string[] = [];
  const warned = new Set<string>();
  const project = await openProject(bytes, (message) => {
    if (!warned.has(message)) warnings.push(message);
    warned.add(message);
  });
  const outliner = readOutliner(project);
  const wardrobe = new Wardrobe(project, await loadTextures(project, readFile ?? (() => Promise.resolve(undefined))));
  const shapes = new Shapes(project, wardrobe);
  const builder = new SceneBuilder(project, outliner, shapes);
  const poser = new Poser(project, outliner);
  return {
    name,
    animations: poser.animations,
    textures: wardrobe.textures.map((texture) => texture.name),
    cameras: outliner.parts.filter(({ type }) => type === "camera").map((camera) => camera.name),
    front: project.rules.front,
    guiTransform: guiTransform(fields(project.saved.display).gui, project.rules),
    storedShots: fields(project.saved.export_options).blockshot,
    warnings,
    scene({ pose, texture } = {}) {
      if (!pose && texture === undefined) return builder.rest;
      const { rig, previewTexture } = poser.pose(pose ?? { animations: [], time: 0 });
      const previewed = project.rules.texturing === "single" && previewTexture !== undefined
        ? wardrobe.textures[previewTexture % wardrobe.textures.length]
        : undefined;
      const variant = texture === undefined
        ? previewed && (() => previewed)
        : wearVariant(texture, wardrobe.textures, shapes.faceCounts);
      return builder.build(rig, { variant, time: pose?.time });
    },
  };
}

/** Where the files of a model's textures may be, embedded or not, so that a host can keep from writing over them. */
export async function textureFiles(bytes: Uint8Array): Promise<TexturePaths> {
  const project = await openProject(bytes, () => {});
  const paths = records(project.saved.textures).map((texture) => texturePaths(texture, project));
  return { linked: paths.flatMap(({ linked }) => linked), guessed: paths.flatMap(({ guessed }) => guessed) };
}
export { drawOrders } from "./draw_order.ts";
export { billboardShape } from "./elements/cube.ts";
export { meshShape, readMesh } from "./elements/mesh.ts";
export { isDrawnType, triangleCounter } from "./elements/shapes.ts";
export { textureMeshShape } from "./elements/texture_mesh.ts";
export { type FormatRules, formatRules } from "./format_rules.ts";
export { guiTransform } from "./gui_transform.ts";
export type { Part } from "./outliner.ts";
export type { Project } from "./project.ts";
export { isWithinReach, nodeCamera } from "./scene_builder.ts";
export type { Texture } from "./textures/texture.ts";
export { wearVariant } from "./textures/variants.ts";
export { type Dress, imageUv, type Outfit, type Sheet, Wardrobe } from "./textures/wardrobe.ts";
