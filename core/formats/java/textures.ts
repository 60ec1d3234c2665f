/** The textures of one block or item, each read once. */
import { rethrowAbout } from "../../input/errors.ts";
import { checkLimit, limitCounter } from "../../input/limits.ts";
import { isRecord } from "../../input/records.ts";
import type { Warn } from "../../input/warnings.ts";
import { BLOCK_UNITS } from "../../model/display.ts";
import { missingPicture, solidPicture } from "../../model/textures/pictures.ts";
import type { Flipbook, Texture } from "../../model/textures/texture.ts";
import type { Picture } from "../../scene/picture.ts";
import { inAnyCase } from "../any_case.ts";
import type { Assets } from "../assets.ts";
import { animated } from "../images/mcmeta.ts";
import { PictureLoader } from "../images/picture_loader.ts";
import { lacksGameFiles } from "../pack.ts";
import { fileNameOf } from "../paths.ts";
import { fileOf, type FoundFile, GAME, JAR_ADVICE, jsonAt, namespaceOf, pathOf, type Resources } from "./resources.ts";
import { type Tint, tinted, WHITE } from "./tints.ts";

/** A texture that is twice as high as it is wide is more often one picture. */
const FEWEST_STRIP_FRAMES = 3;

/** Forge brings this one. */
export const FORGE_WHITE = "forge:white";

interface Image {
  /** Absent where it is missing. */
  picture?: Picture;
  flipbook?: Flipbook;
}

export class JavaTextures {
  readonly #images = new Map<string, Image>();
  readonly #textures = new Map<string, Texture>();
  readonly #loader = new PictureLoader();
  readonly #countPixels = limitCounter("texturePixels", "texture pixels");
  readonly #ofGame: string[] = [];

  /** A model that is in no pack has its textures `beside` it, as the editor saves them. */
  constructor(private readonly resources: Resources, private readonly warn: Warn, private readonly beside?: Assets) {}

  /** All that were asked for. It warns, once, of those that are the game's. */
  finish(): Texture[] {
    if (this.#ofGame.length > 0) this.warn(lacksGameFiles(this.#ofGame.join(", "), JAR_ADVICE));
    return [...this.#textures.values()];
  }

  /**
   * An id that starts with `#` is a variable that nothing sets. `editorAspect` is the height over the width of a frame,
   * for a model that the editor wrote.
   */
  async get(id: string, tint: Tint = WHITE, editorAspect?: number): Promise<Texture> {
    if (!this.#images.has(id)) this.#images.set(id, await this.#load(id, editorAspect));
    const { picture, flipbook } = this.#images.get(id)!;
    const color = !picture ? WHITE : typeof tint === "number" ? tint : tint(picture);
    const key = color === WHITE ? id : `${id} #${color.toString(16).padStart(6, "0")}`;
    if (!this.#textures.has(key)) {
      checkLimit("textures", this.#textures.size + 1, "textures");
      this.#countPixels(picture ? picture.width * picture.height : 0);
      const name = fileNameOf(pathOf(id)), texture = picture ? tinted(picture, color) : missingPicture();
      const material = { name, texture, wrap: "clamp", mode: "default", doubleSided: false } as const;
      this.#textures.set(key, { id: key, name, material, uvSize: [BLOCK_UNITS, BLOCK_UNITS], flipbook });
    }
    return this.#textures.get(key)!;
  }

  async #load(id: string, editorAspect?: number): Promise<Image> {
    if (id.startsWith("#")) {
      this.warn(`nothing sets its texture variable ${id}`);
      return {};
    }
    if (id.replace(/^neo/, "") === FORGE_WHITE) {
      return { picture: solidPicture([255, 255, 255, 255]) };
    }
    const beside = this.beside && inAnyCase(this.beside);
    let found: FoundFile | undefined;
    const path = fileOf("textures", id, ".png"), fileName = fileNameOf(path);
    const inPacks = async () => {
      found = await this.resources.find(path, this.warn);
      return found?.bytes;
    };
    const nearby = beside ? [...new Set([fileName, `${pathOf(id)}.png`, `textures/${fileName}`])] : [];
    const { picture, source, faults, damaged } = await this.#loader.first([
      { label: path, read: inPacks },
      ...nearby.map((label) => ({ label, read: () => beside!.read(label) })),
    ]);
    if (picture) {
      const place = source!.read === inPacks ? found! : { layer: beside!, path: source!.label };
      return await this.#withAnimation(picture, place.layer, `${place.path}.mcmeta`, editorAspect);
    }
    if (namespaceOf(id) === GAME && damaged.length === 0) this.#ofGame.push(id);
    else this.warn(`the texture ${id} is missing: looked in ${faults.join(", ")}`);
    return {};
  }

  async #withAnimation(picture: Picture, layer: Assets, path: string, editorAspect?: number): Promise<Image> {
    const saved = await jsonAt(path, () => layer.read(path)), animation = saved?.animation;
    // The editor plays a strip of frames, and does not export the file that tells the game to.
    const height = picture.width * (editorAspect ?? NaN), frames = picture.height / height;
    if (!saved && Number.isInteger(height) && Number.isInteger(frames) && frames >= FEWEST_STRIP_FRAMES) {
      this.warn(`a texture is shown as ${frames} frames, as in Blockbench; the game needs ${path} for that`);
      return animated(picture, { height });
    }
    try {
      return isRecord(animation) ? animated(picture, animation) : { picture };
    } catch (cause) {
      rethrowAbout(path, cause);
    }
  }
}
