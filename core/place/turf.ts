/** Blocks whose top runs a little way down their sides. */
import type { Block } from "./blocks.ts";
import {
  bankTexture,
  groundTexture,
  type Painter,
  type Palette,
  PALETTES,
  sceneryMaterial,
  speckled,
} from "./textures.ts";

export function turfBlock(
  turf: Palette,
  soil: Painter = speckled(PALETTES.dirt),
  rock = speckled(PALETTES.stone),
): Block {
  return { top: sceneryMaterial(groundTexture(speckled(turf))), side: sceneryMaterial(bankTexture(turf, soil, rock)) };
}

export const grassBlock = (): Block => turfBlock(PALETTES.grass);
export const snowBlock = (): Block => turfBlock(PALETTES.snow, speckled(PALETTES.stone));
