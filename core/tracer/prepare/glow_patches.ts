/** Cuts a glowing face into patches of about a texel, to be picked by their power. */
import { LIGHT_OF_BYTE } from "../../look/color.ts";
import { FILTERED } from "../layout.ts";
import { type TexelMap, texelRect } from "./face_texels.ts";
import type { PackedMaterial, Shading } from "./materials.ts";
import { LightSums } from "./texel_surveys.ts";
import type { Words } from "./words.ts";

export interface Patches {
  link: number;
  /** The mean over the face's parallelogram, of the three channels' sum. */
  radiance: number;
}

/** Patches grow past a texel to keep a shape near this count. */
const PATCHES_A_SHAPE = 16384;
const MAX_PATCHES_A_SIDE = 16;

export class GlowPatches {
  readonly #sums = new Map<Int32Array, LightSums>();
  readonly #known = new Map<string, Patches | undefined>();

  constructor(private readonly words: Words, private readonly gamma: Shading["gamma"]) {}

  /** Undefined where nothing on the face glows. Its shape has `faceCount` faces. */
  of(material: PackedMaterial, map: TexelMap, triangle: boolean, faceCount: number): Patches | undefined {
    if (!(this.#radianceOn(material, map, triangle) > 0)) return undefined;
    const most = Math.max(1, Math.min(MAX_PATCHES_A_SIDE, Math.floor(Math.sqrt(PATCHES_A_SHAPE / faceCount))));
    const key = `${material.link} ${map} ${triangle} ${most}`;
    if (!this.#known.has(key)) this.#known.set(key, this.#write(material, map, triangle, most));
    return this.#known.get(key);
  }

  #write(material: PackedMaterial, map: TexelMap, triangle: boolean, most: number): Patches | undefined {
    const [u, v, uA, vA, uB, vB] = map;
    const cuts = (u: number, v: number) => Math.max(1, Math.min(most, Math.round(Math.max(Math.abs(u), Math.abs(v)))));
    const columns = cuts(uA, vA), rows = cuts(uB, vB);
    const patch: TexelMap = [0, 0, uA / columns, vA / columns, uB / rows, vB / rows];
    const radiances = new Float64Array(columns * rows).map((_, index) => {
      const a = index % columns / columns, b = Math.floor(index / columns) / rows;
      patch[0] = u + a * uA + b * uB;
      patch[1] = v + a * vA + b * vB;
      return triangle && a + b >= 1 ? 0 : this.#radianceOn(material, patch, false);
    });
    if (!radiances.some((radiance) => radiance > 0)) return undefined;
    const { link, total } = this.words.addDistribution(radiances, { columns });
    return { link, radiance: total / radiances.length };
  }

  #radianceOn(material: PackedMaterial, map: TexelMap, triangle: boolean): number {
    const { planes: { colors, glow, width, height }, wholeGlow, glowGain, flags } = material;
    const rect = texelRect(map, triangle, material, Boolean(flags & FILTERED));
    const meanOf = (plane: Int32Array) => {
      if (!this.#sums.has(plane)) this.#sums.set(plane, new LightSums(plane, width, height, LIGHT_OF_BYTE[this.gamma]));
      return this.#sums.get(plane)!.meanIn(rect);
    };
    return glowGain * Math.max(wholeGlow && wholeGlow * meanOf(colors), glow ? meanOf(glow) : 0);
  }
}
