/**
 * Blockshot as a library: read a model, stage a shot of it, and render the job. It does no I/O of its own.
 * `docs/library.md` has an example.
 * @module
 */

export type * from "./scene/document.ts";
export type * from "./model/model.ts";

export { fitClipPlanes, type FitOptions, frameToFit } from "./camera/framing.ts";
export { ISOMETRIC_PITCH_DEG, ISOMETRIC_YAW_DEG, orbitDirection } from "./camera/orbit.ts";
export { OrbitController, type OrbitOptions } from "./camera/orbit_controller.ts";
export type { OrbitState } from "./camera/orbit_state.ts";
export { pixelRay, projectToPixel, unprojectPixel, unprojectToPlane } from "./camera/pixels.ts";
export { cameraRay, type Ray } from "./camera/rays.ts";
export { cameraProjection, cameraView, type Projection, type SceneCamera } from "./camera/scene_camera.ts";
export { encode } from "./export/encode.ts";
export { type ExportHost, planExport, runExport, type Sink } from "./export/mod.ts";
export { type Assets, memoryAssets } from "./formats/assets.ts";
export { readBbmodel } from "./formats/bbmodel/read.ts";
export { readJsonScene } from "./formats/json_scene/mod.ts";
export { decodePicture } from "./formats/images/image.ts";
export { readModel } from "./formats/readers.ts";
export { InputError } from "./input/errors.ts";
export { LIMITS } from "./input/limits.ts";
export type { Look } from "./look/look.ts";
export { LOOK_NAMES, parseLook, resolveLook } from "./look/look_choice.ts";
export type { Mat4 } from "./math/matrix.ts";
export { type Rect, windowToViewport } from "./math/rectangles.ts";
export type { Vec2, Vec3 } from "./math/vectors.ts";
export { emptyModel } from "./model/definition.ts";
export { type SceneBounds, sceneBounds } from "./scene/bounds.ts";
export { drawViewport, type Picture } from "./scene/picture.ts";
export { loadCast } from "./shot/cast/load.ts";
export { VIEW_NAMES } from "./shot/named_views.ts";
export { overrideShot } from "./shot/override.ts";
export { type ResolvedShot, resolveShot } from "./shot/resolve.ts";
export { parseShot, type Shot } from "./shot/shot.ts";
export { stageShot } from "./shot/stage.ts";
export { findStoredShot, readStoredShots, type StoredShots } from "./shot/stored_shots.ts";
export { shotWarnings } from "./shot/warnings.ts";
export type { RendererHost, Rendering, RenderJob, RenderOptions } from "./tracer/job.ts";
export { pickPoint } from "./tracer/pick.ts";
export { Renderer } from "./tracer/renderer.ts";
