/** Images through the browser's own decoders, which the bundle then need not carry. */
import type { ImageFile } from "../../core/formats/images/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";

export function pixelsOf(image: ImageBitmap | HTMLImageElement): Picture {
  const { width, height } = image, context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  return { width, height, pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

export async function openInBrowser(bytes: Uint8Array): Promise<ImageFile> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: "none" })
    .catch(() => Promise.reject(new InputError("not an image, or a damaged one")));
  return { pixelCount: image.width * image.height, decode: () => Promise.resolve(pixelsOf(image)) };
}
