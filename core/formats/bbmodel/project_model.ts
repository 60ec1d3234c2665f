/** A saved project as a model. */
import { fields, records, text } from "../../input/fields.ts";
import { Warnings } from "../../input/warnings.ts";
import { readPlaceholders } from "../../model/animation/molang.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import { PictureLoader } from "../images/picture_loader.ts";
import { readAnimations } from "./animations.ts";
import { projectDisplay } from "./display.ts";
import { readParts } from "./parts.ts";
import { openProject } from "./project.ts";
import { faceTextures } from "./textures/face_textures.ts";
import { loadTextures } from "./textures/load.ts";
import { projectTexturePaths } from "./textures/paths.ts";
import { ProjectTextures } from "./textures/project_textures.ts";

export async function projectModel(
  name: string,
  json: unknown,
  assets: Pick<Assets, "read">,
): Promise<Model> {
  const warnings = new Warnings();
  const project = openProject(json, warnings.warn), { saved, rules, uvSize } = project;
  const savedTextures = await loadTextures(project, assets, new PictureLoader());
  const textures = new ProjectTextures(savedTextures, { rules, uvSize, groups: records(saved.texture_groups) });
  textures.warnings.forEach(warnings.warn);
  const { roots, parts } = readParts(project, textures, faceTextures(project, savedTextures, textures.list));
  return buildModel({
    name,
    roots,
    parts,
    textures: textures.list,
    animations: readAnimations(records(saved.animations), { rules, parts, hasOldAxes: project.predates(5, 0) }),
    placeholders: readPlaceholders(text(saved.animation_variable_placeholders ?? saved.variable_placeholders)),
    previewsTexture: rules.texturing === "single",
    front: rules.front,
    display: projectDisplay(fields(saved.display), saved, rules),
    storedShots: fields(saved.export_options).blockshot,
    texturePaths: projectTexturePaths(project),
    warnings,
  });
}
