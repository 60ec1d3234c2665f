/** Finding the few elements that were left far from the rest of a model. */
import { length, subtract, type Vec3 } from "../math/vectors.ts";
import { pointBounds } from "./bounds.ts";
import type { PaintedPoints } from "./painted_points.ts";
import type { PlacedShape } from "./placed_shapes.ts";

const MAX_STRAYS = 3;
/** A stray begins this many times as far from the middle as the rest ends. */
const GAP = 8;

export function strayElements(shapes: PlacedShape[], paint: PaintedPoints): PlacedShape[] {
  if (shapes.length < 2) return [];
  const painted = shapes.flatMap((placed) => {
    const bounds = pointBounds(paint.inWorld([placed]));
    return bounds ? { placed, bounds } : [];
  });
  // Between two halves, the one nearer to the origin is the model.
  const median = (axis: number) => {
    const values = Float64Array.from(painted, ({ bounds }) => bounds.center[axis]).sort();
    const [low, high] = [values[values.length - 1 >> 1], values[values.length >> 1]];
    return Math.abs(low) < Math.abs(high) ? low : high;
  };
  const middle = [0, 1, 2].map(median) as Vec3;
  const reaches = painted.map(({ placed, bounds: { center, radius } }) => {
    const distance = length(subtract(center, middle));
    return { placed, begins: distance - radius, ends: distance + radius };
  }).sort((a, b) => b.ends - a.ends);
  for (let count = 1; count <= Math.min(MAX_STRAYS, reaches.length / 2); count++) {
    const farthest = reaches.slice(0, count);
    if (farthest.every(({ begins }) => begins > GAP * reaches[count].ends)) return farthest.map(({ placed }) => placed);
  }
  return [];
}
