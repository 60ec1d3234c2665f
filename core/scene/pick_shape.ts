/** Which shape a ray meets first, by the boxes round what is painted. That is near enough for a click or a survey. */
import { invert, transformPoint } from "../math/matrix.ts";
import { along, type Vec3 } from "../math/vectors.ts";
import { pointBounds } from "./bounds.ts";
import type { PaintedPoints } from "./painted_points.ts";
import type { PlacedShape } from "./placed_shapes.ts";

export type ShapePicker = (origin: Vec3, direction: Vec3) => PlacedShape | undefined;

export function shapePicker(shapes: PlacedShape[], paint: PaintedPoints): ShapePicker {
  const boxed = shapes.flatMap((placed) => {
    const box = pointBounds(paint.of(placed.shape));
    return box ? [{ placed, box, toShape: invert(placed.matrix) }] : [];
  });
  return (origin, direction) => {
    const ahead = along(origin, direction, 1);
    let nearest: PlacedShape | undefined, nearestDistance = Infinity;
    for (const { placed, box: { min, max }, toShape } of boxed) {
      const start = transformPoint(toShape, origin), next = transformPoint(toShape, ahead);
      let enters = -Infinity, leaves = Infinity;
      for (let axis = 0; axis < 3; axis++) {
        const step = next[axis] - start[axis];
        const low = (min[axis] - start[axis]) / step, high = (max[axis] - start[axis]) / step;
        enters = Math.max(enters, Math.min(low, high));
        leaves = Math.min(leaves, Math.max(low, high));
      }
      if (enters <= leaves && enters > 0 && enters < nearestDistance) [nearest, nearestDistance] = [placed, enters];
    }
    return nearest;
  };
}
