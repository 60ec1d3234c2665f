/** What the crypt is built of and hung with. Each piece faces +z. */
import type { SceneNode } from "../scene/document.ts";
import { allOver, type Block, box, placed, post, upright } from "./blocks.ts";
import { chanceAt, pickFrom } from "./noise.ts";
import { type Prop, tint } from "./props.ts";
import { bricks, drawn, groundTexture, painted, type Palette, PALETTES, sceneryMaterial } from "./textures.ts";

const masonry = (palette: Palette, width: number, height: number) =>
  sceneryMaterial(groundTexture(bricks(palette, width, height, "#3c3e50", PALETTES.moss)));

export const cryptPaving = (): Block => ({
  top: masonry(PALETTES.slate, 8, 8),
  side: masonry(PALETTES.slate, 16, 8),
});

export type CryptStone = Record<"wall" | "trim" | "paving", Block>;

export const cryptStone = (): CryptStone => ({
  wall: allOver(masonry(PALETTES.caveStone, 16, 8)),
  trim: allOver(masonry(PALETTES.stone, 16, 16)),
  paving: cryptPaving(),
});

/** What the walls stand on, under the water. */
export const BED = -2;
/** Where an arch starts to lean in, and the height of each of its courses. */
const SPRING = 4.5, COURSE = 0.5;

/** A wall that reaches `reach` to each side, with a pointed arch in it. Its face is at z = 0. */
export function archway(half: number, reach: number, height: number, { wall, trim }: CryptStone): Prop {
  const rise = Math.round(0.9 * half / COURSE), top = SPRING + rise * COURSE;
  const side = [
    box([half + 0.5, BED, -1], [reach, top, 0], wall),
    box([half, BED, -1.25], [half + 0.875, SPRING, 0.25], trim),
    box([half - 0.25, BED, -1.5], [half + 1.125, 0.75, 0.5], trim),
    box([half - 0.25, SPRING - 0.5, -1.5], [half + 1.125, SPRING + 0.01, 0.5], trim),
    ...Array.from({ length: rise }, (_, course) => {
      const open = (at: number) => Math.round(4 * half * (1 - (at / rise) ** 2.2)) / 4, y = SPRING + course * COURSE;
      const outer = open(Math.max(course - 1, 0)) + 0.75;
      return [
        box([open(course + 0.5), y, -1.25], [outer, y + COURSE, 0.25], trim),
        box([outer - 0.25, y, -0.99], [half + 0.51, y + COURSE, -0.01], wall),
      ];
    }).flat(),
  ];
  return [...side, placed([placed(side, [0, 0, 1])], [0, 0, 0], 180), box([-reach, top, -1], [reach, height, 0], wall)];
}

const BANNER = [
  "gggggggggg",
  "rrrrrrrrrr",
  "grrrrrrrrg",
  "grrrrrrrrg",
  "grgrggrgrg",
  "grgrggrgrg",
  "grggggggrg",
  "grggggggrg",
  "grrrrrrrrg",
  ...Array<string>(2).fill("gddddddddg"),
  "gdddggdddg",
  "gddggggddg",
  "gdddggdddg",
  ...Array<string>(5).fill("gddddddddg"),
  "gdddggdddg",
  "gddg..gddg",
  "gdg....gdg",
  "gg......gg",
];

/** It is 1 wide, and hangs from its origin. */
export function banner(): Prop {
  const cloth = drawn(BANNER, { g: "#f0b030", r: "#b81c30", d: "#98142c" }), length = cloth.height / cloth.width;
  return [
    upright(sceneryMaterial(cloth, { wrap: "clamp", glow: 0.25 }), 1, -length, 0),
    box([-0.6, 0, -0.06], [0.6, 0.08, 0.06], tint("#33302f")),
  ];
}

/** Its origin is in its flame. */
export function chainedLantern(chain: number): Prop {
  const iron = tint("#201c24");
  return [
    post(0.5, -0.3, 0.3, tint("#ffd060", 1)),
    post(0.7, -0.42, -0.3, iron),
    post(0.7, 0.3, 0.42, iron),
    post(0.35, 0.42, 0.6, iron),
    post(0.1, 0.6, chain, iron),
  ];
}

/** Strands that hang from its origin, the longest on its `side`. */
export function ivy(width: number, length: number, side: number): SceneNode {
  const across = Math.round(8 * width), down = 8 * length;
  const picture = painted(across, down, (x, y) => {
    const share = side > 0 ? x / across : 1 - x / across, strand = x >> 1;
    const isLeaf = y < down * (0.35 + 0.65 * share) * chanceAt(strand, side + 2, 61) ** 0.6 &&
      chanceAt(x, y, 62) < 0.75;
    return isLeaf ? pickFrom(PALETTES.ivy, chanceAt(x, y, 63)) : undefined;
  });
  return upright(sceneryMaterial(picture, { wrap: "clamp", doubleSided: true, glow: 0.2 }), width, -length, 0);
}

const WINDOW_TEXELS = 48;

/** A tall window of glowing panes, 1 high, which stands on its origin. */
export function roseWindow(glow: Palette): SceneNode {
  const half = WINDOW_TEXELS / 2;
  const picture = painted(WINDOW_TEXELS, WINDOW_TEXELS, (x, y) => {
    const across = x + 0.5 - half, out = Math.hypot(across, Math.min(y + 0.5 - half, 0));
    const isLead = Math.abs(out - 0.6 * half) < 0.6 ||
      (y < half ? Math.abs(Math.sin(4 * Math.atan2(y - half, across))) * out < 2.4 : y % 12 === 0);
    return out > half ? undefined : isLead ? "#1c2030" : glow[out < 0.6 * half ? 2 : 1];
  });
  return upright(sceneryMaterial(picture, { wrap: "clamp", glow: 1 }), 1, 0, 1);
}
