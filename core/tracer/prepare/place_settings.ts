/** Fills the kernel's settings for the time of day's sky, and for the air. */
import { framedRadius } from "../../camera/framing.ts";
import { orbitDirection } from "../../camera/orbit.ts";
import { lightOf } from "../../look/color.ts";
import { sinCosDeg } from "../../math/angles.ts";
import { scale, type Vec3 } from "../../math/vectors.ts";
import { emphasisOf } from "../../place/emphasis.ts";
import type { RenderJob } from "../job.ts";

const BLACK: Vec3 = [0, 0, 0];
const SUN_COLOR: Vec3 = [3.2, 2.5, 1.2], MOON_COLOR: Vec3 = [0.85, 0.92, 1.1];
/** At a haze of 1, half the light is left after this many blocks of a set, or this many radii where there is none. */
const HAZE_REACH = 24;
/** The extinction of a fog of 1, for each radius. */
const FOG_DENSITY = 0.25;

/** At full contrast. A little green from the grass still ties the subject to it. */
const BOUNCE_GREYING = 0.75;

export function placeSettings(job: RenderJob) {
  const { look, daySky, set, bounds, sampling } = job, emphasis = emphasisOf(job);
  const isAdaptive = sampling.denoise && sampling.samples === undefined;
  const { air, sky, finish, gamma } = look, exposure = 2 ** finish.exposure;
  const lit = (color = BLACK) => scale(color, sky.strength * exposure);
  const gap = daySky?.cloudGap;
  const blocksPerRadius = set ? framedRadius(bounds) / set.blockSize : 1;
  return {
    daySky: daySky !== undefined,
    sunDirection: orbitDirection(daySky?.yawDeg ?? 0, daySky?.pitchDeg ?? 0),
    seenZenith: lit(daySky?.zenith ?? lightOf(sky.zenith, gamma)),
    sunGlow: lit(daySky?.glow),
    discColor: lit(daySky?.isMoon ? MOON_COLOR : SUN_COLOR),
    isMoon: daySky?.isMoon ?? false,
    stars: (daySky?.stars ?? 0) * sky.strength * exposure,
    aurora: sky.aurora * (daySky?.stars ?? 0) * sky.strength * exposure,
    clouds: sky.clouds,
    cloudGap: gap ? [...orbitDirection(gap.yawDeg, 0), sinCosDeg(gap.halfDeg)[1]] : [0, 0, 0, 1],
    cloudColor: lit(daySky?.cloud),
    cloudShade: lit(daySky?.cloudShade),
    hasAir: air.haze + air.halo + air.fog > 0,
    haze: air.haze ** 2 * blocksPerRadius / HAZE_REACH,
    halo: air.halo,
    bounceGreying: look.set.suitModel ? BOUNCE_GREYING * look.set.contrast : 0,
    farBlur: emphasis?.hasDepth && isAdaptive ? emphasis.radius : 0,
    haloColor: lightOf(air.haloColor, gamma, exposure),
    fog: look.faceShading ? 0 : air.fog * FOG_DENSITY,
  };
}
