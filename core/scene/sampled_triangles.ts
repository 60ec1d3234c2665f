/** Enough of a model's triangles to measure its surface by. */
import { length, scale, type Vec3 } from "../math/vectors.ts";
import { appendPlacedPoints } from "./bounds.ts";
import type { SceneMaterial } from "./document.ts";
import type { PlacedShape } from "./placed_shapes.ts";
import { shapeTriangles, triangleNormal } from "./shape_corners.ts";

/** Of a larger mesh, about this many triangles are read. */
const MOST_TRIANGLES = 500;

export interface SampledTriangle {
  /** Of itself and of those that it stands for. */
  area: number;
  normal: Vec3;
  /** The height of its middle. */
  y: number;
  /** In world space, three numbers each. */
  corners: number[];
  uvs: number[];
  material: SceneMaterial;
}

export function* sampledTriangles(shapes: PlacedShape[]): Iterable<SampledTriangle> {
  for (const { shape, matrix } of shapes) {
    if (shape.kind !== "box" && shape.kind !== "mesh") continue;
    const { positions, uvs, materials } = shapeTriangles(shape), step = Math.ceil(materials.length / MOST_TRIANGLES);
    for (let triangle = 0; triangle < materials.length; triangle += step) {
      const own = (all: ArrayLike<number>, count: number) =>
        Array.from({ length: count }, (_, at) => all[count * triangle + at]);
      const corners: number[] = [];
      appendPlacedPoints(corners, own(positions, 9), matrix);
      const normal = triangleNormal([0, 0, 0], corners, 0), span = length(normal);
      if (span === 0) continue;
      yield {
        area: span / 2 * step,
        normal: scale(normal, 1 / span),
        y: (corners[1] + corners[4] + corners[7]) / 3,
        corners,
        uvs: own(uvs, 6),
        material: materials[triangle],
      };
    }
  }
}
