import type { RenderJob } from "../../core/tracer/job.ts";

/** On the CPU, a larger preview would keep a laptop's fans going after every edit. */
const MAX_PIXELS = { cpu: 640 * 640, gpu: 1600 * 1600 };

/** The whole of a shot's picture, at the size and the quality that a preview `shownWidth` pixels wide needs. */
export function previewJob(job: RenderJob, shownWidth: number, device: "cpu" | "gpu"): RenderJob {
  const scale = Math.min(1, shownWidth / job.width, Math.sqrt(MAX_PIXELS[device] / (job.width * job.height)));
  const { look, sampling } = job;
  return {
    ...job,
    width: Math.max(1, Math.round(job.width * scale)),
    height: Math.max(1, Math.round(job.height * scale)),
    region: undefined,
    look: { ...look, finish: { ...look.finish, outlineWidth: look.finish.outlineWidth * scale } },
    sampling: { ...sampling, quality: "standard", samples: undefined, timeLimit: undefined },
  };
}
