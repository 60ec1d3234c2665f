/** From a project's textures to materials. The same question always gets the same object. */
import { type Fields, fields, number, oneOf, vec3 } from "../../../input/fields.ts";
import type { SceneMaterial } from "../../../scene/document.ts";
import type { Picture } from "../../../scene/picture.ts";
import type { FormatRules } from "../format_rules.ts";
import { MARKER_COUNT, markerPicture, missingPicture, stack, withGreenFlipped } from "./pictures.ts";
import { GLOW_SUFFIXES, isPbrMap, layersOf, stemOf, type Texture } from "./texture.ts";

const FULL_LIGHT = 15;

export class Materials {
  readonly #made = new Map<Texture | number | "layers", SceneMaterial>();
  readonly #glowing = new Map<SceneMaterial, SceneMaterial[]>();
  readonly #byStem: Map<string, Texture>;
  readonly #layers: Texture[];

  /** `groups` are the texture groups: `uuid`, `is_material` and `material_config`. */
  constructor(
    private readonly textures: Texture[],
    private readonly groups: Fields[],
    private readonly rules: FormatRules,
  ) {
    this.#byStem = new Map(textures.map((texture) => [stemOf(texture.name), texture]));
    this.#layers = layersOf(textures, rules);
  }

  /** For a face of `element`, whose `color` and `light_emission` count. Without a texture it shows its marker. */
  of(texture: Texture | undefined, element: Fields): SceneMaterial {
    const marker = Math.abs(Math.trunc(number(element.color))) % MARKER_COUNT;
    const key = this.#layers.length ? "layers" : texture ?? marker;
    if (!this.#made.has(key)) {
      this.#made.set(
        key,
        key === "layers" ? this.#layered() : texture ? this.#textured(texture) : this.#marked(marker),
      );
    }
    const material = this.#made.get(key)!;
    const light = Math.min(FULL_LIGHT, Math.round(lightOf(element)));
    if (light <= 0) return material;
    if (!this.#glowing.has(material)) this.#glowing.set(material, []);
    return this.#glowing.get(material)![light] ??= {
      ...material,
      glow: Math.max(light / FULL_LIGHT, material.glow ?? 0),
    };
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

  #textured(chosen: Texture): SceneMaterial {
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
  #glowMapOf({ name, picture, glowPicture }: Texture): Picture | undefined {
    const stem = stemOf(name);
    for (const suffix of GLOW_SUFFIXES) {
      if (stem.endsWith(suffix) && this.#byStem.has(stem.slice(0, -suffix.length))) return picture;
      const partner = this.#byStem.get(stem + suffix)?.picture;
      if (partner) return partner;
    }
    return glowPicture;
  }

  #pbr(group: Fields, members: Texture[]): Partial<SceneMaterial> {
    const [merMap, normals, heightMap] = ["mer", "normal", "height"]
      .map((channel) => members.find(({ settings }) => settings.pbr_channel === channel)?.picture);
    const relief = { normalMap: normals && this.rules.flippedNormals ? withGreenFlipped(normals) : normals, heightMap };
    if (merMap) return { ...relief, merMap };
    const [metal, glow, roughness] = vec3(fields(group.material_config).mer_value)
      .map((value) => Math.min(1, Math.max(0, value / 255)));
    return { ...relief, metal, glow, roughness };
  }
}

/** Hytale's "always lit" cubes count as full light. */
const lightOf = ({ light_emission, shading_mode }: Fields) =>
  shading_mode === "fullbright" ? FULL_LIGHT : number(light_emission);

const wrapOf = ({ settings }: Texture) => settings.wrap_mode === "repeat" ? "repeat" : "clamp";
