/** The pixel art of sets, painted by rule from short palettes. A palette runs from dark to light. */
import { storedOf } from "../look/color.ts";
import { clamp } from "../math/numbers.ts";
import type { SceneMaterial } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import { chanceAt, noiseAt, pickFrom } from "./noise.ts";

/** Along a block. */
export const TEXELS = 16;
/** A ground's texture spans several blocks, so that no pattern shows. */
const GROUND_SIDE = 8 * TEXELS;

export type Palette = readonly string[];
/** A texel's colour; undefined is a hole. */
export type Painter = (x: number, y: number) => string | undefined;

export const PALETTES = {
  grass: ["#579236", "#629d3a", "#6ea83f", "#7cb245", "#8dbe4f"],
  blades: ["#62b048", "#78c456", "#92d866", "#b0ea7c"],
  marram: ["#6f9a3c", "#8cb248", "#b4c860", "#dcdc88"],
  dirt: ["#5e4029", "#714d31", "#835b3a", "#966c46"],
  stone: ["#666a72", "#757981", "#84888f", "#95989d"],
  caveStone: ["#4c4d58", "#585a66", "#656773", "#737581"],
  moss: ["#3a4f38", "#42593c", "#4b6440"],
  sand: ["#e2c288", "#e9cc95", "#f0d6a3", "#f6e0b2"],
  wetSand: ["#b8a06e", "#c0aa78", "#c8b382"],
  shell: ["#f0dccc", "#f8ece0", "#fff8f0"],
  dune: ["#d39c58", "#dba864", "#e2b471", "#e9c081"],
  gold: ["#e8b864", "#eec270", "#f2cc7e", "#f6d68e"],
  redRock: ["#96482b", "#ad5a33", "#c4764a", "#b2623a", "#dba377", "#a04f2e"],
  snow: ["#cfdcec", "#dbe5f1", "#e4ecf5", "#edf2f8"],
  drift: ["#b8cce8", "#c8d8f0", "#d8e4f4", "#e8f0f8", "#f8fcff"],
  bark: ["#3f2c1b", "#513923", "#63472b", "#755636"],
  planks: ["#6a4528", "#7c5230", "#8e6038"],
  birch: ["#3a3732", "#c9c5b6", "#dcd9cc", "#e8e6dc"],
  palmBark: ["#6b4f2e", "#80613a", "#957548"],
  leaves: ["#2a6424", "#35772a", "#438b31", "#58a03a"],
  lightLeaves: ["#548a2a", "#679d31", "#7db03b", "#98c44b"],
  blossom: ["#dc6fa4", "#ec8fba", "#f6aecf", "#fdd0e3"],
  needles: ["#1b3f31", "#23503b", "#2d6145", "#397250"],
  cactus: ["#2f6b2f", "#3d8038", "#539645"],
  straw: ["#7a5a30", "#94713c", "#b08c4c"],
  lava: ["#6c1408", "#84200a", "#a42c0a", "#c8420c", "#f47818"],
  spring: ["#062c58", "#083c6c", "#0a4c7c", "#0c608c", "#1884ac"],
  lagoon: ["#1484ac", "#168ab0", "#1a92b6", "#209cbe", "#30b0cc"],
  sandstone: ["#c08c50", "#cc9a5a", "#d8a866", "#e2b674", "#ecc484"],
  clay: ["#6c2c20", "#7c3624", "#8c402a", "#9c4c30", "#ac5a38"],
  glaze: ["#0c6c84", "#12849c", "#20a4b4"],
  tiles: ["#c03838", "#d44840", "#e45c48"],
  skyRock: ["#7c78ac", "#8c88bc", "#a09ccc", "#b4b0dc"],
  slate: ["#585a68", "#626472", "#6e707e", "#7c7e8c"],
  basalt: ["#3c3e64", "#464a72", "#545882", "#646a94"],
  ivy: ["#2c5c3c", "#387044", "#4c8848"],
  amber: ["#e05818", "#ff9c30", "#ffe090"],
  crystal: ["#2a8fd0", "#4cc0ee", "#a4ecff"],
} satisfies Record<string, Palette>;

export function painted(width: number, height: number, painter: Painter): Picture {
  const pixels = new Uint8Array(width * height * 4), known = new Map<string, number[]>();
  for (let at = 0; at < width * height; at++) {
    const color = painter(at % width, Math.floor(at / width));
    if (!color) continue;
    if (!known.has(color)) known.set(color, [...storedOf(color, "srgb"), parseInt(color.slice(7) || "ff", 16)]);
    pixels.set(known.get(color)!, at * 4);
  }
  return { width, height, pixels };
}

export function sceneryMaterial(texture: Picture, fields: Partial<SceneMaterial> = {}): SceneMaterial {
  return { name: "(set)", texture, wrap: "repeat", mode: "default", doubleSided: false, scenery: true, ...fields };
}

/** Specks in small clumps, and those in broad patches. */
export const speckled = (palette: Palette): Painter => (x, y) => {
  const clumps = noiseAt(x / 2, y / 2, 3, GROUND_SIDE / 2), patches = noiseAt(x / 32, y / 32, 4, GROUND_SIDE / 32);
  return pickFrom(palette, 0.5 * chanceAt(x, y, 2) + 0.5 * clumps + 0.5 * patches - 0.25);
};

/** A net of light lines, as on a liquid. */
export const swirled = (palette: Palette): Painter => (x, y) => {
  const flow = 0.7 * noiseAt(x / 8, y / 8, 51, GROUND_SIDE / 8) + 0.3 * noiseAt(x / 2, y / 2, 52, GROUND_SIDE / 2);
  return pickFrom(palette, 1 - 4.2 * Math.abs(flow - 0.5));
};

/** Level bands of rock. */
export const banded = (palette: Palette): Painter => (x, y) =>
  pickFrom(
    palette,
    0.85 * chanceAt(0, Math.floor((y + 2 * noiseAt(x / 4, y / 8, 5, 8)) / 9), 6) + 0.15 * chanceAt(x, y, 7),
  );

/** Courses of bricks, each lit along its top, with moss or sand creeping over them. */
export const bricks = (
  palette: Palette,
  width: number,
  height: number,
  joint = "#2f3038",
  creeper: Palette = PALETTES.moss,
): Painter =>
(x, y) => {
  const course = Math.floor(y / height), along = (x + course % 2 * width / 2) % GROUND_SIDE;
  const damp = noiseAt(x / 16, y / 16, 8, GROUND_SIDE / 16) + 0.3 * chanceAt(x, y, 9);
  const isJoint = y % height === height - 1 || along % width === width - 1;
  if (damp > (isJoint ? 0.8 : 1.02)) return pickFrom(creeper, chanceAt(x, y, 10));
  if (isJoint) return joint;
  const edge = y % height === 0 || along % width === 0 ? 0.3 : 0;
  return pickFrom(palette, 0.5 * chanceAt(Math.floor(along / width), course, 11) + 0.35 * chanceAt(x, y, 12) + edge);
};

export const groundTexture = (painter: Painter): Picture => painted(GROUND_SIDE, GROUND_SIDE, painter);

/** The side of a column from its top down: a ragged fringe of turf, then soil, then rock. */
export function bankTexture(turf: Palette, soil: Painter, rock: Painter = soil): Picture {
  const fringe = speckled(turf);
  return painted(4 * TEXELS, 16 * TEXELS, (x, y) => {
    const ragged = 3 * chanceAt(x, 0, 13);
    return (y < 3.5 + ragged ? fringe : y < 2 * TEXELS + ragged ? soil : rock)(x, y);
  });
}

export const barkTexture = (palette: Palette): Picture =>
  painted(
    TEXELS,
    2 * TEXELS,
    (x, y) => pickFrom(palette, 0.75 * chanceAt(x, y + 3 * x >> 2, 14) + 0.25 * chanceAt(x, y, 15)),
  );

/** `gaps` is the share of it that is holes. */
export function leafTexture(palette: Palette, gaps: number): Picture {
  return painted(2 * TEXELS, 2 * TEXELS, (x, y) => {
    const leaf = 0.6 * noiseAt(x / 2, y / 2, 16, TEXELS) + 0.4 * chanceAt(x, y, 17);
    return chanceAt(x >> 1, y + (x >> 1) >> 1, 18) < gaps ? undefined : pickFrom(palette, 1.6 * leaf - 0.3);
  });
}

/** Blades that lean outwards and pale towards their tips. */
export function tuftTexture(palette: Palette, height: number, seed: number): Picture {
  const width = height + 4, texels = new Map<number, string>();
  for (let root = 1; root < width - 1; root++) {
    const out = (root + 0.5) / width - 0.5, isLong = (root + seed) % 2 === 0;
    const length = height * (1 - Math.abs(out)) * ((isLong ? 0.8 : 0.15) + 0.35 * chanceAt(root, 1, seed));
    for (let up = 0; up < Math.min(length, height); up++) {
      const x = clamp(Math.round(root + 0.6 * out * up ** 2 / height), 0, width - 1);
      texels.set((height - 1 - up) * width + x, pickFrom(palette, 0.15 + 0.8 * (up + 0.5) / height));
    }
  }
  return painted(width, height, (x, y) => texels.get(y * width + x));
}

/** From rows of letters, each of which is a key of `colors` or a hole. */
export const drawn = (rows: string[], colors: Record<string, string>): Picture =>
  painted(rows[0].length, rows.length, (x, y) => colors[rows[y][x]]);

/** A normal map of low, long waves. */
export function rippleMap(): Picture {
  const height = (x: number, y: number) =>
    noiseAt(x / 16, y / 16, 19, GROUND_SIDE / 16) + 0.4 * noiseAt(x / 4, y / 4, 20, GROUND_SIDE / 4);
  const pixels = Uint8Array.from({ length: GROUND_SIDE ** 2 * 4 }, (_, at) => {
    const x = (at >> 2) % GROUND_SIDE, y = Math.floor((at >> 2) / GROUND_SIDE), channel = at & 3;
    return channel > 1 ? 255 : 128 + 70 * (height(x + 1 - channel, y + channel) - height(x, y));
  });
  return { width: GROUND_SIDE, height: GROUND_SIDE, pixels };
}
