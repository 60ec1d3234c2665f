import { encode, type ExportHost, type ExportPlan, workerEncoder } from "../../core/export/mod.ts";
import { isClip, isVideo } from "../../core/shot/mod.ts";
import { sharedRenderer } from "../render/renderer.ts";
import { createVideo, encodeVideo } from "./ffmpeg.ts";
import type { FileSet } from "./file_set.ts";

/** Adds the plan's files at `base` to `drafts`. Dispose of it afterwards. */
export function exportHost(plan: ExportPlan, base: string, drafts: FileSet): ExportHost & Disposable {
  // Encoding on this thread would keep it from handing the next frame's tiles to the workers.
  const worker = isClip(plan.shot.output) && !isVideo(plan.format)
    ? new Worker(import.meta.resolve("../../core/export/encoder_worker.ts"), { type: "module" })
    : undefined;
  return {
    renderer: sharedRenderer(),
    encode: worker ? workerEncoder(worker) : encode,
    createFile: (suffix) => drafts.create(base + suffix),
    createVideo: (suffix, settings) => createVideo(base + suffix, settings, drafts),
    encodeVideo: (frames, settings) => encodeVideo(base + plan.files[0], frames, settings),
    [Symbol.dispose]: () => worker?.terminate(),
  };
}
