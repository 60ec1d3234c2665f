/** The sky at a time of day: its colours, and the sun or the moon that lights the scene. */
import { lightOf } from "../look/color.ts";
import type { Light, Look } from "../look/look.ts";
import { sinCosDeg } from "../math/angles.ts";
import { clamp, clampShare } from "../math/numbers.ts";
import { along, lerp, scale, type Vec2, type Vec3 } from "../math/vectors.ts";
import { ramp } from "./noise.ts";

/** Linear colours. */
interface Colors {
  zenith: Vec3;
  horizon: Vec3;
  /** Of the air round the sun or the moon. */
  glow: Vec3;
  /** The irradiance of the sun or the moon. */
  light: Vec3;
  /** A cloud's sides, and its underside. */
  cloud: Vec3;
  cloudShade: Vec3;
}

export interface DaySky extends Colors {
  /** Where the sun or the moon stands, in the world. */
  yawDeg: number;
  pitchDeg: number;
  /** Where its light comes from. */
  lightPitchDeg: number;
  isMoon: boolean;
  stars: number;
  /** Where no cloud stands, as it would touch the subject. */
  cloudGap?: { yawDeg: number; halfDeg: number };
  /** The hue of a rim light. */
  rim: Vec3;
}

const colors = (strength: number, ...hexes: string[]): Colors => {
  const [zenith, horizon, glow, light, cloud, cloudShade] = hexes.map((hex) => lightOf(hex, "srgb"));
  return { zenith, horizon, glow, light: scale(light, strength), cloud, cloudShade };
};

/** By the sun's height in degrees, rising. In the order of `Colors`. */
const STOPS: [number, Colors][] = [
  [-14, colors(1.3, "#0e2058", "#2f5aa0", "#3a5a98", "#9cc2ff", "#4a66ac", "#27396f")],
  [-4, colors(0.2, "#1c2a66", "#a0607e", "#b8582c", "#c8a0c0", "#b06a86", "#463a70")],
  [5, colors(9.5, "#3d55a8", "#ff9460", "#e89a28", "#ffa050", "#ffc08a", "#c9708a")],
  [15, colors(4, "#3f74cf", "#ffd9b0", "#c89a50", "#ffd49c", "#fff0d8", "#c8b4c4")],
  [32, colors(3.9, "#2a7cec", "#b4e0ff", "#6a6650", "#ffeed2", "#ffffff", "#cbdcf5")],
];

const NOON_PITCH_DEG = 62;
/** The moon stays low, where pictures can show it, but above the hills. */
const MOON_PITCH_DEG = 11, LEAST_MOON_PITCH_DEG = 4.5;
/** A sun that is lower than this dips under the horizon. */
const LEAST_SUN_PITCH_DEG = 2.4;
/** From the middle of the sun or the moon to the picture's edge, so that it is wholly inside or outside. */
const DISC_ROOM_DEG = 4.5;
/** About the longest edge of a subject. */
const EDGE_DEG = 14;
/** Its light comes from higher up, or the ground would be black. */
const MOONLIGHT_PITCH_DEG = 26;

/** What an aurora adds to the sky's light. */
const AURORA_LIGHT: Vec3 = [0.03, 0.045, 0.04];

/** How far the picture reaches to the side of its middle, and above the horizon. */
export interface Frame {
  sideDeg: number;
  topDeg: number;
  /** The subject's corners: how far each is to the right of the picture's middle, and above the horizon. */
  outline?: Vec2[];
  /** The view is low, and so the subject may hide the sun, the moon or a fire. */
  isHeroic?: boolean;
}

/** How many degrees the subject reaches to a side, which is -1 or 1, between two heights. */
export const reachOf = ({ outline = [] }: Frame, side: number, fromDeg: number, toDeg = 90): number =>
  outline.reduce((most, [right, up]) => up > fromDeg && up < toDeg ? Math.max(most, side * right) : most, 0);

/** Moves a disc outwards from behind the subject, where the picture has room for that. */
function pastSubject(frame: Frame, asideDeg: number, pitchDeg: number): number {
  const side = -Math.sign(asideDeg), reachDeg = reachOf(frame, side, pitchDeg - DISC_ROOM_DEG);
  const clearDeg = reachDeg + DISC_ROOM_DEG + 1;
  // Towards its sides, the picture stretches upwards.
  const isUnderTop = (pitchDeg + 0.6 * DISC_ROOM_DEG) / sinCosDeg(clearDeg)[1] < frame.topDeg;
  const moves = isUnderTop && reachDeg > 0 && clearDeg > Math.abs(asideDeg) &&
    clearDeg < frame.sideDeg - 1.5 * DISC_ROOM_DEG;
  return moves ? -side * clearDeg : asideDeg;
}

/** Lifts a disc over a subject that it could not get past, where the picture has room for that. */
function overSubject({ outline = [], isHeroic, topDeg }: Frame, asideDeg: number, pitchDeg: number): number {
  if (!isHeroic || pitchDeg < LEAST_SUN_PITCH_DEG) return pitchDeg;
  // The outline has only corners, and a long edge may pass the disc between two of them.
  const topBeside = (side: number) =>
    outline.reduce(
      (most, [right, up]) =>
        side * (right + asideDeg) > -DISC_ROOM_DEG && Math.abs(right + asideDeg) < EDGE_DEG ? Math.max(most, up) : most,
      -90,
    );
  const clearDeg = Math.min(topBeside(-1), topBeside(1)) + DISC_ROOM_DEG;
  const isUnderTop = (clearDeg + DISC_ROOM_DEG) / sinCosDeg(asideDeg)[1] < topDeg;
  return isUnderTop ? Math.max(pitchDeg, clearDeg) : pitchDeg;
}

/** Moves a disc that an edge would cut into the picture or, where that takes it under `least`, out of it. */
function clearOf(edgeDeg: number, degrees: number, least: number): number {
  if (Math.abs(degrees - edgeDeg) >= DISC_ROOM_DEG || degrees < least) return degrees;
  return edgeDeg + (edgeDeg - DISC_ROOM_DEG >= least ? -DISC_ROOM_DEG : DISC_ROOM_DEG);
}

/** A little under the lowest clouds, and about half of one's width. */
const CLOUD_BASE_DEG = 3, CLOUD_ROOM_DEG = 4;

function cloudGapOf(frame: Frame): DaySky["cloudGap"] {
  const [left, right] = [-1, 1].map((side) => reachOf(frame, side, CLOUD_BASE_DEG));
  if (left + right === 0) return undefined;
  return { yawDeg: 180 + (left - right) / 2, halfDeg: (left + right) / 2 + CLOUD_ROOM_DEG };
}

/** The sun rises at 6 and sets at 18. At a yaw of 180 it is in the middle of the frame. */
export function daySky(hours: number, sunYawDeg: number, frame?: Frame): DaySky {
  const height = NOON_PITCH_DEG * sinCosDeg((hours - 6) * 15)[0];
  const next = Math.max(1, STOPS.findLastIndex(([from]) => from <= height) + 1);
  const [[low, below], [high, above]] = [
    STOPS[Math.min(next, STOPS.length - 1) - 1],
    STOPS[Math.min(next, STOPS.length - 1)],
  ];
  const share = clampShare((height - low) / (high - low));
  const mixed = (Object.keys(below) as (keyof Colors)[]).map((name) => [name, lerp(below[name], above[name], share)]);
  const isMoon = height < -4, risen = ramp(-4, -14, height);
  const moonPitchDeg = clamp((frame?.topDeg ?? 90) - DISC_ROOM_DEG, LEAST_MOON_PITCH_DEG, MOON_PITCH_DEG);
  const pitchDeg = isMoon ? moonPitchDeg * risen : height, aside = (sunYawDeg % 360 + 360) % 360 - 180;
  const isNear = frame && pitchDeg < frame.topDeg + DISC_ROOM_DEG && Math.abs(aside) < frame.sideDeg + DISC_ROOM_DEG;
  const blend: Colors = Object.fromEntries(mixed);
  const clearAside = isNear ? pastSubject(frame, aside, pitchDeg) : aside;
  return {
    ...blend,
    rim: scale(blend.light, 1 / Math.max(...blend.light)),
    yawDeg: isNear ? 180 + Math.sign(aside) * clearOf(frame.sideDeg, Math.abs(clearAside), 0) : sunYawDeg,
    pitchDeg: isNear
      ? clearOf(
        frame.topDeg,
        overSubject(frame, clearAside, pitchDeg),
        isMoon ? LEAST_MOON_PITCH_DEG : LEAST_SUN_PITCH_DEG,
      )
      : pitchDeg,
    lightPitchDeg: isMoon ? MOONLIGHT_PITCH_DEG * risen : height,
    isMoon,
    cloudGap: frame && cloudGapOf(frame),
    stars: ramp(-2, -14, height),
  };
}

/** The look with the sky's sun as its key light, and the sky's colours as its gradient. */
export function underSky(
  look: Look,
  { light, yawDeg, lightPitchDeg: pitchDeg, zenith, horizon, isMoon, stars }: DaySky,
): Look {
  const sun: Light = {
    type: "sun",
    anchor: "world",
    modelOnly: false,
    yawDeg,
    pitchDeg,
    sizeDeg: 3,
    color: light,
    strength: look.sky.strength,
  };
  // The blue that the eye expects of a sky would tint every shadow, and the painted colours with it.
  // Under a low sun the eye also adapts to the shade.
  const grey = (zenith[0] + zenith[1] + zenith[2]) / 3;
  const ambient = scale(
    lerp(zenith, [grey, grey, grey], isMoon ? 0 : 0.3 + 0.15 * ramp(5, 25, pitchDeg)),
    isMoon ? 1.8 : 1.8 - 0.8 * ramp(10, 35, pitchDeg),
  );
  return {
    ...look,
    lights: [sun, ...look.lights],
    sky: {
      ...look.sky,
      zenith: along(ambient, AURORA_LIGHT, look.sky.aurora * stars),
      horizon,
      nadir: horizon,
    },
  };
}
