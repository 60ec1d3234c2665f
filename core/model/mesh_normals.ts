/** The normals that a file gives for a mesh, made fit to shade with. */
import { vec3 } from "../math/gl_matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import { triangleNormal } from "../scene/shape_corners.ts";

/** A normal within about half a degree of its face's is the face's own. */
const FLAT_COSINE = 0.99995;

/**
 * Turns `normals` to the front of their faces, in place. One that is zero or not finite becomes its face's. Undefined
 * where the whole mesh is flat, which is cheaper to trace.
 */
export function smoothNormals<Normals extends number[] | Float32Array>(
  positions: ArrayLike<number>,
  normals: Normals,
): Normals | undefined {
  const face: Vec3 = [0, 0, 0], normal: Vec3 = [0, 0, 0];
  let isFlat = true;
  for (let at = 0; at < normals.length; at += 3) {
    if (at % 9 === 0) vec3.normalize(face, triangleNormal(face, positions, at));
    vec3.normalize(normal, vec3.set(normal, normals[at], normals[at + 1], normals[at + 2]));
    const cosine = vec3.dot(normal, face);
    if (cosine) isFlat &&= Math.abs(cosine) > FLAT_COSINE;
    for (let axis = 0; axis < 3; axis++) {
      normals[at + axis] = cosine ? Math.sign(cosine) * normal[axis] : face[axis] || 0;
    }
  }
  return isFlat ? undefined : normals;
}
