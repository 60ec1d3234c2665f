/** A texture and its settings. The names are the editor's, so a live texture reads like a saved one. */
import { type Fields, positive, text } from "../../../input/fields.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { Picture } from "../../../scene/picture.ts";
import { isNamedAsGlow } from "../../images/glow_textures.ts";
import type { FormatRules } from "../format_rules.ts";

export interface SavedTexture {
  name: string;
  /** `render_mode`, `render_sides`, `wrap_mode`, `group`, `pbr_channel`, `visible`, `uv_width`, `fps` and so on. */
  settings: Fields;
  /** Absent when the image is missing. */
  picture?: Picture;
  /** A glow texture that is not part of the project, but lies beside this one's file. */
  glowPicture?: Picture;
  /** Why there is no picture. */
  fault?: string;
}

export const isPbrMap = ({ settings }: SavedTexture): boolean =>
  Boolean(settings.group) && text(settings.pbr_channel, "color") !== "color";

export function uvSizeOf(texture: SavedTexture | undefined, rules: FormatRules, projectSize: Vec2): Vec2 {
  if (!texture || !rules.ownUvSize) return projectSize;
  return [positive(texture.settings.uv_width, projectSize[0]), positive(texture.settings.uv_height, projectSize[1])];
}

/** The texture of faces that have no choice of their own. One that only describes another is passed over. */
export function defaultTexture(textures: SavedTexture[], rules: FormatRules): SavedTexture | undefined {
  const colours = textures.filter((texture) => !isNamedAsGlow(texture) && !isPbrMap(texture));
  const marked = rules.texturing === "single" ? undefined : colours.find(({ settings }) => settings.use_as_default);
  return marked ?? layersOf(textures, rules).at(-1) ?? colours[0] ?? textures[0];
}

/** The textures that every face shows at once, from the bottom up. Empty unless the project is layered. */
export function layersOf(textures: SavedTexture[], rules: FormatRules): SavedTexture[] {
  const isLayered = rules.texturing !== "face" && textures.length >= 2 &&
    textures.some(({ settings }) => settings.render_mode === "layered");
  return isLayered ? textures.filter(({ settings }) => settings.visible !== false).slice(-3) : [];
}
