/** Every codec behind one stateless call, so that it can run in a worker. Each is loaded when first used. */
import type { Picture } from "../scene/picture.ts";
import { marked } from "./own_files.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface ClipFrame {
  picture: Picture;
  index: number;
  count: number;
  fps: number;
}

/** A clip's frames encode to pieces which, joined in order, are the file without its mark. */
export type EncodeTask =
  | { codec: "png" | "jpeg" | "webp"; picture: Picture; frameNumber?: number }
  | { codec: "apngFrame" } & ClipFrame
  | { codec: "gifPalette"; pictures: Picture[] }
  | { codec: "gifFrame"; palette: Bytes; dither: boolean } & ClipFrame;

export type Encode = (task: EncodeTask) => Promise<Bytes>;

export async function encode(task: EncodeTask): Promise<Bytes> {
  switch (task.codec) {
    case "png":
      return marked("png", (await import("./codecs/png.ts")).encodePng(task.picture, task.frameNumber));
    case "jpeg":
      return marked("jpeg", (await import("./codecs/jpeg.ts")).encodeJpeg(task.picture));
    case "webp":
      return marked("webp", await (await import("./codecs/webp.ts")).encodeWebp(task.picture));
    case "apngFrame":
      return (await import("./codecs/apng.ts")).encodeApngFrame(task);
    case "gifPalette":
      return (await import("./codecs/gif.ts")).choosePalette(task.pictures);
    case "gifFrame":
      return (await import("./codecs/gif.ts")).encodeGifFrame(task, task.palette, task.dither);
  }
}
