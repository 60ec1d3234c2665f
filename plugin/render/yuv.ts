/** The colours that players expect of an MP4. Left to itself, the browser writes full range, which some of them crush. */
import type { Picture } from "../../core/scene/mod.ts";
import { pause } from "../workers.ts";

export const LIMITED_BT709 = {
  primaries: "bt709",
  transfer: "iec61966-2-1",
  matrix: "bt709",
  fullRange: false,
} as const;

const [RED, GREEN, BLUE] = [0.2126, 0.7152, 0.0722];
const LUMA_SCALE = 219 / 255, CHROMA_SCALE = 224 / 255;

/** A plane of luma, then two of chroma at half the size. The picture's sides must be even. */
export async function limitedRangeI420({ width, height, pixels }: Picture): Promise<Uint8Array> {
  const area = width * height, planes = new Uint8ClampedArray(area * 3 / 2);
  for (let y = 0, chromaAt = area; y < height; y += 2) {
    for (let x = 0; x < width; x += 2, chromaAt++) {
      let blueness = 0, redness = 0;
      for (let corner = 0; corner < 4; corner++) {
        const at = (y + (corner >> 1)) * width + x + (corner & 1), red = pixels[4 * at], blue = pixels[4 * at + 2];
        const luma = RED * red + GREEN * pixels[4 * at + 1] + BLUE * blue;
        planes[at] = 16 + LUMA_SCALE * luma;
        blueness += (blue - luma) / 4;
        redness += (red - luma) / 4;
      }
      planes[chromaAt] = 128 + CHROMA_SCALE * blueness / (2 - 2 * BLUE);
      planes[chromaAt + area / 4] = 128 + CHROMA_SCALE * redness / (2 - 2 * RED);
    }
    await pause();
  }
  return new Uint8Array(planes.buffer);
}
