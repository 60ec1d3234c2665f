/**
 * Finds the cube that an exporter made triangles of. As a box it is traced faster, has rounded edges, never reads outside
 * a face's rectangle, and its twin faces keep their sides when it is flat.
 */
import { identity, type Mat4 } from "../math/matrix.ts";
import { along, cross, dot, length, normalize, scale, subtract, type Vec3 } from "../math/vectors.ts";
import { pointBounds } from "../scene/bounds.ts";
import { BOX_FACES, type BoxFace, type BoxShape, type MeshShape } from "../scene/document.ts";
import { boxFaceCorners, triangleNormal } from "../scene/shape_corners.ts";

const BOX_TRIANGLES = 12;
/** The editor exports a flat cube 0.001 thick. */
const FLAT_THICKNESS = 0.0015;
/** Shares of the box's size, and of the image. Exporters round to six digits or so. */
const TOLERANCE = 2e-5;

const bitsOf = ([x, y, z]: number[]): number => 4 * x + 2 * y + z;
/** The corners of each of `BOX_FACES`. A bit is set for each axis on which a corner is at `to`. */
const FACE_BITS = BOX_FACES.map((_, face) => boxFaceCorners({ from: [0, 0, 0], to: [1, 1, 1] }, face).map(bitsOf));

/** A corner of the mesh, and its place among those of a face. */
interface FoundCorner {
  corner: number;
  place: number;
}

const pointAt = (values: ArrayLike<number>, corner: number): Vec3 => [
  values[3 * corner],
  values[3 * corner + 1],
  values[3 * corner + 2],
];

/** Undefined unless all of `mesh` is whole faces of one box that lies along its axes. */
export function boxOf(mesh: MeshShape): BoxShape | undefined {
  if (mesh.materials.length > BOX_TRIANGLES || mesh.normals || mesh.colors) return undefined;
  const bounds = pointBounds(mesh.positions);
  if (!bounds || !(bounds.radius > 100 * FLAT_THICKNESS && bounds.radius < Infinity)) return undefined;
  const { min, radius } = bounds;
  const max = bounds.max.map((high, axis) => high - min[axis] < FLAT_THICKNESS ? min[axis] : high) as Vec3;
  const reach = Math.max(FLAT_THICKNESS, TOLERANCE * radius);
  return withFaces(mesh, min, max, reach) ?? withFaces(mesh, max, min, reach);
}

function withFaces(mesh: MeshShape, from: Vec3, to: Vec3, reach: number): BoxShape | undefined {
  const { positions, materials } = mesh, normal: Vec3 = [0, 0, 0];
  /** The bits of the axes along which the box has a length. */
  const solid = bitsOf(to.map((end, axis) => Number(end !== from[axis])));
  const bitsAt = (corner: number): number => {
    let bits = 0;
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * corner + axis];
      if (Math.abs(value - from[axis]) < reach) continue;
      bits += Math.abs(value - to[axis]) < reach ? 4 >> axis : NaN;
    }
    return bits;
  };
  const found = FACE_BITS.map((): FoundCorner[] => []);
  for (let triangle = 0; triangle < materials.length; triangle++) {
    const corners = [3 * triangle, 3 * triangle + 1, 3 * triangle + 2], bits = corners.map(bitsAt);
    if (bits.includes(NaN)) return undefined;
    // The edge of a flat cube.
    if (bits[0] === bits[1] || bits[1] === bits[2] || bits[2] === bits[0]) continue;
    triangleNormal(normal, positions, 9 * triangle);
    const placeIn = (face: number, own: number) => FACE_BITS[face].findIndex((other) => (other & solid) === own);
    const face = FACE_BITS.findIndex((_, face) =>
      normal[face >> 1] * (face & 1 ? -1 : 1) > 0 && bits.every((own) => placeIn(face, own) >= 0)
    );
    if (face < 0) return undefined;
    corners.forEach((corner, index) => found[face].push({ corner, place: placeIn(face, bits[index]) }));
  }
  const faces = found.map((corners) => corners.length > 0 ? faceOf(mesh, corners) : null);
  return faces.includes(undefined) || !faces.some(Boolean)
    ? undefined
    : { kind: "box", from, to, faces: faces as BoxShape["faces"] };
}

/** Two triangles that meet on a diagonal, in one material whose UVs are a parallelogram. */
function faceOf({ uvs, materials }: MeshShape, found: FoundCorner[]): BoxFace | undefined {
  const counts = [0, 0, 0, 0], starts = [0, 0, 0, 0];
  for (const { corner, place } of found) [counts[place], starts[place]] = [counts[place] + 1, 2 * corner];
  if (found.length !== 6 || counts[0] !== counts[3] || counts[1] !== counts[2] || counts.includes(0)) return undefined;
  const [a, b, c] = starts, material = materials[Math.floor(a / 6)];
  const fits = ({ corner, place }: FoundCorner, axis: number) => {
    const expected = place < 3 ? uvs[starts[place] + axis] : uvs[b + axis] + uvs[c + axis] - uvs[a + axis];
    return Math.abs(uvs[2 * corner + axis] - expected) < TOLERANCE;
  };
  return found.every((it) => materials[Math.floor(it.corner / 3)] === material && fits(it, 0) && fits(it, 1))
    ? { material, uvs: [uvs[a], uvs[a + 1], uvs[b], uvs[b + 1], uvs[c], uvs[c + 1]] }
    : undefined;
}

/** As `boxOf`, for a box that may be turned. `matrix` puts it back. */
export function turnedBoxOf(mesh: MeshShape): { shape: BoxShape; matrix: Mat4 } | undefined {
  const axes = mesh.materials.length <= BOX_TRIANGLES ? axesOf(mesh) : undefined;
  if (!axes) return undefined;
  const positions = Array.from(
    mesh.positions,
    (_, at) => dot(pointAt(mesh.positions, Math.floor(at / 3)), axes[at % 3]),
  );
  const shape = boxOf({ ...mesh, positions }), matrix = identity();
  axes.forEach((axis, column) => matrix.splice(4 * column, 3, ...axis));
  return shape && { shape, matrix };
}

/** Along the legs of the largest triangle, in the order and directions that are nearest to x, y and z. */
function axesOf({ positions, materials }: MeshShape): Vec3[] | undefined {
  const areas = materials.map((_, triangle) => length(triangleNormal([0, 0, 0], positions, 9 * triangle)));
  const largest = areas.indexOf(Math.max(...areas));
  if (!(areas[largest] > 0)) return undefined;
  const [short, long] = [0, 1, 2]
    .map((corner) =>
      subtract(pointAt(positions, 3 * largest + corner), pointAt(positions, 3 * largest + (corner + 1) % 3))
    )
    .sort((a, b) => length(a) - length(b));
  const first = normalize(long), second = normalize(along(short, first, -dot(short, first)));
  const unused = [first, second, cross(first, second)];
  const [x, y] = [0, 1].map((axis) => {
    const nearest = unused.sort((a, b) => Math.abs(a[axis]) - Math.abs(b[axis])).pop()!;
    return scale(nearest, nearest[axis] < 0 ? -1 : 1);
  });
  return [x, y, cross(x, y)];
}
