/** Where a texture's own file may be. */
import { type Fields, records, text } from "../../../input/fields.ts";
import { withoutExtension } from "../../../input/names.ts";
import type { TexturePaths } from "../../../model/model.ts";
import { fileNameOf, isLocalPath } from "../../paths.ts";
import type { Project } from "../project.ts";

/** Of all its textures. */
export function projectTexturePaths(project: Project): TexturePaths {
  const paths = records(project.saved.textures).map((texture) => texturePaths(texture, project));
  return { linked: paths.flatMap(({ linked }) => linked), guessed: paths.flatMap(({ guessed }) => guessed) };
}

export function texturePaths(texture: Fields, project: Project): TexturePaths {
  const [relative, absolute, name] = [texture.relative_path, texture.path, texture.name]
    .map((path) => text(path).replaceAll("\\", "/"));
  // These versions counted from the model's file, not from its folder.
  const fromFolder = project.predates(4, 10) ? relative.replace(/^\.\.\//, "") : relative;
  const linked = [...new Set([fromFolder, absolute])].filter(isLocalPath);
  const fileNames = [relative, absolute, name].map(fileNameOf).filter(isLocalPath)
    .map((file) => withoutExtension(file) === file ? `${file}.png` : file);
  const nearby = new Set([
    ...[relative].filter(isLocalPath),
    ...fileNames,
    ...fileNames.map((file) => `textures/${file}`),
  ]);
  return { linked, guessed: [...nearby].filter((path) => !linked.includes(path)) };
}
