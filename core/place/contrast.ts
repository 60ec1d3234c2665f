/**
 * Sets a subject off from its place: a pale one against a deeper distance, and a dark one in more light. A detailed set
 * also goes by its hue. This goes by the paint and not by a picture, so that a crop and each frame of a clip are lit alike.
 */
import { lightOf } from "../look/color.ts";
import { isIndoors, type Light, type Look } from "../look/look.ts";
import { lerp, scale, type Vec3 } from "../math/vectors.ts";
import type { PaintTone } from "../scene/paint_tone.ts";
import type { DaySky } from "./day.ts";
import { ramp } from "./noise.ts";

/** How much of the distance just behind a white subject gives way to the sky's deepest colour. */
const BURN = 0.88;
/** Warm light would turn blue paint grey. */
const WHITE_FILL: Vec3 = [0.95, 0.92, 0.95];
/** Dim white light would turn orange to ochre. */
const ROSY_FILL: Vec3 = [1, 0.56, 0.52];
const FIERY_HALO: Vec3 = [1.1, 0.26, 0.03];
/** Behind blue paint, and on the ground under it. */
const GOLDEN_HORIZON: Vec3 = [1.15, 0.52, 0.22], GOLDEN_LIGHT: Vec3 = [1, 0.58, 0.3];
const GOLDEN_GLORY: Vec3 = [1, 0.68, 0.18];
/** Behind white paint, which pale rays and clouds would swallow. */
const DEEP_GLORY: Vec3 = [0.01, 0.16, 1];
const COOL_WHITE: Vec3 = [0.8, 0.88, 1];
/** Blue light would turn orange paint olive. */
const ROSY_RIM: Vec3 = [1, 0.45, 0.62];
/** The sky that a light or a warm subject has at sunset. */
const DUSK_ZENITH: Vec3 = [0.01, 0.055, 0.42];

/** Bright colours count as over half pale. All of it would make their pictures gloomy. */
export const palenessOf = (lightness: number): number =>
  0.6 * ramp(0.44, 0.55, lightness) + 0.4 * ramp(0.65, 0.82, lightness);

/** Unless its paint is known to be blue, or dark and grey. */
export const isWarm = (tone?: PaintTone): boolean =>
  !tone || tone.warmth > 0.08 || (tone.lightness > 0.45 && tone.warmth > -0.1);

export const isBlue = (tone?: PaintTone): boolean => tone !== undefined && tone.warmth < -0.05;

/** What the paint asks of a place, each from 0 to 1. */
interface Needs {
  pale: number;
  dark: number;
  /** How much the distance darkens. A detailed set would lose what it is there to show. */
  gloom: number;
  /** These are 0 unless the set is detailed. */
  black: number;
  white: number;
  blue: number;
  warm: number;
  /** How far it would be lost against a low sun's sky, and against sand. */
  glare: number;
  sandy: number;
  /** How far the light and the horizon turn golden, where it would be lost against a blue sky. */
  golden: number;
}

function needsOf({ contrast, detailed, type }: Look["set"], { lightness, warmth }: PaintTone, day?: DaySky): Needs {
  const pale = palenessOf(lightness), dark = ramp(0.45, 0.24, lightness);
  if (!detailed) {
    return { pale, dark, gloom: pale, black: 0, white: 0, blue: 0, warm: 0, glare: 0, sandy: 0, golden: 0 };
  }
  const warm = ramp(0.08, 0.32, warmth), lowSun = day && !day.isMoon ? ramp(16, 8, day.lightPitchDeg) : 0;
  // A deeper blue would not set off a light blue.
  const blue = ramp(-0.02, -0.12, warmth) * ramp(0.8, 0.65, lightness);
  // The skylands' sky is deep already, and a deeper one would be a night's.
  const chalky = pale * (1 - blue) * (type === "skylands" ? 0.72 : 1);
  return {
    ...{ pale: chalky, dark, gloom: 0.62 * chalky, warm, blue },
    black: ramp(0.33, 0.24, lightness) * ramp(0.08, 0.03, Math.abs(warmth)),
    white: ramp(0.68, 0.76, lightness) * ramp(0.25, 0.15, Math.abs(warmth)),
    glare: lowSun * Math.max(ramp(0.35, 0.5, lightness) * (0.5 + 0.5 * warm), 0.7 * warm),
    sandy: type === "desert" ? pale * warm : 0,
    golden: isIndoors(type) ? 0 : contrast * blue * (1 - lowSun),
  };
}

/** With less of the horizon's brightness and of the sun's glare. */
export function deepenedSky(day: DaySky, set: Look["set"], tone: PaintTone): DaySky {
  const { gloom, glare, golden } = needsOf(set, tone, day), zenith = lerp(day.zenith, DUSK_ZENITH, 0.8 * glare);
  const horizon = lerp(day.horizon, GOLDEN_HORIZON, day.isMoon ? 0 : golden);
  return {
    ...day,
    zenith,
    horizon: lerp(horizon, zenith, 0.55 * gloom * (1 - 0.6 * glare)),
    glow: scale(day.glow, (1 - 0.45 * gloom) * (1 - 0.4 * glare)),
  };
}

export const isFill = (light: Light): boolean =>
  light.type !== "sun" && light.anchor === "camera" && light.position[2] > 0;

function suitedLights(
  { lights, set, gamma }: Look,
  { pale, dark, black, blue, warm, golden }: Needs,
  day?: DaySky,
): Light[] {
  // Full light would wash the form out of pale paint, and make it look pasted into a night.
  const fill = 1 + 0.9 * dark + 1.2 * black + (day?.isMoon ? 0.4 * blue - 0.48 * pale : 0.2 * blue - 0.2 * pale);
  const rosy = day?.isMoon ? warm * pale : 0;
  const key = set.detailed && !day ? 1 - 0.25 * pale ** 3 : 1;
  // With more contrast a blue or a middling subject is brighter all over, and a pale one's far side is darker.
  const { contrast } = set, boldness = 1 + contrast * (0.4 * Math.max(blue, (1 - pale) * (1 - dark)) - 0.4 * rosy);
  const side = (1 + 0.5 * dark) * (1 - 0.5 * contrast * pale);
  return lights.map((light) => {
    // Warm light would turn black paint brown, which only a sun in the sky would explain.
    const own = lightOf(light.color, gamma), { strength } = light;
    const color = light.type === "sun" ? own : lerp(own, COOL_WHITE, (day ? 0.3 : 0.7) * contrast * black);
    if (isFill(light)) {
      return {
        ...light,
        color: lerp(lerp(color, WHITE_FILL, blue), ROSY_FILL, rosy),
        strength: strength * fill * boldness,
      };
    }
    if (!light.modelOnly) {
      return {
        ...light,
        color: lerp(color, GOLDEN_LIGHT, golden * (light.type === "sun" ? 0.6 : 1)),
        strength: strength * key * (day?.isMoon ? 1 + golden : 1),
      };
    }
    const coolness = contrast * warm * (color[2] > color[0] ? 0.7 + 0.3 * pale : pale);
    return { ...light, color: lerp(color, ROSY_RIM, coolness), strength: strength * side * boldness };
  });
}

/** The halo is a glow behind a dark subject, and a shade behind a pale one. */
function suitedAir({ air, sky, set, gamma }: Look, needs: Needs, isFiery: boolean, day?: DaySky): Look["air"] {
  const { pale, dark, gloom, blue, glare, sandy, golden } = needs;
  // Without its glow, a cave would be murk.
  const keepsGlow = set.detailed && isIndoors(set.type), lost = Math.max(0.6 * glare, 0.5 * sandy);
  // Moonlit mist is about as light as blue paint.
  const glow = air.halo * (1 - (keepsGlow ? 0.3 : 1) * pale ** 2) * (day?.isMoon ? 1 - 0.8 * blue : 1);
  const burn = day?.isMoon || keepsGlow ? 0 : Math.max(BURN * (day ? gloom : pale) ** 2, lost), halo = glow + burn;
  const bright = isFiery ? FIERY_HALO : lightOf(air.haloColor, gamma, day?.isMoon ? 1 + 0.6 * dark : 1);
  const deep = scale(day?.zenith ?? lightOf(sky.zenith, gamma), day ? 0.25 + 0.5 * lost : 0.55);
  const color = lerp(bright, GOLDEN_HORIZON, day ? 0 : golden);
  const glory = lerp(
    lerp(lightOf(air.gloryColor, gamma), DEEP_GLORY, needs.white),
    GOLDEN_GLORY,
    ramp(0, 0.5, golden),
  );
  return { ...air, gloryColor: glory, halo: Math.min(halo, 1), haloColor: lerp(color, deep, burn && burn / halo) };
}

export function contrasted(look: Look, tone: PaintTone, isFiery: boolean, day?: DaySky): Look {
  const { sky, set, surfaces, gamma } = look, needs = needsOf(set, tone, day), { pale, gloom, glare, golden } = needs;
  const horizon = set.detailed && !day && sky.horizon
    ? lerp(lerp(lightOf(sky.horizon, gamma), lightOf(sky.zenith, gamma), 0.6 * pale ** 2), GOLDEN_HORIZON, golden)
    : sky.horizon;
  return {
    ...look,
    lights: suitedLights(look, needs, day),
    sky: { ...sky, horizon, clouds: sky.clouds * (1 - gloom) * (1 - 0.8 * glare) },
    air: suitedAir(look, needs, isFiery, day),
    surfaces: { ...surfaces, rim: surfaces.rim * (1 - 0.85 * pale) },
  };
}
