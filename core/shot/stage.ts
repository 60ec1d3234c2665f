/** From a model and a shot to a job for the renderer. Every host takes this path, so their pictures are the same. */
import type { SceneCamera } from "../camera/scene_camera.ts";
import type { Model } from "../model/model.ts";
import type { RenderJob } from "../tracer/job.ts";
import { type ResolvedShot, resolveShot } from "./resolve.ts";
import { type Shot, shotRegion, shotSize } from "./shot.ts";
import { clearOfPose, shotCamera } from "./shot_camera.ts";
import { shotPlace } from "./shot_place.ts";
import { shotScene } from "./shot_scene.ts";

/** What the frames of a clip share, in place of what each would find for itself. */
export interface SharedFraming {
  camera?: SceneCamera;
  floorY?: number;
  /** The camera before a turntable turns it: what the set and the sun, which stand still, are placed by. */
  stillCamera?: SceneCamera;
}

/** Throws an `InputError` for a name that the model does not have, or where there is nothing to draw. */
export function stageShot(model: Model, shot: Shot = {}): RenderJob {
  return shotJob(resolveShot(model, shot));
}

export function shotJob(shot: ResolvedShot, shared: SharedFraming = {}): RenderJob {
  const scene = shotScene(shot), { materials, sampling } = shot, floorY = shared.floorY ?? scene.floorY;
  const camera = shared.camera ? clearOfPose(shared.camera, shot, scene) : shotCamera(shot);
  return {
    document: scene.document,
    camera,
    bounds: scene.bounds,
    actorRadius: scene.actorRadius,
    floorY,
    ...shotPlace(shot, shared.stillCamera ?? camera, floorY),
    materials,
    ...shotSize(shot),
    region: shotRegion(shot),
    sampling,
  };
}
