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
}

export interface ExportHost {
  renderer: { render(job: RenderJob, options?: RenderOptions): Promise<Rendering> };
  encode: Encode;
  /** `suffix` is one of the plan's `files`. */
  createFile(suffix: string): Sink<Bytes> | Promise<Sink<Bytes>>;
  createVideo(suffix: string, settings: VideoSettings): Sink<Picture> | Promise<Sink<Picture>>;
  /** Lets the host's event loop run while a long clip is framed. */
  pause?(): Promise<void>;
}
