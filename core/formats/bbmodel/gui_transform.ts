/** How the game shows a model in an inventory slot. */
import { mat4 } from "gl-matrix";
import { list, vec3 } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { compose, type Mat4 } from "../../math/matrix.ts";
import { fromEuler, rotate } from "../../math/rotation.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { FormatRules } from "./format_rules.ts";

const BLOCK = 16;

/** From a `gui` display slot, saved or live. The slot is 16 units wide, with its centre at the origin. */
export function guiTransform(slot: unknown, { centred }: Pick<FormatRules, "centred">): Mat4 | undefined {
  if (!isRecord(slot)) return undefined;
  const rotation = fromEuler(vec3(slot.rotation), "xyz");
  const size = vec3(slot.scale, 1);
  const scale = size.map((factor, axis) =>
    (Math.abs(factor) || 0.001) * (factor < 0 || list(slot.mirror)[axis] ? -1 : 1)
  );
  const rotationPivot = vec3(slot.rotation_pivot);
  const [turnedRotationPivot, turnedScalePivot] = [rotationPivot, vec3(slot.scale_pivot)]
    .map((pivot) => rotate(pivot, rotation));
  const position = vec3(slot.translation).map((distance, axis) =>
    distance + BLOCK * (rotationPivot[axis] - turnedRotationPivot[axis]) +
    BLOCK * turnedScalePivot[axis] * (1 - Math.abs(size[axis]))
  );
  const matrix = compose(position as Vec3, rotation, scale as Vec3);
  const toCentre = centred ? 0 : -BLOCK / 2;
  return mat4.translate(matrix, matrix, [toCentre, -BLOCK / 2, toCentre]) as Mat4;
}
