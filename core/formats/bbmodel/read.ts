/** Reads Blockbench projects. */
import type { Model, TexturePaths } from "../../model/model.ts";
import type { Assets } from "../assets.ts";
import { ModelFile } from "../model_file.ts";
import { openProject } from "./project.ts";
import { projectJson } from "./project_json.ts";
import { projectModel } from "./project_model.ts";
import { projectTexturePaths } from "./textures/paths.ts";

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

/** A project's `texturePaths`, without reading the rest of it. */
export async function readTexturePaths(file: ModelFile): Promise<TexturePaths> {
  return projectTexturePaths(openProject(await projectJson(file), () => {}));
}
