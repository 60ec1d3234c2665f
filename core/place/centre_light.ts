/** A lamp for what the others miss: what a glass case holds, a face between claws, or the upper side of a staff. */
import type { Light, Look } from "../look/look.ts";
import type { Hero } from "./framing.ts";

const DISTANCE = 3;

const spot = (height: number, irradiance: number, color: string): Extract<Light, { type: "spot" }> => ({
  type: "spot",
  anchor: "camera",
  modelOnly: true,
  position: [0, 0.6, DISTANCE],
  target: [0, height, 0],
  radius: 0.3,
  coneDeg: 22,
  softness: 0.8,
  strength: irradiance * DISTANCE ** 2,
  color,
});

export function withCentreLight(look: Look, hero: Hero, isNight: boolean): Look {
  if (hero === "mascot") return { ...look, lights: [...look.lights, spot(0, isNight ? 2 : 0.7, "#ffe0d8")] };
  if (hero === "staff") {
    const lamp: Light = { ...spot(0, isNight ? 5.5 : 4.5, "#ffecd0"), position: [2.1, 1.2, 1.8], coneDeg: 140 };
    // So thin a subject also needs a softer distance.
    return { ...look, lights: [...look.lights, lamp], set: { ...look.set, blur: Math.min(1.5 * look.set.blur, 1) } };
  }
  if (hero !== "glass case") return look;
  // Darkened creases would look like dirt behind the glass.
  const finish = { ...look.finish, ambientOcclusion: 0 };
  return { ...look, lights: [...look.lights, spot(0.25, 0.9, "#d8f0ff")], finish };
}
