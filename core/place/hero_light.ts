/** Light for what a place's own lamps miss: what a glass case holds, a face between claws, or the upper side of a staff. */
import { lightOf } from "../look/color.ts";
import type { Light, Look } from "../look/look.ts";
import type { Hero } from "./framing.ts";
import type { SetPlan } from "./plan.ts";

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

/** Under a bright sky and many lamps, white behind glass would be one shape, and as light as the clouds. */
function offClouds(look: Look): Look {
  const { sky, air, gamma } = look, deep = (color: typeof sky.nadir) => color && lightOf(color, gamma, 0.33);
  const zenith = lightOf(sky.zenith, gamma, 0.45);
  return {
    ...look,
    lights: look.lights.map((light, index) => index === 0 ? light : { ...light, strength: 0.42 * light.strength }),
    sky: { ...sky, zenith, horizon: deep(sky.horizon), nadir: deep(sky.nadir) },
    air: { ...air, halo: 0.85, haloColor: zenith },
  };
}

const withLamp = (look: Look, lamp: Light): Look => ({ ...look, lights: [...look.lights, lamp] });

export function withHeroLight(look: Look, hero: Hero, { type, isPale }: SetPlan, isNight: boolean): Look {
  if (hero === "mascot") return withLamp(look, spot(0, isNight ? 2 : 0.7, "#ffe0d8"));
  if (hero === "staff") {
    const lamp: Light = { ...spot(0, isNight ? 5.5 : 4.5, "#ffecd0"), position: [2.1, 1.2, 1.8], coneDeg: 140 };
    // So thin a subject also needs a softer distance.
    return { ...withLamp(look, lamp), set: { ...look.set, blur: Math.min(1.5 * look.set.blur, 1) } };
  }
  if (hero !== "glass case") return look;
  const lit = withLamp(type === "skylands" && isPale ? offClouds(look) : look, spot(0.25, 0.9, "#d8f0ff"));
  // Darkened creases would look like dirt behind the glass.
  return { ...lit, finish: { ...look.finish, ambientOcclusion: 0 } };
}
