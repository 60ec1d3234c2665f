import type { Size } from "../../core/math/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";

/** On the CPU, a larger preview would keep a laptop's fans going after every edit. */
const MAX_PIXELS = { cpu: 640 * 640, gpu: 1600 * 1600 };

/** The whole of a shot's picture, at the size and the quality that a preview in so much `room` needs. */
export function previewJob(
  job: RenderJob,
  room: Size,
  device: "cpu" | "gpu",
  quality: "draft" | "standard" = "standard",
): RenderJob {
  const fit = Math.min(room.width / job.width, room.height / job.height);
  const scale = Math.min(1, fit, Math.sqrt(MAX_PIXELS[device] / (job.width * job.height)));
  const sampling = { ...job.sampling, quality, samples: undefined, timeLimit: undefined };
  return { ...scaledJob(job, scale), region: undefined, sampling };
}

export function scaledJob({ width, height, look, ...job }: RenderJob, scale: number): RenderJob {
  return {
    ...job,
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
    look: { ...look, finish: { ...look.finish, outlineWidth: look.finish.outlineWidth * scale } },
  };
}
