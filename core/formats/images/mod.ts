/** Image files. A host that needs only these does not bring in the readers. */
export { glowPaths, isNamedAsGlow } from "./glow_textures.ts";
export { decodePicture } from "./image.ts";
