/** The open project's textures as they are now, unsaved paint included. */
import { dequal } from "dequal";
import {
  defaultTexture,
  type FormatRules,
  formatRules,
  ProjectTextures,
  type SavedTexture,
} from "../../core/formats/bbmodel/mod.ts";
import { checkLimit } from "../../core/input/mod.ts";
import type { Vec2 } from "../../core/math/mod.ts";
import type { Texture as ModelTexture } from "../../core/model/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { GlowFiles } from "./glow_files.ts";

export interface LiveTextures {
  project: ProjectTextures;
  byEditors: Map<unknown, ModelTexture>;
}

/** Those that decide how a texture is drawn. */
const SETTINGS = [
  "uuid",
  "visible",
  "use_as_default",
  "render_mode",
  "render_sides",
  "wrap_mode",
  "group",
  "pbr_channel",
  "uv_width",
  "uv_height",
  "fps",
  "frame_time",
  "frame_order_type",
  "frame_order",
] as const;

/** Changes with every change to a texture's pixels, some of which (an undone stroke, a loaded image) have no event. */
function pixelRevision(texture: Texture): string {
  const { id, version } = (texture.getOwnMaterial() as THREE.ShaderMaterial).uniforms.map.value;
  return `${id}:${version}`;
}

export const pixelRevisions = (): string => Texture.all.map(pixelRevision).join();

export class TextureReader {
  readonly #pictures = new WeakMap<Texture, { revision: string; picture: Picture }>();
  readonly #glowFiles: GlowFiles;
  #latest: { inputs: unknown; project: ProjectTextures } | undefined;

  /** `onLoad` is called when a file has been read that changes what `read` gives. */
  constructor(onLoad: () => void) {
    this.#glowFiles = new GlowFiles(onLoad);
  }

  /** With the same materials for as long as nothing about the textures changes. */
  read(rules: FormatRules): LiveTextures {
    const pixelCount = Texture.all.reduce((sum, { width, height }) => sum + width * height, 0);
    checkLimit("texturePixels", pixelCount, "texture pixels");
    const saved = Texture.all.map((texture): SavedTexture => {
      const picture = this.#pictureOf(texture);
      return {
        name: texture.name,
        settings: Object.fromEntries(SETTINGS.map((key) => [key, Reflect.get(texture, key)])),
        picture,
        glowPicture: this.#glowFiles.beside(texture),
        fault: picture ? undefined : "Blockbench has no image for it",
      };
    });
    const uvSize: Vec2 = [Project.texture_width, Project.texture_height];
    const settings = { rules, uvSize, groups: TextureGroup.all.map((group) => group.getSaveCopy()) };
    if (!dequal([saved, settings], this.#latest?.inputs)) {
      this.#latest = { inputs: [saved, settings], project: new ProjectTextures(saved, settings) };
    }
    const { project } = this.#latest!;
    // There the editor draws whichever texture is selected, which no file keeps. A shot's `texture` says that.
    const usual = rules.texturing === "single" && project.list[saved.indexOf(defaultTexture(saved, rules)!)];
    return {
      project,
      byEditors: new Map(Texture.all.map((texture, index) => [texture, usual || project.list[index]])),
    };
  }

  #pictureOf(texture: Texture): Picture | undefined {
    if (texture.error || !texture.width) return undefined;
    const revision = pixelRevision(texture);
    if (this.#pictures.get(texture)?.revision !== revision) {
      const { width, height, data } = texture.ctx.getImageData(0, 0, texture.canvas.width, texture.canvas.height);
      this.#pictures.set(texture, { revision, picture: { width, height, pixels: new Uint8Array(data.buffer) } });
    }
    return this.#pictures.get(texture)!.picture;
  }
}

/** The editor knows every plugin's format, and the user's own setting for back faces. */
export function liveRules(): FormatRules {
  return {
    ...formatRules(Format.id),
    texturing: Format.single_texture ? "single" : Format.single_texture_default ? "fallback" : "face",
    ownUvSize: Format.per_texture_uv_size,
    centred: Format.centered_grid,
    doubleSided: Canvas.getRenderSide() === globalThis.THREE.DoubleSide,
    flipbooks: !Format.animated_textures ? "none" : Format.texture_mcmeta ? "ticks" : "fps",
  };
}
