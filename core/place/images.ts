/** The images that a look names, as data URLs: a sky, a tiled ground, a backdrop and a logo. */
import { imageDimensionsFromData } from "image-dimensions";
import { decodePicture } from "../formats/images/image.ts";
import { dataUrlBytes } from "../input/data_url.ts";
import { InputError } from "../input/errors.ts";
import type { Picture } from "../scene/picture.ts";

/** The sections of a look that have an `image`. */
export const IMAGE_SECTIONS = ["sky", "ground", "background", "logo"] as const;
export type ImageSection = typeof IMAGE_SECTIONS[number];

/** A file as a look's image. One that cannot be read is refused now, and not later under each model's name. */
export async function pictureUrl(bytes: Uint8Array): Promise<string> {
  await decodePicture(bytes);
  return `data:image/${imageDimensionsFromData(bytes)?.type ?? "x-tga"};base64,${bytes.toBase64()}`;
}

/** Keeps the last picture of each section. */
export class LookPictures {
  readonly #last = new Map<ImageSection, { url: string; picture: Promise<Picture> }>();

  get(section: ImageSection, url: string): Promise<Picture> {
    if (this.#last.get(section)?.url !== url) this.#last.set(section, { url, picture: lookPicture(section, url) });
    return this.#last.get(section)!.picture;
  }
}

/** Throws an `InputError` that names the field. */
export async function lookPicture(section: ImageSection, url: string): Promise<Picture> {
  try {
    const bytes = dataUrlBytes(url);
    if (!bytes) throw new InputError("not a data URL of an image");
    return await decodePicture(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`the look's ${section}.image: ${error.message}`) : error;
  }
}
