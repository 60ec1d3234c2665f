import type { Vec3 } from "../math/vectors.ts";
import type { LookInput } from "./look.ts";

const unlit = { gamma: "none", surfaces: { glow: "editor", pbr: false } } as const;

/** A sun that turns with the camera: yaw 0 is behind the viewer, and -90 on their left. */
const sun = (yawDeg: number, pitchDeg: number, sizeDeg: number, strength: number, color = "#ffffff") =>
  ({ type: "sun", anchor: "camera", yawDeg, pitchDeg, sizeDeg, strength, color }) as const;

/** A lamp that turns with the camera: x is to the viewer's right, and z towards them. */
const lamp = (position: Vec3, irradiance: number, color: string) => {
  const strength = irradiance * position.reduce((sum, length) => sum + length * length, 0);
  return { type: "sphere", anchor: "camera", modelOnly: true, position, radius: 0.5, strength, color } as const;
};

/** A pool of light on the model and the ground round it, which ties the two together. */
const pool = (position: Vec3, irradiance: number, color: string) =>
  ({
    ...lamp(position, irradiance, color),
    type: "spot",
    modelOnly: false,
    target: [0, -0.4, 0] as Vec3,
    radius: 0.5,
    coneDeg: 43,
    softness: 1,
  }) as const;

/** What the looks of a place share. The ground catches the shadow where a background leaves the set out. */
const place = {
  suitView: "heroic",
  ground: { type: "shadow", color: [0.3, 0.3, 0.28], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.4 },
  background: { type: "sky" },
  bounces: 2,
} satisfies LookInput;
const suited = { suitModel: true, contrast: 1, detailed: true, stance: "show" } as const;
const softened = { ...suited, blur: 0.48, vignette: 0.28 };
const outdoors = { glass: true, bevel: 0.16, rim: 0.8, glints: 1, clarity: 1, translucency: 0.3 } as const;

/** In each look the key light comes first, unless the time of day brings it. */
export const BUILT_IN_LOOKS = {
  studio: {
    suitView: true,
    lights: [sun(-42, 56, 17, 3.3, "#fffaf2"), sun(4, 8, 50, 0.68, "#eef4ff"), sun(135, 28, 30, 1.2, "#eaf2ff")],
    sky: { zenith: [0.22, 0.22, 0.24], horizon: [0.34, 0.34, 0.35] },
    ground: { type: "shadow", color: [0.36, 0.36, 0.36], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.2 },
    surfaces: { glass: true, bevel: 0.16, rim: 0.7, glints: 1 },
    finish: { toneMap: "neutral", bloom: 0.3 },
  },
  marketplace: {
    ...place,
    lights: [
      sun(-104, 38, 4, 5, "#ffdca8"),
      pool([-1.6, 3, 0.9], 2, "#ffd8a0"),
      pool([2.4, 3, -0.4], 1.1, "#b8d0ff"),
      lamp([-1.9, 1.3, 2.8], 2.7, "#ffece0"),
      lamp([2.8, 1.4, -1.6], 4.4, "#f0dcf4"),
    ],
    sky: { zenith: "#1428b0", horizon: "#2880f0", nadir: "#2c50d0" },
    set: { ...suited, type: "skylands", blur: 0.42, vignette: 0.34 },
    air: { haze: 0.22, halo: 0.26, haloColor: [0.12, 1.1, 1.6], glory: 0.8, gloryColor: "#30e0ff" },
    surfaces: { ...outdoors, bevel: 0.22, rim: 1.8, glowLight: 20 },
    finish: { toneMap: "neutral", exposure: 0.05, saturation: 1.1, bloom: 0.8, ambientOcclusion: 0.7 },
  },
  daylight: {
    ...place,
    lights: [
      pool([-1.6, 3, 0.8], 1.4, "#ffe4a0"),
      lamp([-1.4, 1.2, 3], 1.7, "#ffe8e4"),
      lamp([3, 1.4, -1.3], 3, "#fff0c0"),
    ],
    sky: { time: 8, sunYawDeg: -86, clouds: 0.14 },
    set: { ...softened, type: "glade" },
    air: { haze: 0.3, sunbeams: 0.45 },
    surfaces: { ...outdoors, rim: 1.6, glowLight: 22 },
    finish: { toneMap: "neutral", exposure: 0.2, saturation: 1.1, bloom: 0.6, ambientOcclusion: 0.8 },
  },
  sunset: {
    ...place,
    lights: [
      pool([0.6, 3, -1], 4, "#ffd890"),
      lamp([-2.4, 1.5, 2.5], 3.2, "#fff0e4"),
      lamp([3.2, 1.4, -1.1], 4.2, "#ffb458"),
    ],
    sky: { time: 17.72, sunYawDeg: 160, clouds: 0.3 },
    set: { ...softened, type: "shore" },
    air: { haze: 0.22, sunbeams: 0.2 },
    surfaces: { ...outdoors, rim: 2.2, glowLight: 12 },
    finish: { toneMap: "neutral", saturation: 1.1, bloom: 0.6, ambientOcclusion: 0.7 },
  },
  night: {
    ...place,
    lights: [
      pool([-0.9, 3.6, -0.9], 2.8, "#b4ccff"),
      lamp([-1.3, 1.3, 3], 4.1, "#ffdcb8"),
      lamp([3, 1.8, -0.8], 4.2, "#b0b0ff"),
    ],
    sky: { time: 0, sunYawDeg: 164, clouds: 0, aurora: 0.8 },
    set: { ...suited, type: "snow", torches: true, blur: 0.4, vignette: 0.5 },
    air: { haze: 0.16, halo: 0.14, haloColor: [0.15, 0.85, 1] },
    surfaces: { ...outdoors, rim: 1.6, glowLight: 22 },
    finish: { toneMap: "neutral", saturation: 1.08, bloom: 0.9, ambientOcclusion: 0.6 },
  },
  desert: {
    ...place,
    lights: [
      pool([-1.7, 3, 0.5], 4, "#ffdca8"),
      lamp([-1.9, 1.3, 2.8], 2.6, "#fff0e4"),
      lamp([3, 1.4, -1.5], 3.6, "#ffb070"),
    ],
    sky: { time: 18, sunYawDeg: -168, clouds: 0.2 },
    set: { ...softened, type: "ruins", vignette: 0.35 },
    air: { haze: 0.3 },
    surfaces: { ...outdoors, rim: 2, glowLight: 16 },
    finish: { toneMap: "neutral", exposure: 0.1, saturation: 1.1, bloom: 0.9, ambientOcclusion: 0.7 },
  },
  dungeon: {
    ...place,
    lights: [
      pool([-1.9, 3.1, 1], 6.5, "#ffd8a0"),
      lamp([-2.2, 1.1, 2.6], 2.5, "#ffe8d0"),
      lamp([2.7, 1.3, -1.8], 3.8, "#d8c4ff"),
    ],
    sky: { zenith: [0.14, 0.3, 0.62], horizon: [0.008, 0.06, 0.11] },
    set: { ...softened, type: "crypt", vignette: 0.4 },
    air: { haze: 0.22, halo: 0.46, haloColor: [0.12, 0.72, 1.15] },
    surfaces: { ...outdoors, rim: 1.8, glowLight: 18 },
    finish: { toneMap: "neutral", saturation: 1.1, bloom: 0.9, ambientOcclusion: 0.7 },
  },
  clay: {
    suitView: true,
    lights: [sun(-62, 44, 16, 3.1, "#fff4e6"), sun(125, 25, 40, 0.9, "#dfeaff")],
    sky: { zenith: [0.24, 0.27, 0.33] },
    ground: { type: "shadow", color: [0.2, 0.2, 0.21], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.4 },
    background: { type: "radial", color: "#7d828c", edge: "#3c3f47", centre: "subject" },
    surfaces: { paint: "#dcc7b2", bevel: 0.18, glow: "none", pbr: false },
    finish: { toneMap: "neutral", ambientOcclusion: 0.45 },
  },
  editor: { ...unlit, faceShading: { top: 1, bottom: 0.5, northSouth: 0.8, eastWest: 0.6 } },
  wiki: {
    ...unlit,
    faceShading: { top: 0.98, bottom: 0.5, northSouth: 0.8, eastWest: 0.608, anchor: "camera", game: true },
  },
  flat: { ...unlit, faceShading: {} },
  plain: {
    lights: [{ type: "sun", yawDeg: 160, pitchDeg: 50, sizeDeg: 10, strength: 2.2 }],
    sky: { zenith: [0.3, 0.35, 0.42] },
    ground: { type: "solid", color: [0.5, 0.5, 0.5] },
    background: { type: "sky" },
    surfaces: { glow: "none", pbr: false },
  },
} satisfies Record<string, LookInput>;

export type LookName = keyof typeof BUILT_IN_LOOKS;

export const DEFAULT_LOOK: LookName = "studio";
