/** Writes the materials' records, and lays their planes out in the texel buffer. */
import * as layout from "../layout.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import type { RenderJob } from "../job.ts";
import { DEFAULT_ROUGHNESS, type TexelPlanes, texelPlanes } from "./texel_planes.ts";
import type { Words } from "./words.ts";

export interface PackedMaterial {
  link: number;
  planes: TexelPlanes;
  repeats: boolean;
  additive: boolean;
  glowGain: number;
}

/** The texel buffer last joined, which the next pose of the same model can use as it is. */
const joined = new WeakMap<Int32Array, { planes: Int32Array[]; texels: Int32Array<ArrayBuffer> }>();

export class MaterialTable {
  readonly #packed = new Map<SceneMaterial, PackedMaterial>();
  readonly #planes: Int32Array[] = [];
  #texelCount = 0;

  constructor(private readonly words: Words, private readonly job: Pick<RenderJob, "look" | "materials">) {}

  get(material: SceneMaterial): PackedMaterial {
    let packed = this.#packed.get(material);
    if (!packed) this.#packed.set(material, packed = this.#pack(material));
    return packed;
  }

  texels(): Int32Array<ArrayBuffer> {
    const planes = this.#planes;
    const last = joined.get(planes[0]);
    if (last?.planes.length === planes.length && last.planes.every((plane, at) => plane === planes[at])) {
      return last.texels;
    }
    const texels = new Int32Array(this.#texelCount);
    planes.reduce((at, plane) => (texels.set(plane, at), at + plane.length), 0);
    if (planes.length > 0) joined.set(planes[0], { planes, texels });
    return texels;
  }

  #place(plane: Int32Array): number {
    this.#planes.push(plane);
    return (this.#texelCount += plane.length) - plane.length;
  }

  #pack(material: SceneMaterial): PackedMaterial {
    const { look: { surfaces, faceShading }, materials } = this.job;
    const override = Object.hasOwn(materials, material.name) ? materials[material.name] : {};
    const planes = texelPlanes(material, { ...override, glowSources: surfaces.glow, pbr: surfaces.pbr });
    const own = surfaces.pbr ? material : {} as Partial<SceneMaterial>;
    const metal = override.metal ?? own.metal;
    const roughness = override.roughness ?? own.roughness;
    const repeats = material.wrap === "repeat";
    const additive = material.mode === "additive" && planes.glow !== undefined;
    const glowGain = Math.max(override.glow ?? 1, 1);

    const link = this.words.reserve(layout.MATERIAL_SIZE);
    const { floats, ints } = this.words;
    const colors = ints[link + layout.MATERIAL_COLORS] = this.#place(planes.colors);
    ints[link + layout.MATERIAL_WIDTH] = planes.width;
    ints[link + layout.MATERIAL_HEIGHT] = planes.height;
    ints[link + layout.MATERIAL_FLAGS] = (repeats ? layout.REPEATS : 0) | (additive ? layout.ADDITIVE : 0);
    if (planes.glow) ints[link + layout.MATERIAL_TO_GLOW] = this.#place(planes.glow) - colors;
    if (planes.finish) ints[link + layout.MATERIAL_TO_FINISH] = this.#place(planes.finish) - colors;
    floats[link + layout.MATERIAL_METAL] = metal ?? 0;
    floats[link + layout.MATERIAL_ROUGHNESS] = roughness ?? DEFAULT_ROUGHNESS;
    floats[link + layout.MATERIAL_COAT] = planes.finish || metal || roughness !== undefined ? 1 : surfaces.gloss;
    floats[link + layout.MATERIAL_MIRROR] = own.mirror ?? 0;
    floats[link + layout.MATERIAL_GLOW_GAIN] = glowGain;
    // Where all glow counts, the glow plane already does what light emission does in the game.
    const emission = surfaces.glow === "editor" ? material.glow ?? 0 : 0;
    if (faceShading?.game) floats[link + layout.MATERIAL_UNSHADED] = material.shade === false ? 1 : emission;
    return { link, planes, repeats, additive, glowGain };
  }
}
