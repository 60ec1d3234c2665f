/** Gathers triangles and quads into a mesh. */
import type { Vec2, Vec3 } from "../../../math/vectors.ts";
import type { MeshShape, SceneMaterial } from "../../../scene/document.ts";

export interface Corner {
  position: Vec3;
  uv: Vec2;
  /** On every corner of a mesh, or on none. */
  normal?: Vec3;
}

/** Counts triangles against the model's limit, before they are made. */
export type Reserve = (triangles: number) => void;

export class Polygons {
  readonly #positions: number[] = [];
  readonly #uvs: number[] = [];
  readonly #normals: number[] = [];
  readonly #materials: SceneMaterial[] = [];

  /** Counter-clockwise corners, cut into a fan about the first. */
  add(corners: Corner[], material: SceneMaterial): void {
    for (let last = 2; last < corners.length; last++) {
      for (const { position, uv, normal } of [corners[0], corners[last - 1], corners[last]]) {
        this.#positions.push(position[0], position[1], position[2]);
        this.#uvs.push(uv[0], uv[1]);
        if (normal) this.#normals.push(normal[0], normal[1], normal[2]);
      }
      this.#materials.push(material);
    }
  }

  shape(): MeshShape {
    const normals = this.#normals.length ? this.#normals : undefined;
    return { kind: "mesh", positions: this.#positions, uvs: this.#uvs, normals, materials: this.#materials };
  }
}
