/** A model as an inventory slot shows it. */
import { compose, multiply, transformPoint } from "../math/matrix.ts";
import { reverse, rotationOf } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { Model } from "../model/model.ts";
import { type Shot, shotSize } from "../shot/shot.ts";

const SLOT_UNITS = 16;
/** Past the reach of the largest item: three blocks wide, scaled by four and moved by five. */
const CAMERA_DISTANCE = 400;

/**
 * The camera takes the turn of the GUI transform and the model the rest, so that it stays upright for the lights, the
 * ground and face shading. A model that has no such transform keeps the shot's view.
 */
export function inInventory(model: Model, shot: Shot): { model: Model; shot: Shot } {
  if (!model.guiTransform) return { model, shot };
  const unturn = compose([0, 0, 0], reverse(rotationOf(model.guiTransform)));
  const slot = { uuid: "", name: "", visible: true, matrix: multiply(unturn, model.guiTransform) };
  const { width, height } = shotSize(shot);
  const camera = {
    position: transformPoint(unturn, [0, 0, CAMERA_DISTANCE]),
    target: [0, 0, 0] as Vec3,
    up: transformPoint(unturn, [0, 1, 0]),
    projection: { kind: "orthographic" as const, height: SLOT_UNITS * Math.max(1, height / width) },
  };
  return {
    model: { ...model, scene: (request) => ({ nodes: [{ ...slot, children: model.scene(request).nodes }] }) },
    shot: { ...shot, camera },
  };
}
