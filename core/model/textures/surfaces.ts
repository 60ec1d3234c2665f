/** Materials that are factors times maps, as in glTF and MTL, baked into the pictures of a scene's material. */
import { limitCounter } from "../../input/limits.ts";
import { clampShare } from "../../math/numbers.ts";
import { decodeSrgb, encodeSrgb } from "../../math/srgb.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import { isPaintedTexel } from "../../scene/paint.ts";
import type { Picture } from "../../scene/picture.ts";
import { solidPicture } from "./pictures.ts";

/** One channel of a map, times a factor; the factor alone where there is no map. */
export interface Amount {
  factor: number;
  map?: Picture;
  channel?: number;
}

/** Factors are linear light, and maps of colour are sRGB. */
export interface Surface {
  color: Vec3;
  colorMap?: Picture;
  opacity: Amount;
  /** What is less opaque than this is a hole, and the rest is solid. Without it, opacity blends. */
  cutoff?: number;
  metal: Amount;
  roughness: Amount;
  emission: Vec3;
  emissionMap?: Picture;
  normalMap?: Picture;
  normalScale?: number;
}

export type BakedSurface = Pick<SceneMaterial, "texture" | "glowMap" | "merMap" | "normalMap" | "metal" | "roughness">;

/** What stands in for a material that a file does not give: grey, unless vertices have the colours. */
export const plainSurface = (hasVertexColors: boolean): Surface => ({
  color: hasVertexColors ? [1, 1, 1] : [0.6, 0.6, 0.6],
  opacity: { factor: 1 },
  metal: { factor: 0 },
  roughness: { factor: 1 },
  emission: [0, 0, 0],
});

/** A channel of a baked picture: `table` has its byte for each byte of one channel of `map`. */
interface Source {
  map: Picture;
  channel: number;
  table: Uint8ClampedArray;
}

/** Bakes the materials of one model. Those that come to the same picture share it. */
export class SurfaceBaker {
  readonly #white = solidPicture([255, 255, 255, 255]);
  readonly #numbers = new Map<Picture, number>();
  readonly #baked = new Map<string, Picture>();
  readonly #countPixels = limitCounter("bakedPixels", "pixels in its materials");

  bake(surface: Surface): BakedSurface {
    const { color, colorMap, opacity, cutoff, metal, roughness, normalMap, normalScale = 1 } = surface;
    const alpha = this.#amount(opacity, (value) => cutoff === undefined ? value : Number(value >= cutoff));
    const texture = this.#combine([...this.#tinted(color, colorMap), alpha]);
    const baked: BakedSurface = { texture, glowMap: this.#glow(surface, texture) };
    if (normalMap) {
      const scaled = (channel: number) =>
        this.#source(normalMap, channel, (value) => 0.5 + (value - 0.5) * normalScale);
      baked.normalMap = this.#combine([scaled(0), scaled(1), this.#source(normalMap, 2), this.#amount({ factor: 1 })]);
    }
    if (metal.map || roughness.map) {
      baked.merMap = this.#combine([metal, { factor: 0 }, roughness, { factor: 1 }].map((it) => this.#amount(it)));
    } else if (metal.factor > 0 || roughness.factor < 1) {
      // A wholly rough non-metal stays matt, like the texture of a project that it may have been exported from.
      [baked.metal, baked.roughness] = [clampShare(metal.factor), clampShare(roughness.factor)];
    }
    return baked;
  }

  #source(map: Picture = this.#white, channel: number, change = (value: number) => value): Source {
    return { map, channel, table: new Uint8ClampedArray(256).map((_, byte) => 255 * change(byte / 255)) };
  }

  #amount({ factor, map, channel = 0 }: Amount, then = (value: number) => value): Source {
    return this.#source(map, channel, (value) => then(value * factor));
  }

  #tinted(tint: Vec3, map?: Picture): Source[] {
    return tint.map((factor, channel) =>
      this.#source(map, channel, (value) => encodeSrgb(clampShare(decodeSrgb(value) * factor)))
    );
  }

  /** At the size of its largest source. A map that comes out unchanged is not copied. */
  #combine(sources: Source[]): Picture {
    const key = sources.map(({ map, channel, table }) => `${this.#numberOf(map)} ${channel} ${table}`).join();
    if (this.#baked.has(key)) return this.#baked.get(key)!;
    const largest = sources.map(({ map }) => map).reduce((a, b) => b.pixels.length > a.pixels.length ? b : a);
    const { width, height } = largest;
    this.#countPixels(width * height);
    const pixels = new Uint8Array(4 * width * height);
    let isChanged = false;
    sources.forEach(({ map, channel, table }, target) => {
      const columns = Uint32Array.from({ length: width }, (_, x) => (x + 0.5) * map.width / width);
      for (let y = 0, at = target; y < height; y++) {
        const row = Math.floor((y + 0.5) * map.height / height) * map.width;
        for (let x = 0; x < width; x++, at += 4) {
          pixels[at] = table[map.pixels[4 * (row + columns[x]) + channel]];
          isChanged ||= pixels[at] !== largest.pixels[at];
        }
      }
    });
    return this.#baked.set(key, isChanged ? { width, height, pixels } : largest).get(key)!;
  }

  #numberOf(map: Picture): number {
    return this.#numbers.get(map) ?? this.#numbers.set(map, this.#numbers.size).get(map)!;
  }

  /** A glow map has its colour at full brightness and its amount in alpha. It must not paint the texture's holes. */
  #glow({ emission, emissionMap }: Surface, texture: Picture): Picture | undefined {
    const brightest = Math.max(...emission);
    if (!(brightest > 0)) return undefined;
    const tint = emission.map((light) => light / Math.max(1, brightest)) as Vec3;
    const light = this.#combine([...this.#tinted(tint, emissionMap), this.#source(texture, 3)]);
    const key = `glow ${this.#numberOf(light)}`;
    if (!this.#baked.has(key)) this.#baked.set(key, asGlowMap(light));
    return this.#baked.get(key);
  }
}

function asGlowMap(light: Picture): Picture {
  const lights = Float32Array.from({ length: 256 }, (_, byte) => decodeSrgb(byte / 255));
  const pixels = new Uint8Array(light.pixels.length), from = light.pixels;
  for (let at = 0; at < pixels.length; at += 4) {
    const amount = lights[Math.max(from[at], from[at + 1], from[at + 2])];
    if (amount === 0 || !isPaintedTexel(light, at / 4)) continue;
    for (let channel = at; channel < at + 3; channel++) {
      pixels[channel] = Math.round(255 * encodeSrgb(lights[from[channel]] / amount));
    }
    pixels[at + 3] = Math.round(255 * amount);
  }
  return { ...light, pixels };
}
