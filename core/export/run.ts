import { isClip } from "../shot/formats.ts";
import { BLANK_WARNING, warningsOf } from "../shot/warnings.ts";
import type { RenderOptions } from "../tracer/job.ts";
import type { ExportHost } from "./host.ts";
import { type ExportPlan, shotAt } from "./plan.ts";
import type { Written } from "./session.ts";
import { Tracing } from "./tracing.ts";
import { writeClip } from "./write_clip.ts";
import { writeSprites, writeStill, writeViews } from "./write_stills.ts";

/** The size is that of what was written. */
export interface ExportReport extends Written {
  device: string;
  /** Light paths traced. */
  samples: number;
  /** The shot's and the renderer's. The model keeps its own. */
  warnings: string[];
}

/** Those that are known before anything is traced. */
export function exportWarnings({ shot, moments }: ExportPlan): string[] {
  return warningsOf(shotAt(shot, moments[0].time));
}

/**
 * Traces a plan that has files, and writes them through the host. Progress covers the whole export. Where there are
 * several pictures, each finished one is a preview, and `stop` makes those that remain as rough as they can be.
 */
export async function runExport(
  plan: ExportPlan,
  host: ExportHost,
  options: RenderOptions = {},
): Promise<ExportReport> {
  const { output } = plan.shot;
  const write = output.sheet
    ? { views: writeViews, sprites: writeSprites }[output.sheet]
    : isClip(output)
    ? writeClip
    : writeStill;
  const warnings = exportWarnings(plan);
  if (output.maxSize && plan.format === "frames") warnings.push("numbered PNGs are not made to fit a size");
  const tracing = new Tracing(host, options, plan.pictureCount);
  try {
    const written = await write({ plan, host, tracing });
    const { devices, samples, isBlank } = tracing;
    if (isBlank && !warnings.some((warning) => warning.startsWith("nothing of the model"))) {
      warnings.push(BLANK_WARNING);
    }
    return { ...written, device: [...devices].join(", then "), samples, warnings: [...warnings, ...tracing.warnings] };
  } finally {
    tracing.cancel();
  }
}
