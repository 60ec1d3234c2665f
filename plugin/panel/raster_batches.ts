/** A scene's triangles in world space, gathered by material so that each material is one draw call. */
import { mat4, vec3 } from "gl-matrix";
import { cross, normalize, subtract } from "../../core/camera/vectors.ts";
import { appendPlacedPoints } from "../../core/scene/bounds.ts";
import type { SceneDocument, SceneMaterial, Vec3 } from "../../core/scene/document.ts";
import { placedShapes, type Viewer } from "../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../core/scene/shape_corners.ts";

export interface Triangles {
  positions: number[];
  uvs: number[];
  /** One a corner. */
  shades: number[];
  /** At each corner, the unit vectors that lead out of a cube's face along its two sides. Zero on meshes. */
  outwards: [number[], number[]];
}

const NOWHERE = new Array<number>(9).fill(0);

export function batchesOf(document: SceneDocument, viewer: Viewer): Map<SceneMaterial, Triangles> {
  const batches = new Map<SceneMaterial, Triangles>();
  const shapes = placedShapes(document, viewer).sort((a, b) => (a.node.drawOrder ?? 0) - (b.node.drawOrder ?? 0));
  for (const { shape, matrix } of shapes) {
    if (shape.kind !== "box" && shape.kind !== "mesh") continue;
    const { positions, uvs, materials } = shapeTriangles(shape);
    const world: number[] = [];
    appendPlacedPoints(world, positions, matrix);
    const winding = mat4.determinant(matrix) < 0 ? [0, 2, 1] : [0, 1, 2];
    materials.forEach((material, triangle) => {
      if (!batches.has(material)) batches.set(material, { positions: [], uvs: [], shades: [], outwards: [[], []] });
      const batch = batches.get(material)!;
      const corners = winding.map((corner) => 3 * triangle + corner);
      const [a, b, c] = corners.map((corner) => world.slice(3 * corner, 3 * corner + 3) as Vec3);
      const shade = shadeOf(normalize(cross(subtract(b, a), subtract(c, a))));
      batch.positions.push(...a, ...b, ...c);
      batch.shades.push(shade, shade, shade);
      if (shape.kind === "box") appendOutwards(batch.outwards, [a, b, c]);
      else for (const list of batch.outwards) list.push(...NOWHERE);
      for (const corner of corners) batch.uvs.push(uvs[2 * corner], uvs[2 * corner + 1]);
    });
  }
  return batches;
}

/** Of half a rectangle, whose longest side is the diagonal. */
function appendOutwards(outwards: Triangles["outwards"], corners: Vec3[]): void {
  const opposite = corners.map((_, at) => vec3.squaredDistance(corners[(at + 1) % 3], corners[(at + 2) % 3]));
  const rightAngle = opposite.indexOf(Math.max(...opposite));
  outwards.forEach((list, side) => {
    const end = (rightAngle + 1 + side) % 3;
    const [x, y, z] = normalize(subtract(corners[end], corners[rightAngle]));
    for (let at = 0; at < 3; at++) {
      const sign = at === end ? 1 : -1;
      list.push(sign * x, sign * y, sign * z);
    }
  });
}

/** Enough to tell faces apart, and about as bright as the lit picture that replaces it. */
function shadeOf([x, y]: Vec3): number {
  return 0.85 + 0.15 * y - 0.15 * x * x;
}
