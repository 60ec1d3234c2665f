import type { LookInput } from "./look.ts";

const unlit = { gamma: "none", surfaces: { glow: "editor", pbr: false } } as const;

/** A sun that turns with the camera: yaw 0 is behind the viewer, and -90 on their left. */
const sun = (yawDeg: number, pitchDeg: number, sizeDeg: number, strength: number, color = "#ffffff") =>
  ({ type: "sun", anchor: "camera", yawDeg, pitchDeg, sizeDeg, strength, color }) as const;

/** In each look the key light comes first. */
export const BUILT_IN_LOOKS = {
  studio: {
    lights: [sun(-48, 54, 22, 2.6, "#fffaf2"), sun(35, 12, 60, 0.5, "#eef4ff"), sun(130, 28, 40, 1)],
    sky: { zenith: [0.4, 0.4, 0.42] },
    ground: { type: "shadow", color: [0.42, 0.42, 0.42], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.2 },
    surfaces: { glass: true, bevel: 0.12 },
    finish: { toneMap: "neutral", bloom: 0.3 },
  },
  marketplace: {
    lights: [sun(-45, 42, 14, 3.3, "#fff0d8"), sun(112, 24, 24, 4.5, "#b5e6ff"), sun(-130, 30, 24, 3, "#ffd9ae")],
    sky: { zenith: [0.34, 0.4, 0.55] },
    ground: { type: "shadow", color: [0.3, 0.38, 0.5], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2 },
    background: { type: "radial", color: "#a6f1ff", edge: "#1660d8" },
    surfaces: { glass: true, bevel: 0.2, gloss: 0.25, glowLight: 5 },
    finish: { toneMap: "neutral", saturation: 1.2, bloom: 0.4 },
  },
  daylight: {
    lights: [sun(-60, 46, 2.5, 3.5, "#fff4e2")],
    sky: { zenith: [0.26, 0.38, 0.68], horizon: [0.6, 0.68, 0.86] },
    ground: { type: "solid", color: "#93ab6c", fadeRadii: 4.2 },
    background: { type: "gradient", color: "#b9defb", bottom: "#fbfbe4" },
    surfaces: { glass: true, bevel: 0.1, glowLight: 2 },
    finish: { toneMap: "neutral", saturation: 1.05, bloom: 0.2 },
  },
  sunset: {
    lights: [sun(-70, 21, 4, 5.4, "#ffcd96"), sun(120, 25, 40, 1, "#c9b0ff")],
    sky: { zenith: [0.15, 0.19, 0.44], horizon: [0.42, 0.3, 0.4] },
    ground: { type: "solid", color: "#9c8579", fadeRadii: 4.4 },
    background: { type: "gradient", color: "#ffbe86", bottom: "#b0587e" },
    surfaces: { glass: true, bevel: 0.15, glowLight: 6 },
    finish: { toneMap: "neutral", saturation: 1.05, bloom: 0.5 },
  },
  night: {
    lights: [sun(-55, 42, 10, 1.9, "#ccd9ff"), sun(112, 25, 30, 3.6, "#86b0ff")],
    sky: { zenith: [0.05, 0.065, 0.13] },
    ground: { type: "glossy", color: "#2d3245", roughness: 0.22, fadeRadii: 2.6 },
    background: { type: "radial", color: "#232f5c", edge: "#060814" },
    surfaces: { glass: true, bevel: 0.15, glowLight: 16 },
    finish: { toneMap: "neutral", bloom: 0.9 },
  },
  clay: {
    lights: [sun(-62, 44, 16, 3.1, "#fff4e6"), sun(125, 25, 40, 0.9, "#dfeaff")],
    sky: { zenith: [0.24, 0.27, 0.33] },
    ground: { type: "shadow", color: [0.2, 0.2, 0.21], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.4 },
    background: { type: "radial", color: "#7d828c", edge: "#3c3f47" },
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
