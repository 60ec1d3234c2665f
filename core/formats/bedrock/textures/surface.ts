/** From images and a material to a texture that looks as the game draws them. */
import { quoted } from "../../../input/wording.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import { missingPicture, stack } from "../../../model/textures/pictures.ts";
import type { Texture } from "../../../model/textures/texture.ts";
import type { SceneMaterial } from "../../../scene/document.ts";
import type { Picture } from "../../../scene/picture.ts";
import type { Image } from "./images.ts";
import type { Material } from "./materials.ts";

export interface Surface {
  /** From the bottom up. */
  images: Image[];
  material: Material;
  /** Red, green and blue, 0..1. */
  dye?: number[];
  /** A colour that is mixed in, by its alpha, all 0..1. */
  overlay?: number[];
  traits?: Partial<SceneMaterial>;
}

/** The game cuts out what has less. */
const CUT_ALPHA = 128;
/** The least alpha that a scene does not take for a hole. */
const FULL_GLOW_ALPHA = 3;

export function surfaceTexture(id: string, name: string, surface: Surface, uvSize: Vec2): Texture {
  const { images: [base, ...overlays], material: { alpha, emissive, doubleSided }, traits } = surface;
  const material: SceneMaterial = { name, texture: missingPicture(), wrap: "clamp", mode: "default", doubleSided };
  if (!base.picture) {
    const fault = `the texture ${quoted(base.path)} is missing or damaged: ${base.damage ?? "no pack has it"}`;
    return { id, name, material, uvSize, fault };
  }
  const layers = [drawn(base.picture, surface), ...overlays.flatMap(({ picture }) => picture ?? [])];
  material.texture = layers.length > 1 ? stack(layers) : layers[0];
  if (alpha === "additive") material.mode = "additive";
  else if (emissive && alpha === "blend") material.glow = 1;
  else if (emissive) material.mode = "emissive";
  return { id, name, material: { ...material, ...base.maps, ...traits }, uvSize };
}

function drawn(picture: Picture, { material, dye, overlay }: Surface): Picture {
  const { alpha: rule, emissive, dyed } = material, pixels = picture.pixels.slice();
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3], isBlank = alpha + pixels[at] + pixels[at + 1] + pixels[at + 2] === 0;
    for (let channel = 0; channel < 3; channel++) {
      let value = pixels[at + channel];
      if (dyed && dye) value *= 1 + (dye[channel] - 1) * alpha / 255;
      if (overlay && rule !== "additive") value += (255 * overlay[channel] - value) * overlay[3];
      pixels[at + channel] = Math.round(value);
    }
    if (rule === "blend" || rule === "additive") continue;
    const isHole = rule === "cutout" && (emissive ? isBlank : dyed ? alpha === 0 : alpha < CUT_ALPHA);
    pixels[at + 3] = isHole ? 0 : emissive ? Math.max(FULL_GLOW_ALPHA, alpha) : 255;
  }
  return { ...picture, pixels };
}
