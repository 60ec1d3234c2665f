/** Animated textures, which a block and a GeckoLib model describe as Java's `.mcmeta` does. */
import { InputError } from "../../../input/errors.ts";
import type { Fields } from "../../../input/fields.ts";
import type { Warn } from "../../../input/warnings.ts";
import { quoted } from "../../../input/wording.ts";
import { MAPS, type Texture } from "../../../model/textures/texture.ts";
import { animated } from "../../images/mcmeta.ts";

/** Its maps of the same size play along. */
export function withFrames(texture: Texture, animation: Fields, warn: Warn): Texture {
  const material = { ...texture.material }, { width, height } = material.texture;
  try {
    const { picture, flipbook } = animated(material.texture, animation);
    for (const name of MAPS) {
      const map = material[name];
      if (map?.width === width && map.height === height) material[name] = animated(map, animation).picture;
    }
    return { ...texture, material: { ...material, texture: picture }, flipbook };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`the texture ${quoted(texture.name)} is not animated: ${error.message}`);
    return texture;
  }
}
