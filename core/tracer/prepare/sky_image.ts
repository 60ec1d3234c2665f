/** Decodes a look's sky image, and finds where its light is. */
import { decodePicture } from "../../formats/images/image.ts";
import { dataUrlBytes } from "../../input/data_url.ts";
import { LIGHT_OF_BYTE } from "../../look/color.ts";
import { pictureUrl } from "../../place/images.ts";
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Chunk } from "../kernel_inputs.ts";
import { SKY_COLUMNS, SKY_ROWS } from "../layout.ts";
import { Words } from "./words.ts";

export interface SkyImage {
  width: number;
  height: number;
  /** Floats: red, green and blue, in rows from the zenith. */
  radiance: Chunk;
  /** The distribution of its light over the sampling grid, as a record of the scene. */
  cells: Chunk;
  /** The mean radiance that a face sees when it points up, and when it points down. */
  ambient: [Vec3, Vec3];
}

/** Larger images are averaged down to this, which is still sharper than a background behind a model needs. */
const MAX_WIDTH = 2048;

/** A file as a look's `sky.image`. One that cannot be read is refused now, and not later under each model's name. */
export async function skyImageUrl(bytes: Uint8Array): Promise<string> {
  if (!isRadiance(bytes)) return await pictureUrl(bytes).catch(refuse);
  const url = `data:image/vnd.radiance;base64,${bytes.toBase64()}`;
  await loadSkyImage(url);
  return url;
}

const isRadiance = (bytes: Uint8Array) => String.fromCharCode(bytes[0], bytes[1]) === "#?";

function refuse(error: Error): never {
  throw new InputError(`a sky must be a Radiance .hdr, PNG or JPEG image: ${error.message}`);
}

export async function loadSkyImage(url: string): Promise<SkyImage> {
  const bytes = dataUrlBytes(url);
  if (!bytes) throw new InputError("the look's sky.image is not a data URL of an image");
  if (!isRadiance(bytes)) {
    const { width, height, pixels } = await decodePicture(bytes).catch(refuse);
    return skyImageOf(width, height, (at) => LIGHT_OF_BYTE.srgb[pixels[at]]);
  }
  // The package's index would bring a JPEG codec and more into the bundle.
  const { readHdr } = await import("hdrify/dist/hdr/readHdr.js");
  try {
    const [, rows, columns] = /-Y (\d+) \+X (\d+)/.exec(new TextDecoder().decode(bytes.subarray(0, 8192))) ?? [];
    checkLimit("texturePixels", Number(rows ?? 0) * Number(columns ?? 0), "pixels");
    const { width, height, data } = readHdr(bytes, { headerStrict: false });
    return skyImageOf(width, height, (at) => data[at]);
  } catch (error) {
    throw new InputError(`the sky image cannot be read as a Radiance .hdr: ${(error as Error).message}`);
  }
}

/** `lightAt` reads channels that are four to a pixel. */
function skyImageOf(fullWidth: number, fullHeight: number, lightAt: (at: number) => number): SkyImage {
  const step = Math.ceil(fullWidth / MAX_WIDTH);
  const width = Math.ceil(fullWidth / step), height = Math.ceil(fullHeight / step);
  const radiance = new Float32Array(width * height * 3);
  for (let y = 0; y < height * step; y++) {
    for (let x = 0; x < width * step; x++) {
      const from = (Math.min(y, fullHeight - 1) * fullWidth + x % fullWidth) * 4;
      const to = (Math.floor(y / step) * width + Math.floor(x / step)) * 3;
      for (let channel = 0; channel < 3; channel++) radiance[to + channel] += lightAt(from + channel) / (step * step);
    }
  }

  const ambient: [Vec3, Vec3] = [[0, 0, 0], [0, 0, 0]];
  for (let y = 0, at = 0; y < height; y++) {
    const polar = (y + 0.5) / height * Math.PI;
    const weight = Math.abs(Math.sin(2 * polar)) * Math.PI / (width * height);
    const side = ambient[2 * y < height ? 0 : 1];
    for (let x = 0; x < width * 3; x++) side[x % 3] += radiance[at++] * weight;
  }

  // A cell counts every pixel that smooth reading can bring into it, so none with light is left without a chance.
  const weights = new Float64Array(SKY_COLUMNS * SKY_ROWS);
  const reach = (cell: number, cells: number, size: number) =>
    [Math.floor(cell / cells * size - 0.5), Math.ceil((cell + 1) / cells * size - 0.5)] as const;
  weights.forEach((_, cell) => {
    const row = Math.floor(cell / SKY_COLUMNS);
    const [left, right] = reach(cell % SKY_COLUMNS, SKY_COLUMNS, width), [top, bottom] = reach(row, SKY_ROWS, height);
    let sum = 0;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const at = (Math.max(0, Math.min(y, height - 1)) * width + (x + width) % width) * 3;
        sum += radiance[at] + radiance[at + 1] + radiance[at + 2];
      }
    }
    weights[cell] = (sum / ((right - left + 1) * (bottom - top + 1)) + 1e-9) *
      Math.sin((row + 0.5) / SKY_ROWS * Math.PI);
  });
  const words = new Words();
  words.addDistribution(weights, { columns: SKY_COLUMNS });
  return { width, height, radiance: new Int32Array(radiance.buffer), cells: words.takeChunk(), ambient };
}
