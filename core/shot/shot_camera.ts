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
  rebasedOrbit,
  targetOfPoint,
  withUsableFields,
  withVisibleHeight,
} from "../camera/orbit_state.ts";
import { depthOf } from "../camera/pixels.ts";
import { cameraProjection, cameraView, type Lens, type SceneCamera, viewBasis } from "../camera/scene_camera.ts";
import { TightFit } from "../camera/tight_fit.ts";
import { multiply } from "../math/matrix.ts";
import { NDC_WINDOW, type Rect, type Size, wholeOf, windowToViewport } from "../math/rectangles.ts";
import { along, dot, subtract, type Vec3 } from "../math/vectors.ts";
import { atRest } from "../model/shown_scenes.ts";
import type { Aim } from "../place/framing.ts";
import { appendPlacedPoints, pointBounds, type SceneBounds } from "../scene/bounds.ts";
import { leastPitchDeg, namedView, suitedAim, suitedYawDeg } from "./named_views.ts";
import type { ResolvedShot } from "./resolve.ts";
import { type ShotCamera, shotSize } from "./shot.ts";
import { type ShotScene, shotScene } from "./shot_scene.ts";
import { framedBounds, framedPoints, subjectPoints } from "./subjects.ts";
import { suitedFraming } from "./suited_framing.ts";

/** In radii. So short that no pose, turn or endless plane is cut by accident. */
const USUAL_NEAR = 0.01;

/** Whether the camera is found from what the shot shows, and not placed by its author. */
export function isFitted(
  { view: { from, frame, fit, distance, orthoHeight, target }, camera, modelCamera }: ResolvedShot,
): boolean {
  const isPlaced = [distance, orthoHeight, target].some((field) => field !== undefined);
  return !camera && !modelCamera && (fit ?? ((from ?? frame) !== undefined && !isPlaced));
}

/** An empty fit from the shot's angles. Give it the `framedPoints` of every frame, to hold them all in one view. */
export function shotFit(shot: ResolvedShot): TightFit {
  const { margin, pitchDeg, fovYDeg } = shot.view;
  // These go with the aim's own angles.
  const { dropDeg, widthShare } = (pitchDeg ?? fovYDeg) === undefined && aimOf(shot) || {};
  const options = { aspect: aspectOf(shot), margin, rollDeg: shot.rollDeg, dropDeg, widthShare };
  return new TightFit(writtenView(shot), framedBounds(shot), options);
}

/** The shot's view relative to its `orbitBounds`, or the nearest that an orbit comes to the shot's own camera. */
export function shotOrbitState(shot: ResolvedShot): OrbitState {
  const { orbitBounds } = shotScene(shot);
  if (shot.camera || shot.modelCamera) return orbitStateOf(shotCamera(shot), orbitBounds, aspectOf(shot));
  const { state, bounds } = orbitOf(shot);
  return rebasedOrbit(state, bounds, orbitBounds);
}

function orbitOf(shot: ResolvedShot, fit?: TightFit): { state: OrbitState; bounds: SceneBounds } {
  const fits = isFitted(shot), bounds = fits ? framedBounds(shot) : shotScene(shot).orbitBounds;
  const state = fits ? (fit ?? shotFit(shot).add(framedPoints(shot))).state() : writtenView(shot);
  if (!shot.pixelsPerUnit) return { state, bounds };

  const pixelsPerRadius = shot.pixelsPerUnit * framedRadius(bounds);
  const view = fits ? onPixelGrid(state, shot, bounds, pixelsPerRadius) : state;
  return { state: withVisibleHeight(view, shotSize(shot).height / pixelsPerRadius, aspectOf(shot)), bounds };
}

/** A fitted shot is fitted to its own pose, unless `fit` holds others. Cheap while only the view changes. */
export function shotCamera(shot: ResolvedShot, fit?: TightFit): SceneCamera {
  const scene = shotScene(shot);
  const camera = { ...placedCamera(shot, scene, fit) };
  const { rollDeg, shift, pixelsPerUnit, near, depthOfField } = shot;
  if (rollDeg !== undefined) camera.rollDeg = rollDeg;
  if (shift) camera.shift = shift;
  if (pixelsPerUnit) camera.projection = { kind: "orthographic", height: shotSize(shot).height / pixelsPerUnit };
  if (near) Object.assign(camera, { near, far: Math.max(camera.far, 2 * near) });
  if (depthOfField) camera.lens = lensOf(shot, camera);
  return clearOfPose(camera, shot, scene);
}

/** Widens the clip planes, and steps an orthographic camera back, so that only a cut that was asked for is made. */
export function clearOfPose(camera: SceneCamera, shot: ResolvedShot, { paintedBounds }: ShotScene): SceneCamera {
  const depth = depthOf(camera, paintedBounds.center);
  const mayMove = camera.projection.kind === "orthographic" && !shot.camera && !shot.modelCamera && !shot.near;
  const back = mayMove ? Math.max(0, 2 * camera.near + paintedBounds.radius - depth) : 0;
  const cleared = { ...camera, far: Math.max(camera.far, depth + paintedBounds.radius) + back };
  if (back > 0) {
    cleared.position = along(camera.position, viewBasis(camera).forward, -back);
    cleared.lens &&= { ...cleared.lens, focusDistance: cleared.lens.focusDistance + back };
  }
  return cleared;
}

function aspectOf(shot: ResolvedShot): number {
  const { width, height } = shotSize(shot);
  return width / height;
}

/** Of the shot's `default` view, whatever view it has now. A scene's stays, since its actors were placed for it. */
export function defaultYawDeg(shot: ResolvedShot): number {
  const { look, front, scene } = shot;
  if (!look.suitView || scene.cast) return namedView("default", front).yawDeg;
  return suitedYawDeg(shotScene(shot).bounds, suitedFraming(shot), front);
}

/** Of a fitted `default` view, in a look that suits it to the shape. */
function aimOf(shot: ResolvedShot): Aim | undefined {
  const { from = "default", frame, fovYDeg, margin } = shot.view;
  if (!shot.look.suitView || from !== "default" || !isFitted(shot)) return undefined;
  const plates = () => !frame?.length && shot.model.shown.measured(atRest(shot.scene)).plates || [];
  const bounds = framedBounds(shot), aspect = aspectOf(shot);
  const aim = suitedAim(bounds, suitedFraming(shot), { yawDeg: defaultYawDeg(shot), aspect }, plates);
  return {
    ...aim,
    pitchDeg: Math.max(aim.pitchDeg, leastPitchDeg(bounds, fovYDeg ?? aim.fovYDeg, { aspect, margin })),
  };
}

/** The view that the shot says, within its ranges, before any fit. */
export function writtenView(shot: ResolvedShot): OrbitState {
  const { from = "default", headingDeg, ...fields } = shot.view;
  const aim = aimOf(shot),
    suited = aim && { yawDeg: defaultYawDeg(shot), pitchDeg: aim.pitchDeg, fovYDeg: aim.fovYDeg };
  const view = withUsableFields({ ...DEFAULT_ORBIT_STATE, ...namedView(from, shot.front), ...suited }, fields);
  if (headingDeg !== undefined) view.yawDeg = yawOfHeading(headingDeg);
  else if (fields.yawDeg === undefined && Math.abs(view.pitchDeg) >= 90) {
    view.yawDeg = namedView(view.pitchDeg > 0 ? "top" : "bottom").yawDeg;
  }
  if (shot.pixelsPerUnit) view.projection = "orthographic";
  return clampOrbitState(view, aspectOf(shot), true);
}

/** Moves the view by under a pixel, to put the world's origin on a pixel's corner, and so texels on whole pixels. */
function onPixelGrid(view: OrbitState, shot: ResolvedShot, bounds: SceneBounds, pixelsPerRadius: number): OrbitState {
  const { right, up } = orbitBasis(view, shot.rollDeg);
  const { width, height } = shotSize(shot);
  const toOrigin = subtract(targetOfPoint([0, 0, 0], bounds), view.target);
  const offGrid = (axis: Vec3, side: number) => {
    const pixels = dot(toOrigin, axis) * pixelsPerRadius + side / 2;
    return (pixels - Math.round(pixels)) / pixelsPerRadius;
  };
  return { ...view, target: along(along(view.target, right, offGrid(right, width)), up, offGrid(up, height)) };
}

function placedCamera(shot: ResolvedShot, { document, bounds }: ShotScene, fit?: TightFit): SceneCamera {
  const { camera, modelCamera } = shot;
  if (camera) return completed(camera, bounds);
  if (modelCamera) {
    // Level with the model's centre, the target is a good place to focus on and to orbit round.
    const ridden = completed(nodeCamera(document, modelCamera), bounds);
    const depth = Math.max(depthOf(ridden, bounds.center), framedRadius(bounds) / 2);
    return { ...ridden, target: along(ridden.position, viewBasis(ridden).forward, depth) };
  }
  const orbit = orbitOf(shot, fit);
  const placed = withUsualNear(orbitCamera(orbit.state, orbit.bounds, aspectOf(shot)), bounds);
  return { ...placed, near: Math.min(placed.near, depthOf(placed, placed.target) / 10) };
}

/** The pixels that points of the world span, in the whole picture. */
export function paintedRect(worldPoints: readonly number[], camera: SceneCamera, size: Size): Rect | undefined {
  const points: number[] = [];
  appendPlacedPoints(
    points,
    worldPoints,
    multiply(cameraProjection(camera, size.width / size.height), cameraView(camera)),
  );
  const seen = pointBounds(points);
  if (!seen) return undefined;
  const [x, y] = windowToViewport([seen.min[0], seen.max[1]], NDC_WINDOW, wholeOf(size)).map(Math.floor);
  const [right, bottom] = windowToViewport([seen.max[0], seen.min[1]], NDC_WINDOW, wholeOf(size)).map(Math.ceil);
  return { x, y, width: right - x, height: bottom - y };
}

function completed(camera: ShotCamera, bounds: SceneBounds): SceneCamera {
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

function lensOf(shot: ResolvedShot, camera: SceneCamera): Lens | undefined {
  const { aperture, focusPart, focusDistance } = shot.depthOfField!, bounds = framedBounds(shot);
  const focusPoint = focusPart === undefined
    ? shot.depthOfField!.focusPoint
    : pointBounds(subjectPoints(shot, focusPart))!.center;
  const depth = focusPoint ? depthOf(camera, focusPoint) : focusDistance ?? depthOf(camera, camera.target);
  if (aperture === 0) return undefined;
  const width = aperture * framedRadius(bounds);
  // Orbiting can leave the focus point behind the camera.
  return { shape: "disc", width, height: width, focusDistance: Math.max(depth, width) };
}
