/** From a shot's view, camera and lens fields to the `SceneCamera` that takes it. */
import { fitClipPlanes, framedRadius } from "../camera/framing.ts";
import { nodeCamera } from "../camera/node_camera.ts";
import { orbitBasis, yawOfHeading } from "../camera/orbit.ts";
import {
  clampOrbitState,
  DEFAULT_ORBIT_STATE,
  orbitCamera,
  type OrbitState,
  orbitStateOf,
  targetOfPoint,
  withUsableFields,
  withVisibleHeight,
} from "../camera/orbit_state.ts";
import { depthOf } from "../camera/pixels.ts";
import { type Lens, type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { TightFit } from "../camera/tight_fit.ts";
import { along, dot, subtract, type Vec3 } from "../math/vectors.ts";
import type { Model } from "../model/model.ts";
import type { SceneBounds } from "../scene/bounds.ts";
import { visiblePoints } from "../scene/visible_points.ts";
import { namedView } from "./named_views.ts";
import { type Shot, shotSize, viewFields } from "./shot.ts";
import { type ShotScene, shotScene } from "./shot_scene.ts";

/** Leaves room for a contact shadow. */
const DEFAULT_FIT_MARGIN = 0.08;
export const DEFAULT_APERTURE = 0.2;
/** In radii. So short that no pose, turn or endless plane is cut by accident. */
const USUAL_NEAR = 0.01;

/** Whether the camera is found from what the shot shows, and not placed by its author. */
export function isFitted(shot: Shot): boolean {
  const { from, fit, distance, orthoHeight, target } = viewFields(shot);
  const isPlaced = [distance, orthoHeight, target].some((field) => field !== undefined);
  return shot.camera === undefined && (fit ?? (from !== undefined && !isPlaced));
}

/** An empty fit from the shot's angles. Give it the `visiblePoints` of every frame, to hold them all in one view. */
export function shotFit(model: Model, shot: Shot): TightFit {
  const { margin = DEFAULT_FIT_MARGIN } = viewFields(shot);
  const options = { aspect: aspectOf(shot), margin, rollDeg: shot.rollDeg };
  return new TightFit(writtenView(model, shot), shotScene(model, shot).bounds, options);
}

/** The shot's view as a controller holds it, or the nearest that one comes to the shot's own camera. */
export function shotOrbitState(model: Model, shot: Shot, fit?: TightFit): OrbitState {
  const { document, bounds } = shotScene(model, shot);
  if (shot.camera !== undefined) return orbitStateOf(shotCamera(model, shot), bounds, aspectOf(shot));
  const fitted = isFitted(shot) && (fit ?? shotFit(model, shot).add(visiblePoints(document))).state();
  if (!shot.pixelsPerUnit) return fitted || writtenView(model, shot);

  const pixelsPerRadius = shot.pixelsPerUnit * framedRadius(bounds);
  const view = fitted ? onPixelGrid(fitted, shot, bounds, pixelsPerRadius) : writtenView(model, shot);
  return withVisibleHeight(view, shotSize(shot).height / pixelsPerRadius, aspectOf(shot));
}

/** A fitted shot is fitted to its own pose, unless `fit` holds others. Cheap while only the view changes. */
export function shotCamera(model: Model, shot: Shot, fit?: TightFit): SceneCamera {
  const scene = shotScene(model, shot);
  const camera = { ...placedCamera(model, shot, scene, fit) };
  const { rollDeg, shift, pixelsPerUnit, near, depthOfField } = shot;
  if (rollDeg !== undefined) camera.rollDeg = rollDeg;
  if (shift) camera.shift = shift;
  if (pixelsPerUnit) camera.projection = { kind: "orthographic", height: shotSize(shot).height / pixelsPerUnit };
  if (near) Object.assign(camera, { near, far: Math.max(camera.far, 2 * near) });
  if (depthOfField) camera.lens = lensOf(depthOfField, camera, scene.bounds);
  return clearOfPose(camera, shot, scene);
}

/** Widens the clip planes, and steps an orthographic camera back, so that only a cut that was asked for is made. */
export function clearOfPose(camera: SceneCamera, shot: Shot, { paintedBounds }: ShotScene): SceneCamera {
  const depth = depthOf(camera, paintedBounds.center);
  const mayMove = camera.projection.kind === "orthographic" && shot.camera === undefined && !shot.near;
  const back = mayMove ? Math.max(0, 2 * camera.near + paintedBounds.radius - depth) : 0;
  const cleared = { ...camera, far: Math.max(camera.far, depth + paintedBounds.radius) + back };
  if (back > 0) {
    cleared.position = along(camera.position, viewBasis(camera).forward, -back);
    cleared.lens &&= { ...cleared.lens, focusDistance: cleared.lens.focusDistance + back };
  }
  return cleared;
}

function aspectOf(shot: Shot): number {
  const { width, height } = shotSize(shot);
  return width / height;
}

function writtenView(model: Model, shot: Shot): OrbitState {
  const { from = "default", headingDeg, ...fields } = viewFields(shot);
  const view = withUsableFields({ ...DEFAULT_ORBIT_STATE, ...namedView(from, model.front) }, fields);
  if (headingDeg !== undefined) view.yawDeg = yawOfHeading(headingDeg);
  else if (fields.yawDeg === undefined && Math.abs(view.pitchDeg) >= 90) {
    view.yawDeg = namedView(view.pitchDeg > 0 ? "top" : "bottom").yawDeg;
  }
  if (shot.pixelsPerUnit) view.projection = "orthographic";
  return clampOrbitState(view, aspectOf(shot));
}

/** Moves the view by under a pixel, to put the world's origin on a pixel's corner, and so texels on whole pixels. */
function onPixelGrid(view: OrbitState, shot: Shot, bounds: SceneBounds, pixelsPerRadius: number): OrbitState {
  const { right, up } = orbitBasis(view, shot.rollDeg);
  const { width, height } = shotSize(shot);
  const toOrigin = subtract(targetOfPoint([0, 0, 0], bounds), view.target);
  const offGrid = (axis: Vec3, side: number) => {
    const pixels = dot(toOrigin, axis) * pixelsPerRadius + side / 2;
    return (pixels - Math.round(pixels)) / pixelsPerRadius;
  };
  return { ...view, target: along(along(view.target, right, offGrid(right, width)), up, offGrid(up, height)) };
}

function placedCamera(model: Model, shot: Shot, { document, bounds }: ShotScene, fit?: TightFit): SceneCamera {
  const { camera } = shot;
  if (camera === undefined) {
    return withUsualNear(orbitCamera(shotOrbitState(model, shot, fit), bounds, aspectOf(shot)), bounds);
  }
  if (typeof camera === "string") {
    // Level with the model's centre, the target is a good place to focus on and to orbit round.
    const ridden = completed(nodeCamera(document, camera), bounds);
    const depth = Math.max(depthOf(ridden, bounds.center), framedRadius(bounds) / 2);
    return { ...ridden, target: along(ridden.position, viewBasis(ridden).forward, depth) };
  }
  return completed(camera, bounds);
}

function completed(camera: Exclude<Shot["camera"], string | undefined>, bounds: SceneBounds): SceneCamera {
  const { up = [0, 1, 0], projection = { kind: "perspective", fovYDeg: DEFAULT_ORBIT_STATE.fovYDeg } } = camera;
  const { forward } = viewBasis({ ...camera, up });
  const usual = withUsualNear(
    { ...camera, up, projection, ...fitClipPlanes(camera.position, forward, bounds) },
    bounds,
  );
  const near = camera.near ?? Math.min(usual.near, (camera.far ?? Infinity) / 2);
  return { ...usual, near, far: camera.far ?? Math.max(usual.far, 2 * near) };
}

function withUsualNear(camera: SceneCamera, bounds: SceneBounds): SceneCamera {
  return { ...camera, near: Math.min(camera.near, USUAL_NEAR * framedRadius(bounds)) };
}

function lensOf(
  depthOfField: NonNullable<Shot["depthOfField"]>,
  camera: SceneCamera,
  bounds: SceneBounds,
): Lens | undefined {
  const { aperture = DEFAULT_APERTURE, focusPoint, focusDistance } = depthOfField;
  const depth = focusPoint ? depthOf(camera, focusPoint) : focusDistance ?? depthOf(camera, camera.target);
  if (aperture === 0) return undefined;
  const width = aperture * framedRadius(bounds);
  // Orbiting can leave the focus point behind the camera.
  return { shape: "disc", width, height: width, focusDistance: Math.max(depth, width) };
}
