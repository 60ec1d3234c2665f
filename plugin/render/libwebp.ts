// @ts-types="@jsquash/webp/codec/enc/webp_enc.d.ts"
import loadLibwebp from "@jsquash/webp/codec/enc/webp_enc.js";

/** The bundle has this in place of libwebp's loader, since it holds the WebAssembly deflated to fit the store's limit. */
export default async function loadDeflated(options: { wasmBinary: BlobPart }): Promise<unknown> {
  const inflated = new Blob([options.wasmBinary]).stream().pipeThrough(new DecompressionStream("deflate"));
  return loadLibwebp({ ...options, wasmBinary: await new Response(inflated).arrayBuffer() });
}
