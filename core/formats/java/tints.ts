/** The colours that the game multiplies textures by. They are numbers, 0xRRGGBB. */
import { type Fields, list, number, text } from "../../input/fields.ts";
import { clampShare } from "../../math/numbers.ts";
import { channelsOf } from "../../math/srgb.ts";
import type { Picture } from "../../scene/picture.ts";
import type { State } from "../pack.ts";
import { GAME, namespaceOf, pathOf } from "./resources.ts";

/** A colour, or one that depends on the texture that it is for. */
export type Tint = number | ((picture: Picture) => number);
/** By a face's `tintindex`, or an item's layer. */
export type Tints = (index: number) => Tint;

export const WHITE = 0xffffff;
/** In a mild, wet biome, which is the one that the game's grass items show. */
const GRASS = 0x7cbd6b, FOLIAGE = 0x5bab46, DRY_FOLIAGE = 0xa37146, WATER = 0x3f76e4;
const ITEM_FOLIAGE = 0x48b518;
/** How far apart the channels of a texel that is meant to be tinted may be. */
const GREY_SPREAD = 12;

const GAME_TINTS: [RegExp, number][] = [
  [/^(grass_block|(short_|tall_)?grass|(large_|potted_)?fern|bush|sugar_cane|pink_petals|wildflowers)$/, GRASS],
  [/^((oak|jungle|acacia|dark_oak|mangrove)_leaves|vine)$/, FOLIAGE],
  [/^birch_leaves$/, 0x80a755],
  [/^spruce_leaves$/, 0x619961],
  [/^lily_pad$/, 0x208030],
  [/^leaf_litter$/, DRY_FOLIAGE],
  [/^(water_)?cauldron$/, WATER],
  [/^attached_\w+_stem$/, 0xe0c71c],
  [/^leather_\w+$/, 0xa06540],
  [/^(\w+_)?potion$|^tipped_arrow$/, 0x385dc6],
];

const LIKELY_TINTS: [RegExp, number][] = [
  [/leaves|leaf|vine|hedge|ivy/, FOLIAGE],
  [/grass|fern|bush|sprout|clover|shrub|reed|lily/, GRASS],
  [/water|cauldron|sink/, WATER],
];

/**
 * For a block, or an item from before item definitions, whose colours are in code. The game's are known. A mod's are
 * told by name, and only for a texture that is grey. Only a block has a `state`.
 */
export function tintsInCode(id: string, state?: State): Tints {
  const name = pathOf(id);
  const named = (table: [RegExp, number][]) => {
    const color = table.find(([names]) => names.test(name))?.[1] ?? WHITE;
    return color === FOLIAGE && !state ? ITEM_FOLIAGE : color;
  };
  if (namespaceOf(id) !== GAME) {
    const likely = named(LIKELY_TINTS);
    return () => likely === WHITE ? WHITE : (picture) => isGrey(picture) ? likely : WHITE;
  }
  // The item of sugar cane is painted green.
  if (name === "sugar_cane" && !state) return () => WHITE;
  const age = number(state?.age), power = number(state?.power) / 15;
  const color = /^(melon|pumpkin)_stem$/.test(name)
    ? packed([32 * age, 255 - 8 * age, 4 * age].map((level) => level / 255))
    : name === "redstone_wire"
    ? packed([0.6 * power + (power > 0 ? 0.4 : 0.3), 0.7 * power ** 2 - 0.5, 0])
    : named(GAME_TINTS);
  const tintedIndex = /^(pink_petals|wildflowers)$/.test(name) ? 1 : 0;
  return (index) => index === tintedIndex ? color : WHITE;
}

/** From an item definition: the colour of an item with no components. */
export function definedTint(source: Fields): number {
  if (pathOf(text(source.type)) === "grass") return GRASS;
  return colorOf(source.value ?? source.default);
}

/** A number, three shares, or hexadecimal text. Alpha is dropped. */
export function colorOf(value: unknown): number {
  if (Array.isArray(value)) return packed(list(value).map((share) => number(share)));
  return (typeof value === "string" ? parseInt(value.replace(/^#|^0x/, ""), 16) : number(value, WHITE)) & WHITE;
}

function packed(shares: number[]): number {
  return shares.slice(0, 3).reduce((color, share) => color << 8 | Math.round(255 * clampShare(share)), 0);
}

function isGrey({ pixels }: Picture): boolean {
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, green, blue, alpha] = [pixels[at], pixels[at + 1], pixels[at + 2], pixels[at + 3]];
    if (alpha > 0 && Math.max(red, green, blue) - Math.min(red, green, blue) > GREY_SPREAD) return false;
  }
  return true;
}

export function tinted(picture: Picture, color: number): Picture {
  if (color === WHITE) return picture;
  const factors = [...channelsOf(color), 255];
  return { ...picture, pixels: picture.pixels.map((value, at) => Math.round(value * factors[at % 4] / 255)) };
}
