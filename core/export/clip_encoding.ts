/** From a clip's frames to the pieces of a GIF, an APNG or an animated WebP. */
import type { Size } from "../math/rectangles.ts";
import type { Picture } from "../scene/picture.ts";
import type { FormatName } from "../shot/output.ts";
import type { Bytes, ClipFrame, EncodeTask } from "./encode.ts";
import { byteCount } from "./fit.ts";
import type { ExportHost } from "./host.ts";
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

type Encoding = Pick<ExportHost, "encode" | "encoders">;

/** Keeps all of the host's encoders busy. */
export async function* encodedInOrder<Item>(
  items: AsyncIterable<Item>,
  taskOf: (item: Item, index: number, previous?: Item) => EncodeTask,
  { encode, encoders = 1 }: Encoding,
): AsyncGenerator<Bytes> {
  const running: Promise<Bytes>[] = [];
  let index = 0, previous: Item | undefined;
  for await (const item of items) {
    const bytes = encode(taskOf(item, index++, previous));
    // It is awaited in its turn, unless an earlier failure has ended the clip.
    bytes.catch(() => {});
    previous = item;
    if (running.push(bytes) >= encoders) yield running.shift()!;
  }
  yield* running;
}

/** With the mark. */
export async function* clipPieces(
  settings: ClipSettings,
  pictures: AsyncIterable<Picture>,
  host: Encoding,
): AsyncGenerator<Bytes> {
  const encoded = encodedInOrder(pictures, (...frame) => frameTask(settings, ...frame), host);
  const { format, frames, width, height, alpha } = settings;
  if (format !== "awebp") return yield* markedPieces(format === "gif" ? "gif" : "png", encoded, frames);
  // A WebP starts with its length.
  const pieces = await Array.fromAsync(encoded);
  const head = await host.encode({ codec: "webpHead", width, height, alpha, frameBytes: byteCount(pieces) });
  yield* markedPieces("webp", [head, ...pieces], frames + 1);
}
