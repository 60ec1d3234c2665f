/** Decodes WebP to 8-bit RGBA. */
// @ts-types="@jsquash/webp/codec/dec/webp_dec.d.ts"
import loadLibwebp from "@jsquash/webp/codec/dec/webp_dec.js";
import wasmBinary from "@jsquash/webp/codec/dec/webp_dec.wasm" with { type: "bytes" };

const libwebp = loadLibwebp({ wasmBinary, locateFile: (name: string) => name });

export const decode = async (bytes: Uint8Array): Promise<ImageData | null> => (await libwebp).decode(bytes.slice());
