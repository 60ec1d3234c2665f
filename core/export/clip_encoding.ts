/** From a clip's frames to the pieces of a GIF, an APNG or an animated WebP. */
import type { Size } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import type { FormatName } from "../shot/output.ts";
import type { Bytes, ClipFrame, Encode, EncodeTask } from "./encode.ts";
import { byteCount } from "./fit.ts";
import { markedPieces } from "./own_files.ts";

export interface ClipSettings extends Size {
  format: FormatName;
  frames: number;
  fps: number;
  alpha: boolean;
  dither: boolean;
  quality?: number;
  /** Of a GIF. */
  palette?: Bytes;
}

export function frameTask(settings: ClipSettings, picture: Picture, index: number, previous?: Picture): EncodeTask {
  const { format, frames: count, fps, palette, dither, quality } = settings;
  const frame: ClipFrame = { picture, index, count, fps };
  if (format === "gif") return { codec: "gifFrame", ...frame, palette: palette!, dither };
  return format === "apng" ? { codec: "apngFrame", ...frame } : { codec: "webpFrame", ...frame, previous, quality };
}

/** With the mark. */
export async function* clipPieces(
  settings: ClipSettings,
  pictures: AsyncIterable<Picture>,
  encode: Encode,
): AsyncGenerator<Bytes> {
  async function* encoded(): AsyncGenerator<Bytes> {
    let index = 0, previous: Picture | undefined;
    for await (const picture of pictures) {
      yield encode(frameTask(settings, picture, index++, previous));
      previous = picture;
    }
  }
  const { format, frames, width, height, alpha } = settings;
  if (format !== "awebp") return yield* markedPieces(format === "gif" ? "gif" : "png", encoded(), frames);
  // A WebP starts with its length.
  const pieces = await Array.fromAsync(encoded());
  const head = await encode({ codec: "webpHead", width, height, alpha, frameBytes: byteCount(pieces) });
  yield* markedPieces("webp", [head, ...pieces], frames + 1);
}
