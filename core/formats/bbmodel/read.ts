/** Reads Blockbench projects. */
import { records } from "../../input/fields.ts";
import type { Model } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import { ModelFile } from "../model_file.ts";
import { openProject } from "./project.ts";
import { projectJson } from "./project_json.ts";
import { projectModel } from "./project_model.ts";
import { type TexturePaths, texturePaths } from "./textures/paths.ts";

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
  return projectModel(file.name, await projectJson(file), assets);
}

/** Where the files of a model's textures may be, embedded or not, so that a host can keep from writing over them. */
export async function textureFiles(bytes: Uint8Array): Promise<TexturePaths> {
  const project = openProject(await projectJson(new ModelFile("", bytes)), () => {});
  const paths = records(project.saved.textures).map((texture) => texturePaths(texture, project));
  return { linked: paths.flatMap(({ linked }) => linked), guessed: paths.flatMap(({ guessed }) => guessed) };
}
