/**
 * Blockshot as a library: read a model, stage a shot of it, and render the job. It does no I/O of its own.
 * `docs/library.md` has an example.
 * @module
 */
export { InputError } from "./errors.ts";
export { LIMITS } from "./limits.ts";

export { readBbmodel } from "./formats/bbmodel/mod.ts";
export { readJsonScene } from "./formats/json_scene/mod.ts";
export type * from "./scene/document.ts";
export type * from "./scene/model.ts";
export { type SceneBounds, sceneBounds } from "./scene/bounds.ts";

export { fitClipPlanes, type FitOptions, frameToFit } from "./camera/framing.ts";
export { ISOMETRIC_PITCH_DEG, ISOMETRIC_YAW_DEG, orbitDirection } from "./camera/orbit.ts";
export { OrbitController, type OrbitOptions } from "./camera/orbit_controller.ts";
export type { OrbitState } from "./camera/orbit_state.ts";
export { pixelRay, projectToPixel, unprojectPixel, unprojectToPlane } from "./camera/pixels.ts";
export { cameraRay, type Ray } from "./camera/rays.ts";
export { cameraProjection, cameraView, type Projection, type SceneCamera } from "./camera/scene_camera.ts";
export { drawViewport, type Rect, windowToViewport } from "./camera/viewport.ts";

export type { Look } from "./shot/look.ts";
export { LOOK_NAMES, parseLook, resolveLook } from "./shot/look_choice.ts";
export { VIEW_NAMES } from "./shot/named_views.ts";
export { overrideShot } from "./shot/override.ts";
export { parseShot, type Shot } from "./shot/shot.ts";
export { shotWarnings } from "./shot/shot_scene.ts";
export { stageShot } from "./shot/stage.ts";
export { findStoredShot, readStoredShots, type StoredShots } from "./shot/stored_shots.ts";

export type { RendererHost, Rendering, RenderJob, RenderOptions } from "./tracer/job.ts";
export { pickPoint } from "./tracer/pick.ts";
export { Renderer } from "./tracer/renderer.ts";

export { encode } from "./export/encode.ts";
export { type ExportHost, planExport, runExport, type Sink } from "./export/mod.ts";
