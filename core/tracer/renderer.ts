/** Turns jobs into pictures, on the CPU's workers or on the GPU. */
import { InputError } from "../input/errors.ts";
import { wholeOf } from "../math/rectangles.ts";
import type { BackEnd, Developed, Exposure } from "./back_end.ts";
import { CpuBackEnd } from "./cpu/cpu_back_end.ts";
import { WorkerPool } from "./cpu/worker_pool.ts";
import { type Finished, tracedArea } from "./finish/finish_picture.ts";
import { GpuChooser } from "./gpu/gpu_chooser.ts";
import type { RendererHost, Rendering, RenderJob, RenderOptions } from "./job.ts";
import { packScene } from "./prepare/scene.ts";
import { loadSkyImage } from "./prepare/sky_image.ts";
import { type KernelInputs, kernelInputs } from "./prepare/stage.ts";
import { traceRounds } from "./schedule.ts";

/** The longest that preparing a scene holds the host's thread. */
const SLICE_MS = 8;
/** After a preview, tracing gets this many times as long as the preview took. */
const TRACING_PER_PREVIEW = 2;

export class Renderer {
  readonly #pool: WorkerPool;
  readonly #cpu: CpuBackEnd;
  readonly #gpus: GpuChooser;
  #queue: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(private readonly host: RendererHost) {
    this.#pool = new WorkerPool(host);
    this.#cpu = new CpuBackEnd(this.#pool, host.threads);
    this.#gpus = new GpuChooser(host);
  }

  /** Starts the workers, so that they load while the host does. */
  warmUp(): void {
    this.#pool.start();
  }

  /** The name of the adapter that `auto` would take. */
  hardwareGpu(): Promise<string | undefined> {
    return this.#gpus.hardwareName();
  }

  /** Calls that overlap are traced in turn; a later one is prepared meanwhile. */
  render(job: RenderJob, options: RenderOptions = {}): Promise<Rendering> {
    const inputs = this.#prepare(job, options.signal);
    const turn = this.#queue;
    const rendering = Promise.all([inputs, turn]).then(([inputs]) => this.#render(job, inputs, options));
    this.#queue = Promise.allSettled([turn, rendering]).then(() => {});
    return rendering;
  }

  dispose(): void {
    this.#disposed = true;
    this.#cpu.dispose();
    this.#gpus.dispose();
  }

  async #prepare(job: RenderJob, signal?: AbortSignal): Promise<KernelInputs> {
    const sky = job.look.sky.image === undefined ? undefined : await loadSkyImage(job.look.sky.image);
    const packing = packScene(job);
    for (let sliceStart = this.host.now();;) {
      const step = packing.next();
      if (step.done) return kernelInputs(job, step.value, sky);
      if (!this.host.pause || this.host.now() - sliceStart < SLICE_MS) continue;
      await this.host.pause();
      signal?.throwIfAborted();
      sliceStart = this.host.now();
    }
  }

  async #render(job: RenderJob, inputs: KernelInputs, options: RenderOptions): Promise<Rendering> {
    const { signal, device = "auto" } = options;
    const abandon = () => this.#pool.abandon(signal!.reason);
    signal?.addEventListener("abort", abandon);
    try {
      const warnings: string[] = [];
      const gpu = await this.#gpus.choose(device);
      try {
        if (gpu) return { ...await this.#renderOn(gpu, job, inputs, options), warnings };
      } catch (error) {
        if (signal?.aborted || this.#disposed || error instanceof InputError) throw error;
        warnings.push(`the GPU failed, so the CPU made the picture: ${(error as Error).message}`);
      }
      return { ...await this.#renderOn(this.#cpu, job, inputs, options), warnings };
    } finally {
      signal?.removeEventListener("abort", abandon);
    }
  }

  async #renderOn(
    backEnd: BackEnd,
    job: RenderJob,
    inputs: KernelInputs,
    { signal, stop, onProgress, onPreview }: RenderOptions,
  ): Promise<Omit<Rendering, "warnings">> {
    const { sampling } = job;
    const started = this.host.now();
    const timeShare = () => (this.host.now() - started) / (1000 * (sampling.timeLimit ?? Infinity));
    let done = 0, previewDue = started;
    const exposure: Exposure = {
      inputs,
      sampling,
      rounds: traceRounds(job),
      signal,
      area: tracedArea(job),
      progressive: Boolean(onPreview || stop || sampling.timeLimit),
      shouldStop: (share = 1) => stop?.aborted || timeShare() >= share,
      advance: (share) => onProgress?.(Math.min(0.99, Math.max(done += share, timeShare()))),
      offerPreview: async (develop) => {
        const offered = this.host.now();
        if (!onPreview || offered < previewDue) return;
        onPreview((await this.#finish(job, await develop(), signal)).picture);
        previewDue = this.host.now() + TRACING_PER_PREVIEW * (this.host.now() - offered);
      },
    };
    this.#assertWanted(signal);
    const developed = await backEnd.expose(exposure);
    const traceMs = this.host.now() - started;
    const { picture, subject, paths } = await this.#finish(job, developed, signal);
    onProgress?.(1);
    return { picture, subject, device: backEnd.name, samples: paths, traceMs };
  }

  #finish(job: RenderJob, developed: Developed, signal?: AbortSignal): Promise<Finished> {
    this.#assertWanted(signal);
    const { look: { finish, background, ground, gamma }, width, height, region = wholeOf(job) } = job;
    return this.#pool.run("finishPicture", [developed, {
      finish,
      background,
      ground,
      gamma,
      picture: { width, height },
      region,
    }]);
  }

  #assertWanted(signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (this.#disposed) throw new Error("the renderer was closed");
  }
}
