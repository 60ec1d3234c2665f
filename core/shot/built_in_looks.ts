import type { LookInput } from "./look.ts";

const unlit = { gamma: "none", surfaces: { glow: "editor", pbr: false } } as const;

/** A sun that turns with the camera: yaw 0 is behind the viewer, and -90 on their left. */
const sun = (yawDeg: number, pitchDeg: number, sizeDeg: number, strength: number, color = "#ffffff") =>
  ({ type: "sun", anchor: "camera", yawDeg, pitchDeg, sizeDeg, strength, color }) as const;

/** In each look the key light comes first. */
export const BUILT_IN_LOOKS = {
  studio: {
    lights: [sun(-48, 52, 26, 2.1, "#fffaf2"), sun(60, 20, 70, 0.4, "#eef4ff"), sun(140, 42, 50, 0.7)],
    sky: { zenith: [0.5, 0.5, 0.52] },
    ground: { type: "shadow", color: [0.55, 0.55, 0.55], shadow: 0.72, fadeRadii: 2.6 },
    surfaces: { glass: true, bevel: 0.12 },
    finish: { toneMap: "neutral", bloom: 0.3 },
  },
  marketplace: {
    lights: [sun(-45, 42, 16, 2.9, "#fff0d8"), sun(118, 24, 24, 4.2, "#9fdcff"), sun(-135, 30, 24, 2.4, "#ffd2a0")],
    sky: { zenith: [0.36, 0.44, 0.62] },
    ground: { type: "shadow", color: [0.3, 0.4, 0.6], shadow: 0.8, fadeRadii: 2 },
    background: { type: "gradient", color: "#1d4fb8", bottom: "#6fd6f5" },
    surfaces: { glass: true, bevel: 0.2, gloss: 0.35, glowLight: 5 },
    finish: { toneMap: "neutral", saturation: 1.18, bloom: 0.5 },
  },
  daylight: {
    lights: [sun(-62, 48, 3, 3.1, "#fff3df")],
    sky: { zenith: [0.24, 0.4, 0.72], horizon: [0.62, 0.72, 0.85] },
    ground: { type: "solid", color: "#86ad5c", fadeRadii: 4.5 },
    background: { type: "gradient", color: "#a9d3f5", bottom: "#f2f8f0" },
    surfaces: { glass: true, bevel: 0.1, glowLight: 2 },
    finish: { toneMap: "neutral", bloom: 0.2 },
  },
  sunset: {
    lights: [sun(-68, 17, 5, 4.6, "#ffb26e"), sun(125, 25, 40, 0.9, "#c79bff")],
    sky: { zenith: [0.16, 0.17, 0.36], horizon: [0.62, 0.32, 0.3] },
    ground: { type: "solid", color: "#cfa58c", fadeRadii: 5 },
    background: { type: "gradient", color: "#f59a6b", bottom: "#6a4a7c" },
    surfaces: { glass: true, bevel: 0.15, gloss: 0.25, glowLight: 6 },
    finish: { toneMap: "soft", bloom: 0.5 },
  },
  night: {
    lights: [sun(-55, 45, 12, 0.75, "#b4c8ff"), sun(130, 28, 30, 1.3, "#7fa8ff")],
    sky: { zenith: [0.05, 0.065, 0.13] },
    ground: { type: "glossy", color: "#4a5068", roughness: 0.28, fadeRadii: 3.2 },
    background: { type: "gradient", color: "#070a18", bottom: "#131a33" },
    surfaces: { glass: true, bevel: 0.15, gloss: 0.2, glowLight: 12 },
    finish: { toneMap: "neutral", bloom: 0.9 },
  },
  clay: {
    lights: [sun(-58, 45, 20, 2.2, "#fff6ea")],
    sky: { zenith: [0.42, 0.45, 0.5] },
    ground: { type: "shadow", color: [0.45, 0.43, 0.41], shadow: 0.6, fadeRadii: 2.6 },
    background: { type: "gradient", color: "#6f747d", bottom: "#a3a5a8" },
    surfaces: { paint: "#dcc9b6", bevel: 0.18, glow: "none", pbr: false },
    finish: { toneMap: "soft", ambientOcclusion: 0.35 },
  },
  editor: { ...unlit, faceShading: { top: 1, bottom: 0.5, northSouth: 0.8, eastWest: 0.6 } },
  wiki: { ...unlit, faceShading: { top: 0.98, bottom: 0.5, northSouth: 0.8, eastWest: 0.608, anchor: "camera" } },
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
