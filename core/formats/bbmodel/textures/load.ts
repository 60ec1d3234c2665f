/** Finds and decodes a project's images: in the files that it links to, in the project, or beside it. */
import { fields, list, text } from "../../../input/fields.ts";
import { checkLimit } from "../../../input/limits.ts";
import type { Assets } from "../../assets.ts";
import { glowPaths, isNamedAsGlow } from "../../images/glow_textures.ts";
import { dataUrlSource, fileSource, type PictureLoader } from "../../images/picture_loader.ts";
import type { Project } from "../project.ts";
import { texturePaths } from "./paths.ts";
import type { SavedTexture } from "./saved_texture.ts";

export async function loadTextures(
  project: Project,
  assets: Pick<Assets, "read">,
  loader: PictureLoader,
): Promise<SavedTexture[]> {
  const saved = list(project.saved.textures).map(fields);
  checkLimit("textures", saved.length, "textures");
  const textures: SavedTexture[] = [];
  const files = (paths: string[]) => paths.map((path) => fileSource(assets, path));

  for (const [index, settings] of saved.entries()) {
    const texture: SavedTexture = { name: text(settings.name) || `texture ${index + 1}`, settings };
    const { linked, guessed } = texturePaths(settings, project);
    const embedded = dataUrlSource("the model's file", text(settings.source));
    // The editor draws a texture's paint layers whatever its file holds, and a backup is newer than its files.
    const prefersEmbedded = settings.layers_enabled || fields(project.saved.meta).backup;
    const named = prefersEmbedded ? [embedded, ...files(linked)] : [...files(linked), embedded];
    const { picture, source, faults, damaged } = await loader.first([...named, ...files(guessed)]);
    texture.picture = picture;
    if (!source) texture.fault = `looked in ${faults.join(", ")}`;
    else if (source === embedded && damaged.length > 0) {
      project.warn(`the texture "${texture.name}" is from ${source.label}, not ${damaged[0]}`);
    }
    if (source && source !== embedded && !isNamedAsGlow(texture)) {
      texture.glowPicture = (await loader.first(files(glowPaths(source.label)))).picture;
    }
    textures.push(texture);
  }
  return textures;
}
