/** From files to models. */
export { withoutExtension } from "../input/names.ts";
export type { Assets } from "./assets.ts";
export { readBbmodel, textureFiles } from "./bbmodel/read.ts";
export { ModelFile } from "./model_file.ts";
export { readerOf } from "./readers.ts";
