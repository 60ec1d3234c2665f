/** Angles around a target. Yaw 0 stands south of it (+z) and yaw 90 east (+x); a positive pitch looks down. */
import { sinCosDeg, toDegrees, wrapDegrees } from "../math/angles.ts";
import type { Vec3 } from "../math/vectors.ts";
import { type ViewBasis, viewBasis } from "./scene_camera.ts";

export interface OrbitAngles {
  yawDeg: number;
  pitchDeg: number;
}

export const ISOMETRIC_YAW_DEG = 45;
export const ISOMETRIC_PITCH_DEG: number = toDegrees(Math.atan(Math.SQRT1_2));

/** The unit vector from the target to the camera. */
export function orbitDirection(yawDeg: number, pitchDeg: number): Vec3 {
  const [sinYaw, cosYaw] = sinCosDeg(yawDeg);
  const [sinPitch, cosPitch] = sinCosDeg(pitchDeg);
  return [sinYaw * cosPitch + 0, sinPitch, cosYaw * cosPitch + 0];
}

/** The inverse of `orbitDirection`, for a vector of any length. */
export function orbitAngles([x, y, z]: Vec3): OrbitAngles {
  return { yawDeg: wrapDegrees(toDegrees(Math.atan2(x, z))), pitchDeg: toDegrees(Math.atan2(y, Math.hypot(x, z))) };
}

/** +y, but straight above and below the target, where it is the direction that the picture's top has been nearing. */
export function orbitUp(yawDeg: number, pitchDeg: number): Vec3 {
  return Math.abs(pitchDeg) < 89.9 ? [0, 1, 0] : orbitDirection(yawDeg, pitchDeg + 90);
}

export function orbitBasis({ yawDeg, pitchDeg }: OrbitAngles, rollDeg?: number): ViewBasis {
  const position = orbitDirection(yawDeg, pitchDeg);
  return viewBasis({ position, target: [0, 0, 0], up: orbitUp(yawDeg, pitchDeg), rollDeg });
}

/** A heading is the way the camera faces, clockwise from north. The same sum turns a yaw into its heading. */
export const yawOfHeading = (headingDeg: number): number => wrapDegrees(-headingDeg);
