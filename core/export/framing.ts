/** One camera and one floor for all the pictures of a clip or a sprite sheet. */
import { cameraProjection, cameraView, type SceneCamera } from "../camera/scene_camera.ts";
import { compose, type Mat4, multiply, transformPoint } from "../math/matrix.ts";
import { NDC_WINDOW, type Rect, wholeOf, windowToViewport } from "../math/rectangles.ts";
import { fromEuler, rotate } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints, pointBounds, type SceneBounds } from "../scene/bounds.ts";
import { visiblePoints } from "../scene/visible_points.ts";
import { overrideShot } from "../shot/override.ts";
import type { Shot } from "../shot/shot.ts";
import { isFitted, shotCamera, shotFit } from "../shot/shot_camera.ts";
import { shotScene } from "../shot/shot_scene.ts";
import { stageShot } from "../shot/stage.ts";
import type { RenderJob } from "../tracer/job.ts";
import { type ExportPlan, shotAt } from "./plan.ts";
import type { Moment } from "./timeline.ts";

export interface Framing {
  /** The point on the floor that the model turns about. */
  pivot: Vec3;
  jobAt(moment: Moment): RenderJob;
}

/** `pause` is awaited between pictures, and may throw to cancel. */
export async function frameMoments(plan: ExportPlan, pause: () => Promise<void>): Promise<Framing> {
  const { model, moments } = plan;
  const first = shotAt(plan.shot, moments[0].time);
  const { bounds } = shotScene(model, first);
  const pivot = pivotOf(bounds, plan.shot.output.sheet === "sprites");
  if (moments.length === 1) return { pivot, jobAt: () => stageShot(model, first) };

  const placed = stageShot(model, first);
  // A view that showed all of the model is fitted anew if a frame would leave it. A close-up stays as it is.
  const mayRefit = !isFitted(first) && first.camera === undefined && !first.near && isWhollySeen(placed);
  const fitted: Shot = overrideShot(first, first.camera === undefined ? { view: { fit: true } } : {});
  const fit = shotFit(model, fitted);
  let refits = isFitted(first), floorY = Infinity;
  for (const { time, turnDeg } of moments) {
    const { document, paintedBounds } = shotScene(model, shotAt(plan.shot, time));
    floorY = Math.min(floorY, paintedBounds.min[1]);
    // Going round the model shows what turning the model the other way would.
    const points: number[] = [];
    appendPlacedPoints(points, visiblePoints(document), turning(pivot, -turnDeg));
    fit.add(points);
    refits ||= mayRefit && !isWhollySeen({ ...placed, document, camera: turned(placed.camera, pivot, turnDeg) });
    await pause();
  }

  const camera = refits ? shotCamera(model, fitted, fit) : placed.camera;
  return {
    pivot,
    jobAt({ time, turnDeg }) {
      const shot = shotAt(plan.shot, time);
      // A camera in the model rides with its group.
      const standing = typeof shot.camera === "string" ? shotCamera(model, shot) : camera;
      return stageShot(model, shot, { camera: turned(standing, pivot, turnDeg), floorY });
    },
  };
}

/** The pixels that the model's painted parts span, in the whole picture. */
export function modelRect(job: RenderJob): Rect | undefined {
  const points: number[] = [];
  const toScreen = multiply(cameraProjection(job.camera, job.width / job.height), cameraView(job.camera));
  appendPlacedPoints(points, visiblePoints(job.document), toScreen);
  const seen = pointBounds(points);
  if (!seen) return undefined;
  const [x, y] = windowToViewport([seen.min[0], seen.max[1]], NDC_WINDOW, wholeOf(job)).map(Math.floor);
  const [right, bottom] = windowToViewport([seen.max[0], seen.min[1]], NDC_WINDOW, wholeOf(job)).map(Math.ceil);
  return { x, y, width: right - x, height: bottom - y };
}

function isWhollySeen(job: RenderJob): boolean {
  const rect = modelRect(job);
  return !rect ||
    (rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= job.width && rect.y + rect.height <= job.height);
}

/** A game turns a creature about its origin, so a sprite does too, unless the model was built beside the origin. */
function pivotOf({ min, max, center }: SceneBounds, isSprite: boolean): Vec3 {
  const standsOnOrigin = [0, 2].every((axis) => Math.abs(center[axis]) <= 0.4 * (max[axis] - min[axis]));
  return isSprite && standsOnOrigin ? [0, min[1], 0] : [center[0], min[1], center[2]];
}

function turning([x, , z]: Vec3, degrees: number): Mat4 {
  return multiply(compose([x, 0, z], fromEuler([0, degrees, 0])), compose([-x, 0, -z], fromEuler([0, 0, 0])));
}

function turned(camera: SceneCamera, pivot: Vec3, degrees: number): SceneCamera {
  if (degrees === 0) return camera;
  const matrix = turning(pivot, degrees);
  return {
    ...camera,
    position: transformPoint(matrix, camera.position),
    target: transformPoint(matrix, camera.target),
    up: rotate(camera.up, fromEuler([0, degrees, 0])),
  };
}
