/** Bedrock's animations count some axes the other way, and their `this` is all that a bone's channel holds so far. */
import { along, subtract, type Vec3 } from "../../math/vectors.ts";
import type { Part, Transform } from "../part.ts";
import type { Channel } from "./clip.ts";

/** The game measures a bone that has no parent from a player's neck. */
export const GAME_ROOT_PIVOT: Vec3 = [0, 24, 0];

/** From the game's axes to ours, or back. */
export function flipped(channel: Channel, [x, y, z]: Vec3): Vec3 {
  // A subtraction, so that 0 does not become -0.
  return channel === "rotation" ? [0 - x, 0 - y, z] : channel === "position" ? [0 - x, y, z] : [x, y, z];
}

export function gameThis(part: Part, joint: Transform, channel: Channel): Vec3 {
  if (channel !== "position") return channel === "rotation" ? flipped(channel, joint.rotation) : joint.scale;
  const fromParent = subtract(part.pivot, part.parent?.pivot ?? GAME_ROOT_PIVOT);
  return flipped(channel, along(fromParent, subtract(joint.position, part.rest.position), 1));
}
