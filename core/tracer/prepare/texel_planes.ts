/** Bakes a material's images into planes of one size, so that one lookup serves them all. */
import type { SceneMaterial } from "../../scene/document.ts";
import { isPaintedTexel, paintedPictures } from "../../scene/paint.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Chunk } from "../kernel_inputs.ts";
import { TexelSurveys } from "./texel_surveys.ts";

export interface TexelPlanes {
  width: number;
  height: number;
  /** Alpha is opacity, and a hole is 0 in all four bytes. */
  colors: Chunk;
  /** Absent where no texel has a glow of its own. */
  glow?: Chunk;
  pbr?: Chunk;
  surveys: TexelSurveys;
}

/** All that the planes depend on. Materials that differ in anything else share theirs. */
export interface Recipe extends Pick<SceneMaterial, "texture" | "glowMap" | "merMap" | "normalMap" | "heightMap"> {
  /** Every painted texel is opaque. */
  solid: boolean;
  /** How the texture's own alpha glows. */
  glowMode: SceneMaterial["mode"];
  merGlows: boolean;
  /** These win over `merMap`. */
  metal?: number;
  roughness?: number;
}

/** How many texels high the full range of a height map stands. */
const HEIGHT_SCALE = 1;
const RECIPES_A_TEXTURE = 8;

/** Keeps a texture's planes for as long as the texture itself is kept. */
export class PlaneCache {
  readonly #baked = new WeakMap<Picture, { recipe: Recipe; planes: TexelPlanes }[]>();

  get(recipe: Recipe): TexelPlanes {
    const baked = this.#baked.get(recipe.texture) ?? [];
    const fields = Object.keys(recipe) as (keyof Recipe)[];
    const known = baked.find((entry) => fields.every((field) => entry.recipe[field] === recipe[field]));
    if (known) return known.planes;
    const planes = bake(recipe);
    this.#baked.set(recipe.texture, [{ recipe, planes }, ...baked].slice(0, RECIPES_A_TEXTURE));
    return planes;
  }
}

const packBytes = (r: number, g: number, b: number, a: number) => r | g << 8 | b << 16 | a << 24;

function bake(recipe: Recipe): TexelPlanes {
  const { texture, glowMap, merMap, normalMap, heightMap } = recipe;
  const images = [texture, glowMap, merMap, normalMap, heightMap].filter((image) => !!image);
  const { width, height } = images.reduce((most, image) => image.pixels.length > most.pixels.length ? image : most);
  const fit = (image?: Picture) => image && resampled(image, width, height);
  const fitted = { ...recipe, texture: fit(texture)!, glowMap: fit(glowMap), merMap: fit(merMap) };
  const colors = bakeColors(fitted);
  const normals = fit(normalMap ?? (heightMap && normalsOfHeights(heightMap)));
  return {
    width,
    height,
    colors,
    glow: bakeGlow(fitted, colors),
    pbr: merMap || normals ? bakePbr(fitted, colors.length, normals) : undefined,
    surveys: new TexelSurveys(colors, width, height),
  };
}

function resampled(image: Picture, width: number, height: number): Picture {
  if (image.width === width && image.height === height) return image;
  const pixels = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    const row = Math.floor((y + 0.5) * image.height / height) * image.width;
    for (let x = 0; x < width; x++) {
      const from = (row + Math.floor((x + 0.5) * image.width / width)) * 4;
      for (let channel = 0; channel < 4; channel++) pixels[to++] = image.pixels[from + channel];
    }
  }
  return { width, height, pixels };
}

/** Each texel takes the first picture that paints it. */
function bakeColors(recipe: Recipe): Chunk {
  const colors = new Int32Array(recipe.texture.width * recipe.texture.height);
  for (const picture of paintedPictures(recipe)) {
    const { pixels } = picture;
    for (let texel = 0, at = 0; texel < colors.length; texel++, at += 4) {
      if (colors[texel] !== 0 || !isPaintedTexel(picture, texel)) continue;
      colors[texel] = packBytes(pixels[at], pixels[at + 1], pixels[at + 2], recipe.solid ? 255 : pixels[at + 3]);
    }
  }
  return colors;
}

function bakeGlow({ texture, glowMap, merMap, glowMode, merGlows }: Recipe, colors: Chunk): Chunk | undefined {
  const glows = glowMap?.pixels, mer = merGlows ? merMap?.pixels : undefined;
  if (glowMode === "default" && !glows && !mer) return undefined;
  const plane = new Int32Array(colors.length);
  let any = false;
  for (let texel = 0, at = 0; texel < colors.length; texel++, at += 4) {
    if (colors[texel] === 0) continue;
    const alpha = texture.pixels[at + 3];
    const own = glowMode === "emissive" ? 255 - alpha : glowMode === "additive" ? alpha : 0;
    const amount = Math.max(own, mer ? mer[at + 1] : 0);
    // Black in a glow texture is how an opaque one says "no glow".
    const mapped = glows && glows[at] + glows[at + 1] + glows[at + 2] > 0 ? glows[at + 3] : 0;
    if (mapped > amount) plane[texel] = packBytes(glows![at], glows![at + 1], glows![at + 2], mapped);
    else if (amount > 0) plane[texel] = colors[texel] & 0xffffff | amount << 24;
    any ||= plane[texel] !== 0;
  }
  return any ? plane : undefined;
}

function bakePbr({ merMap, metal, roughness }: Recipe, count: number, normals?: Picture): Chunk {
  const channel = (value: number | undefined, at: number) =>
    value === undefined ? merMap!.pixels[at] : Math.round(255 * value);
  const plane = new Int32Array(count);
  for (let texel = 0, at = 0; texel < count; texel++, at += 4) {
    const bumpy = normals && isPaintedTexel(normals, texel);
    const x = bumpy ? normals.pixels[at] : 128, y = bumpy ? normals.pixels[at + 1] : 128;
    plane[texel] = packBytes(channel(metal, at), channel(roughness, at + 2), x, y);
  }
  return plane;
}

function normalsOfHeights({ width, height, pixels }: Picture): Picture {
  const normals = new Uint8Array(pixels.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      // The atlas's empty space is no cliff.
      const beside = (inside: boolean, step: number) => pixels[inside && pixels[at + step + 3] > 0 ? at + step : at];
      const right = (beside(x > 0, -4) - beside(x < width - 1, 4)) * HEIGHT_SCALE / 510;
      const top = (beside(y < height - 1, width * 4) - beside(y > 0, -width * 4)) * HEIGHT_SCALE / 510;
      const scale = 127 / Math.hypot(right, top, 1);
      normals.set([128.5 + right * scale, 128.5 + top * scale, 255, 255], at);
    }
  }
  return { width, height, pixels: normals };
}
