/** A scene's triangles in world space, gathered by material so that each material is one draw call. */
import { mat4, vec3 } from "gl-matrix";
import type { Mat4, Vec3 } from "../../core/math/mod.ts";
import {
  type MeshShape,
  placedShapes,
  type SceneDocument,
  type SceneMaterial,
  shapeTriangles,
  type Viewer,
} from "../../core/scene/mod.ts";

/** The floats of one corner. The outward vectors lead out of a cube's face along its sides, and are zero on meshes. */
export const ATTRIBUTES = {
  position: { offset: 0, size: 3 },
  uv: { offset: 3, size: 2 },
  shade: { offset: 5, size: 1 },
  outwardU: { offset: 6, size: 3 },
  outwardV: { offset: 9, size: 3 },
};
export const CORNER_FLOATS = 12;

const TRIANGLE_FLOATS = 3 * CORNER_FLOATS;
const TRIANGLES_PER_STEP = 200;

interface PlacedMesh {
  mesh: MeshShape;
  matrix: Mat4;
  isBox: boolean;
  isMirrored: boolean;
}

const corners: Vec3[] = [[0, 0, 0], [0, 0, 0], [0, 0, 0]];
const side: Vec3 = [0, 0, 0], normal: Vec3 = [0, 0, 0];

/** Yields between its steps. */
export function* batchesOf(document: SceneDocument, viewer: Viewer): Generator<void, Map<SceneMaterial, Float32Array>> {
  const shapes = placedShapes(document, viewer).sort((a, b) => (a.node.drawOrder ?? 0) - (b.node.drawOrder ?? 0));
  const meshes: PlacedMesh[] = [], counts = new Map<SceneMaterial, number>();
  for (const { shape, matrix } of shapes) {
    if (shape.kind !== "box" && shape.kind !== "mesh") continue;
    const mesh = shapeTriangles(shape);
    meshes.push({ mesh, matrix, isBox: shape.kind === "box", isMirrored: mat4.determinant(matrix) < 0 });
    for (const material of mesh.materials) counts.set(material, (counts.get(material) ?? 0) + 1);
    yield;
  }

  const batches = new Map(
    [...counts].map(([material, count]) => [material, new Float32Array(count * TRIANGLE_FLOATS)]),
  );
  const written = new Map<SceneMaterial, number>();
  let total = 0;
  for (const placed of meshes) {
    for (let triangle = 0; triangle < placed.mesh.materials.length; triangle++) {
      const material = placed.mesh.materials[triangle], at = written.get(material) ?? 0;
      writeTriangle(batches.get(material)!, at, placed, triangle);
      written.set(material, at + TRIANGLE_FLOATS);
      if (++total % TRIANGLES_PER_STEP === 0) yield;
    }
  }
  return batches;
}

function writeTriangle(batch: Float32Array, start: number, placed: PlacedMesh, triangle: number): void {
  const { positions, uvs } = placed.mesh;
  for (let corner = 0; corner < 3; corner++) {
    const from = 3 * triangle + (placed.isMirrored ? (3 - corner) % 3 : corner), at = start + corner * CORNER_FLOATS;
    const point = vec3.set(corners[corner], positions[3 * from], positions[3 * from + 1], positions[3 * from + 2]);
    writeVector(batch, at + ATTRIBUTES.position.offset, vec3.transformMat4(point, point, placed.matrix), 1);
    batch[at + ATTRIBUTES.uv.offset] = uvs[2 * from];
    batch[at + ATTRIBUTES.uv.offset + 1] = uvs[2 * from + 1];
  }
  vec3.cross(normal, vec3.subtract(side, corners[1], corners[0]), vec3.subtract(normal, corners[2], corners[0]));
  const shade = shadeOf(vec3.normalize(normal, normal));
  for (let corner = 0; corner < 3; corner++) batch[start + corner * CORNER_FLOATS + ATTRIBUTES.shade.offset] = shade;
  if (!placed.isBox) return;
  const rightAngle = rightAngleCorner();
  writeOutward(batch, start + ATTRIBUTES.outwardU.offset, rightAngle, (rightAngle + 1) % 3);
  writeOutward(batch, start + ATTRIBUTES.outwardV.offset, rightAngle, (rightAngle + 2) % 3);
}

/** Of half a rectangle, whose longest side is the diagonal. */
function rightAngleCorner(): number {
  const a = vec3.squaredDistance(corners[1], corners[2]), b = vec3.squaredDistance(corners[2], corners[0]);
  return vec3.squaredDistance(corners[0], corners[1]) > Math.max(a, b) ? 2 : b > a ? 1 : 0;
}

function writeOutward(batch: Float32Array, start: number, rightAngle: number, end: number): void {
  vec3.normalize(side, vec3.subtract(side, corners[end], corners[rightAngle]));
  for (let corner = 0; corner < 3; corner++) {
    writeVector(batch, start + corner * CORNER_FLOATS, side, corner === end ? 1 : -1);
  }
}

function writeVector(batch: Float32Array, at: number, vector: vec3, sign: number): void {
  for (let axis = 0; axis < 3; axis++) batch[at + axis] = sign * vector[axis];
}

/** Enough to tell faces apart, and about as bright as the lit picture that replaces it. */
function shadeOf(normal: vec3): number {
  return 0.85 + 0.15 * normal[1] - 0.15 * normal[0] ** 2;
}
