/** From a project's textures to materials. */
import { type Fields, fields, oneOf, vec3 } from "../../../input/fields.ts";
import { stemOf } from "../../../input/names.ts";
import { clampShare } from "../../../math/numbers.ts";
import { markerPicture, missingPicture, stack, withGreenFlipped } from "../../../model/textures/pictures.ts";
import type { SceneMaterial } from "../../../scene/document.ts";
import type { Picture } from "../../../scene/picture.ts";
import { GLOW_SUFFIXES } from "../../images/glow_textures.ts";
import type { FormatRules } from "../format_rules.ts";
import { isPbrMap, layersOf, type SavedTexture } from "./saved_texture.ts";

export class Materials {
  readonly #byStem: Map<string, SavedTexture>;
  readonly #layers: SavedTexture[];
  #stacked: SceneMaterial | undefined;

  /** `groups` are the texture groups: `uuid`, `is_material` and `material_config`. */
  constructor(
    private readonly textures: SavedTexture[],
    private readonly groups: Fields[],
    private readonly rules: FormatRules,
  ) {
    this.#byStem = new Map(textures.map((texture) => [stemOf(texture.name), texture]));
    this.#layers = layersOf(textures, rules);
  }

  /** Without a texture, a face shows its element's `marker`. In a layered project every face shows the layers. */
  of(texture: SavedTexture | undefined, marker = 0): SceneMaterial {
    if (this.#layers.length) return { ...this.#stacked ??= this.#layered() };
    return texture ? this.#textured(texture) : this.#marked(marker);
  }

  #plain(name: string, texture: Picture): SceneMaterial {
    return { name, texture, wrap: "clamp", mode: "default", doubleSided: this.rules.doubleSided };
  }

  #marked(marker: number): SceneMaterial {
    return { ...this.#plain("untextured", markerPicture(marker)), wrap: "repeat" };
  }

  #layered(): SceneMaterial {
    const pictures = this.#layers.map(({ picture }) => picture ?? missingPicture());
    return { ...this.#plain(this.#layers[0].name, stack(pictures)), wrap: wrapOf(this.#layers[0]) };
  }

  #textured(chosen: SavedTexture): SceneMaterial {
    const group = this.groups.find(({ uuid, is_material }) => is_material && uuid === chosen.settings.group);
    const members = group ? this.textures.filter(({ settings }) => settings.group === group.uuid) : [];
    const texture = isPbrMap(chosen) && members.find((member) => !isPbrMap(member)) || chosen;
    const { name, picture, settings } = texture;
    const material = this.#plain(name, picture ?? missingPicture());
    if (settings.render_sides === "front") material.doubleSided = false;
    if (settings.render_sides === "double") material.doubleSided = true;
    if (!picture) return { ...material, wrap: "repeat" };
    return {
      ...material,
      wrap: wrapOf(texture),
      mode: oneOf(settings.render_mode, ["default", "emissive", "additive"] as const),
      glowMap: this.#glowMapOf(texture),
      ...group && this.#pbr(group, members),
    };
  }

  /** A glow texture that is drawn on faces of its own is its own glow map. */
  #glowMapOf({ name, picture, glowPicture }: SavedTexture): Picture | undefined {
    const stem = stemOf(name);
    for (const suffix of GLOW_SUFFIXES) {
      if (stem.endsWith(suffix) && this.#byStem.has(stem.slice(0, -suffix.length))) return picture;
      const partner = this.#byStem.get(stem + suffix)?.picture;
      if (partner) return partner;
    }
    return glowPicture;
  }

  #pbr(group: Fields, members: SavedTexture[]): Partial<SceneMaterial> {
    const [merMap, normals, heightMap] = ["mer", "normal", "height"]
      .map((channel) => members.find(({ settings }) => settings.pbr_channel === channel)?.picture);
    const relief = { normalMap: normals && this.rules.flippedNormals ? withGreenFlipped(normals) : normals, heightMap };
    if (merMap) return { ...relief, merMap };
    const [metal, glow, roughness] = vec3(fields(group.material_config).mer_value)
      .map((value) => clampShare(value / 255));
    return { ...relief, metal, glow, roughness };
  }
}

const wrapOf = ({ settings }: SavedTexture) => settings.wrap_mode === "repeat" ? "repeat" : "clamp";
