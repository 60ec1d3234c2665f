/** MP4 and WebM, from the browser's own encoders. */
import {
  BufferTarget,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { InputError } from "../../core/errors.ts";
import { type Bytes, FORMATS, type Sink, type VideoFormat, type VideoSettings } from "../../core/export/mod.ts";
import type { Size } from "../../core/camera/viewport.ts";
import type { Picture } from "../../core/scene/document.ts";

/** Those that every player of the container knows, the best first. */
const CODECS: Record<VideoFormat, VideoCodec[]> = { mp4: ["avc"], webm: ["vp9", "vp8"] };

/** Throws an `InputError` that names a format that works, where this one cannot be written. */
export async function videoCodec(format: VideoFormat, { width, height }: Size): Promise<VideoCodec> {
  const even = { width: width + width % 2, height: height + height % 2 };
  const codec = await getFirstEncodableVideoCodec(CODECS[format], even);
  if (codec) return codec;
  throw new InputError(`Blockbench cannot write a ${width}x${height} ${FORMATS[format].label} here; GIF and APNG work`);
}

export async function videoSink(settings: VideoSettings, keep: (bytes: Bytes) => void): Promise<Sink<Picture>> {
  const { format, width, height, fps, alpha } = settings;
  const output = new Output({
    format: format === "mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat(),
    target: new BufferTarget(),
  });
  const source = new VideoSampleSource({
    codec: await videoCodec(format, settings),
    bitrate: QUALITY_VERY_HIGH,
    alpha: alpha ? "keep" : "discard",
  });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  let frame = 0;
  return {
    async write({ pixels }) {
      const sample = new VideoSample(pixels, {
        format: "RGBA",
        codedWidth: width,
        codedHeight: height,
        timestamp: frame++ / fps,
        duration: 1 / fps,
      });
      await source.add(sample).finally(() => sample.close());
    },
    async close() {
      await output.finalize();
      keep(new Uint8Array(output.target.buffer!));
    },
    abort: () => output.cancel(),
  };
}
