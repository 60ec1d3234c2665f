/** How the game places an item: in an inventory, in a hand, on a head, on the ground or in a frame. */
import { mat4 } from "../math/gl_matrix.ts";
import { type Fields, list, vec3 } from "../input/fields.ts";
import { isRecord } from "../input/records.ts";
import { compose, type Mat4 } from "../math/matrix.ts";
import { fromEuler, rotate } from "../math/rotation.ts";
import { scale, type Vec3 } from "../math/vectors.ts";

export const DISPLAY_SLOTS = [
  "gui",
  "thirdperson_righthand",
  "thirdperson_lefthand",
  "firstperson_righthand",
  "firstperson_lefthand",
  "head",
  "ground",
  "fixed",
  "embedded",
  "on_shelf",
] as const;
export type DisplaySlot = typeof DISPLAY_SLOTS[number];

export interface Display {
  /** From the model's space to that of each slot that it sets, whose centre is the origin. */
  slots: Partial<Record<DisplaySlot, Mat4>>;
  /** The point of the model that a slot with no transform has at its centre. */
  centre: Vec3;
  /** How an inventory lights it. */
  guiLight: "front" | "side";
}

export const BLOCK_UNITS = 16;

export function slotTransform({ slots, centre }: Display, slot: DisplaySlot): Mat4 {
  return slots[slot] ?? compose(scale(centre, -1), [0, 0, 0, 1]);
}

/** From a `display` object, as the game's files and the editor both have it. */
export function readDisplay(saved: Fields, centre: Vec3, guiLight: Display["guiLight"]): Display {
  const slots = DISPLAY_SLOTS.flatMap((slot) => {
    const settings = saved[slot] ?? saved[slot.replace("lefthand", "righthand")];
    return isRecord(settings) ? [[slot, readSlot(settings, centre, slot.endsWith("lefthand") ? -1 : 1)]] : [];
  });
  return { slots: Object.fromEntries(slots), centre, guiLight };
}

/** A left hand's `side` is -1: it mirrors the turn and the move, but not the model. */
function readSlot(slot: Fields, centre: Vec3, side: number): Mat4 {
  const [x, y, z] = vec3(slot.rotation), rotation = fromEuler([x, side * y, side * z], "xyz");
  const size = vec3(slot.scale, 1);
  const factors = size.map((factor, axis) =>
    (Math.abs(factor) || 0.001) * (factor < 0 || list(slot.mirror)[axis] ? -1 : 1)
  );
  const rotationPivot = vec3(slot.rotation_pivot);
  const [turnedRotationPivot, turnedScalePivot] = [rotationPivot, vec3(slot.scale_pivot)]
    .map((pivot) => rotate(pivot, rotation));
  const position = vec3(slot.translation).map((distance, axis) =>
    (axis === 0 ? side : 1) * distance + BLOCK_UNITS * (rotationPivot[axis] - turnedRotationPivot[axis]) +
    BLOCK_UNITS * turnedScalePivot[axis] * (1 - Math.abs(size[axis]))
  );
  const matrix = compose(position as Vec3, rotation, factors as Vec3);
  return mat4.translate(matrix, matrix, scale(centre, -1)) as Mat4;
}
