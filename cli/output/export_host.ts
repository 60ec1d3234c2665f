import { encode, type ExportHost, type ExportPlan } from "../../core/export/mod.ts";
import { isClip, isVideo } from "../../core/shot/mod.ts";
import { sharedRenderer } from "../render/renderer.ts";
import { encoderPool } from "./encoders.ts";
import { createVideo, encodeVideo } from "./ffmpeg.ts";
import type { FileSet } from "./file_set.ts";

/** Each takes some 15 MB, and four keep up with a graphics card. */
const MAX_ENCODERS = 4;

/** Adds the plan's files at `base` to `drafts`. Dispose of it afterwards. */
export function exportHost(plan: ExportPlan, base: string, drafts: FileSet): ExportHost & Disposable {
  const renderer = sharedRenderer(), encoders = Math.min(Math.ceil(renderer.threads / 2), MAX_ENCODERS);
  // Encoding on this thread would keep it from handing the next frame's tiles to the workers.
  const pool = isClip(plan.shot.output) && !isVideo(plan.format) ? encoderPool(encoders) : undefined;
  return {
    renderer,
    encode: pool?.encode ?? encode,
    encoders,
    createFile: (suffix) => drafts.create(base + suffix),
    createVideo: (suffix, settings) => createVideo(base + suffix, settings, drafts),
    encodeVideo: (frames, settings) => encodeVideo(base + plan.files[0], frames, settings),
    [Symbol.dispose]: () => pool?.[Symbol.dispose](),
  };
}
