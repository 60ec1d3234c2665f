/** A model as one of the game's display slots shows it. */
import { compose, multiply, transformPoint } from "../math/matrix.ts";
import { reverse, rotationOf } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import { BLOCK_UNITS, type Display, slotTransform } from "../model/display.ts";
import { slotOf } from "./figure_schema.ts";
import type { ResolvedShot } from "./resolve.ts";
import type { Shot } from "./shot.ts";

/** Past the reach of the largest item: three blocks wide, scaled by four and moved by five. */
const CAMERA_DISTANCE = 400;

/** Towards the inventory's two lamps, with x to the right, y up and z to the viewer. */
const LAMPS: Record<Display["guiLight"], Vec3[]> = {
  side: [[-0.9334, 0.2627, -0.2443], [-0.1036, 0.9766, 0.1884]],
  front: [[-0.2225, 0.1715, 0.9597], [-0.215, 0.9718, 0.0966]],
};
/** What those at the side give a plain block's faces. */
const BLOCK_SHADES = { top: 1, bottom: 0.4, northSouth: 0.65, eastWest: 0.4 };

/** A model that is no item or block stays as it is. */
export function inDisplaySlot(shot: ResolvedShot, name: NonNullable<Shot["display"]>): ResolvedShot {
  const { display } = shot.model, slot = slotOf(name);
  if (!display) return shot;
  if (slot !== "gui") return { ...shot, scene: { ...shot.scene, placement: slotTransform(display, slot) } };
  // A block with no transform of its own gets one from its parent in the game, which the shot's view stands in for.
  const isPlaced = display.slots.gui !== undefined || display.guiLight === "front";
  if (isPlaced && shot.output.sheet !== "views") return inInventory(shot, display);
  const { faceShading } = shot.look, takesShades = faceShading?.inventory && display.guiLight === "side";
  return takesShades ? { ...shot, look: { ...shot.look, faceShading: { ...faceShading, ...BLOCK_SHADES } } } : shot;
}

/**
 * The camera takes the turn of the transform and the model the rest, so that it stays upright for the lights, the ground
 * and face shading.
 */
function inInventory(shot: ResolvedShot, display: Display): ResolvedShot {
  const transform = slotTransform(display, "gui"), unturn = compose([0, 0, 0], reverse(rotationOf(transform)));
  const [width, height] = shot.size, { faceShading } = shot.look;
  // No factors by direction would show a flat item as it is painted.
  const takesLamps = faceShading?.inventory || faceShading?.game && display.guiLight === "front";
  const lamps = LAMPS[display.guiLight].map((lamp) => transformPoint(unturn, lamp)) as [Vec3, Vec3];
  return {
    ...shot,
    scene: { ...shot.scene, placement: multiply(unturn, transform) },
    modelCamera: undefined,
    camera: {
      position: transformPoint(unturn, [0, 0, CAMERA_DISTANCE]),
      target: [0, 0, 0],
      up: transformPoint(unturn, [0, 1, 0]),
      projection: { kind: "orthographic", height: BLOCK_UNITS * Math.max(1, height / width) },
    },
    look: takesLamps ? { ...shot.look, faceShading: { ...faceShading, lamps } } : shot.look,
  };
}
