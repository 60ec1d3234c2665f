/** Where a light comes from, as the viewer has it: yaw 0 is the camera's side, whatever the light is fixed to. */
import { type OrbitAngles, orbitAngles, orbitDirection } from "../../../core/camera/mod.ts";
import type { Light } from "../../../core/look/mod.ts";
import { length, scale, type Vec3, wrapDegrees } from "../../../core/math/mod.ts";

const anchorYawDeg = (light: Light, cameraYawDeg: number) => light.anchor === "camera" ? 0 : cameraYawDeg;

/** In whole degrees, with the yaw in -180..180. */
export function directionOf(light: Light, cameraYawDeg: number): OrbitAngles {
  const { yawDeg, pitchDeg } = light.type === "sun" ? light : orbitAngles(light.position);
  const seenYawDeg = 180 - wrapDegrees(180 - yawDeg + anchorYawDeg(light, cameraYawDeg));
  return { yawDeg: Math.round(seenYawDeg), pitchDeg: Math.round(pitchDeg) };
}

/** A lamp keeps its distance. */
export function aimed(light: Light, direction: OrbitAngles, cameraYawDeg: number): Light {
  const yawDeg = tidy(direction.yawDeg + anchorYawDeg(light, cameraYawDeg));
  const pitchDeg = tidy(Math.min(90, Math.max(-90, direction.pitchDeg)));
  if (light.type === "sun") return { ...light, yawDeg, pitchDeg };
  return { ...light, position: scale(orbitDirection(yawDeg, pitchDeg), length(light.position) || 1).map(tidy) as Vec3 };
}

/** Keeps the numbers in a saved look readable. */
const tidy = (value: number) => Number(value.toFixed(4));
