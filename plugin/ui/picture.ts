import type { Picture } from "../../core/scene/mod.ts";

function imageDataOf({ pixels, width, height }: Picture): ImageData {
  return new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width, height);
}

/** The canvas takes the picture's size. */
export function drawPicture(canvas: HTMLCanvasElement, picture: Picture): void {
  canvas.width = picture.width;
  canvas.height = picture.height;
  canvas.getContext("2d")!.putImageData(imageDataOf(picture), 0, 0);
}
