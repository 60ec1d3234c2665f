/** One camera and one floor for all the pictures of a clip or a sprite sheet. */
import type { SceneCamera } from "../camera/scene_camera.ts";
import { composeAbout, type Mat4, transformPoint } from "../math/matrix.ts";
import type { Rect, Size } from "../math/rectangles.ts";
import { fromEuler, rotate } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints, type SceneBounds } from "../scene/bounds.ts";
import { shotSize } from "../shot/shot.ts";
import { isFitted, paintedRect, shotCamera, shotFit } from "../shot/shot_camera.ts";
import { shotScene } from "../shot/shot_scene.ts";
import { shotJob } from "../shot/stage.ts";
import { framedBounds, framedPoints } from "../shot/subjects.ts";
import type { RenderJob } from "../tracer/job.ts";
import { type ExportPlan, shotAt } from "./plan.ts";
import type { Moment } from "./timeline.ts";

export interface Framing {
  /** The point on the floor that the model turns about. */
  pivot: Vec3;
  jobAt(moment: Moment): RenderJob;
  /** The pixels that the model's painted parts span, in the whole picture. */
  rectAt(moment: Moment): Rect | undefined;
}

/** `pause` is awaited between pictures, and may throw to cancel. */
export async function frameMoments({ shot, moments }: ExportPlan, pause: () => Promise<void>): Promise<Framing> {
  const first = shotAt(shot, moments[0].time), size = shotSize(shot);
  const pivot = pivotOf(framedBounds(first), shot.output.sheet === "sprites");
  const pointsAt = (time?: number) => shotScene(shotAt(shot, time)).paintedPoints;
  const placed = shotCamera(first);

  // A view that showed all of the model is fitted anew if a frame would leave it. A close-up stays as it is.
  const isOrbit = !shot.camera && !shot.modelCamera;
  const mayRefit = isOrbit && !isFitted(first) && !shot.near && isWhollySeen(pointsAt(moments[0].time), placed, size);
  const fitted = { ...first, view: { ...first.view, fit: true } };
  const fit = shotFit(fitted);
  let refits = isFitted(first), floorY = Infinity;
  for (const { time, turnDeg } of moments) {
    const now = shotAt(shot, time);
    floorY = Math.min(floorY, shotScene(now).floorY);
    // Going round the model shows what turning the model the other way would.
    const points: number[] = [];
    appendPlacedPoints(points, framedPoints(now), turning(pivot, -turnDeg));
    fit.add(points);
    refits ||= mayRefit && !isWhollySeen(points, placed, size);
    await pause();
  }

  const camera = refits ? shotCamera(fitted, fit) : placed;
  // In a sprite sheet it is the model that turns, so the sun goes round with the camera.
  const stillCamera = shot.output.sheet ? undefined : camera;
  const jobAt = ({ time, turnDeg }: Moment) => {
    const now = shotAt(shot, time);
    // A camera in the model rides with its group.
    return shotJob(now, {
      camera: turned(shot.modelCamera ? shotCamera(now) : camera, pivot, turnDeg),
      floorY,
      stillCamera,
    });
  };
  return { pivot, jobAt, rectAt: (moment) => paintedRect(pointsAt(moment.time), jobAt(moment).camera, size) };
}

function isWhollySeen(points: readonly number[], camera: SceneCamera, size: Size): boolean {
  const rect = paintedRect(points, camera, size);
  return !rect ||
    (rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= size.width && rect.y + rect.height <= size.height);
}

/** A game turns a creature about its origin, so a sprite does too, unless the model was built beside the origin. */
function pivotOf({ min, max, center }: SceneBounds, isSprite: boolean): Vec3 {
  const standsOnOrigin = [0, 2].every((axis) => Math.abs(center[axis]) <= 0.4 * (max[axis] - min[axis]));
  return isSprite && standsOnOrigin ? [0, min[1], 0] : [center[0], min[1], center[2]];
}

const turning = (pivot: Vec3, degrees: number): Mat4 => composeAbout(pivot, fromEuler([0, degrees, 0]));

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
