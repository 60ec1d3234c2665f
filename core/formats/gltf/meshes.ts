/** From glTF's meshes to shapes. */
import { type Accessor, type Material, type Mesh, Primitive } from "@gltf-transform/core";
import { InputError } from "../../input/errors.ts";
import { number } from "../../input/fields.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { clampShare } from "../../math/numbers.ts";
import { smoothNormals } from "../../model/mesh_normals.ts";
import { BONES_PER_CORNER, type Skin } from "../../model/skinning.ts";
import type { Texture } from "../../model/textures/texture.ts";
import type { MeshShape, SceneMaterial } from "../../scene/document.ts";
import { UNITS_PER_METRE } from "../conventions.ts";
import { type Elements, elementsOf, finite } from "./accessors.ts";
import type { GltfMaterial } from "./materials.ts";

/** A primitive's triangles, and where they start among those of its mesh. */
interface Piece {
  primitive: Primitive;
  material: GltfMaterial;
  /** The vertex of each corner. */
  corners: Uint32Array;
  firstCorner: number;
}

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;
/** A UV this little outside its image is rounding. */
const UV_SLACK = 1e-3;

export function triangleCount(primitive: Primitive): number {
  const positions = primitive.getAttribute("POSITION"), mode = primitive.getMode();
  const count = positions ? (primitive.getIndices() ?? positions).getCount() : 0;
  if (mode === TRIANGLES) return Math.floor(count / 3);
  return mode === TRIANGLE_STRIP || mode === TRIANGLE_FAN ? Math.max(0, count - 2) : 0;
}

export const targetCount = (mesh: Mesh | null): number => mesh?.listPrimitives().at(0)?.listTargets().length ?? 0;

export class GltfMeshes {
  /** Thousands of primitives may share one accessor. */
  readonly #elements = new Map<Accessor, Elements | undefined>();
  /** A material has one way to wrap, where glTF has one for each axis. That of an axis that needs it is taken. */
  readonly #wraps = new Map<Texture, SceneMaterial["wrap"]>();

  constructor(private readonly materials: Map<Material | null, GltfMaterial>, private readonly warn: Warn) {}

  /** `morph` has the weight of each of its targets. */
  shapeOf(mesh: Mesh, morph: number[]): MeshShape | undefined {
    const pieces = this.#piecesOf(mesh), count = cornerCount(pieces);
    if (count === 0) return undefined;
    const has = (name: string) => pieces.some(({ primitive }) => primitive.getAttribute(name));
    const positions = new Float32Array(3 * count), uvs = new Float32Array(2 * count), materials: SceneMaterial[] = [];
    const normals = has("NORMAL") ? new Float32Array(3 * count) : undefined;
    const colors = has("COLOR_0") ? new Float32Array(3 * count).fill(1) : undefined;
    for (const piece of pieces) {
      const { primitive, material, corners } = piece;
      [primitive, ...primitive.listTargets()].forEach((source, index) => {
        const weight = index === 0 ? 1 : number(morph[index - 1]);
        if (weight === 0) return;
        this.#add(positions, 3, piece, source.getAttribute("POSITION"), weight * UNITS_PER_METRE);
        if (normals) this.#add(normals, 3, piece, source.getAttribute("NORMAL"), weight);
      });
      if (colors) this.#paint(colors, piece);
      this.#map(uvs, piece);
      for (let corner = 0; corner < corners.length; corner += 3) materials.push(material.texture.material);
    }
    const isWhite = colors?.every((value) => value === 1);
    return {
      kind: "mesh",
      positions,
      uvs,
      materials,
      normals: normals && smoothNormals(positions, normals),
      colors: isWhite ? undefined : colors,
    };
  }

  /** The heaviest pulls on each corner of the mesh's shape, which sum to 1. */
  pullsOf(mesh: Mesh, boneCount: number): Pick<Skin, "boneIndices" | "weights"> {
    const pieces = this.#piecesOf(mesh), boneIndices = new Uint32Array(BONES_PER_CORNER * cornerCount(pieces));
    const weights = new Float32Array(boneIndices.length);
    for (const { primitive, corners, firstCorner } of pieces) {
      const sets = [0, 1].map((set) =>
        ["JOINTS", "WEIGHTS"].map((kind) => this.#read(primitive.getAttribute(`${kind}_${set}`), 4))
      );
      corners.forEach((vertex, corner) => {
        const start = BONES_PER_CORNER * (firstCorner + corner), end = start + BONES_PER_CORNER;
        for (const [joints, given] of sets) {
          for (let pull = 0; joints && given && pull < 4; pull++) {
            const bone = joints.values[vertex * joints.size + pull],
              weight = finite(given.values[vertex * given.size + pull]);
            let lightest = start;
            for (let at = start + 1; at < end; at++) if (weights[at] < weights[lightest]) lightest = at;
            if (bone >= 0 && bone < boneCount && weight > weights[lightest]) {
              [boneIndices[lightest], weights[lightest]] = [bone, weight];
            }
          }
        }
        let total = 0;
        for (let at = start; at < end; at++) total += weights[at];
        for (let at = start; at < end; at++) weights[at] /= total || 1;
      });
    }
    return { boneIndices, weights };
  }

  #read(accessor: Accessor | null, least: number): Elements | undefined {
    if (accessor && (!this.#elements.has(accessor) || accessor.getElementSize() < least)) {
      this.#elements.set(accessor, elementsOf(accessor, least));
    }
    return accessor ? this.#elements.get(accessor) : undefined;
  }

  #piecesOf(mesh: Mesh): Piece[] {
    let firstCorner = 0;
    return mesh.listPrimitives().flatMap((primitive) => {
      if (primitive.getMode() < TRIANGLES) this.warn("its lines and points are not drawn");
      const corners = cornersOf(primitive), material = this.materials.get(primitive.getMaterial())!;
      firstCorner += corners.length;
      return corners.length > 0 ? { primitive, material, corners, firstCorner: firstCorner - corners.length } : [];
    });
  }

  /** Adds the first `size` numbers of each corner's element, times `factor`. */
  #add(into: Float32Array, size: number, { corners, firstCorner }: Piece, accessor: Accessor | null, factor = 1): void {
    const elements = this.#read(accessor, size);
    for (let corner = 0, at = size * firstCorner; elements && corner < corners.length; corner++) {
      const from = corners[corner] * elements.size;
      for (let part = 0; part < size; part++) into[at++] += factor * finite(elements.values[from + part]);
    }
  }

  #paint(colors: Float32Array, piece: Piece): void {
    const { primitive, material, corners, firstCorner } = piece, accessor = primitive.getAttribute("COLOR_0");
    const elements = this.#read(accessor, 3), [start, end] = [3 * firstCorner, 3 * (firstCorner + corners.length)];
    if (!elements) return;
    this.#add(colors.fill(0, start, end), 3, piece, accessor);
    for (let at = start; at < end; at++) colors[at] = clampShare(colors[at]);
    if (material.blends && elements.size === 4 && corners.some((vertex) => elements.values[4 * vertex + 3] < 1)) {
      this.warn("the alpha of its vertex colours is not drawn");
    }
  }

  #map(uvs: Float32Array, piece: Piece): void {
    const { primitive, material: { mapping, texture }, corners, firstCorner } = piece;
    this.#add(uvs, 2, piece, primitive.getAttribute(`TEXCOORD_${mapping?.set ?? 0}`));
    if (!mapping) return;
    const [a, b, c, d, e, f] = mapping.transform, [start, end] = [2 * firstCorner, 2 * (firstCorner + corners.length)];
    for (let at = start; at < end; at += 2) {
      const u = uvs[at], v = uvs[at + 1];
      uvs[at] = finite(Math.fround(a * u + b * v + c));
      uvs[at + 1] = finite(Math.fround(d * u + e * v + f));
    }
    mapping.wraps.forEach((wrap, axis) => {
      const leaves = (value: number, at: number) => at % 2 === axis && Math.abs(value - 0.5) > 0.5 + UV_SLACK;
      if (wrap === this.#wraps.get(texture) || !uvs.subarray(start, end).some(leaves)) return;
      if (this.#wraps.has(texture)) {
        this.warn(`the material ${quoted(texture.name)} wraps in two ways, and is drawn in one`);
      } else this.#wraps.set(texture, texture.material.wrap = wrap);
    });
  }
}

const cornerCount = (pieces: Piece[]): number => pieces.reduce((sum, { corners }) => sum + corners.length, 0);

function cornersOf(primitive: Primitive): Uint32Array {
  const corners = new Uint32Array(3 * triangleCount(primitive)), mode = primitive.getMode();
  const indices = primitive.getIndices()?.getArray(), vertices = primitive.getAttribute("POSITION")?.getCount() ?? 0;
  for (let at = 0; at < corners.length; at++) {
    const triangle = Math.floor(at / 3), corner = at % 3;
    // Every other triangle of a strip would face backwards.
    const inStrip = triangle + (triangle % 2 && corner ? 3 - corner : corner);
    const place = mode === TRIANGLES ? at : mode === TRIANGLE_STRIP ? inStrip : corner && triangle + corner;
    corners[at] = indices ? indices[place] : place;
    if (corners[at] >= vertices) {
      throw new InputError("a damaged glTF file: a triangle names a vertex that it does not have");
    }
  }
  return corners;
}
