import type { LookInput } from "./look.ts";

const unlit = { gamma: "none", surfaces: { glow: "editor", pbr: false } } as const;

export const BUILT_IN_LOOKS = {
  studio: {
    lights: [{ type: "sun", anchor: "camera", yawDeg: -40, pitchDeg: 50, sizeDeg: 30, strength: 2 }],
    sky: { zenith: [0.5, 0.5, 0.5] },
    ground: { type: "shadow" },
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
