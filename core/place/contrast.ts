/**
 * Sets a subject off from its place: a pale one against a deeper distance, and a dark one in more light. In a detailed
 * set a warm one also gets a cooler sky, and a blue one more light and a glow behind it. It goes by the paint and not by a picture, so
 * that a crop and each frame of a clip are lit alike.
 */
import { lightOf } from "../look/color.ts";
import type { Light, Look } from "../look/look.ts";
import { lerp, scale, type Vec3 } from "../math/vectors.ts";
import type { PaintTone } from "../scene/paint_tone.ts";
import type { DaySky } from "./day.ts";
import { ramp } from "./noise.ts";

/** How much of the distance just behind a white subject gives way to the sky's deepest colour. */
const BURN = 0.88;
/** The glow behind a blue subject, which sky and water would swallow: by day, and under the moon. */
const SUNLIT_HALO: Vec3 = [0.85, 1.5, 1.35], MOONLIT_HALO: Vec3 = [0.85, 0.36, 1.25];
const LAVA_HALO: Vec3 = [1.1, 0.26, 0.03];
/** The sky that a warm subject has at sunset. */
const DUSK_ZENITH: Vec3 = [0.01, 0.055, 0.42];

/** Bright colours count as over half pale. All of it would make their pictures gloomy. */
export const palenessOf = (lightness: number): number =>
  0.6 * ramp(0.44, 0.55, lightness) + 0.4 * ramp(0.65, 0.82, lightness);

/** Unless its paint is known to be blue, or dark and grey. */
export const isWarm = (tone?: PaintTone): boolean =>
  !tone || tone.warmth > 0.08 || (tone.lightness > 0.45 && tone.warmth > -0.1);

/** How much the distance darkens. A detailed set would lose what it is there to show. */
const gloomOf = ({ detailed }: Look["set"], lightness: number) => palenessOf(lightness) * (detailed ? 0.62 : 1);

/** How far a light or a warm subject would be lost against a low sun's sky. */
function glareOf({ detailed }: Look["set"], { lightness, warmth }: PaintTone, day?: DaySky): number {
  if (!detailed || !day || day.isMoon) return 0;
  return ramp(16, 8, day.lightPitchDeg) *
    Math.max(ramp(0.35, 0.5, lightness) * (0.5 + 0.5 * ramp(0.05, 0.25, warmth)), 0.7 * ramp(0.15, 0.3, warmth));
}

/** With less of the horizon's brightness and of the sun's glare. */
export function deepenedSky(day: DaySky, set: Look["set"], tone: PaintTone): DaySky {
  const pale = gloomOf(set, tone.lightness), glare = glareOf(set, tone, day);
  const zenith = lerp(day.zenith, DUSK_ZENITH, 0.8 * glare);
  return {
    ...day,
    zenith,
    horizon: lerp(day.horizon, zenith, 0.55 * pale * (1 - 0.6 * glare)),
    glow: scale(day.glow, (1 - 0.45 * pale) * (1 - 0.4 * glare)),
  };
}

const isFill = (light: Light) => light.type !== "sun" && light.anchor === "camera" && light.position[2] > 0;

export function contrasted(look: Look, tone: PaintTone, day?: DaySky, hasLava = false): Look {
  const { lights, air, sky, surfaces, gamma, set } = look, { lightness, warmth } = tone;
  const pale = palenessOf(lightness), dark = ramp(0.45, 0.24, lightness), gloom = gloomOf(set, lightness);
  const glare = glareOf(set, tone, day);
  const blue = set.detailed ? ramp(-0.02, -0.12, warmth) * ramp(0.8, 0.65, lightness) : 0;
  // Full light would wash the form out of pale paint, and make it look pasted into a night.
  const fill = 1 + 0.9 * dark - (day?.isMoon ? 0.48 + (set.detailed ? 0.25 * ramp(0.1, 0.4, warmth) : 0) : 0.2) * pale +
    (day?.isMoon ? 0.4 : 0.2) * blue;
  const key = set.detailed && !day ? 1 - 0.25 * pale ** 3 : 1;
  const isCave = set.type === "cave", isWarmPlace = set.type === "desert" || (day?.lightPitchDeg ?? 90) < 16;
  const lift = isWarmPlace || isCave ? 0 : blue;
  const glow = Math.max(
      air.halo * (1 - (isCave && set.detailed ? 0.3 : 1) * pale ** 2),
      (day?.isMoon ? 0.24 : 0.06) * lift,
      day?.isMoon && set.detailed ? 0.24 * dark * ramp(0.1, 0.03, warmth) : 0,
    ),
    burn = day?.isMoon || (isCave && set.detailed)
      ? 0
      : Math.max(BURN * (day ? gloom : pale) ** 2, 0.6 * glare) * (1 - lift),
    halo = glow + burn;
  const usual = lightOf(air.haloColor, gamma, day?.isMoon ? 1 + 0.6 * dark : 1);
  const bright = hasLava ? LAVA_HALO : lerp(usual, day?.isMoon ? MOONLIT_HALO : SUNLIT_HALO, lift);
  const deep = scale(day?.zenith ?? lightOf(sky.zenith, gamma), day ? 0.25 + 0.3 * glare : 0.55);
  return {
    ...look,
    lights: lights.map((light) => ({
      ...light,
      strength: light.strength * (isFill(light) ? fill : light.modelOnly ? 1 + 0.5 * dark : key),
    })),
    sky: { ...sky, clouds: sky.clouds * (1 - gloom) * (1 - 0.8 * glare) },
    air: { ...air, halo: Math.min(halo, 1), haloColor: lerp(bright, deep, burn && burn / halo) },
    surfaces: { ...surfaces, rim: surfaces.rim * (1 - 0.85 * pale) },
  };
}
