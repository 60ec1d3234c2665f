import { framedRadius } from "../camera/framing.ts";
import { depthOf, unprojectPixel, unprojectToPlane } from "../camera/pixels.ts";
import { length, subtract, type Vec3 } from "../math/vectors.ts";
import type { RenderJob } from "../tracer/job.ts";
import { pickPoint } from "../tracer/pick.ts";

/** Nobody means a point of the ground that is farther from the model than this, in radii. */
const GROUND_REACH = 4;

/**
 * The point to pivot or focus on for a click at (x, y), in pixels: on the model, else on the ground near it, else as
 * deep as the camera's target.
 */
export function pickPivot(job: RenderJob, x: number, y: number): Vec3 {
  const { camera } = job;
  return pickPoint(job, x, y) ?? groundPoint(job, x, y) ??
    unprojectPixel(camera, job, { x, y, depth: depthOf(camera, camera.target) });
}

function groundPoint(job: RenderJob, x: number, y: number): Vec3 | undefined {
  const { camera, bounds, floorY, look } = job;
  if (look.ground.type === "none" && !job.set) return undefined;
  const point = unprojectToPlane(camera, job, x, y, { point: [0, floorY, 0], normal: [0, 1, 0] });
  return point && length(subtract(point, bounds.center)) <= GROUND_REACH * framedRadius(bounds) ? point : undefined;
}
