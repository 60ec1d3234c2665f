/** Image files to pictures. A codec is loaded when the first file needs it. */
import { imageDimensionsFromData } from "image-dimensions";
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Picture } from "../../scene/picture.ts";
import { tgaHeader } from "./tga_header.ts";

export interface ImageFile {
  /** As its header states it, so that it can be refused before it is decoded. */
  pixelCount: number;
  /** Rejects with an `InputError` when the file is damaged. */
  decode(): Promise<Picture>;
}

interface Decoded {
  width: number;
  height: number;
  data: ArrayBufferView & { length: number };
}

interface Codec {
  name: string;
  decode(bytes: Uint8Array): Promise<Decoded | null>;
}

const CODECS: Record<string, Codec | undefined> = {
  png: { name: "PNG", decode: async (bytes) => (await import("./png_codec.ts")).decode(bytes) },
  jpeg: { name: "JPEG", decode: async (bytes) => (await import("jpeg-js")).decode(bytes, { useTArray: true }) },
  webp: { name: "WebP", decode: async (bytes) => (await import("./webp_codec.ts")).decode(bytes) },
  tga: { name: "TGA", decode: async (bytes) => (await import("./tga_codec.ts")).decode(bytes) },
};

/** Tells an image by its content, whatever its name says. Throws an `InputError` for anything else. */
export function openImage(bytes: Uint8Array): ImageFile {
  checkLimit("fileBytes", bytes.length, "bytes");
  const { type = "", width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? tgaHeader(bytes) ?? {};
  const codec = CODECS[type], pixelCount = width * height;
  if (!codec || pixelCount === 0) throw new InputError("not a PNG, JPEG, WebP or TGA image");
  return { pixelCount, decode: () => decodeWith(codec, bytes) };
}

/** One picture by itself. Those of a model share a limit, and go through a `PictureLoader`. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
  const image = openImage(bytes);
  checkLimit("texturePixels", image.pixelCount, "pixels");
  return await image.decode();
}

async function decodeWith(codec: Codec, bytes: Uint8Array): Promise<Picture> {
  const image = await codec.decode(bytes).catch(() => undefined);
  if (!image?.data.length || image.data.length !== 4 * image.width * image.height) {
    throw new InputError(`a damaged ${codec.name} image`);
  }
  const { width, height, data } = image;
  return { width, height, pixels: new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.length) };
}
