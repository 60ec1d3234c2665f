/** What every format has in common: parts, rigs, clips and textures. */
export { readPlaceholders } from "./animation/molang.ts";
export { actorId, withCast } from "./cast/cast_scenes.ts";
export { partMatrix, placedBounds } from "./cast/placement.ts";
export { buildModel, emptyModel } from "./definition.ts";
export type { Model, Pose, TexturePaths } from "./model.ts";
export { matrixOf, newPart, type Part, type Transform, transformOf } from "./part.ts";
export { triangleCounter } from "./polygons.ts";
export { textureMeshShape } from "./texture_mesh.ts";
export { ARMS, type Arms } from "./textures/dressing.ts";
export { imageUv, type Texture } from "./textures/texture.ts";
export { hitboxesOf, unmatchedReferences, withVisibility } from "./visibility.ts";
