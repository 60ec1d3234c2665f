/** From a model and a shot to files: `runExport(planExport(model, shot), host)`. It loads no codec itself. */
export { type Bytes, type Encode, encode } from "./encode.ts";
export { encodeStill } from "./fit.ts";
export type { ExportHost, VideoSettings } from "./host.ts";
export { safeName, uniqueNames } from "./names.ts";
export { hasMark, markedPage, type OwnFile, recognizeOwnFile, videoMark } from "./own_files.ts";
export { blankPicture, cutPicture, shrunk } from "./pixels.ts";
export { ATLAS_SUFFIX, type ExportPlan, planExport } from "./plan.ts";
export { canPlay } from "./playing.ts";
export { type ExportReport, exportWarnings, runExport } from "./run.ts";
export { drain, type Sink } from "./sink.ts";
export { spread } from "./timeline.ts";
export { workerEncoder } from "./worker_encoder.ts";
