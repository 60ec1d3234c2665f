/** From places in the picture to places in a detailed set, which is composed by its camera. */
import { sinCosDeg } from "../math/angles.ts";
import type { Vec3 } from "../math/vectors.ts";
import { fromView, radiusOf, type SetPlan, type Spot } from "./plan.ts";

/** How far the subject is from the camera of a detailed set. A close-up counts as farther, to keep things off the subject. */
export const viewDistanceOf = (plan: SetPlan): number =>
  Math.max(Math.hypot(plan.eye[2], plan.eye[1] - plan.height / 2), 1.6 * radiusOf(plan));

/** Where a place in the picture, from -1 to 1, lies at a depth from the camera of a detailed set. */
export function seenAt(plan: SetPlan, across: number, up: number, depth: number): Vec3 {
  const { eye: [right, eyeY, away], frame: [halfWidth, halfHeight, pitchDeg] } = plan;
  const [sin, cos] = sinCosDeg(pitchDeg), rise = up * halfHeight;
  const [x, z] = fromView(plan, right + across * halfWidth * depth, depth * (cos + rise * sin) - away);
  return [x, eyeY + depth * (rise * cos - sin), z];
}

/** The depth at which a row of the picture shows a level. Above the horizon it is not positive. */
export function depthOfLevel(plan: SetPlan, up: number, level = 0): number {
  const eyeY = plan.eye[1];
  return (eyeY - level) / (eyeY - seenAt(plan, 0, up, 1)[1]);
}

/** Half the picture's shorter side at the subject, in blocks. From afar, plants would dwarf the subject. */
export const viewSizeOf = (plan: SetPlan): number =>
  Math.min(viewDistanceOf(plan) * Math.min(plan.frame[0], plan.frame[1]), 1.3 * radiusOf(plan));

/** The ground that a place in the picture shows, unless it is far from the subject. */
export function groundAt(plan: SetPlan, across: number, up: number, size: number): Spot[] {
  const depth = depthOfLevel(plan, up), [x, , z] = seenAt(plan, across, up, depth);
  const farness = depth / viewDistanceOf(plan);
  return farness > 0 && farness < 2 ? [{ x, z, size: size * viewSizeOf(plan) * farness }] : [];
}
