/** What every format has in common: parts, rigs, clips and textures. */
export { readPlaceholders } from "./animation/molang.ts";
export { withCast } from "./cast/cast_scenes.ts";
export { buildModel, emptyModel } from "./definition.ts";
export type { Model, Pose, SceneRequest } from "./model.ts";
export { newPart, type Part } from "./part.ts";
export { triangleCounter } from "./polygons.ts";
export { textureMeshShape } from "./texture_mesh.ts";
export { imageUv, type Texture } from "./textures/texture.ts";
export { hitboxesOf, unmatchedReferences, withVisibility } from "./visibility.ts";
export { ARMS, type Arms, type Dressing } from "./textures/dressing.ts";
