/** Tells a block, a table or a dish, which is known by its top, from a thing that is known by its outline. */
import { subtract } from "../math/vectors.ts";
import type { SceneBounds } from "./bounds.ts";
import type { PlacedShape } from "./placed_shapes.ts";
import { sampledTriangles } from "./sampled_triangles.ts";

/** Against its length, and against its width: the top of a thin, upright thing is only its edge. */
const TALLEST = 1.35, TALLEST_EDGE = 4;

/** Level faces in its upper half have half the area of its floor. */
export function hasFlatTop(shapes: PlacedShape[], { min, max, center }: SceneBounds): boolean {
  const [x, height, z] = subtract(max, min);
  if (height > TALLEST * Math.max(x, z) || height > TALLEST_EDGE * Math.min(x, z)) return false;
  let level = 0;
  for (const { area, normal, y } of sampledTriangles(shapes)) if (normal[1] > 0.95 && y > center[1]) level += area;
  return level > x * z / 2;
}
