/** Turns the draft into files in memory. Once it has read the model, it needs nothing more of the editor. */
import { dequal } from "dequal";
import {
  type Bytes,
  type ExportHost,
  type ExportReport,
  planExport,
  runExport,
  safeName,
  workerEncoder,
} from "../../core/export/mod.ts";
import { type FormatName, isVideo, shotSize } from "../../core/shot/mod.ts";
import type { Rendering, RenderJob, RenderOptions } from "../../core/tracer/mod.ts";
import type { Workspace } from "../project/workspace.ts";
import type { Engine } from "../services.ts";
import { pause, workerStarter } from "../workers.ts";
import { encodeVideo, unloadVideo, videoCodec, videoSink } from "./video.ts";

export interface ExportResult extends ExportReport {
  /** Of the files, before their suffixes. */
  name: string;
  format: FormatName;
  files: File[];
}

export class Exporter {
  readonly #startEncoder: () => Worker;
  /** The last finished still, so that saving it in another format does not trace it again. */
  #latest: { inputs: unknown; rendering: Rendering } | undefined;

  constructor(private readonly engine: Engine) {
    this.#startEncoder = workerStarter(engine.lifetime, "encoder");
    engine.lifetime.atEnd(unloadVideo);
  }

  async run(workspace: Workspace, options: RenderOptions & { signal: AbortSignal }): Promise<ExportResult> {
    const model = workspace.model(), shot = workspace.shot();
    const name = safeName([model.name, workspace.source?.name].join(" "), "render");
    const plan = planExport(model, shot, undefined, { name }), { format } = plan;
    // Reads the animations now, before the user can edit them.
    model.scene(plan.shot.scene);
    const { upscale } = plan.shot.output, { width, height } = shotSize(plan.shot);
    if (isVideo(format)) await videoCodec(format, { width: width * upscale, height: height * upscale });

    const files: File[] = [];
    const keep = (suffix: string, parts: Bytes[]) => void files.push(new File(parts, name + suffix));
    const encoder = this.#startEncoder();
    const host: ExportHost = {
      renderer: plan.pictureCount === 1
        ? { render: (...request) => this.#renderStill(...request) }
        : this.engine.renderer,
      encode: workerEncoder(encoder),
      createFile(suffix) {
        const parts: Bytes[] = [];
        return new WritableStream<Bytes>({ write: (part) => void parts.push(part), close: () => keep(suffix, parts) })
          .getWriter();
      },
      createVideo: (suffix, settings) => videoSink(settings, (parts) => keep(suffix, parts)),
      encodeVideo,
      pause,
    };
    options.signal.addEventListener("abort", () => encoder.terminate());
    try {
      const report = await runExport(plan, host, options);
      return { ...report, warnings: [...model.warnings, ...report.warnings], name, format, files };
    } finally {
      encoder.terminate();
    }
  }

  async #renderStill(job: RenderJob, options: RenderOptions = {}): Promise<Rendering> {
    const inputs = [job, options.device];
    if (dequal(inputs, this.#latest?.inputs)) return this.#latest!.rendering;
    const rendering = await this.engine.renderer.render(job, options);
    this.#latest = options.stop?.aborted ? undefined : { inputs, rendering };
    return rendering;
  }
}
