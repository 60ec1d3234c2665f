/** A model's thin cubes, such as wings, fins and leaves, which vanish when they are seen edge-on. */
import { transformPoint } from "../math/matrix.ts";
import { cross, length, subtract, type Vec3 } from "../math/vectors.ts";
import type { PlacedShape } from "./placed_shapes.ts";

/** A plate is at most this thick, against its width. */
const THINNESS = 0.2;

/** The normal of each, as long as its area is large. */
export function platesOf(shapes: PlacedShape[]): Vec3[] {
  return shapes.flatMap(({ shape, matrix }) => {
    if (shape.kind !== "box") return [];
    const { from, to } = shape, corner = transformPoint(matrix, from);
    const [thickness, width, span] = from
      .map((_, axis) => subtract(transformPoint(matrix, from.with(axis, to[axis]) as Vec3), corner))
      .sort((a, b) => length(a) - length(b));
    return length(thickness) <= THINNESS * length(width) ? [cross(width, span)] : [];
  });
}
