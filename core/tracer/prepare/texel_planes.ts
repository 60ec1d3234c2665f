/** Bakes a material's images into planes of one size, so that one lookup serves them all. */
import type { Look, MaterialOverride } from "../../look/look.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import type { Picture } from "../../scene/picture.ts";

export interface TexelPlanes {
  width: number;
  height: number;
  /** Alpha is opacity, and a hole is 0 in all four bytes. */
  colors: Int32Array;
  glow?: Int32Array;
  finish?: Int32Array;
}

export interface BakeOptions extends MaterialOverride {
  glowSources: Look["surfaces"]["glow"];
  pbr: boolean;
}

/** The editor draws nothing up to this alpha. */
const MAX_HOLE_ALPHA = 2;
export const DEFAULT_ROUGHNESS = 0.35;
/** How many texels high the full range of a height map stands. */
const HEIGHT_SCALE = 1;

const cache = new WeakMap<SceneMaterial, { key: string; planes: TexelPlanes }>();

export function texelPlanes(material: SceneMaterial, options: BakeOptions): TexelPlanes {
  const key = JSON.stringify(options);
  if (cache.get(material)?.key !== key) cache.set(material, { key, planes: bake(material, options) });
  return cache.get(material)!.planes;
}

const packBytes = (r: number, g: number, b: number, a: number) => r | g << 8 | b << 16 | a << 24;

function bake(material: SceneMaterial, options: BakeOptions): TexelPlanes {
  const maps = options.pbr ? material : {} as Partial<SceneMaterial>;
  const glowMap = options.glowSources === "all" ? material.glowMap : undefined;
  const images = [material.texture, glowMap, maps.merMap, maps.normalMap, maps.heightMap].filter((image) => !!image);
  const { width, height } = images.reduce((most, image) => image.pixels.length > most.pixels.length ? image : most);
  const fit = (image?: Picture) => image && resample(image, width, height);
  const texture = fit(material.texture)!;
  const glows = fit(glowMap);
  const mer = fit(maps.merMap);

  const colors = new Int32Array(width * height);
  const solid = material.mode === "emissive";
  for (let texel = 0, at = 0; texel < colors.length; texel++, at += 4) {
    // Glow textures often paint where the main texture is empty.
    const source = texture[at + 3] > MAX_HOLE_ALPHA || !glows ? texture : glows;
    if (source[at + 3] <= MAX_HOLE_ALPHA) continue;
    colors[texel] = packBytes(source[at], source[at + 1], source[at + 2], solid ? 255 : source[at + 3]);
  }
  const bumps = maps.normalMap ?? (maps.heightMap && normalsOfHeights(maps.heightMap));
  return {
    width,
    height,
    colors,
    glow: bakeGlow(material, options, colors, texture, glows, mer),
    finish: mer || bumps ? bakeFinish(material, options, colors.length, mer, fit(bumps)) : undefined,
  };
}

function resample({ width: fromWidth, height: fromHeight, pixels }: Picture, width: number, height: number) {
  if (fromWidth === width && fromHeight === height) return pixels;
  const resampled = new Uint8Array(width * height * 4);
  for (let y = 0, to = 0; y < height; y++) {
    const row = Math.floor((y + 0.5) * fromHeight / height) * fromWidth;
    for (let x = 0; x < width; x++) {
      const from = (row + Math.floor((x + 0.5) * fromWidth / width)) * 4;
      for (let channel = 0; channel < 4; channel++) resampled[to++] = pixels[from + channel];
    }
  }
  return resampled;
}

function bakeGlow(
  material: SceneMaterial,
  { glowSources, glow: override }: BakeOptions,
  colors: Int32Array,
  texture: Uint8Array,
  glows?: Uint8Array,
  mer?: Uint8Array,
): Int32Array | undefined {
  const mode = glowSources === "none" ? "default" : material.mode;
  const whole = glowSources === "all" ? 255 * (material.glow ?? 0) : 0;
  if (override === 0 || (mode === "default" && !whole && !glows && !mer && !override)) return undefined;
  const scale = Math.min(override ?? 1, 1);
  const plane = new Int32Array(colors.length);
  const set = (texel: number, rgb: number, amount: number) =>
    plane[texel] = rgb & 0xffffff | Math.round(amount * scale) << 24;
  let any = false;
  for (let texel = 0, at = 0; texel < colors.length; texel++, at += 4) {
    if (colors[texel] === 0) continue;
    const own = mode === "emissive" ? 255 - texture[at + 3] : mode === "additive" ? texture[at + 3] : 0;
    const amount = Math.max(own, whole, mer && glowSources === "all" ? mer[at + 1] : 0);
    // Black in a glow texture is how an opaque one says "no glow".
    const mapped = glows && glows[at] + glows[at + 1] + glows[at + 2] > 0 ? glows[at + 3] : 0;
    if (mapped > amount) set(texel, packBytes(glows![at], glows![at + 1], glows![at + 2], 0), mapped);
    else if (amount > 0) set(texel, colors[texel], amount);
    any ||= plane[texel] !== 0;
  }
  if (!any && override) colors.forEach((color, texel) => color !== 0 && set(texel, color, 255));
  return any || override ? plane : undefined;
}

function bakeFinish(
  material: SceneMaterial,
  override: MaterialOverride,
  count: number,
  mer?: Uint8Array,
  normals?: Uint8Array,
): Int32Array {
  const metal = Math.round(255 * (override.metal ?? material.metal ?? 0));
  const roughness = Math.round(255 * (override.roughness ?? material.roughness ?? 1));
  const plane = new Int32Array(count);
  for (let texel = 0, at = 0; texel < count; texel++, at += 4) {
    const bumpy = normals && normals[at + 3] > MAX_HOLE_ALPHA;
    plane[texel] = packBytes(
      mer && override.metal === undefined ? mer[at] : metal,
      mer && override.roughness === undefined ? mer[at + 2] : roughness,
      bumpy ? normals[at] : 128,
      bumpy ? normals[at + 1] : 128,
    );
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
