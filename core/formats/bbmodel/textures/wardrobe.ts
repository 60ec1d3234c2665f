/** What each face wears: which texture, at which frame, in which material. */
import { type Fields, fields, list, records, text } from "../../../input/fields.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { SceneMaterial } from "../../../scene/document.ts";
import type { Part } from "../outliner.ts";
import type { Project } from "../project.ts";
import { frameAt, frameCount } from "./flipbook.ts";
import type { LoadedTextures } from "./load.ts";
import { Materials } from "./materials.ts";
import { defaultTexture, isNamedAsGlow, isPbrMap, layersOf, type Texture, uvSizeOf } from "./texture.ts";

/** A texture as it is shown at one moment. A saved UV maps to `[u / width, (v / height + frame) / frames]`. */
export interface Sheet {
  texture?: Texture;
  width: number;
  height: number;
  frames: number;
  frame: number;
}

/** What a pose or a variant changes about the textures. */
export interface Outfit {
  variant?: (drawn: Texture) => Texture;
  time?: number;
}

/** What an element's builder asks for each face, with the face's saved `texture`. */
export type Dress = (choice: unknown) => { sheet: Sheet; material: SceneMaterial };

export function imageUv({ width, height, frames, frame }: Sheet, u: number, v: number): Vec2 {
  return [u / width, (v / height + frame) / frames];
}

export class Wardrobe {
  readonly textures: Texture[];
  readonly #materials: Materials;
  readonly #default: Texture | undefined;
  readonly #byUuid: Map<unknown, Texture>;
  /** By the uuids of what they hold. */
  readonly #collections: Map<unknown, Fields>;

  constructor(private readonly project: Project, private readonly loaded: LoadedTextures) {
    this.textures = loaded.textures;
    this.#materials = new Materials(this.textures, records(project.saved.texture_groups), project.rules);
    this.#byUuid = new Map(this.textures.map((texture) => [text(texture.settings.uuid) || texture, texture]));
    this.#collections = new Map(
      records(project.saved.collections).flatMap((collection) =>
        list(collection.children).map((uuid) => [uuid, collection] as const)
      ),
    );
    // Backups remember which texture was selected.
    const selected = this.#byUuid.get(fields(project.saved.editor_state).selected_texture);
    const preferred = selected && project.rules.texturing === "single" ? [selected, ...this.textures] : this.textures;
    this.#default = defaultTexture(preferred, project.rules);
    // These show without any face choosing them.
    const maps = this.textures.filter((texture) => isNamedAsGlow(texture) || isPbrMap(texture));
    for (const texture of [...layersOf(this.textures, project.rules), ...maps]) this.#warnIfMissing(texture);
  }

  /** `choice` is a face's saved `texture`: an index or a uuid. */
  textureOf(part: Part, choice: unknown): Texture | undefined {
    const { texturing } = this.project.rules;
    if (texturing === "single" || part.type === "texture_mesh") return this.#default;
    if (texturing === "group") return this.#byUuid.get(part.parent?.saved.texture) ?? this.#default;
    if (texturing === "collection") return this.#attachmentTexture(part);
    const own = this.#byUuid.get(choice) ?? this.textures[Number(text(choice) || NaN)];
    return texturing === "fallback" ? own ?? this.#default : own;
  }

  /** In Hytale's formats a collection is an attachment, with a texture of its own. */
  #attachmentTexture(part: Part | undefined): Texture | undefined {
    if (!part) return this.#default;
    const collection = this.#collections.get(part.uuid);
    return collection ? this.#byUuid.get(collection.texture) : this.#attachmentTexture(part.parent);
  }

  sheetOf(drawn: Texture | undefined, { variant, time }: Outfit): Sheet {
    const { rules, uvSize } = this.project;
    const [width, height] = uvSizeOf(drawn, rules, uvSize);
    const texture = drawn && variant ? variant(drawn) : drawn;
    if (!texture) return { width, height, frames: 1, frame: 0 };
    const frames = frameCount(texture, [width, height], rules);
    const frame = time === undefined ? 0 : frameAt(time, frames, texture.settings, rules);
    return { texture, width, height, frames, frame };
  }

  /** A key to what the outfit does to a texture. It is empty when that is nothing. */
  changeOf(drawn: Texture, outfit: Outfit): string {
    const { texture, frame } = this.sheetOf(drawn, outfit);
    if (texture === drawn && frame === 0) return "";
    return `${this.textures.indexOf(drawn)}>${this.textures.indexOf(texture!)}@${frame};`;
  }

  materialOf({ texture }: Sheet, element: Fields): SceneMaterial {
    if (texture) this.#warnIfMissing(texture);
    return this.#materials.of(texture, element);
  }

  #warnIfMissing(texture: Texture): void {
    const fault = this.loaded.faults.get(texture);
    if (fault) this.project.warn(`the texture "${texture.name}" is missing or damaged: ${fault}`);
  }
}
