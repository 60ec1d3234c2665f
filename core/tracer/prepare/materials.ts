/** Writes the materials' records, and lays their planes out in the texel buffer. */
import * as layout from "../layout.ts";
import type { Look, MaterialOverride } from "../../look/look.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import type { RenderJob } from "../job.ts";
import type { Chunk } from "../kernel_inputs.ts";
import type { PlaneCache, Recipe, TexelPlanes } from "./texel_planes.ts";
import type { Words } from "./words.ts";

/** All of a job, but for its document, that materials and faces depend on. */
export interface Shading extends Pick<Look["surfaces"], "glow" | "pbr" | "gloss" | "glass"> {
  /** Whether thick glass bends rays. */
  refracts: boolean;
  gamma: Look["gamma"];
  game: boolean;
  /** Whether glow lights its surroundings. */
  emits: boolean;
  overrides: RenderJob["materials"];
}

export function shadingOf({ look: { surfaces, gamma, faceShading }, materials }: RenderJob): Shading {
  const { glow, pbr, gloss, glass, glowLight, refraction } = surfaces;
  const emits = glowLight > 0 && !faceShading;
  return {
    glow,
    pbr,
    gloss,
    glass,
    refracts: glass && refraction > 1,
    gamma,
    game: faceShading?.game ?? false,
    emits,
    overrides: materials,
  };
}

export interface PackedMaterial {
  link: number;
  planes: TexelPlanes;
  /** Where its colours start in the texel buffer. */
  colors: number;
  /** What it adds to the flags of its faces. */
  flags: number;
  wholeGlow: number;
  glowGain: number;
}

const DEFAULT_ROUGHNESS = 0.35;
const WRAP_FLAGS = { clamp: 0, repeat: layout.REPEATS, mirror: layout.REPEATS | layout.MIRRORS };

function recipeOf(material: SceneMaterial, override: MaterialOverride, { glow, pbr }: Shading): Recipe {
  const { merMap, normalMap, heightMap, metal = 0, roughness = 1 } = pbr ? material : {} as Partial<SceneMaterial>;
  const isMapped = merMap || normalMap || heightMap;
  return {
    texture: material.texture,
    glowMap: glow === "all" ? material.glowMap : undefined,
    merMap,
    normalMap,
    heightMap,
    solid: material.mode === "emissive",
    glowMode: glow === "none" ? "default" : material.mode,
    merGlows: merMap !== undefined && glow === "all",
    metal: isMapped && (override.metal ?? (merMap ? undefined : metal)),
    roughness: isMapped && (override.roughness ?? (merMap ? undefined : roughness)),
  };
}

export class MaterialTable {
  /** The planes, one after another. */
  readonly texels: Chunk[] = [];
  texelCount = 0;
  readonly #packed = new WeakMap<SceneMaterial, PackedMaterial>();
  readonly #starts = new Map<Chunk, number>();

  constructor(private readonly words: Words, private readonly planes: PlaneCache, private readonly shading: Shading) {}

  get(material: SceneMaterial): PackedMaterial {
    let packed = this.#packed.get(material);
    if (!packed) this.#packed.set(material, packed = this.#pack(material));
    return packed;
  }

  #startOf(plane: Chunk): number {
    if (!this.#starts.has(plane)) {
      this.#starts.set(plane, this.texelCount);
      this.texels.push(plane);
      this.texelCount += plane.length;
    }
    return this.#starts.get(plane)!;
  }

  #pack(material: SceneMaterial): PackedMaterial {
    const { words, shading } = this;
    const override = Object.hasOwn(shading.overrides, material.name) ? shading.overrides[material.name] : {};
    const planes = this.planes.get(recipeOf(material, override, shading));
    const own = shading.pbr ? material : {} as Partial<SceneMaterial>;
    const metal = override.metal ?? own.metal, roughness = override.roughness ?? own.roughness;
    const coat = planes.pbr || metal || roughness !== undefined ? 1 : shading.gloss;
    const glowGain = override.glow ?? 1;
    // A shot's factor makes all of a texture glow that has no glow of its own.
    const wholeGlow = (shading.glow === "all" && material.glow) || (override.glow && !planes.glow ? 1 : 0);
    const glows = glowGain > 0 && (wholeGlow > 0 || planes.glow !== undefined);
    // Where all glow counts, it already does what light emission does in the game.
    const emission = shading.glow === "editor" ? material.glow ?? 0 : 0;

    const link = words.add(layout.MATERIAL_SIZE);
    const colors = this.#startOf(planes.colors);
    words.setInt(link, layout.MATERIAL_HEIGHT, planes.height);
    if (planes.glow) words.setInt(link, layout.MATERIAL_TO_GLOW, this.#startOf(planes.glow) - colors);
    if (planes.pbr) words.setInt(link, layout.MATERIAL_TO_PBR, this.#startOf(planes.pbr) - colors);
    words.setFloat(link, layout.MATERIAL_METAL, metal ?? 0);
    words.setFloat(link, layout.MATERIAL_ROUGHNESS, roughness ?? DEFAULT_ROUGHNESS);
    words.setFloat(link, layout.MATERIAL_COAT, coat);
    words.setFloat(link, layout.MATERIAL_MIRROR, own.mirror ?? 0);
    words.setFloat(link, layout.MATERIAL_WHOLE_GLOW, wholeGlow);
    words.setFloat(link, layout.MATERIAL_GLOW_GAIN, glowGain);
    if (shading.game) words.setFloat(link, layout.MATERIAL_UNSHADED, material.shade === false ? 1 : emission);
    const flags = WRAP_FLAGS[material.wrap] | (material.filter === "linear" ? layout.FILTERED : 0) |
      (glows ? layout.GLOWS : 0) | (glows && material.mode === "additive" ? layout.ADDITIVE : 0) |
      (coat > 0 || own.mirror ? layout.SHINES : 0) | (material.scenery ? layout.SCENERY : 0) |
      (material.liquid ? layout.LIQUID | layout.REFRACTS : 0);
    return { link, planes, colors, flags, wholeGlow, glowGain };
  }
}
