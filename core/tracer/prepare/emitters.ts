/** Writes the distributions by which glowing parts, and the faces in each, are picked. */
import { mat4 } from "../../math/gl_matrix.ts";
import * as layout from "../layout.ts";
import { type Mat4, multiply, translationOf } from "../../math/matrix.ts";
import { along, cross, length, type Vec3 } from "../../math/vectors.ts";
import type { PackedShape } from "./shapes.ts";
import type { Words } from "./words.ts";

export interface Emitters {
  /** Of their distribution. `NONE` where nothing glows. */
  link: number;
  /** The sum of area times radiance, over the three channels. */
  power: number;
}

function distributionOf(words: Words, items: number, powers: number[]): Emitters {
  if (powers.length === 0) return { link: layout.NONE, power: 0 };
  const { link, total } = words.addDistribution(powers, { items });
  return { link, power: total };
}

const signOf = (matrix: Mat4) => mat4.determinant(matrix) < 0 ? -1 : 1;
const columnOf = (frame: Mat4, axis: number) => frame.slice(4 * (axis % 3), 4 * (axis % 3) + 3) as Vec3;

/** The glowing faces of one part, in its own space. */
export function writeGlowingFaces(words: Words, members: { packed: PackedShape; matrix: Mat4 }[]): Emitters {
  const items = words.end, powers: number[] = [];
  for (const { packed, matrix } of members) {
    for (const { face, patches, primitive, axis, high } of packed.glowing) {
      const frame = multiply(matrix, packed.frameOf(primitive));
      const edgeA = columnOf(frame, axis + 1), edgeB = columnOf(frame, axis + 2);
      const corner = along(translationOf(frame), columnOf(frame, axis), packed.kind === layout.BOX ? high : 0);
      const power = length(cross(edgeA, edgeB)) * patches.radiance;
      if (!(power > 0 && Number.isFinite(power + length(corner)))) continue;
      powers.push(power);
      const link = words.add(layout.GLOWING_SIZE);
      words.setFloats(link, layout.GLOWING_CORNER, corner);
      words.setFloats(link, layout.GLOWING_EDGE_A, edgeA);
      words.setFloats(link, layout.GLOWING_EDGE_B, edgeB);
      words.setFloat(link, layout.GLOWING_SIGN, high ? signOf(frame) : -signOf(frame));
      words.setFloat(link, layout.GLOWING_LIMIT, packed.kind === layout.TRIANGLE ? 1 : 2);
      words.setInt(link, layout.GLOWING_FACE, face);
      words.setInt(link, layout.GLOWING_PATCHES, patches.link);
    }
  }
  return distributionOf(words, items, powers);
}

/** The glowing parts of the scene, each with the matrix that places it there. */
export function writeEmitters(words: Words, parts: { faces: Emitters; matrix: Mat4 }[]): Emitters {
  const items = words.end, powers: number[] = [];
  for (const { faces, matrix } of parts) {
    const areas = [0, 1, 2].map((axis) => length(cross(columnOf(matrix, axis), columnOf(matrix, axis + 1))));
    const power = faces.power * (areas[0] + areas[1] + areas[2]) / 3;
    if (!(power > 0 && Number.isFinite(power + length(translationOf(matrix))))) continue;
    powers.push(power);
    const link = words.add(layout.EMITTER_SIZE);
    words.setFloats(link, layout.EMITTER_MATRIX, matrix);
    words.setInt(link, layout.EMITTER_FACES, faces.link);
    words.setFloat(link, layout.EMITTER_SIGN, signOf(matrix));
  }
  return distributionOf(words, items, powers);
}
