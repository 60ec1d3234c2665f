/** A model as one of the game's display slots shows it. */
import { compose, multiply, transformPoint } from "../math/matrix.ts";
import { reverse, rotationOf } from "../math/rotation.ts";
import { BLOCK_UNITS, type Display, slotTransform } from "../model/display.ts";
import { slotOf } from "./figure_schema.ts";
import type { ResolvedShot } from "./resolve.ts";
import type { Shot } from "./shot.ts";

/** Past the reach of the largest item: three blocks wide, scaled by four and moved by five. */
const CAMERA_DISTANCE = 400;

/** A model that is no item or block stays as it is. */
export function inDisplaySlot(shot: ResolvedShot, name: NonNullable<Shot["display"]>): ResolvedShot {
  const { display } = shot.model, slot = slotOf(name);
  if (!display) return shot;
  if (slot !== "gui") return { ...shot, scene: { ...shot.scene, placement: slotTransform(display, slot) } };
  // A block with no transform of its own gets one from its parent in the game, which the shot's view stands in for.
  const isPlaced = display.slots.gui !== undefined || display.guiLight === "front";
  return isPlaced && shot.output.sheet !== "views" ? inInventory(shot, display) : shot;
}

/**
 * The camera takes the turn of the transform and the model the rest, so that it stays upright for the lights, the ground
 * and face shading.
 */
function inInventory(shot: ResolvedShot, display: Display): ResolvedShot {
  const transform = slotTransform(display, "gui"), unturn = compose([0, 0, 0], reverse(rotationOf(transform)));
  const [width, height] = shot.size, { faceShading } = shot.look;
  const toViewer = transformPoint(unturn, [0, 0, 1]);
  const isFrontLit = faceShading?.game && display.guiLight === "front";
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
    look: isFrontLit ? { ...shot.look, faceShading: { ...faceShading, lamps: [toViewer, [0, 0, 0]] } } : shot.look,
  };
}
