/** Loads the pictures of one model, within the limits that they share. */
import { dataUrlBytes } from "../../input/data_url.ts";
import { InputError } from "../../input/errors.ts";
import { limitCounter } from "../../input/limits.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Assets } from "../assets.ts";
import { openImage } from "./image.ts";

/** A place to look. */
export interface PictureSource {
  label: string;
  /** Undefined where there is nothing. */
  read(): Uint8Array | undefined | Promise<Uint8Array | undefined>;
}

export interface LoadedPicture {
  picture?: Picture;
  /** Where it is from. */
  source?: PictureSource;
  /** Each place that was tried before, and what was wrong there. */
  faults: string[];
  /** Those of `faults` where something was there. */
  damaged: string[];
}

export const fileSource = (assets: Pick<Assets, "read">, path: string): PictureSource => ({
  label: path,
  read: () => assets.read(path),
});

export const dataUrlSource = (label: string, url: string): PictureSource => ({ label, read: () => dataUrlBytes(url) });

export class PictureLoader {
  readonly #countBytes = limitCounter("fileBytes", "bytes of textures");
  readonly #countPixels = limitCounter("texturePixels", "texture pixels");

  /** A source that fails is passed over, but a limit that is passed refuses the whole model. */
  async first(sources: PictureSource[]): Promise<LoadedPicture> {
    const faults: string[] = [], damaged: string[] = [];
    for (const source of sources) {
      const attempt = <Result>(step: () => Result | Promise<Result>) =>
        Promise.try(step).catch((error) => {
          if (!(error instanceof InputError)) throw error;
          for (const list of [faults, damaged]) list.push(`${source.label} (${error.message})`);
          return null;
        });
      const bytes = await attempt(source.read);
      if (bytes === undefined) faults.push(`${source.label} (not found)`);
      this.#countBytes(bytes?.length ?? 0);
      const image = bytes && await attempt(() => openImage(bytes));
      this.#countPixels(image?.pixelCount ?? 0);
      const picture = image && await attempt(image.decode);
      if (picture) return { picture, source, faults, damaged };
    }
    return { faults, damaged };
  }
}
