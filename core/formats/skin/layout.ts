/** What the pixels of a skin or a cape say about how it is worn. */
import { InputError } from "../../input/errors.ts";
import type { Vec2 } from "../../math/vectors.ts";
import type { Arms } from "../../model/textures/dressing.ts";
import type { Picture } from "../../scene/picture.ts";

const SKIN_WIDTH = 64;
/** The game's own, OptiFine's, and one that is cut down to its net. */
const CAPE_SIZES: Vec2[] = [[64, 32], [46, 22], [22, 17]];

/** 64 x 64, or the old 64 x 32, whatever its resolution. Throws an `InputError` for any other picture. */
export function skinUvSize({ width, height }: Picture): Vec2 {
  if (width % SKIN_WIDTH === 0 && (height === width || 2 * height === width)) {
    return [SKIN_WIDTH, SKIN_WIDTH * height / width];
  }
  throw new InputError(`not a player skin: it is ${width} x ${height}, and a skin is 64 x 64, 64 x 32 or a multiple`);
}

/** Of an animated cape, whose frames are stacked, the first shows. */
export function capeUvSize({ width, height }: Picture): Vec2 {
  const size = CAPE_SIZES.find(([across, down]) => width % across === 0 && height % (down * width / across) === 0);
  if (size) return [size[0], size[0] * height / width];
  throw new InputError(`not a cape: it is ${width} x ${height}, and a cape is 64 x 32, 46 x 22, 22 x 17 or a multiple`);
}

/** The texels of a rectangle in the units of a 64-wide skin, as RGBA. */
function texelsIn({ width, pixels }: Picture, left: number, top: number, right: number, bottom: number): Uint8Array[] {
  const scale = width / SKIN_WIDTH, texels: Uint8Array[] = [];
  for (let v = top; v < bottom; v++) {
    for (let u = left; u < right; u++) {
      const at = 4 * scale * (v * width + u);
      texels.push(pixels.subarray(at, at + 4));
    }
  }
  return texels;
}

const isClear = (texel: Uint8Array): boolean => texel[3] < 128;

/** A slim arm's net is two texels narrower. What it leaves is clear, or else has the colour of the unused corner. */
export function armsOf(skin: Picture): Arms {
  if (skin.height < skin.width) return "wide";
  const spare = [...texelsIn(skin, 54, 20, 56, 32), ...texelsIn(skin, 46, 52, 48, 64)];
  const isBackdrop = (texel: Uint8Array) => texel.every((value, channel) => value === skin.pixels[channel]);
  const isMostlyClear = 2 * spare.filter(isClear).length > spare.length;
  return isMostlyClear || spare.every(isBackdrop) && !texelsIn(skin, 52, 20, 54, 32).some(isBackdrop) ? "slim" : "wide";
}

/** A skin that was saved on a solid backdrop has none: it would be a box around the player. */
export function hasOuterLayer(skin: Picture): boolean {
  return texelsIn(skin, 32, 0, 64, 32).some(isClear);
}

/** Java Edition draws the inner layer solid. HD skins are for other programs, which keep its holes. */
export function withSolidInnerLayer(skin: Picture): Picture {
  if (skin.width !== SKIN_WIDTH) return skin;
  const solid = { ...skin, pixels: skin.pixels.slice() };
  const nets = [[0, 0, 32, 16], [0, 16, 64, 32], ...skin.height === skin.width ? [[16, 48, 48, 64]] : []];
  for (const [left, top, right, bottom] of nets) {
    for (const texel of texelsIn(solid, left, top, right, bottom)) texel[3] = 255;
  }
  return solid;
}
