/** Packs what does not depend on where a shape is placed: its faces, and the frames of its primitives. */
import * as layout from "../layout.ts";
import type { Mat4 } from "../../math/matrix.ts";
import { along, cross, dot, length, scale, subtract, type Vec3 } from "../../math/vectors.ts";
import type { BoxShape, MeshShape, PlaneShape, Shape, SphereShape } from "../../scene/document.ts";
import { boxFaceCorners } from "../../scene/shape_corners.ts";
import type { TexelMap } from "./face_texels.ts";
import type { FaceWriter, PackedFace } from "./faces.ts";
import type { Patches } from "./glow_patches.ts";

export interface GlowingFace {
  face: number;
  patches: Patches;
  primitive: number;
  /** The axis of the primitive's unit space that it looks along, and at which end of it. */
  axis: number;
  high: number;
}

export interface PackedShape {
  kind: number;
  /** How many primitives it has. */
  count: number;
  /** From a primitive's unit space into the node's. */
  frameOf(primitive: number): Mat4;
  /** The links of each primitive's faces, `facesEach` at a time. Where all are `NONE`, it is not drawn. */
  faces: Int32Array;
  facesEach: number;
  /** The box around all that is painted, in unit space: low x, high x, low y, ... */
  extent: number[];
  glowing: GlowingFace[];
  /** The largest share of light that passes any of its faces. */
  clarity: number;
  /** The same for shapes whose faces stop the same rays. */
  sides: string;
}

/** A cube is flat where it is this much thinner than it is long. */
const FLATNESS = 4e-6;
const STOPPING_FLAGS = layout.SEEN_FROM_OUTSIDE | layout.SEEN_FROM_INSIDE | layout.BLOCKS_LIGHT;

const frame = (
  x: Vec3,
  y: Vec3,
  z: Vec3,
  origin: Vec3,
): Mat4 => [x[0], x[1], x[2], 0, y[0], y[1], y[2], 0, z[0], z[1], z[2], 0, origin[0], origin[1], origin[2], 1];
const axisVector = (axis: number, size: number) => [0, 0, 0].with(axis, size) as Vec3;

/** How many places in the graph each of a shape's primitives takes. */
export const placesEach = (shape: Shape): number => shape.kind === "mesh" ? 1 : 6;
export const primitiveCount = (shape: Shape): number => shape.kind === "mesh" ? shape.materials.length : 1;

/** Pauses now and then on a large mesh. */
export function* packShape(writer: FaceWriter, shape: Shape): Generator<void, PackedShape> {
  if (shape.kind === "mesh") return yield* packMesh(writer, shape);
  return shape.kind === "box" ? packBox(writer, shape) : packPlainShape(writer, shape);
}

/** A shape of one primitive, from its faces in the order of `PRIMITIVE_FACES`. */
function singlePrimitive(kind: number, unitFrame: Mat4, faces: (PackedFace | undefined)[]): PackedShape {
  const extent = [1, 0, 1, 0, 1, 0], glowing: GlowingFace[] = [];
  const include = (axis: number, low: number, high: number) => {
    extent[2 * axis] = Math.min(extent[2 * axis], low);
    extent[2 * axis + 1] = Math.max(extent[2 * axis + 1], high);
  };
  faces.forEach((face, slot) => {
    if (!face) return;
    const axis = kind === layout.BOX ? slot >> 1 : 2, high = slot & 1, end = kind === layout.BOX ? high : 0;
    include(axis, end, end);
    include((axis + 1) % 3, face.span[0], face.span[2]);
    include((axis + 2) % 3, face.span[1], face.span[3]);
    if (face.patches) glowing.push({ face: face.link, patches: face.patches, primitive: 0, axis, high });
  });
  return {
    kind,
    count: 1,
    frameOf: () => unitFrame.slice(),
    faces: Int32Array.from(faces, (face) => face?.link ?? layout.NONE),
    facesEach: faces.length,
    extent,
    glowing,
    clarity: Math.max(...faces.map((face) => face?.clarity ?? 0)),
    sides: faces.map((face) => face && face.flags & STOPPING_FLAGS).join(),
  };
}

function packPlainShape(writer: FaceWriter, shape: SphereShape | PlaneShape): PackedShape {
  const faces = [undefined, writer.write({ material: shape.material, uvs: [0, 0, 0, 0, 0, 0], place: 0 }, 0)];
  if (shape.kind === "plane") {
    return singlePrimitive(layout.PLANE, frame([0, 0, 1], [1, 0, 0], [0, 1, 0], [0, 0, 0]), faces);
  }
  const [x, y, z] = [0, 1, 2].map((axis) => axisVector(axis, shape.radius));
  return { ...singlePrimitive(layout.SPHERE, frame(x, y, z, [0, 0, 0]), faces), extent: [-1, 1, -1, 1, -1, 1] };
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

function packBox(writer: FaceWriter, box: BoxShape): PackedShape {
  const sizes = subtract(box.to, box.from);
  const longest = Math.max(...sizes.map(Math.abs));
  const flatAxes = [0, 1, 2].filter((axis) => Math.abs(sizes[axis]) <= FLATNESS * longest);
  const [flatAxis] = flatAxes, flat = flatAxes.length > 0;
  const inverted = sizes.filter((size) => size < 0).length % 2 === 1;
  const body = flat ? "flat" : !inverted && box.faces.every(Boolean) ? "closed" : undefined;
  const faces: (PackedFace | undefined)[] = Array(flat ? 2 : 6).fill(undefined);
  box.faces.forEach((face, index) => {
    if (!face || flatAxes.some((axis) => axis !== index >> 1)) return;
    const high = 1 - (index & 1), { material } = face;
    const lifted = flat && high === 1, hull = inverted && !flat && !material.doubleSided;
    const uvs = boxFaceMap(index, face.uvs);
    faces[(flat ? 0 : index & 6) + high] = writer.write(
      { material, uvs, place: index, lifted, inverted, hull, body },
      faces.length,
    );
  });
  // Light is wasted on the inside of a closed box, and a flat cube's twins each have a side of their own.
  if (faces.every((face) => face && (flat || (face.flags & layout.OPAQUE && face.flags & layout.BLOCKS_LIGHT)))) {
    for (const face of faces) writer.closeInside(face!);
  }
  const axes = sizes.map((size, axis) => axisVector(axis, size));
  if (!flat) return singlePrimitive(layout.BOX, frame(axes[0], axes[1], axes[2], box.from), faces);
  const towardsHigh = axisVector(flatAxis, sizes[flatAxis] < 0 ? -longest : longest);
  return singlePrimitive(
    layout.QUAD,
    frame(axes[(flatAxis + 1) % 3], axes[(flatAxis + 2) % 3], towardsHigh, box.from),
    faces,
  );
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

/** Its third axis points to its front, and is about as long as its sides. */
function triangleFrame({ positions }: MeshShape, triangle: number): Mat4 {
  const origin = vectorAt(positions, triangle * 9);
  const a = subtract(vectorAt(positions, triangle * 9 + 3), origin);
  const b = subtract(vectorAt(positions, triangle * 9 + 6), origin);
  const normal = cross(a, b);
  return frame(a, b, scale(normal, 1 / Math.sqrt(length(normal))), origin);
}

/** A normal goes into a space by the transpose of the frame that takes points out of it. */
function unitSpaceNormals(unitFrame: Mat4, normals: Vec3[]): Vec3[] {
  const axes = [0, 4, 8].map((column) => vectorAt(unitFrame, column));
  return normals.map((normal) => axes.map((axis) => dot(axis, normal) / (length(normal) || 1)) as Vec3);
}

function* packMesh(writer: FaceWriter, mesh: MeshShape): Generator<void, PackedShape> {
  const { uvs, normals, colors, materials } = mesh, count = materials.length;
  const singleSided = materials.filter((material) => !material.doubleSided).length;
  const hull = singleSided > 0 && isInsideOut(mesh);
  const faces = new Int32Array(2 * count), glowing: GlowingFace[] = [];
  let clarity = singleSided % count === 0 ? 0 : 1;
  for (let triangle = 0; triangle < count; triangle++) {
    const cornersOf = (values: ArrayLike<number>) => [0, 3, 6].map((at) => vectorAt(values, triangle * 9 + at));
    const at = triangle * 6, u = uvs[at], v = uvs[at + 1];
    const face = writer.write({
      material: materials[triangle],
      uvs: [u, v, uvs[at + 2] - u, uvs[at + 3] - v, uvs[at + 4] - u, uvs[at + 5] - v],
      place: 0,
      triangle: true,
      hull: hull && !materials[triangle].doubleSided,
      cornerNormals: normals && unitSpaceNormals(triangleFrame(mesh, triangle), cornersOf(normals)),
      cornerColors: colors && cornersOf(colors),
    }, count);
    if (triangle % 64 === 63) yield;
    if (!face) continue;
    faces[2 * triangle + 1] = face.link;
    clarity = Math.max(clarity, face.clarity);
    if (face.patches) glowing.push({ face: face.link, patches: face.patches, primitive: triangle, axis: 2, high: 1 });
  }
  const frameOf = (triangle: number) => triangleFrame(mesh, triangle);
  const sides = `${singleSided > 0} ${hull}`;
  return {
    kind: layout.TRIANGLE,
    count,
    frameOf,
    faces,
    facesEach: 2,
    extent: [0, 1, 0, 1, 0, 0],
    glowing,
    clarity,
    sides,
  };
}
