/** Finds and decodes a project's images: in the file, or else beside it. */
import { InputError } from "../../../errors.ts";
import { checkLimit } from "../../../limits.ts";
import type { Picture } from "../../../scene/document.ts";
import { type ImageFile, openImage } from "../../image.ts";
import { fields, list, text } from "../fields.ts";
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
type Source = [label: string, read: () => Promise<Uint8Array | undefined>];

export async function loadTextures(project: Project, readFile: ReadFile): Promise<LoadedTextures> {
  const saved = list(project.saved.textures).map(fields);
  checkLimit("textures", saved.length, "textures");
  const loaded: LoadedTextures = { textures: [], faults: new Map() };
  const fileAt = (path: string): Source => [path, () => readFile(path)];
  let pixelCount = 0;

  async function firstPicture(sources: Source[], faults: string[] = []): Promise<Picture | undefined> {
    const note = (label: string) => (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      faults.push(`${label} (${error.message})`);
      return undefined;
    };
    for (const [label, read] of sources) {
      const image: ImageFile | undefined = await read().then((bytes) => {
        if (!bytes) throw new InputError("not found");
        return openImage(bytes);
      }).catch(note(label));
      if (!image) continue;
      checkLimit("texturePixels", pixelCount += image.pixelCount, "texture pixels");
      const picture = await image.decode().catch(note(label));
      if (picture) return picture;
    }
  }

  for (const [index, settings] of saved.entries()) {
    const texture: Texture = { name: text(settings.name) || `texture ${index + 1}`, settings };
    const { linked, guessed } = texturePaths(settings, project);
    const paths = [...linked, ...guessed];
    const faults: string[] = [];
    texture.picture = await firstPicture([embedded(text(settings.source)), ...paths.map(fileAt)], faults);
    if (!texture.picture) loaded.faults.set(texture, `looked in ${faults.join(", ")}`);
    else if (!isNamedAsGlow(texture)) {
      const glowPaths = paths.flatMap((path) => GLOW_SUFFIXES.map((end) => `${withoutExtension(path)}${end}.png`));
      texture.glowPicture = await firstPicture(glowPaths.map(fileAt));
    }
    loaded.textures.push(texture);
  }
  return loaded;
}

function embedded(source: string): Source {
  return ["the model's file", () => {
    try {
      const isEmbedded = source.startsWith("data:");
      return Promise.resolve(isEmbedded ? Uint8Array.fromBase64(source.slice(source.indexOf(",") + 1)) : undefined);
    } catch {
      return Promise.reject(new InputError("damaged data"));
    }
  }];
}
