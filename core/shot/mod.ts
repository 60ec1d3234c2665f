/** Shots as they are written and stored, and how one becomes a job. */
export { hideNodes, likelyHitbox } from "./hide.ts";
export { VIEW_NAMES, type ViewName } from "./named_views.ts";
export { FORMAT_NAMES, type FormatName, type Output, SHEET_KINDS, SPRITE_DIRECTIONS } from "./output.ts";
export { overrideShot } from "./override.ts";
export { pickPivot } from "./pick.ts";
export {
  DEFAULT_SIZE,
  parseShot,
  poseFields,
  type Shot,
  SHOT_VERSION,
  shotPose,
  shotSize,
  viewFields,
} from "./shot.ts";
export { DEFAULT_APERTURE, shotCamera, shotOrbitState } from "./shot_camera.ts";
export { materialNames, shotDocument, shotScene, shotWarnings } from "./shot_scene.ts";
export { stageShot } from "./stage.ts";
export {
  findStoredShot,
  type NamedShot,
  readStoredShots,
  type StoredShots,
  withStoredShots,
  withStoredView,
} from "./stored_shots.ts";
