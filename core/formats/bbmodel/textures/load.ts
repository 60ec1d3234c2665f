/** Finds and decodes a project's images: in the file, or else beside it. */
import { InputError } from "../../../input/errors.ts";
import { fields, list, text } from "../../../input/fields.ts";
import { checkLimit, limitCounter } from "../../../input/limits.ts";
import type { Picture } from "../../../scene/picture.ts";
import { openImage } from "../../images/image.ts";
import type { Project } from "../project.ts";
import { texturePaths } from "./paths.ts";
import { GLOW_SUFFIXES, isNamedAsGlow, type Texture, withoutExtension } from "./texture.ts";

/** Takes a path with forward slashes, absolute or from the model's folder. Undefined where there is no such file. */
export type ReadFile = (path: string) => Promise<Uint8Array | undefined>;

export interface LoadedTextures {
  textures: Texture[];
  /** Why a texture has no picture. It is worth a warning once that texture is drawn. */
  faults: Map<Texture, string>;
}

/** A place to look, and what is there. */
type Source = [label: string, read: () => Uint8Array | undefined | Promise<Uint8Array | undefined>];

export async function loadTextures(project: Project, readFile: ReadFile): Promise<LoadedTextures> {
  const saved = list(project.saved.textures).map(fields);
  checkLimit("textures", saved.length, "textures");
  const loaded: LoadedTextures = { textures: [], faults: new Map() };
  const fileAt = (path: string): Source => [path, () => readFile(path)];
  const countBytes = limitCounter("fileBytes", "bytes of textures");
  const countPixels = limitCounter("texturePixels", "texture pixels");

  /** A source that fails is noted in `faults`, but a limit that is passed refuses the whole model. */
  async function firstPicture(sources: Source[], faults: string[] = []): Promise<Picture | undefined> {
    for (const [label, read] of sources) {
      const attempt = async <Result>(step: () => Result | Promise<Result>) => {
        try {
          return await step();
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          faults.push(`${label} (${error.message})`);
        }
      };
      const bytes = await attempt(async () => await read() ?? Promise.reject(new InputError("not found")));
      countBytes(bytes?.length ?? 0);
      const image = bytes && await attempt(() => openImage(bytes));
      countPixels(image?.pixelCount ?? 0);
      const picture = image && await attempt(image.decode);
      if (picture) return picture;
    }
  }

  for (const [index, settings] of saved.entries()) {
    const texture: Texture = { name: text(settings.name) || `texture ${index + 1}`, settings };
    const { linked, guessed } = texturePaths(settings, project);
    const paths = [...linked, ...guessed];
    const faults: string[] = [];
    const embedded: Source = ["the model's file", () => embeddedBytes(text(settings.source))];
    texture.picture = await firstPicture([embedded, ...paths.map(fileAt)], faults);
    if (!texture.picture) loaded.faults.set(texture, `looked in ${faults.join(", ")}`);
    else if (!isNamedAsGlow(texture)) {
      const glowPaths = paths.flatMap((path) => GLOW_SUFFIXES.map((end) => `${withoutExtension(path)}${end}.png`));
      texture.glowPicture = await firstPicture(glowPaths.map(fileAt));
    }
    loaded.textures.push(texture);
  }
  return loaded;
}

function embeddedBytes(source: string): Uint8Array | undefined {
  try {
    return source.startsWith("data:") ? Uint8Array.fromBase64(source.slice(source.indexOf(",") + 1)) : undefined;
  } catch {
    throw new InputError("damaged data");
  }
}
