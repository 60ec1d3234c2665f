/** From a primitive's unit space back into the scene. */
import { d, std } from "typegpu";
import { NONE, PRIMITIVE_MATRIX } from "../../layout.ts";
import { floatAt, pointThrough, vec3At } from "../fields.ts";
import type { Hit } from "./ray.ts";

/** Normals go out of a space by the transpose of the matrix that takes points into it. */
function normalOutOf(primitive: number, normal: d.v3f): d.v3f {
  "use gpu";
  return d.vec3f(
    std.dot(vec3At(primitive, PRIMITIVE_MATRIX), normal),
    std.dot(vec3At(primitive, PRIMITIVE_MATRIX + 4), normal),
    std.dot(vec3At(primitive, PRIMITIVE_MATRIX + 8), normal),
  );
}

function outOfInstance(instance: number, normal: d.v3f): d.v3f {
  "use gpu";
  if (instance === NONE) return d.vec3f(normal);
  return normalOutOf(instance, normal);
}

/** The direction in which a coordinate of the unit space grows. Its length is one over the primitive's size that way. */
export function gradientOf(hit: Hit, axis: number): d.v3f {
  "use gpu";
  const row = PRIMITIVE_MATRIX + axis;
  const inPart = d.vec3f(floatAt(hit.primitive, row), floatAt(hit.primitive, row + 4), floatAt(hit.primitive, row + 8));
  return outOfInstance(hit.instance, inPart);
}

/** The gradient of the face's a (0) or b (1). */
export function faceGradientOf(hit: Hit, coordinate: number): d.v3f {
  "use gpu";
  return gradientOf(hit, (hit.axis + 1 + coordinate) % 3);
}

/** A normal of the unit space, in the scene. It is not a unit vector. */
export function sceneNormalOf(hit: Hit, normal: d.v3f): d.v3f {
  "use gpu";
  return outOfInstance(hit.instance, normalOutOf(hit.primitive, normal));
}

export function unitSpacePointOf(hit: Hit, point: d.v3f): d.v3f {
  "use gpu";
  let inPart = d.vec3f(point);
  if (hit.instance !== NONE) inPart = pointThrough(hit.instance, PRIMITIVE_MATRIX, point);
  return pointThrough(hit.primitive, PRIMITIVE_MATRIX, inPart);
}
