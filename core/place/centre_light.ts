/** A lamp from the viewer for a subject whose middle the others miss: what a glass case holds, or a face between claws. */
import type { Light, Look } from "../look/look.ts";
import type { Hero } from "./framing.ts";

const DISTANCE = 3;

const spot = (height: number, irradiance: number, color: string): Light => ({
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
  if (hero !== "glass case") return look;
  // Darkened creases would look like dirt behind the glass.
  const finish = { ...look.finish, ambientOcclusion: 0 };
  return { ...look, lights: [...look.lights, spot(0.25, 0.9, "#d8f0ff")], finish };
}
