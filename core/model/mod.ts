/** What every format has in common: parts, rigs, clips and textures. */
export type { Model, Pose, SceneRequest } from "./model.ts";
