/** Images through the browser's own decoders. */
import type { Size } from "../../core/math/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";

export function pixelsOf(image: ImageBitmap | HTMLImageElement): Picture {
  const { width, height } = image, context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  return { width, height, pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

/** The bundle has this in place of core's PNG and WebP codecs, which are too large for the store's limit. */
export async function decode(bytes: Uint8Array): Promise<Size & { data: Uint8Array }> {
  const { pixels, ...size } = pixelsOf(
    await createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: "none" }),
  );
  return { ...size, data: pixels };
}
