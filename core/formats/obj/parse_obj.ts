/** The geometry of a Wavefront OBJ file, with its materials still by name. */
import { InputError } from "../../input/errors.ts";
import { checkLimit, limitCounter, LIMITS } from "../../input/limits.ts";
import type { Warn } from "../../input/warnings.ts";
import { clampShare } from "../../math/numbers.ts";
import { decodeSrgb } from "../../math/srgb.ts";
import { along, type Vec3 } from "../../math/vectors.ts";
import { smoothNormals } from "../../model/mesh_normals.ts";
import { triangleCounter } from "../../model/polygons.ts";
import { triangleNormal } from "../../scene/shape_corners.ts";
import { UNITS_PER_METRE } from "../conventions.ts";
import { nameOf, numberOf, statementsOf, wordsOf } from "./statements.ts";
import { triangulate } from "./triangulate.ts";

/** A `MeshShape` in model units, but for its `materials`. V counts from the top of the image, as ours does. */
export interface ObjMesh {
  /** What the latest `o` said, and the latest `g` since then. */
  object?: ObjObject;
  group?: string;
  positions: number[];
  uvs: number[];
  normals?: number[];
  colors?: number[];
  /** The name of each triangle's. It is empty before the first `usemtl`. */
  materials: string[];
}

/** Two objects of one name are still two. */
export interface ObjObject {
  name: string;
}

export interface ObjFile {
  /** What each `mtllib` said: one name with spaces in it, or several. */
  libraries: string[];
  meshes: ObjMesh[];
}

const TRIANGLE = [0, 1, 2];

/** Throws an `InputError` for a file that is past a limit, or whose faces name vertices that it lacks. */
export function parseObj(text: string, warn: Warn): ObjFile {
  checkSizes(text);
  const vertices = new Vertices(warn), libraries = new Set<string>(), builders: MeshBuilder[] = [];
  let object: ObjObject | undefined, group: string | undefined, material = "", smoothing = "";
  let groups = new Map<string | undefined, MeshBuilder>();

  function addFace(rest: string): void {
    const words = wordsOf(rest, LIMITS.faceCorners);
    if (words.length < 3) return;
    if (!groups.has(group)) {
      checkLimit("elements", builders.push(new MeshBuilder(vertices, object, group)), "objects and groups");
      groups.set(group, builders.at(-1)!);
    }
    groups.get(group)!.addFace(words.map((word) => vertices.cornerOf(word)), material, smoothing);
  }

  for (const { keyword, rest } of statementsOf(text)) {
    if (isVertex(keyword)) vertices.add(keyword, wordsOf(rest, 7).map(numberOf));
    else if (keyword === "f") addFace(rest);
    else if (keyword === "o") [object, group, groups] = [{ name: rest }, undefined, new Map()];
    else if (keyword === "g") group = rest || undefined;
    else if (keyword === "s") smoothing = rest === "off" || rest === "0" ? "" : rest;
    else if (keyword === "usemtl") material = nameOf(rest);
    else if (keyword === "mtllib") checkLimit("textures", libraries.add(nameOf(rest)).size, "material files");
    else if (keyword === "l" || keyword === "p") warn("its lines and points are not drawn");
    else if (keyword === "curv" || keyword === "surf") warn("its curves and curved surfaces are not drawn");
  }
  return { libraries: [...libraries], meshes: builders.map((builder) => builder.finish()) };
}

/** A pass that keeps nothing, since the meshes take twenty times the memory of their text. */
function checkSizes(text: string): void {
  const reserve = triangleCounter(), countVertices = limitCounter("vertices", "vertices, UVs and normals");
  for (const { keyword, rest } of statementsOf(text)) {
    if (isVertex(keyword)) countVertices(1);
    if (keyword !== "f") continue;
    const corners = wordsOf(rest, LIMITS.faceCorners + 1).length;
    checkLimit("faceCorners", corners, "or more corners in one face");
    reserve(Math.max(0, corners - 2));
  }
}

const isVertex = (keyword: string) => keyword === "v" || keyword === "vt" || keyword === "vn";

/** Indices from 0. */
interface Corner {
  position: number;
  uv?: number;
  normal?: number;
}

class Vertices {
  readonly positions: number[] = [];
  readonly uvs: number[] = [];
  readonly normals: number[] = [];
  /** Linear, by the index of a position. */
  readonly colors: (number[] | undefined)[] = [];

  constructor(private readonly warn: Warn) {}

  add(keyword: "v" | "vt" | "vn", [x = 0, y = 0, z = 0, ...color]: number[]): void {
    const uv = (value: number) => Math.abs(value) < LIMITS.distance ? value : 0;
    if (keyword === "vt") this.uvs.push(uv(x), 1 - uv(y));
    else if (keyword === "vn") this.normals.push(x, y, z);
    else {
      if (Number.isNaN(x + y + z)) throw new InputError(`vertex ${this.positions.length / 3 + 1} is not three numbers`);
      this.positions.push(x * UNITS_PER_METRE, y * UNITS_PER_METRE, z * UNITS_PER_METRE);
      this.colors.push(color.length >= 3 ? lightOf(color.slice(0, 3)) : undefined);
    }
  }

  /** `1`, `1/2`, `1//3` or `1/2/3`. A negative index counts back from the latest. */
  cornerOf(word: string): Corner {
    const [position, uv, normal] = word.split("/", 3);
    const index = (text: string | undefined, count: number) => {
      const given = Number(text), found = given < 0 ? count + given : given - 1;
      return Number.isInteger(found) && found >= 0 && found < count ? found : undefined;
    };
    const count = this.positions.length / 3, found = index(position, count);
    if (found === undefined) {
      throw new InputError(`a face names vertex ${Number(position)}, and the file has ${count} before it`);
    }
    const corner = {
      position: found,
      uv: index(uv, this.uvs.length / 2),
      normal: index(normal, this.normals.length / 3),
    };
    if (corner.uv === undefined && Number(uv) && this.uvs.length > 0) {
      this.warn("a face names a UV that the file lacks");
    }
    return corner;
  }

  pointOf({ position }: Corner): Vec3 {
    return [this.positions[3 * position], this.positions[3 * position + 1], this.positions[3 * position + 2]];
  }
}

/** From 0 to 1, or from 0 to 255. */
function lightOf(stored: number[]): number[] {
  const full = Math.max(...stored) > 1.5 ? 255 : 1;
  return stored.map((value) => decodeSrgb(clampShare(value / full) || 0));
}

class MeshBuilder {
  /** It gets normals and colours when a corner first has them. */
  readonly #mesh: ObjMesh = { positions: [], uvs: [], materials: [] };
  /** By smoothing group and vertex: the corners that have no normal of their own. */
  readonly #smoothed = new Map<string, number[]>();

  constructor(
    private readonly vertices: Vertices,
    private readonly object?: ObjObject,
    private readonly group?: string,
  ) {}

  addFace(corners: Corner[], material: string, smoothing: string): void {
    const { vertices } = this, mesh = this.#mesh, { positions, uvs, materials } = mesh;
    const points = corners.map((corner) => vertices.pointOf(corner));
    for (const index of corners.length === 3 ? TRIANGLE : triangulate(points)) {
      const { position, uv, normal } = corners[index], color = vertices.colors[position];
      if (normal === undefined && smoothing) this.#smooth(`${smoothing} ${position}`, positions.length);
      if (normal !== undefined || smoothing) mesh.normals ??= positions.map(() => 0);
      if (color) mesh.colors ??= positions.map(() => 1);
      if (positions.length % 9 === 0) materials.push(material);
      for (let axis = 0; axis < 3; axis++) {
        positions.push(points[index][axis]);
        mesh.normals?.push(normal === undefined ? 0 : vertices.normals[3 * normal + axis]);
        mesh.colors?.push(color?.[axis] ?? 1);
        if (axis < 2) uvs.push(uv === undefined ? 0 : vertices.uvs[2 * uv + axis]);
      }
    }
  }

  #smooth(key: string, at: number): void {
    if (!this.#smoothed.get(key)?.push(at)) this.#smoothed.set(key, [at]);
  }

  finish(): ObjMesh {
    const { object, group } = this, { positions, normals } = this.#mesh;
    if (!normals) return { ...this.#mesh, object, group };
    for (const corners of this.#smoothed.values()) {
      const faces = corners.map((at) => triangleNormal([0, 0, 0], positions, at - at % 9));
      const sum = faces.reduce((a, b) => along(a, b, 1));
      for (const at of corners) [normals[at], normals[at + 1], normals[at + 2]] = sum;
    }
    return { ...this.#mesh, normals: smoothNormals(positions, normals), object, group };
  }
}
