/** Meshes of triangles and quads. */
import { type Fields, fields, list, text, vec2, vec3 } from "../../../input/fields.ts";
import { along, cross, dot, normalize, subtract, type Vec2, type Vec3 } from "../../../math/vectors.ts";
import { fan, Polygons } from "../../../model/polygons.ts";
import { imageUv } from "../../../model/textures/texture.ts";
import type { MeshShape } from "../../../scene/document.ts";
import type { ElementContext } from "./element.ts";

export type Vertices = Map<string, Vec3>;

export interface Mesh {
  vertices: Vertices;
  /** `keys` go round the face. There are none where it is not drawn. */
  faces: { keys: string[]; saved: Fields }[];
  smooth: boolean;
}

/** The editor pulls UVs that coincide apart by this much, which decides the texel that they show. */
const UV_NUDGE = 0.00005;

export function readMesh(saved: Fields, { reserve, warn }: ElementContext): Mesh {
  const name = text(saved.name, "mesh");
  const savedFaces = Object.values(fields(saved.faces)).map(fields);
  reserve(savedFaces.reduce((sum, face) => sum + (list(face.vertices).length === 4 ? 2 : 1), 0));
  const vertices = readVertices(saved);
  const faces: Mesh["faces"] = [];
  for (const face of savedFaces) {
    const keys = vertexKeys(face);
    if (keys.length < 3) continue;
    if (keys.length > 4) {
      warn(`"${name}" has faces of more than four vertices, which are not drawn and upset its other UVs`);
      faces.push({ keys: [], saved: face });
    } else if (!keys.every((key) => vertices.has(key))) warn(`"${name}" has faces whose vertices are missing`);
    else faces.push({ keys: keys.length === 4 ? untangle(keys, vertices) : keys, saved: face });
  }
  return { vertices, faces, smooth: saved.shading === "smooth" };
}

export const readVertices = (saved: Fields): Vertices =>
  new Map(Object.entries(fields(saved.vertices)).map(([key, position]) => [key, vec3(position)]));

const vertexKeys = (face: Fields) => list(face.vertices).map((key) => text(key)).filter(Boolean);

export function meshShape({ faces, smooth, vertices }: Mesh, { textureOf }: ElementContext): MeshShape {
  const normals = smooth ? vertexNormals(faces, vertices) : undefined;
  const polygons = new Polygons();
  // As in the editor, an undrawn face leaves its UVs to the faces after it.
  const uvs: Vec2[] = [];
  let usedUvs = 0;
  for (const { keys, saved } of faces) {
    const texture = textureOf(saved);
    const savedKeys = vertexKeys(saved);
    for (const uv of savedKeys.map((key) => imageUv(texture, ...vec2(fields(saved.uv)[key]))).map(nudged)) uvs.push(uv);
    const uvOf = (key: string) => uvs[usedUvs + savedKeys.indexOf(key)];
    polygons.add(
      keys.map((key) => ({ position: vertices.get(key)!, uv: uvOf(key), normal: normals?.get(key) })),
      texture.material,
    );
    usedUvs += keys.length;
  }
  return polygons.shape();
}

/** The vertex at each corner of the shape's triangles. */
export const cornerKeys = ({ faces }: Mesh): string[] => faces.flatMap(({ keys }) => fan(keys));

function nudged([u, v]: Vec2, index: number, [first]: Vec2[]): Vec2 {
  if (index === 0 || u !== first[0] || v !== first[1]) return [u, v];
  return index === 1 ? [u + UV_NUDGE, v] : [u, v + UV_NUDGE];
}

/** Quads are often saved as bow ties. Two vertices with the others on either side of them are a diagonal. */
function untangle([a, b, c, d]: string[], vertices: Vertices): string[] {
  const isDiagonal = (...keys: string[]) => {
    const [start, end, one, other] = keys.map((key) => vertices.get(key)!);
    const along = subtract(end, start);
    return dot(cross(along, subtract(one, start)), cross(along, subtract(other, start))) < 0;
  };
  return isDiagonal(b, c, a, d) ? [c, a, b, d] : isDiagonal(a, b, c, d) ? [a, c, b, d] : [a, b, c, d];
}

function vertexNormals(faces: Mesh["faces"], vertices: Vertices): Vertices {
  const sums: Vertices = new Map();
  for (const { keys } of faces) {
    if (keys.length === 0) continue;
    const [a, b, c] = keys.map((key) => vertices.get(key)!);
    const normal = normalize(cross(subtract(b, a), subtract(c, a)));
    for (const key of keys) sums.set(key, along(sums.get(key) ?? [0, 0, 0], normal, 1));
  }
  return new Map([...sums].map(([key, sum]) => [key, normalize(sum)]));
}
