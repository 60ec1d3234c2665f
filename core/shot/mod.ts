/** Shots as they are written and stored, and how one becomes a job. */
export { modelOfActor, type NamedActor, namedActors } from "./cast/actors.ts";
export { linedUp, LINEUP_SHOT } from "./cast/lineup.ts";
export { type DressActor, embeddedFile, loadCast, type OpenActor, sceneAsModel } from "./cast/load.ts";
export { type Draft, parseDraft } from "./draft.ts";
export { type Actor, type Figure, poseFields, shotPose, slotOf } from "./figure_schema.ts";
export { formatOf, FORMATS, formatsFor, isClip, isVideo, type VideoFormat } from "./formats.ts";
export type { ViewName } from "./named_views.ts";
export { FORMAT_NAMES, type FormatName, type Output, SPRITE_DIRECTIONS } from "./output.ts";
export { changeLook, overrideShot, valueAt, withField } from "./override.ts";
export { pickPivot } from "./pick.ts";
export { withSet, withTime } from "./place_choice.ts";
export { type PresetName, PRESETS } from "./presets.ts";
export { figuresOf, type ResolvedShot, resolveShot } from "./resolve.ts";
export {
  DEFAULT_SIZE,
  isReference,
  parseShot,
  type Shot,
  SHOT_VERSION,
  shotField,
  shotSize,
  viewFields,
} from "./shot.ts";
export { isFitted, shotCamera, shotOrbitState, writtenView } from "./shot_camera.ts";
export { shotScene } from "./shot_scene.ts";
export { shotJob } from "./stage.ts";
export { plainCopy } from "./stored_assets.ts";
export {
  findStoredShot,
  type NamedShot,
  readStoredShots,
  type StoredShots,
  withStoredDraft,
  withStoredShots,
} from "./stored_shots.ts";
export { warningsOf } from "./warnings.ts";
