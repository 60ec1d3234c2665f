/** What stands on the land. Each prop stands on its origin. */
import type { Vec3 } from "../math/vectors.ts";
import type { SceneNode } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import { allOver, type Block, box, crossed, lying, placed, post } from "./blocks.ts";
import {
  banded,
  bankTexture,
  barkTexture,
  drawn,
  groundTexture,
  leafTexture,
  painted,
  type Palette,
  PALETTES,
  sceneryMaterial,
  speckled,
  TEXELS,
  tuftTexture,
} from "./textures.ts";

export type Prop = SceneNode[];

export const plainBlock = (palette: Palette): Block => allOver(sceneryMaterial(groundTexture(speckled(palette))));
export const tint = (color: string, glow?: number): Block =>
  allOver(sceneryMaterial(painted(1, 1, () => color), { glow }));
export const wood = (palette: Palette) => allOver(sceneryMaterial(barkTexture(palette)));
/** Petals glow a little, or the green light from below would turn them to mud. */
export function foliage(palette: Palette, gaps = 0.14): Block {
  const glow = palette === PALETTES.blossom ? 0.2 : undefined;
  return allOver(sceneryMaterial(leafTexture(palette, gaps), { doubleSided: gaps > 0, thin: gaps > 0, glow }));
}
/** It lets light through, or its shaded side would be a dark blot on the ground. */
const plant = (texture: Picture) => crossed(sceneryMaterial(texture, { doubleSided: true, thin: true, wrap: "clamp" }));

/** Two boxes that make a square with its corners off. */
const tier = (width: number, bottom: number, top: number, block: Block) => [
  post(width, bottom, top, block, width - 2),
  post(width - 2, bottom + 0.01, top - 0.01, block, width),
];

/** A small, a tall and a spreading one. */
export function broadTrees(leafPalette: Palette, barkPalette: Palette, gaps?: number): Prop[] {
  const leaves = foliage(leafPalette, gaps), bark = wood(barkPalette);
  const crown = (
    y: number,
  ) => [...tier(5, y, y + 2, leaves), post(3, y + 2, y + 3, leaves), ...tier(3, y + 3, y + 4, leaves)];
  const spreading = [
    post(1, -1, 5, bark),
    box([0.5, 2, -0.5], [2.5, 3, 0.5], bark),
    box([1.5, 3, -0.5], [2.5, 4, 0.5], bark),
    placed([...tier(5, 4, 5, leaves), post(3, 5, 6, leaves)], [2, 0, 1]),
    placed([...tier(7, 5, 7, leaves), ...tier(5, 7, 8, leaves)], [-1, 0.02, 0]),
  ];
  return [[post(1, -1, 3, bark), ...crown(2)], [post(1, -1, 4, bark), ...crown(3)], spreading];
}

export function bushes(palette: Palette): Prop[] {
  const leaves = foliage(palette);
  return [[post(1, 0, 1, leaves)], [post(2, 0, 1, leaves, 1), box([-1, 0, 0.5], [0, 0.75, 1.25], leaves)]];
}

export function snowyFirs(): Prop[] {
  const { top } = plainBlock(PALETTES.snow), bark = wood(PALETTES.bark), needles = speckled(PALETTES.needles);
  const boughs = {
    top,
    side: sceneryMaterial(bankTexture(PALETTES.snow, needles)),
    bottom: plainBlock(PALETTES.needles).top,
  };
  return [[5, 3, 1], [5, 3, 3, 1], [7, 5, 5, 3, 1]].map((widths) => [
    post(1, -1, 1.5 * widths.length, bark),
    ...widths.flatMap((width, level) => {
      const y = 1.5 + 1.5 * level;
      return width > 3 ? tier(width, y, y + 1, boughs) : post(width, y - Number(width === 1) / 2, y + 1, boughs);
    }),
  ]);
}

/** Under snow, with lit windows on every side. Its walls glow a little, in place of a lamp that would cost time. */
export function cabin(): Prop {
  const logs = allOver(sceneryMaterial(groundTexture(banded(PALETTES.planks)), { glow: 0.5 })),
    shingles = { ...plainBlock(PALETTES.bark), top: plainBlock(PALETTES.snow).top };
  const lit = tint("#ffc050", 1);
  const roof = [0, 1, 2, 3].flatMap((step) => [
    post(6.02, 2.5 + 0.625 * step, 3.125 + 0.625 * step, logs, 4 - 1.125 * step),
    post(5.9, 2.6 + 0.625 * step, 3.25 + 0.625 * step, shingles, 5.5 - 1.375 * step),
  ]);
  const windows = [-1.75, 0, 1.75].map((x) => placed([post(0.875, 0.875, 1.875, lit, 4.1)], [x, 0, 0]));
  const chimney = placed([post(0.875, 3, 6, plainBlock(PALETTES.stone))], [1.75, 0, 0.5]);
  return [post(6, 0, 2.5, logs, 4), ...roof, ...windows, post(6.1, 0.875, 1.875, lit, 1.5), chimney];
}

export function palms(): Prop[] {
  const bark = wood(PALETTES.palmBark), leaves = foliage(PALETTES.leaves, 0);
  const frond = [[0, 0.125, 0.75], [0.75, 0.375, 1], [1.75, 0.125, 0.875], [2.5, -0.25, 0.625], [3, -0.625, 0.375]].map(
    ([out, y, width]) => box([out, y, -width / 2], [out + width, y + 0.375, width / 2], leaves),
  );
  return [4, 5, 6].map((height) => {
    const lean = (y: number) => Math.round(y * y / 5) / 4;
    const trunk = Array.from({ length: height }, (_, y) => placed([post(0.625, -0.25, 1, bark)], [lean(y), y, 0]));
    const crown = [0, 1, 2, 3, 4, 5, 6].map((at) =>
      placed(frond, [lean(height - 1), height - at % 2 * 0.4, 0], at * 51.4)
    );
    return [...trunk, ...crown];
  });
}

export function cacti(): Prop[] {
  const skin = wood(PALETTES.cactus);
  const arm = (
    y: number,
  ) => [
    box([0.25, y, -0.1875], [0.625, y + 0.375, 0.1875], skin),
    box([0.625, y, -0.1875], [1, y + 1.125, 0.1875], skin),
  ];
  return [
    [post(0.625, 0, 1.5, skin)],
    [post(0.625, 0, 2.5, skin), ...arm(0.875)],
    [post(0.625, 0, 3.25, skin), ...arm(1), placed(arm(1.625), [0, 0, 0], 180)],
  ];
}

export const tufts = (palette: Palette, heights: number[]): Prop[] =>
  heights.map((height, seed) => plant(tuftTexture(palette, height, seed)));

const FLOWER = [".pp..", "pccp.", "pccp.", ".pp..", "..s..", "..s.l", "l.sl.", ".ls.."];

export const WILD_FLOWERS: [string, string][] = [
  ["#ffd630", "#e8921c"],
  ["#e8402f", "#3a1d18"],
  ["#f7f4ea", "#f5c52c"],
  ["#6f8ff5", "#dfe6ff"],
];

/** Each has the colour of its petals, and of its heart. */
export const flowers = (colors: [string, string][]): Prop[] =>
  colors.map(([p, c]) => plant(drawn(FLOWER, { p, c, s: PALETTES.leaves[1], l: PALETTES.leaves[3] })));

export function pebbles(palette: Palette): Prop[] {
  const stone = plainBlock(palette);
  return [[post(0.1875, 0, 0.0625, stone, 0.125)], [
    post(0.25, 0, 0.125, stone),
    box([0.125, 0, 0], [0.25, 0.0625, 0.1875], stone),
  ]];
}

const STARFISH = ["..s..", "sssss", ".sss.", ".s.s."];

export function shells(): Prop[] {
  const star = sceneryMaterial(drawn(STARFISH, { s: "#f06a48" }), { wrap: "clamp" });
  return [[lying(star, 0.6)], [placed(pebbles(PALETTES.shell)[0], [0, 0, 0], 0, 0.6)], pebbles(PALETTES.wetSand)[0]];
}

export function boulders(palette: Palette): Prop[] {
  const stone = plainBlock(palette);
  return [[post(1, 0, 0.75, stone), box([0.5, 0, -0.25], [1, 0.375, 0.5], stone)]];
}

export function crystals(): Prop[] {
  const glowing = allOver(sceneryMaterial(barkTexture(PALETTES.crystal), { glow: 1 }));
  const spike = (x: number, z: number, height: number) =>
    placed([post(0.1875, 0, height, glowing)], [x, 0, z], 70 * height);
  return [[spike(0, 0, 0.875), spike(0.25, 0.125, 0.5), spike(-0.1875, 0.1875, 0.375)]];
}

/** A lantern on a post, with the middle of its flame at `flame`. */
export function torch([x, y, z]: Vec3): SceneNode {
  const iron = tint("#33302f");
  const fire = (colors: string[]) =>
    allOver(sceneryMaterial(painted(1, TEXELS, (_, row) => colors[Math.min(row, colors.length - 1)]), { glow: 1 }));
  const parts = [
    post(0.125, -y, -0.25, wood(PALETTES.bark)),
    post(0.25, -0.25, -0.125, iron),
    post(0.1875, -0.125, 0.0625, fire(["#ffb53c", "#ffe07a", "#fff6cf"])),
    box([-0.0625, 0.0625, -0.03125], [0.0625, 0.1875, 0.09375], fire(["#ff7a24", "#ff9a30"])),
  ];
  return placed(parts, [x, y, z]);
}
