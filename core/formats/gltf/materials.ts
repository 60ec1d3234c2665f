/** From glTF's materials to textures. */
import { type Material, type Texture as GltfTexture, TextureInfo } from "@gltf-transform/core";
import type { EmissiveStrength, PBRSpecularGlossiness, Transform, Transmission } from "@gltf-transform/extensions";
import { isDataUrl } from "../../input/data_url.ts";
import { list, number, text, vec2, vec3 } from "../../input/fields.ts";
import { numberingRepeats } from "../../input/names.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";
import { scale, type Vec3 } from "../../math/vectors.ts";
import { missingPicture } from "../../model/textures/pictures.ts";
import { plainSurface, type Surface, SurfaceBaker } from "../../model/textures/surfaces.ts";
import { plainTexture, type Texture } from "../../model/textures/texture.ts";
import type { SceneMaterial } from "../../scene/document.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Assets } from "../assets.ts";
import { type NamedPicture, NamedPictures } from "../images/named_pictures.ts";
import { dataUrlSource } from "../images/picture_loader.ts";
import { fileNameOf, unescaped } from "../paths.ts";

/** All of a material's maps are read with one set of UVs. */
export interface UvMapping {
  set: number;
  /** u' = a u + b v + c, and v' = d u + e v + f. */
  transform: number[];
  /** Along u and along v. */
  wraps: SceneMaterial["wrap"][];
}

export interface GltfMaterial {
  texture: Texture;
  /** Absent where it has no maps. */
  mapping?: UvMapping;
  blends: boolean;
}

type Slot = [texture: GltfTexture | null | undefined, info: TextureInfo | null | undefined];

/** What is left of clear glass, so that it still has a surface to reflect with. */
const CLEAR_OPACITY = 0.2;

export class GltfMaterials {
  readonly #baker = new SurfaceBaker();
  readonly #pictures: NamedPictures;
  readonly #loaded = new Map<GltfTexture, NamedPicture>();
  readonly #uniqueName = numberingRepeats();

  constructor(assets: Assets, private readonly imageAddresses: Map<string, string>, private readonly warn: Warn) {
    this.#pictures = new NamedPictures(assets);
  }

  /** Ask once for each. Null is for primitives that have none. */
  async read(material: Material | null, hasVertexColors: boolean): Promise<GltfMaterial> {
    if (!material) {
      const { texture } = this.#baker.bake(plainSurface(hasVertexColors));
      return { texture: plainTexture(this.#uniqueName("untextured"), texture), blends: false };
    }
    const glossy = material.getExtension<PBRSpecularGlossiness>("KHR_materials_pbrSpecularGlossiness");
    const slots: Slot[] = [
      glossy
        ? [glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo()]
        : [material.getBaseColorTexture(), material.getBaseColorTextureInfo()],
      [material.getEmissiveTexture(), material.getEmissiveTextureInfo()],
      [material.getMetallicRoughnessTexture(), material.getMetallicRoughnessTextureInfo()],
      [material.getNormalTexture(), material.getNormalTextureInfo()],
    ];
    const name = this.#uniqueName(text(material.getName()) || this.#nameOf(slots[0][0]) || "material");
    const leading = slots.find(([texture]) => texture)?.[1], mapping = leading ? mappingOf(leading) : undefined;
    const maps: NamedPicture[] = [];
    for (const [texture, info] of slots) {
      const { set, transform } = texture ? mappingOf(info!) : mapping ?? {};
      const fits = set === mapping?.set && `${transform}` === `${mapping?.transform}`;
      if (!fits) this.warn(`the material ${quoted(name)} has a map with UVs of its own, which is not drawn`);
      maps.push(texture && fits ? await this.#load(texture) : {});
    }
    const [color, emission, metalRoughness, normal] = maps;
    for (const { fault } of maps.slice(1)) if (fault) this.warn(fault);
    const surface = surfaceOf(material, glossy, color.fault ? missingPicture() : color.picture, metalRoughness.picture);
    const { texture, ...baked } = this.#baker.bake({
      ...surface,
      // Its factor is usually white, and the map says where.
      emission: slots[1][0] && !emission.picture ? [0, 0, 0] : surface.emission,
      emissionMap: emission.picture,
      normalMap: normal.picture,
    });
    const fields: Partial<SceneMaterial> = {
      ...baked,
      wrap: mapping?.wraps.find((wrap) => wrap !== "clamp") ?? "clamp",
      filter: leading?.getMagFilter() === TextureInfo.MagFilter.LINEAR && !color.fault ? "linear" : undefined,
      doubleSided: Boolean(material.getDoubleSided()),
      ...material.getExtension("KHR_materials_unlit") &&
        { metal: undefined, roughness: undefined, merMap: undefined, shade: false },
    };
    const blends = material.getAlphaMode() === "BLEND";
    return { texture: { ...plainTexture(name, texture, fields), fault: color.fault }, mapping, blends };
  }

  #nameOf(texture: Slot[0]): string {
    const address = this.imageAddresses.get(texture?.getURI() ?? "") ?? "";
    return text(texture?.getName()) || (isDataUrl(address) ? "" : fileNameOf(unescaped(address)));
  }

  async #load(texture: GltfTexture): Promise<NamedPicture> {
    if (this.#loaded.has(texture)) return this.#loaded.get(texture)!;
    const address = this.imageAddresses.get(texture.getURI()), label = "the model's file";
    const embedded = address === undefined
      ? { label, read: () => texture.getImage() ?? undefined }
      : isDataUrl(address) && dataUrlSource(label, address);
    const loaded = embedded
      ? await this.#pictures.from(this.#nameOf(texture) || "image", [embedded])
      : await this.#pictures.at(address!);
    return this.#loaded.set(texture, loaded).get(texture)!;
  }
}

function surfaceOf(
  material: Material,
  glossy: PBRSpecularGlossiness | null,
  colorMap?: Picture,
  map?: Picture,
): Surface {
  const factor = list(glossy?.getDiffuseFactor() ?? material.getBaseColorFactor()), mode = material.getAlphaMode();
  const strength = material.getExtension<EmissiveStrength>("KHR_materials_emissive_strength")?.getEmissiveStrength();
  const transmission = material.getExtension<Transmission>("KHR_materials_transmission")?.getTransmissionFactor();
  const clearness = number(transmission) * (1 - CLEAR_OPACITY), isOpaque = mode !== "BLEND" && mode !== "MASK";
  return {
    color: vec3(factor, 1),
    colorMap,
    opacity: {
      factor: (isOpaque ? 1 : number(factor[3], 1)) * (1 - clearness),
      map: isOpaque ? undefined : colorMap,
      channel: 3,
    },
    cutoff: mode === "MASK" && !clearness ? number(material.getAlphaCutoff(), 0.5) : undefined,
    metal: glossy ? { factor: 0 } : { factor: number(material.getMetallicFactor(), 1), map, channel: 2 },
    roughness: glossy
      ? { factor: glossy.getSpecularGlossinessTexture() ? 0.5 : 1 - number(glossy.getGlossinessFactor()) }
      : { factor: number(material.getRoughnessFactor(), 1), map, channel: 1 },
    emission: scale(vec3(material.getEmissiveFactor()) as Vec3, number(strength, 1)),
    normalScale: number(material.getNormalScale(), 1),
  };
}

function mappingOf(info: TextureInfo): UvMapping {
  const moved = info.getExtension<Transform>("KHR_texture_transform");
  const [u, v] = vec2(moved?.getOffset()), [width, height] = vec2(moved?.getScale(), 1);
  const turn = number(moved?.getRotation()), [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  const { CLAMP_TO_EDGE, MIRRORED_REPEAT } = TextureInfo.WrapMode;
  return {
    set: number(moved?.getTexCoord() ?? info.getTexCoord()),
    transform: [cos * width, sin * height, u, -sin * width, cos * height, v],
    wraps: [info.getWrapS(), info.getWrapT()]
      .map((mode) => mode === CLAMP_TO_EDGE ? "clamp" : mode === MIRRORED_REPEAT ? "mirror" : "repeat"),
  };
}
