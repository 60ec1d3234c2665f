/** A texture as a model has it: a material with a name, and perhaps frames. */
import type { Named } from "../../input/names.ts";
import type { Vec2 } from "../../math/vectors.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import type { Picture } from "../../scene/picture.ts";

/** An image whose frames are stacked from top to bottom. */
export interface Flipbook {
  frames: number;
  /** The frame of each step of one cycle. */
  order: number[];
  stepsPerSecond: number;
}

export interface Texture extends Named {
  /** Shapes name their texture by having this very object. */
  material: SceneMaterial;
  /** The width and height of one frame in the units of the format's UVs. */
  uvSize: Vec2;
  flipbook?: Flipbook;
  /** As a variant, what it shows in place of each drawn texture, where the file says which layer it belongs to. */
  replaces?: Map<Texture, Texture>;
  /** Why it shows a placeholder. It becomes a warning once the texture is drawn. */
  fault?: string;
}

/** Cut out, seen from both sides, and with UVs from 0 to 1, but for `fields`. */
export function plainTexture(name: string, picture: Picture, fields: Partial<SceneMaterial> = {}): Texture {
  const material: SceneMaterial = { name, texture: picture, wrap: "clamp", mode: "default", doubleSided: true };
  return { id: name, name, material: { ...material, ...fields }, uvSize: [1, 1] };
}

/** The pictures of a material, apart from its colours. */
export const MAPS = ["glowMap", "merMap", "normalMap", "heightMap"] as const;

/** What a part changes about how its textures take light. */
export type Lighting = Pick<SceneMaterial, "glow" | "shade">;

export const FULL_LIGHT = 15;

/** From the game's `light_emission` and `shade`. Undefined where they change nothing. */
export function gameLighting(light: number, isShaded: boolean): Lighting | undefined {
  const glow = Math.round(light) > 0 ? Math.min(1, Math.round(light) / FULL_LIGHT) : undefined;
  return glow || !isShaded ? { glow, shade: isShaded ? undefined : false } : undefined;
}

/** A time that is a whole number of steps, but for rounding, has reached that step. */
const ROUNDING = 1e-9;

export function frameAt({ flipbook }: Texture, seconds: number): number {
  if (!flipbook) return 0;
  const { order, stepsPerSecond } = flipbook;
  return order[Math.floor(Math.max(0, seconds) * stepsPerSecond + ROUNDING) % order.length];
}

/** From the format's UV units to a place in the whole image, in its first frame. */
export function imageUv({ uvSize: [width, height], flipbook }: Texture, u: number, v: number): Vec2 {
  return [u / width, v / height / (flipbook?.frames ?? 1)];
}
