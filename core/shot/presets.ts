/** Shots for the pictures that people are asked for most. Lay one over a shot with `overrideShot`. */
import type { Shot } from "./shot.ts";

export const PRESETS = {
  icon: {
    label: "Inventory icon",
    // The view is for models that have no GUI display transform.
    shot: {
      size: [128, 128],
      view: { from: "wiki", margin: 0.02 },
      look: { base: "wiki", faceShading: { inventory: true } },
      display: "gui",
    },
  },
  wiki: {
    label: "Wiki render",
    shot: { size: [300, 300], view: { from: "wiki", margin: 0 }, look: "wiki" },
  },
  "key-art": {
    label: "Marketplace key art",
    shot: { size: [1920, 1080], look: "marketplace" },
  },
  thumbnail: {
    label: "Store thumbnail",
    shot: { size: [800, 450], look: "marketplace", output: { format: "jpeg" } },
  },
} satisfies Record<string, { label: string; shot: Shot }>;

export type PresetName = keyof typeof PRESETS;
