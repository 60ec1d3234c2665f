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
  | { codec: "png" | "jpeg" | "webp"; picture: Picture; frameNumber?: number; quality?: number }
  | { codec: "apngFrame" } & ClipFrame
  | { codec: "webpFrame"; previous?: Picture; quality?: number } & ClipFrame
  | { codec: "webpHead"; width: number; height: number; alpha: boolean; frameBytes: number }
  | { codec: "gifSample"; picture: Picture; frames: number }
  | { codec: "gifPalette"; samples: Bytes[]; colors?: number }
  | { codec: "gifFrame"; palette: Bytes; dither: boolean } & ClipFrame;

export type Encode = (task: EncodeTask) => Promise<Bytes>;

export async function encode(task: EncodeTask): Promise<Bytes> {
  switch (task.codec) {
    case "png":
      return marked("png", await (await import("./codecs/png.ts")).encodePng(task.picture, task.frameNumber));
    case "jpeg":
      return marked("jpeg", (await import("./codecs/jpeg.ts")).encodeJpeg(task.picture, task.quality));
    case "webp": {
      const still = await (await import("./codecs/webp.ts")).encodeWebp(task.picture, task.quality);
      return marked("webp", (await import("./codecs/riff.ts")).extendedWebp(still, task.picture));
    }
    case "webpFrame":
      return (await import("./codecs/animated_webp.ts")).encodeWebpFrame(task, task.previous, task.quality);
    case "webpHead":
      return (await import("./codecs/animated_webp.ts")).animatedWebpHead(task, task.alpha, task.frameBytes);
    case "apngFrame":
      return (await import("./codecs/apng.ts")).encodeApngFrame(task);
    case "gifSample":
      return (await import("./codecs/gif.ts")).sampleColors(task.picture, task.frames);
    case "gifPalette":
      return (await import("./codecs/gif.ts")).choosePalette(task.samples, task.colors);
    case "gifFrame":
      return (await import("./codecs/gif.ts")).encodeGifFrame(task, task.palette, task.dither);
  }
}
