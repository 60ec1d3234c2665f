/** A project's textures, saved or live, as the model layer takes them. */
import { type Fields, number, text } from "../../../input/fields.ts";
import { numberingRepeats } from "../../../input/names.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import { MARKER_COUNT } from "../../../model/textures/pictures.ts";
import type { Texture } from "../../../model/textures/texture.ts";
import { isNamedAsGlow } from "../../images/glow_textures.ts";
import type { FormatRules } from "../format_rules.ts";
import { readFlipbook } from "./flipbook.ts";
import { Materials } from "./materials.ts";
import { isPbrMap, layersOf, type SavedTexture, uvSizeOf } from "./saved_texture.ts";

export interface TextureSettings {
  rules: FormatRules;
  /** The project's own. */
  uvSize: Vec2;
  /** The texture groups: `uuid`, `is_material` and `material_config`. */
  groups: Fields[];
}

export class ProjectTextures {
  /** In the order of `saved`. */
  readonly list: Texture[];
  /** About missing images that show without any face choosing them. */
  readonly warnings: string[];
  readonly #materials: Materials;
  readonly #markers: Texture[] = [];

  constructor(saved: SavedTexture[], private readonly settings: TextureSettings) {
    const { rules, groups } = settings, uniqueId = numberingRepeats();
    const faultOf = ({ name, fault }: SavedTexture) => fault && `the texture "${name}" is missing or damaged: ${fault}`;
    this.#materials = new Materials(saved, groups, rules);
    this.list = saved.map((texture, index) => {
      const uvSize = uvSizeOf(texture, rules, settings.uvSize);
      return {
        id: uniqueId(text(texture.settings.uuid) || `texture-${index}`),
        name: texture.name,
        material: this.#materials.of(texture),
        uvSize,
        flipbook: readFlipbook(texture, uvSize, rules),
        fault: faultOf(texture),
      };
    });
    const maps = saved.filter((texture) => isNamedAsGlow(texture) || isPbrMap(texture));
    this.warnings = [...layersOf(saved, rules), ...maps].flatMap((texture) => faultOf(texture) ?? []);
  }

  /** What a face of `element` shows that has no texture. */
  markerOf(element: Fields): Texture {
    const marker = Math.abs(Math.trunc(number(element.color))) % MARKER_COUNT;
    return this.#markers[marker] ??= {
      id: `marker-${marker}`,
      name: "untextured",
      material: this.#materials.of(undefined, marker),
      uvSize: this.settings.uvSize,
    };
  }
}
