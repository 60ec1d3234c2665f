/** Gathers triangles and quads into a mesh. */
import { limitCounter } from "../input/limits.ts";
import type { Vec2, Vec3 } from "../math/vectors.ts";
import type { MeshShape, SceneMaterial } from "../scene/document.ts";

export interface Corner {
  position: Vec3;
  uv: Vec2;
  /** On every corner of a mesh, or on none. */
  normal?: Vec3;
}

/** Counts triangles against the model's limit, before they are made. */
export type Reserve = (triangles: number) => void;

export const triangleCounter = (): Reserve => limitCounter("triangles", "triangles");

/** A polygon's corners, three for each triangle of a fan about the first. */
export function fan<Item>(corners: Item[]): Item[] {
  const fanned: Item[] = [];
  for (let last = 2; last < corners.length; last++) fanned.push(corners[0], corners[last - 1], corners[last]);
  return fanned;
}

export class Polygons {
  readonly #positions: number[] = [];
  readonly #uvs: number[] = [];
  readonly #normals: number[] = [];
  readonly #materials: SceneMaterial[] = [];

  /** Counter-clockwise corners. */
  add(corners: Corner[], material: SceneMaterial): void {
    for (const { position, uv, normal } of fan(corners)) {
      this.#positions.push(position[0], position[1], position[2]);
      this.#uvs.push(uv[0], uv[1]);
      if (normal) this.#normals.push(normal[0], normal[1], normal[2]);
    }
    for (let last = 2; last < corners.length; last++) this.#materials.push(material);
  }

  shape(): MeshShape {
    const normals = this.#normals.length ? this.#normals : undefined;
    return { kind: "mesh", positions: this.#positions, uvs: this.#uvs, normals, materials: this.#materials };
  }
}
