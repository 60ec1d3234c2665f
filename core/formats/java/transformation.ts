/** The move, turn and scale that an item definition or a Forge model puts on a whole model. */
import { mat4 } from "../../math/gl_matrix.ts";
import { fields, list, number, vec3 } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { toDegrees } from "../../math/angles.ts";
import { compose, identity, type Mat4, multiply, type Quat } from "../../math/matrix.ts";
import { aboutAxis, combine, fromEuler, noRotation } from "../../math/rotation.ts";
import { normalize, scale, type Vec3 } from "../../math/vectors.ts";
import { BLOCK_UNITS } from "../../model/display.ts";

const ORIGINS = new Map([["corner", 0], ["center", 0.5], ["opposing-corner", 1]]);

/** In model units, from one in blocks. `usualOrigin` is what it turns about unless it says. */
export function readTransformation(saved: unknown, usualOrigin: string): Mat4 | undefined {
  const rows = list(fields(saved).matrix ?? saved).flat().map((value) => number(value));
  if (!isRecord(saved) && rows.length < 12) return undefined;
  const { origin = usualOrigin, translation, scale: size, ...turns } = fields(saved);
  const inBlocks = rows.length >= 12
    ? mat4.transpose(identity(), [...rows.slice(0, 12), 0, 0, 0, 1]) as Mat4
    : multiply(
      compose(vec3(translation), rotationOf(turns.rotation ?? turns.left_rotation), vec3(size, number(size, 1))),
      compose([0, 0, 0], rotationOf(turns.right_rotation ?? turns["post-rotation"])),
    );
  const pivot = scale(vec3(origin, ORIGINS.get(origin as string)), BLOCK_UNITS);
  const inUnits = inBlocks.map((value, index) => index >= 12 && index < 15 ? BLOCK_UNITS * value : value);
  return [compose(pivot, noRotation()), inUnits, compose(scale(pivot, -1), noRotation())].reduce(multiply);
}

/** A quaternion, three angles, an angle about an axis, or turns such as `{ "y": 90 }`. */
function rotationOf(saved: unknown): Quat {
  const items = list(saved), { axis, angle, x, y, z } = fields(saved);
  if (items.some(isRecord)) return items.map(rotationOf).reduce(combine);
  if (items.length === 4) return items.map((value) => number(value)) as Quat;
  if (axis !== undefined) return aboutAxis(normalize(vec3(axis)), toDegrees(number(angle)));
  return fromEuler(vec3(items.length > 0 ? items : [x, y, z]) as Vec3, "xyz");
}
