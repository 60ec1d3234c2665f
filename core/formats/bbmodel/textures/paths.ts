/** Where a texture's own file may be. */
import { type Fields, text } from "../../../input/fields.ts";
import { withoutExtension } from "../../../input/names.ts";
import type { Project } from "../project.ts";

/** With forward slashes, absolute or from the model's folder. The likeliest come first. */
export interface TexturePaths {
  /** Those that the model names. They win over the image in the model, as in the desktop editor. */
  linked: string[];
  /** Files of the same name near the model. */
  guessed: string[];
}

/** A URL or a network share is never followed. */
const isLocal = (path: string) => path !== "" && !/^\/\/|^[a-z][\w+.-]+:|\0/i.test(path);

export function texturePaths(texture: Fields, project: Project): TexturePaths {
  const [relative, absolute, name] = [texture.relative_path, texture.path, texture.name]
    .map((path) => text(path).replaceAll("\\", "/"));
  // These versions counted from the model's file, not from its folder.
  const fromFolder = project.predates(4, 10) ? relative.replace(/^\.\.\//, "") : relative;
  const linked = [...new Set([fromFolder, absolute])].filter(isLocal);
  const fileNames = [relative, absolute, name].map((path) => path.slice(path.lastIndexOf("/") + 1)).filter(isLocal)
    .map((file) => withoutExtension(file) === file ? `${file}.png` : file);
  const nearby = new Set([...[relative].filter(isLocal), ...fileNames, ...fileNames.map((file) => `textures/${file}`)]);
  return { linked, guessed: [...nearby].filter((path) => !linked.includes(path)) };
}
