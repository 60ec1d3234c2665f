/** Which shape a ray meets first, by the boxes round what is painted. That is near enough for a click. */
import { invert, transformPoint } from "../math/matrix.ts";
import { along, subtract, type Vec3 } from "../math/vectors.ts";
import { pointBounds } from "./bounds.ts";
import type { PaintedPoints } from "./painted_points.ts";
import type { PlacedShape } from "./placed_shapes.ts";

export function pickShape(
  shapes: PlacedShape[],
  paint: PaintedPoints,
  origin: Vec3,
  direction: Vec3,
): PlacedShape | undefined {
  let nearest: PlacedShape | undefined, nearestDistance = Infinity;
  for (const placed of shapes) {
    const box = pointBounds(paint.of(placed.shape)), toShape = invert(placed.matrix);
    if (!box) continue;
    const start = transformPoint(toShape, origin),
      step = subtract(transformPoint(toShape, along(origin, direction, 1)), start);
    const spans = [0, 1, 2].map((axis) => [box.min, box.max].map((side) => (side[axis] - start[axis]) / step[axis]));
    const enters = Math.max(...spans.map((span) => Math.min(...span))),
      leaves = Math.min(...spans.map((span) => Math.max(...span)));
    if (enters <= leaves && enters > 0 && enters < nearestDistance) [nearest, nearestDistance] = [placed, enters];
  }
  return nearest;
}
