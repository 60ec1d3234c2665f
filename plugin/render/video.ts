/** MP4 and WebM, from the browser's own encoders. */
import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { type Bytes, drain, type Sink, videoMark, type VideoSettings } from "../../core/export/mod.ts";
import { InputError } from "../../core/input/mod.ts";
import type { Size } from "../../core/math/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { FORMATS, type VideoFormat } from "../../core/shot/mod.ts";
import { LIMITED_BT709, limitedRangeI420 } from "./yuv.ts";

/** Those that every player of the container knows, the best first. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };

/** At a quality of 100, which keeps texel edges and leaves no haze where a WebM is transparent, and at one of 0. */
const QUANTIZERS: Record<VideoFormat, [number, number]> = { mp4: [16, 44], webm: [4, 63] };
/** For an encoder that takes no quantizer. */
const BITS_PER_PIXEL = [0.6, 0.02];

/** Mediabunny marks the page when it loads, and would take the plugin's next load for a mistake. */
export function unloadVideo(): void {
  Reflect.deleteProperty(globalThis, Symbol.for("mediabunny loaded"));
}

/** Throws an `InputError` that names a format that works, where this one cannot be written. */
export async function videoCodec(format: VideoFormat, { width, height }: Size): Promise<VideoCodec> {
  const even = { width: width + width % 2, height: height + height % 2 };
  const codec = await getFirstEncodableVideoCodec(CODECS[format], even);
  if (codec) return codec;
  throw new InputError(`Blockbench cannot write a ${width}x${height} ${FORMATS[format].label} here; GIF and APNG work`);
}

/** Alpha is encoded from I420 frames, of which Firefox makes none with an odd side. */
function takesOddSides(): boolean {
  try {
    new VideoFrame(new Uint8Array(3), { format: "I420", codedWidth: 1, codedHeight: 1, timestamp: 0 }).close();
    return true;
  } catch {
    return false;
  }
}

export async function encodeVideo(frames: AsyncIterable<Picture>, settings: VideoSettings): Promise<Bytes> {
  const parts: Bytes[] = [];
  await drain(frames, await videoSink(settings, (made) => parts.push(...made)));
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export async function videoSink(settings: VideoSettings, keep: (parts: Bytes[]) => void): Promise<Sink<Picture>> {
  const { format, width, height, fps, alpha, quality = 100 } = settings;
  if (alpha && (width % 2 || height % 2) && !takesOddSides()) {
    throw new InputError(`in this browser a transparent WebM needs even sides, and this one is ${width}x${height}`);
  }
  const atQuality = ([best, worst]: number[]) => worst + (best - worst) * quality / 100;
  const output = new Output({
    format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({
    codec: await videoCodec(format, settings),
    quality: new Quality({
      quantizer: Math.round(atQuality(QUANTIZERS[format])),
      bitrate: Math.ceil(atQuality(BITS_PER_PIXEL) * width * height * fps),
    }),
    alpha: alpha ? "keep" : "discard",
  });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let frame = 0;
  return {
    async write({ pixels }) {
      const planes = format === "mp4" && await limitedRangeI420({ width, height, pixels });
      const sample = new VideoSample(planes || pixels, {
        ...planes ? { format: "I420", colorSpace: LIMITED_BT709 } : { format: "RGBA" },
        codedWidth: width,
        codedHeight: height,
        timestamp: frame++ / fps,
        duration: 1 / fps,
      });
      await source.add(sample).finally(() => sample.close());
    },
    async close() {
      await output.finalize();
      const video = new Uint8Array(output.target.buffer!);
      keep([video, await videoMark(format, [video])]);
    },
    abort: () => output.cancel(),
  };
}
