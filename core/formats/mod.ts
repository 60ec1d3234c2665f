/** From files to models. */
export { readBbmodel, textureFiles } from "./bbmodel/mod.ts";
export { withoutExtension } from "./bbmodel/textures/texture.ts";
