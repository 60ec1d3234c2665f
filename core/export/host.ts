/** What only a host can do for an export. */
import type { Picture } from "../scene/picture.ts";
import type { VideoFormat } from "../shot/formats.ts";
import type { Rendering, RenderJob, RenderOptions } from "../tracer/job.ts";
import type { Bytes, Encode } from "./encode.ts";
import type { Sink } from "./sink.ts";

export interface VideoSettings {
  format: VideoFormat;
  /** Both are even in an MP4. */
  width: number;
  height: number;
  fps: number;
  /** Whether the frames have transparency to keep. */
  alpha: boolean;
  /** From 0 to 100, which is the usual. */
  quality?: number;
}

export interface ExportHost {
  renderer: { render(job: RenderJob, options?: RenderOptions): Promise<Rendering> };
  encode: Encode;
  /** How many of a clip's frames `encode` can work on at once (1). */
  encoders?: number;
  /** `suffix` is one of the plan's `files`. */
  createFile(suffix: string): Sink<Bytes> | Promise<Sink<Bytes>>;
  createVideo(suffix: string, settings: VideoSettings): Sink<Picture> | Promise<Sink<Picture>>;
  /** A whole video with its mark, which is not written anywhere. */
  encodeVideo(frames: AsyncIterable<Picture>, settings: VideoSettings): Promise<Bytes>;
  /** Is shown a clip's frames, by the index of their moments: in any order, and some more than once. */
  onFrame?(index: number, picture: () => Picture): void;
  /** Lets the host's event loop run while a long clip is framed. */
  pause?(): Promise<void>;
}
