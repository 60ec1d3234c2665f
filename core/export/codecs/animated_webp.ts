/** Wraps ordinary WebPs as the frames of an animated one. */
import { wholeOf } from "../../math/rectangles.ts";
import type { Picture } from "../../scene/picture.ts";
import type { Bytes, ClipFrame } from "../encode.ts";
import { frameTicks } from "../frame_ticks.ts";
import { changedRect, cutPicture } from "../pixels.ts";
import { littleEndian, riffChunk, riffHead, vp8xChunk, webpImageChunks } from "./riff.ts";
import { encodeWebp } from "./webp.ts";

const NO_BLENDING = 2;

/** Only what differs from the `previous` frame is stored. */
export async function encodeWebpFrame(
  { picture, index, fps }: ClipFrame,
  previous: Picture | undefined,
  quality: number | undefined,
): Promise<Bytes> {
  const changed = previous ? changedRect(previous, picture) ?? { x: 0, y: 0, width: 1, height: 1 } : wholeOf(picture);
  // A frame's corner is stored in steps of two pixels.
  const [x, y] = [changed.x & ~1, changed.y & ~1];
  const rect = { x, y, width: changed.x + changed.width - x, height: changed.y + changed.height - y };
  const still = await encodeWebp(cutPicture(picture, { rect, upscale: 1, opaque: false }), quality);
  const milliseconds = frameTicks(index, fps, 1000);
  const fields = [x / 2, y / 2, rect.width - 1, rect.height - 1, milliseconds].map((value) => littleEndian(value, 3));
  return riffChunk("ANMF", [...fields, [NO_BLENDING], webpImageChunks(still)]);
}

/** What comes before frames of `frameBytes` in all, with room for the mark. It loops for ever. */
export function animatedWebpHead(size: Pick<Picture, "width" | "height">, alpha: boolean, frameBytes: number): Bytes {
  return riffHead([vp8xChunk(size, { alpha, animated: true }), riffChunk("ANIM", [new Uint8Array(6)])], frameBytes);
}
