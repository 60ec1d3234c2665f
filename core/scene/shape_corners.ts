/** Where a shape's faces are, in its node's space. */
import { vec3 } from "../math/gl_matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { BoxShape, MeshShape, SceneMaterial, Shape } from "./document.ts";

/** For each of `BOX_FACES`, its corners as three bits: x, y and z are at `to` where 4, 2 and 1 are set. */
const FACE_CORNERS = [
  [0b111, 0b110, 0b101, 0b100],
  [0b010, 0b011, 0b000, 0b001],
  [0b010, 0b110, 0b011, 0b111],
  [0b001, 0b101, 0b000, 0b100],
  [0b011, 0b111, 0b001, 0b101],
  [0b110, 0b010, 0b100, 0b000],
];

/** Two counter-clockwise triangles over the corners of `boxFaceCorners`. */
const QUAD_TRIANGLES = [0, 2, 1, 2, 3, 1];

/** The top left, top right, bottom left and bottom right corners of `BOX_FACES[face]`, as seen from outside. */
export function boxFaceCorners({ from, to }: Pick<BoxShape, "from" | "to">, face: number): Vec3[] {
  return FACE_CORNERS[face].map((
    bits,
  ) => [(bits & 4 ? to : from)[0], (bits & 2 ? to : from)[1], (bits & 1 ? to : from)[2]]);
}

/** A box's drawn faces as triangles; a mesh as it is. */
export function shapeTriangles(shape: BoxShape | MeshShape): MeshShape {
  if (shape.kind === "mesh") return shape;
  const positions: number[] = [], uvs: number[] = [], materials: SceneMaterial[] = [];
  shape.faces.forEach((face, index) => {
    if (!face) return;
    const corners = boxFaceCorners(shape, index);
    const [u0, v0, u1, v1, u2, v2] = face.uvs;
    const cornerUvs = [...face.uvs, u1 + u2 - u0, v1 + v2 - v0];
    for (const corner of QUAD_TRIANGLES) {
      positions.push(...corners[corner]);
      uvs.push(cornerUvs[2 * corner], cornerUvs[2 * corner + 1]);
    }
    materials.push(face.material, face.material);
  });
  return { kind: "mesh", positions, uvs, materials };
}

/** The corners of all that a shape draws, three numbers each. A sphere gives the box around it, and a plane nothing. */
export function shapeCorners(shape: Shape): ArrayLike<number> {
  if (shape.kind === "mesh") return shape.positions;
  if (shape.kind === "plane") return [];
  if (shape.kind === "box") return boxCorners(shape, (face) => shape.faces[face] !== null);
  const { radius } = shape;
  return boxCorners({ from: [-radius, -radius, -radius], to: [radius, radius, radius] });
}

export function boxCorners({ from, to }: Pick<BoxShape, "from" | "to">, isDrawn = (_face: number) => true): number[] {
  const corners: number[] = [];
  for (let bits = 0; bits < 8; bits++) {
    if (!FACE_CORNERS.some((faceCorners, face) => isDrawn(face) && faceCorners.includes(bits))) continue;
    corners.push((bits & 4 ? to : from)[0], (bits & 2 ? to : from)[1], (bits & 1 ? to : from)[2]);
  }
  return corners;
}

/** The material of each drawn face or triangle. */
export function faceMaterials(shape: Shape): SceneMaterial[] {
  if (shape.kind === "box") return shape.faces.flatMap((face) => face?.material ?? []);
  return shape.kind === "mesh" ? shape.materials : [shape.material];
}

/** Of the triangle whose nine numbers start at `at`, twice as long as its area. */
export function triangleNormal(out: Vec3, positions: ArrayLike<number>, at: number): Vec3 {
  const x = positions[at], y = positions[at + 1], z = positions[at + 2];
  vec3.set(out, positions[at + 3] - x, positions[at + 4] - y, positions[at + 5] - z);
  return vec3.cross(out, out, [positions[at + 6] - x, positions[at + 7] - y, positions[at + 8] - z]) as Vec3;
}
