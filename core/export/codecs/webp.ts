// @ts-types="@jsquash/webp/codec/enc/webp_enc.d.ts"
import loadLibwebp from "@jsquash/webp/codec/enc/webp_enc.js";
import wasmBinary from "@jsquash/webp/codec/enc/webp_enc.wasm" with { type: "bytes" };
import { defaultOptions } from "@jsquash/webp/meta.js";
import type { Picture } from "../../scene/picture.ts";
import type { Bytes } from "../encode.ts";

// Without `locateFile` the loader builds a URL from its own, which a bundle does not have.
const libwebp = loadLibwebp({ wasmBinary, locateFile: (name: string) => name });

/** Below this, a soft shadow has too few levels and shows rings. */
const MIN_ALPHA_QUALITY = 80;

function lossy(quality: number): Partial<typeof defaultOptions> {
  return { quality, use_sharp_yuv: 1, alpha_filtering: 2, alpha_quality: Math.max(quality, MIN_ALPHA_QUALITY) };
}

/** Lossless unless a `quality` is given, because lossy WebP halves the colour resolution and smears texels. */
export async function encodeWebp({ width, height, pixels }: Picture, quality?: number): Promise<Bytes> {
  const bytes = (await libwebp).encode(pixels, width, height, {
    ...defaultOptions,
    ...quality === undefined ? { lossless: 1, method: 2, quality: 25 } : lossy(quality),
  });
  if (!bytes) throw new Error(`${width}x${height} pixels are too many for the WebP encoder`);
  return bytes as Bytes;
}
