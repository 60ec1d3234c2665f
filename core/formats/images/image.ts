/** Image files to pictures. A codec is loaded when the first file needs it. */
import { InputError } from "../../input/errors.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Picture } from "../../scene/picture.ts";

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
  /** Undefined for a file of another kind. May read past the end of a short one. */
  pixelCount(file: DataView): number | undefined;
  decode(bytes: Uint8Array): Promise<Decoded | null>;
}

const PNG: Codec = {
  name: "PNG",
  pixelCount: (file) => file.getUint32(0) === 0x89504e47 ? file.getUint32(16) * file.getUint32(20) : undefined,
  decode: async (bytes) => (await import("./png_codec.ts")).decode(bytes),
};

const JPEG: Codec = {
  name: "JPEG",
  pixelCount(file) {
    if (file.getUint16(0) !== 0xffd8) return undefined;
    const startsFrame = (marker: number) => marker >= 0xffc0 && marker <= 0xffc2;
    let at = 2;
    while (!startsFrame(file.getUint16(at))) at += 2 + file.getUint16(at + 2);
    return file.getUint16(at + 5) * file.getUint16(at + 7);
  },
  decode: async (bytes) => (await import("jpeg-js")).decode(bytes, { useTArray: true }),
};

const WEBP: Codec = {
  name: "WebP",
  pixelCount(file) {
    const tagAt = (start: number) => String.fromCharCode(...[0, 1, 2, 3].map((index) => file.getUint8(start + index)));
    const bitsAt = (start: number, skipped: number, count: number) =>
      file.getUint32(start, true) >>> skipped & 2 ** count - 1;
    if (tagAt(0) !== "RIFF" || tagAt(8) !== "WEBP") return undefined;
    if (tagAt(12) === "VP8X") return (bitsAt(24, 0, 24) + 1) * (bitsAt(26, 8, 24) + 1);
    if (tagAt(12) === "VP8L") return (bitsAt(21, 0, 14) + 1) * (bitsAt(21, 14, 14) + 1);
    return bitsAt(26, 0, 14) * bitsAt(26, 16, 14);
  },
  decode: async (bytes) => (await import("./webp_codec.ts")).decode(bytes),
};

const TGA_IMAGE_TYPES = [1, 2, 3, 9, 10, 11];
const TGA_DEPTHS = [8, 15, 16, 24, 32];

/** It has no signature, so it is told by the values that its header can have. */
const TGA: Codec = {
  name: "TGA",
  pixelCount: (file) =>
    file.getUint8(1) <= 1 && TGA_IMAGE_TYPES.includes(file.getUint8(2)) && TGA_DEPTHS.includes(file.getUint8(16))
      ? file.getUint16(12, true) * file.getUint16(14, true)
      : undefined,
  decode: async (bytes) => (await import("./tga_codec.ts")).decode(bytes),
};

/** Tells an image by its content, whatever its name says. Throws an `InputError` for anything else. */
export function openImage(bytes: Uint8Array): ImageFile {
  checkLimit("fileBytes", bytes.length, "bytes");
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (const codec of [PNG, JPEG, WEBP, TGA]) {
    const pixelCount = statedPixels(codec, file);
    if (pixelCount) return { pixelCount, decode: () => decodeWith(codec, bytes) };
  }
  throw new InputError("not a PNG, JPEG, WebP or TGA image");
}

function statedPixels(codec: Codec, file: DataView): number | undefined {
  try {
    return codec.pixelCount(file);
  } catch {
    return undefined; // The file ends inside its header.
  }
}

async function decodeWith(codec: Codec, bytes: Uint8Array): Promise<Picture> {
  const image = await codec.decode(bytes).catch(() => undefined);
  if (!image?.data.length || image.data.length !== 4 * image.width * image.height) {
    throw new InputError(`a damaged ${codec.name} image`);
  }
  const { width, height, data } = image;
  return { width, height, pixels: new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.length) };
}
