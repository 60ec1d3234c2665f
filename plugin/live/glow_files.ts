/** Glow textures that lie beside a texture's file, which only the desktop editor has a path to. */
import { glowPaths, isNamedAsGlow } from "../../core/formats/images/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { pixelsOf } from "./images.ts";

export class GlowFiles {
  /** By the texture's `source`, which the editor renews each time it loads the file. */
  readonly #found = new WeakMap<Texture, { source: string; picture?: Picture }>();

  constructor(private readonly onLoad: () => void) {}

  /** What is known so far. The first call for a file starts the search. */
  beside(texture: Texture): Picture | undefined {
    const { path, source } = texture;
    if (!path || texture.layers_enabled || isNamedAsGlow(texture)) return undefined;
    const known = this.#found.get(texture), isFromFile = !source.startsWith("data:");
    // Painting makes the source a data URL, and leaves the file beside it as it was.
    if (!isFromFile || known?.source === source) return known?.picture;
    const entry = { source, picture: known?.picture };
    this.#found.set(texture, entry);
    Promise.all(glowPaths(path).map(loadPicture)).then((pictures) => {
      entry.picture = pictures.find(Boolean);
      if (entry.picture !== known?.picture) this.onLoad();
    });
    return entry.picture;
  }
}

/** As the editor loads its own textures, which needs no permission. */
async function loadPicture(path: string): Promise<Picture | undefined> {
  const image = Object.assign(new Image(), { src: `${path.replaceAll("#", "%23")}?${Date.now()}` });
  return await image.decode().then(() => pixelsOf(image), () => undefined);
}
