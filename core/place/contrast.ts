/**
 * Sets a subject off from its place: a pale one against a deeper distance, and a dark one in more light. It goes by the
 * lightness of the paint and not of a picture, so that a crop and each frame of a clip are lit alike.
 */
import { lightOf } from "../look/color.ts";
import type { Light, Look } from "../look/look.ts";
import { lerp, scale } from "../math/vectors.ts";
import type { DaySky } from "./day.ts";
import { ramp } from "./noise.ts";

/** How much of the distance just behind a white subject gives way to the sky's deepest colour. */
const BURN = 0.88;

/** Bright colours count as over half pale. All of it would make their pictures gloomy. */
export const palenessOf = (lightness: number): number =>
  0.6 * ramp(0.44, 0.55, lightness) + 0.4 * ramp(0.65, 0.82, lightness);

/** How much the distance darkens. A detailed set would lose what it is there to show. */
const gloomOf = ({ detailed }: Look["set"], lightness: number) => palenessOf(lightness) * (detailed ? 0.62 : 1);

/** With less of the horizon's brightness and of the sun's glare. */
export function deepenedSky(day: DaySky, set: Look["set"], lightness: number): DaySky {
  const pale = gloomOf(set, lightness);
  return { ...day, horizon: lerp(day.horizon, day.zenith, 0.55 * pale), glow: scale(day.glow, 1 - 0.45 * pale) };
}

const isFill = (light: Light) => light.type !== "sun" && light.anchor === "camera" && light.position[2] > 0;

export function contrasted(look: Look, lightness: number, day?: DaySky): Look {
  const { lights, air, sky, surfaces, gamma, set } = look;
  const pale = palenessOf(lightness), dark = ramp(0.45, 0.24, lightness), gloom = gloomOf(set, lightness);
  // Full light would wash the form out of pale paint, and make it look pasted into a night.
  const fill = 1 + 0.9 * dark - (day?.isMoon ? 0.48 : 0.2) * pale;
  const key = set.detailed && !day ? 1 - 0.25 * pale ** 3 : 1;
  const glow = air.halo * (1 - pale ** 2),
    burn = day?.isMoon ? 0 : BURN * (day ? gloom : pale) ** 2,
    halo = glow + burn;
  const bright = lightOf(air.haloColor, gamma, day?.isMoon ? 1 + 0.6 * dark : 1);
  const deep = scale(day?.zenith ?? lightOf(sky.zenith, gamma), day ? 0.25 : 0.55);
  return {
    ...look,
    lights: lights.map((light) => ({
      ...light,
      strength: light.strength * (isFill(light) ? fill : light.modelOnly ? 1 + 0.5 * dark : key),
    })),
    sky: { ...sky, clouds: sky.clouds * (1 - gloom) },
    air: { ...air, halo: Math.min(halo, 1), haloColor: lerp(bright, deep, burn && burn / halo) },
    surfaces: { ...surfaces, rim: surfaces.rim * (1 - 0.85 * pale) },
  };
}
