/**
 * Finds the cube that an exporter made triangles of. As a box it is traced faster, has rounded edges, never reads outside
 * a face's rectangle, and its twin faces keep their sides when it is flat.
 */
import { identity, type Mat4 } from "../math/matrix.ts";
import { along, cross, dot, length, normalize, scale, subtract, type Vec2, type Vec3 } from "../math/vectors.ts";
import { pointBounds } from "../scene/bounds.ts";
import { BOX_FACES, type BoxFace, type BoxShape, type MeshShape, type SceneMaterial } from "../scene/document.ts";
import { boxFaceCorners } from "../scene/shape_corners.ts";
import { triangleNormal } from "./mesh_normals.ts";

const BOX_TRIANGLES = 12;
/** The editor exports a flat cube 0.001 thick. */
const FLAT_THICKNESS = 0.0015;
/** Shares of the box's size, and of the image. Exporters round to six digits or so. */
const TOLERANCE = 2e-5;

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
  const { positions, uvs, materials } = mesh;
  const sides = BOX_FACES.map((_, face) => {
    const corners = boxFaceCorners({ from, to }, face);
    const normal = cross(subtract(corners[2], corners[0]), subtract(corners[1], corners[0]));
    return { corners, normal, found: [] as { corner: number; uv: Vec2; material: SceneMaterial }[] };
  });
  for (const [triangle, material] of materials.entries()) {
    const points = [0, 1, 2].map((corner) => pointAt(positions, 3 * triangle + corner));
    const isAt = (point: Vec3) => (other: Vec3) => length(subtract(point, other)) < reach;
    // The edge of a flat cube.
    if (points.some((point, index) => isAt(point)(points[(index + 1) % 3]))) continue;
    const normal = triangleNormal([0, 0, 0], positions, 9 * triangle);
    const side = sides.find((side) =>
      dot(side.normal, normal) > 0 && points.every((point) => side.corners.some(isAt(point)))
    );
    if (!side) return undefined;
    points.forEach((point, index) => {
      const at = 6 * triangle + 2 * index;
      side.found.push({ corner: side.corners.findIndex(isAt(point)), uv: [uvs[at], uvs[at + 1]], material });
    });
  }
  const faces = sides.map(({ found }) => found.length > 0 ? faceOf(found) : null);
  return faces.includes(undefined) || !faces.some(Boolean)
    ? undefined
    : { kind: "box", from, to, faces: faces as BoxShape["faces"] };
}

/** Two triangles that meet on a diagonal, in one material whose UVs are a parallelogram. */
function faceOf(found: { corner: number; uv: Vec2; material: SceneMaterial }[]): BoxFace | undefined {
  const counts = [0, 1, 2, 3].map((corner) => found.filter((it) => it.corner === corner).length).join("");
  if (counts !== "1221" && counts !== "2112") return undefined;
  const [a, b, c] = [0, 1, 2].map((corner) => found.find((it) => it.corner === corner)!.uv);
  const expected = [a, b, c, [b[0] + c[0] - a[0], b[1] + c[1] - a[1]]], { material } = found[0];
  const fits = found.every((it) =>
    it.material === material && it.uv.every((value, axis) => Math.abs(value - expected[it.corner][axis]) < TOLERANCE)
  );
  return fits ? { material, uvs: [...a, ...b, ...c] } : undefined;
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
