/** Reads Blockbench projects. */
import { fields, records, text } from "../../input/fields.ts";
import { Warnings } from "../../input/warnings.ts";
import { readPlaceholders } from "../../model/animation/molang.ts";
import { buildModel } from "../../model/definition.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import { ModelFile } from "../model_file.ts";
import { readAnimations } from "./animations.ts";
import { projectDisplay } from "./display.ts";
import { readParts } from "./parts.ts";
import { openProject } from "./project.ts";
import { faceTextures } from "./textures/face_textures.ts";
import { loadTextures } from "./textures/load.ts";
import { type TexturePaths, texturePaths } from "./textures/paths.ts";
import { ProjectTextures } from "./textures/project_textures.ts";

export interface BbmodelOptions {
  name: string;
  /** For linked textures, and glow textures beside them. Without it, no file is read. */
  readFile?: Assets["read"];
}

/** Rejects with an `InputError` for a file that is not a model, or is past a limit. */
export function readBbmodel(bytes: Uint8Array, { name, readFile }: BbmodelOptions): Promise<Model> {
  return readProject(new ModelFile(`${name}.bbmodel`, bytes), { read: readFile ?? (() => Promise.resolve(undefined)) });
}

export async function readProject(file: ModelFile, assets: Pick<Assets, "read">): Promise<Model> {
  const warnings = new Warnings();
  const project = await openProject(file, warnings.warn), { saved, rules, uvSize } = project;
  const savedTextures = await loadTextures(project, assets);
  const textures = new ProjectTextures(savedTextures, { rules, uvSize, groups: records(saved.texture_groups) });
  textures.warnings.forEach(warnings.warn);
  const { roots, parts } = readParts(project, textures, faceTextures(project, savedTextures, textures.list));
  return buildModel({
    name: file.name,
    roots,
    parts,
    textures: textures.list,
    animations: readAnimations(records(saved.animations), { rules, parts, hasOldAxes: project.predates(5, 0) }),
    placeholders: readPlaceholders(text(saved.animation_variable_placeholders ?? saved.variable_placeholders)),
    previewsTexture: rules.texturing === "single",
    front: rules.front,
    display: projectDisplay(fields(saved.display), saved, rules),
    storedShots: fields(saved.export_options).blockshot,
    warnings,
  });
}

/** Where the files of a model's textures may be, embedded or not, so that a host can keep from writing over them. */
export async function textureFiles(bytes: Uint8Array): Promise<TexturePaths> {
  const project = await openProject(new ModelFile("", bytes), () => {});
  const paths = records(project.saved.textures).map((texture) => texturePaths(texture, project));
  return { linked: paths.flatMap(({ linked }) => linked), guessed: paths.flatMap(({ guessed }) => guessed) };
}
