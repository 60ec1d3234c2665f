/** Reads a PNG as a player's skin. */
import type { Model } from "../../model/model.ts";
import { decodePicture } from "../images/image.ts";
import type { ModelFile } from "../model_file.ts";
import { skinModel } from "./skin_model.ts";

export async function readSkin(file: ModelFile): Promise<Model> {
  return skinModel(file.name, await decodePicture(file.bytes));
}
