/** The open project's textures as they are now, unsaved paint included. */
import { dequal } from "dequal";
import {
  type FormatRules,
  formatRules,
  type Project as ProjectFacts,
  type Texture as CoreTexture,
  Wardrobe,
} from "../../core/formats/bbmodel/mod.ts";
import { checkLimit } from "../../core/input/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";

export interface LiveTextures {
  facts: ProjectFacts;
  wardrobe: Wardrobe;
  /** Core's record of each of the editor's textures. */
  records: Map<unknown, CoreTexture>;
  warnings: Set<string>;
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

const pictures = new WeakMap<Texture, { revision: string; picture: Picture }>();
const latest = new WeakMap<ModelProject, { inputs: unknown; textures: LiveTextures }>();

/** Changes with every change to a texture's pixels, some of which (an undone stroke, a loaded image) have no event. */
export function pixelRevision(texture: Texture): string {
  const { id, version } = (texture.getOwnMaterial() as THREE.ShaderMaterial).uniforms.map.value;
  return `${id}:${version}`;
}

/** The same object, with the same materials, for as long as nothing about the textures changes. */
export function liveTextures(): LiveTextures {
  const pixelCount = Texture.all.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit("texturePixels", pixelCount, "texture pixels");
  const inputs = {
    rules: liveRules(),
    uvSize: [Project.texture_width, Project.texture_height] as [number, number],
    groups: TextureGroup.all.map((group) => group.getSaveCopy()),
    textures: Texture.all.map((texture): CoreTexture => ({
      name: texture.name,
      settings: Object.fromEntries(SETTINGS.map((key) => [key, Reflect.get(texture, key)])),
      picture: pictureOf(texture),
    })),
  };
  const known = latest.get(Project);
  // Undo puts a new object in place of a texture that was deleted.
  const isKnown = known && dequal(known.inputs, inputs) && Texture.all.every((one) => known.textures.records.has(one));
  if (isKnown) return known.textures;

  const warnings = new Set<string>();
  const facts: ProjectFacts = {
    saved: { texture_groups: inputs.groups },
    rules: inputs.rules,
    uvSize: inputs.uvSize,
    boxUv: Project.box_uv,
    predates: () => false,
    warn: (message) => warnings.add(message),
  };
  const missing = inputs.textures.filter(({ picture }) => !picture);
  const faults = new Map(missing.map((texture) => [texture, "Blockbench has no image for it"]));
  const textures = {
    facts,
    wardrobe: new Wardrobe(facts, { textures: inputs.textures, faults }),
    records: new Map(Texture.all.map((texture, index) => [texture, inputs.textures[index]])),
    warnings,
  };
  latest.set(Project, { inputs, textures });
  return textures;
}

/** The texture that is drawn because it is selected, in a format where that is a choice. */
export function selectedVariant(): string | undefined {
  return Format.single_texture && Texture.all.length > 1 ? Texture.getDefault()?.name : undefined;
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

function pictureOf(texture: Texture): Picture | undefined {
  if (texture.error || !texture.width) return undefined;
  const revision = pixelRevision(texture);
  if (pictures.get(texture)?.revision !== revision) {
    const { width, height, data } = texture.ctx.getImageData(0, 0, texture.canvas.width, texture.canvas.height);
    pictures.set(texture, { revision, picture: { width, height, pixels: new Uint8Array(data.buffer) } });
  }
  return pictures.get(texture)!.picture;
}
