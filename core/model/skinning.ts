/** Meshes that bones pull on. */
import { mat3, vec3 } from "../math/gl_matrix.ts";
import { identity, invert, type Mat4, multiply } from "../math/matrix.ts";
import type { MeshShape } from "../scene/document.ts";
import type { Part } from "./part.ts";
import { Rig } from "./rig.ts";

export const BONES_PER_CORNER = 4;

export interface Skin {
  bones: Part[];
  /** For each corner of each triangle, `BONES_PER_CORNER` indices into `bones`. */
  boneIndices: ArrayLike<number>;
  /** The same many weights. A corner whose weights are all 0 stays where it is. */
  weights: ArrayLike<number>;
  /** For each bone, from the mesh's space to the bone's as they were bound. The rest pose's when absent. */
  inverseBinds?: Mat4[];
}

/** Whether the rig has the skin anywhere but where it was bound. */
export function isBent({ bones, inverseBinds }: Skin, rig: Rig): boolean {
  const hasMoved = (part?: Part): boolean => part !== undefined && (rig.moved.has(part) || hasMoved(part.parent));
  return inverseBinds !== undefined || bones.some(hasMoved);
}

/** `shape` is that of `mesh`, which has the skin. */
export function bent(shape: MeshShape, mesh: Part, rig: Rig): MeshShape {
  const { bones, boneIndices, weights, inverseBinds } = mesh.skin!, rest = new Rig();
  const [toMesh, restMesh] = [invert(rig.world(mesh)), rest.world(mesh)];
  const moves = bones.map((bone, index) =>
    multiply(multiply(toMesh, rig.world(bone)), inverseBinds?.[index] ?? multiply(invert(rest.world(bone)), restMesh))
  );
  const positions = Float64Array.from(shape.positions), normals = shape.normals && Float64Array.from(shape.normals);
  const blend = identity(), turn = mat3.create();
  for (let corner = 0; 3 * corner < positions.length; corner++) {
    blend.fill(0);
    for (let pull = BONES_PER_CORNER * corner; pull < BONES_PER_CORNER * (corner + 1); pull++) {
      const weight = weights[pull], move = moves[boneIndices[pull]];
      if (weight !== 0) { for (let cell = 0; cell < 15; cell++) blend[cell] += weight * move[cell]; }
    }
    if (blend.every((cell) => cell === 0)) continue;
    blend[15] = 1;
    const position = positions.subarray(3 * corner, 3 * corner + 3);
    vec3.transformMat4(position, position, blend);
    const normal = normals?.subarray(3 * corner, 3 * corner + 3);
    if (normal) vec3.normalize(normal, vec3.transformMat3(normal, normal, mat3.fromMat4(turn, blend)));
  }
  return { ...shape, positions, normals };
}
