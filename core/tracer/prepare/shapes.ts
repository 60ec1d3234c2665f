/** Turns the shapes of a document into primitives. */
import { type Mat4, transformPoint, translationOf } from "../../math/matrix.ts";
import { along, cross, dot, length, normalize, scale, subtract, type Vec3 } from "../../math/vectors.ts";
import type { BoxShape, MeshShape, Shape } from "../../scene/document.ts";
import { boxFaceCorners } from "../../scene/shape_corners.ts";
import { BOX, COPLANAR, PLANE, QUAD, SPHERE, TRIANGLE } from "../layout.ts";
import type { TexelMap } from "./face_texels.ts";
import type { FaceSource, PrimitiveWriter } from "./primitive_writer.ts";

/** Closes the crack that rounding could leave between touching cubes. */
const SWELL = 2e-7;
/** The editor lifts a flat cube's `to` face by a hair, which puts it over whatever it lies on. */
const LIFTED_RANK = 1 << 28;

const axesOf = (m: Mat4): Vec3[] => [[m[0], m[1], m[2]], [m[4], m[5], m[6]], [m[8], m[9], m[10]]];
const mirrors = ([x, y, z]: Vec3[]) => dot(x, cross(y, z)) < 0;

/** How many ranks a shape's faces take. */
export const rankCount = (shape: Shape): number => shape.kind === "mesh" ? shape.materials.length : 6;

/** Pauses now and then on a large mesh. */
export function* writeShape(writer: PrimitiveWriter, shape: Shape, matrix: Mat4, rank: number): Generator<void> {
  if (shape.kind === "box") return writeBox(writer, shape, matrix, rank);
  if (shape.kind === "mesh") return yield* writeMesh(writer, shape, matrix, rank);
  const [x, y, z] = axesOf(matrix);
  const faces: FaceSource[] = [{ slot: 5, material: shape.material, uvs: [0, 0, 0, 0, 0, 0], rank }];
  const origin = translationOf(matrix);
  if (shape.kind === "plane") writer.add(PLANE, { origin, axes: [z, x, y].map(normalize) }, faces);
  else writer.add(SPHERE, { origin, axes: [x, y, z].map((axis) => scale(axis, shape.radius)) }, faces);
}

/** For each of `BOX_FACES`: the unit box's corners that are its top left, top right and bottom left. */
const UNIT_CORNERS = [0, 1, 2, 3, 4, 5].map((face) => boxFaceCorners({ from: [0, 0, 0], to: [1, 1, 1] }, face));

/** A face's UVs as a map of (a, b), the two axes that follow its own. */
function boxFaceMap(face: number, uvs: number[]): TexelMap {
  const [topLeft, topRight, bottomLeft] = UNIT_CORNERS[face];
  const map: TexelMap = [uvs[0], uvs[1], 0, 0, 0, 0];
  for (let coordinate = 0; coordinate < 2; coordinate++) {
    const axis = ((face >> 1) + 1 + coordinate) % 3;
    for (let uv = 0; uv < 2; uv++) {
      const step = (topRight[axis] - topLeft[axis]) * (uvs[2 + uv] - uvs[uv]) +
        (bottomLeft[axis] - topLeft[axis]) * (uvs[4 + uv] - uvs[uv]);
      map[2 + coordinate * 2 + uv] = step;
      map[uv] -= step * topLeft[axis];
    }
  }
  return map;
}

function writeBox(writer: PrimitiveWriter, { from, to, faces }: BoxShape, matrix: Mat4, rank: number): void {
  const nodeAxes = axesOf(matrix);
  const sizes = subtract(to, from);
  const axes = nodeAxes.map((axis, index) => scale(axis, sizes[index]));
  const lengths = axes.map(length);
  const flatAxis = lengths.findIndex((size) => size < COPLANAR);
  if (flatAxis !== lengths.findLastIndex((size) => size < COPLANAR)) return;
  const inverted = sizes.filter((size) => size < 0).length % 2 === 1;
  const sources: FaceSource[] = [];
  faces.forEach((face, index) => {
    if (!face || (flatAxis >= 0 && index >> 1 !== flatAxis)) return;
    const high = 1 - (index & 1);
    sources.push({
      slot: (flatAxis >= 0 ? 4 : index & 6) + high,
      material: face.material,
      uvs: boxFaceMap(index, face.uvs),
      rank: rank + index + (flatAxis >= 0 && high ? LIFTED_RANK : 0),
      inverted,
      hull: inverted && flatAxis < 0 && !face.material.doubleSided,
    });
  });
  let origin = transformPoint(matrix, from);
  if (flatAxis >= 0) {
    const a = axes[(flatAxis + 1) % 3], b = axes[(flatAxis + 2) % 3];
    const normal = normalize(cross(a, b));
    const towardsHigh = dot(normal, nodeAxes[flatAxis]) * (sizes[flatAxis] || 1) < 0 ? -1 : 1;
    return writer.add(QUAD, { origin, axes: [a, b, scale(normal, towardsHigh)] }, sources);
  }
  axes.forEach((axis, index) => {
    origin = along(origin, axis, -SWELL / lengths[index]);
    axes[index] = scale(axis, 1 + 2 * SWELL / lengths[index]);
  });
  writer.add(BOX, { origin, axes }, sources);
}

const vectorAt = (values: ArrayLike<number>, at: number): Vec3 => [values[at], values[at + 1], values[at + 2]];

/** Whether the mesh is closed with its faces turned inwards, as an outline's is. */
function isInsideOut({ positions }: MeshShape): boolean {
  let volume = 0, area = 0, opening: Vec3 = [0, 0, 0];
  for (let at = 0; at < positions.length; at += 9) {
    const corner = vectorAt(positions, at);
    const normal = cross(subtract(vectorAt(positions, at + 3), corner), subtract(vectorAt(positions, at + 6), corner));
    volume += dot(corner, normal);
    area += length(normal);
    opening = along(opening, normal, 1);
  }
  return length(opening) < area * 1e-3 && volume < -1e-4 * area ** 1.5;
}

function* writeMesh(writer: PrimitiveWriter, mesh: MeshShape, matrix: Mat4, rank: number): Generator<void> {
  const { positions, uvs, normals, materials } = mesh;
  const [x, y, z] = axesOf(matrix);
  const front = mirrors([x, y, z]) ? -1 : 1;
  const normalAxes = [cross(y, z), cross(z, x), cross(x, y)];
  const turnNormal = ([nx, ny, nz]: Vec3) =>
    normalize(along(along(scale(normalAxes[0], nx), normalAxes[1], ny), normalAxes[2], nz));
  const hull = materials.some((material) => !material.doubleSided) && isInsideOut(mesh);
  for (let triangle = 0; triangle < materials.length; triangle++) {
    const corners = [0, 3, 6].map((corner) => triangle * 9 + corner);
    const [origin, second, third] = corners.map((at) => transformPoint(matrix, vectorAt(positions, at)));
    const a = subtract(second, origin), b = subtract(third, origin);
    const at = triangle * 6, u = uvs[at], v = uvs[at + 1];
    const material = materials[triangle];
    writer.add(TRIANGLE, { origin, axes: [a, b, scale(normalize(cross(a, b)), front)] }, [{
      slot: 5,
      material,
      uvs: [u, v, uvs[at + 2] - u, uvs[at + 3] - v, uvs[at + 4] - u, uvs[at + 5] - v],
      rank: rank + triangle,
      hull: hull && !material.doubleSided,
      cornerNormals: normals && corners.map((at) => turnNormal(vectorAt(normals, at))),
    }]);
    if (triangle % 64 === 63) yield;
  }
}
