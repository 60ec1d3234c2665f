/** Turns jobs into pictures, on the CPU's workers or on the GPU. */
import { InputError } from "../input/errors.ts";
import type { Assignment, BackEnd, Developed } from "./back_end.ts";
import { CpuBackEnd } from "./cpu/cpu_back_end.ts";
import { WorkerPool } from "./cpu/worker_pool.ts";
import { likelyPaths, samplingSettings } from "./effort.ts";
import { type Finished, finishingOf, tracedArea } from "./finish/finish_picture.ts";
import { GpuChooser } from "./gpu/gpu_chooser.ts";
import type { RendererHost, Rendering, RenderJob, RenderOptions } from "./job.ts";
import type { KernelInputs } from "./kernel_inputs.ts";
import { Preparer } from "./prepare/preparer.ts";
import { developPasses, developReach, traceRounds } from "./schedule.ts";

/** After a preview, tracing gets this many times as long as the preview took. */
const TRACING_PER_PREVIEW = 3;
/** Fewer paths than this are traced in less time than another worker takes to start. */
const PATHS_A_WORKER = 80_000;

/** A job whose turn has come. */
interface Turn extends Pick<Assignment, "inputs" | "number" | "makeWay"> {
  job: RenderJob;
  options: RenderOptions;
}

export class Renderer {
  readonly #preparer: Preparer;
  readonly #pool: WorkerPool;
  readonly #cpu: CpuBackEnd;
  readonly #gpus: GpuChooser;
  #count = 0;
  /** Of all jobs so far. */
  #likelyPaths = 0;
  /** When the next job may start, and when all before it have ended. */
  #wayClear: Promise<unknown> = Promise.resolve();
  #ended: Promise<unknown> = Promise.resolve();
  #disposed = false;

  constructor(private readonly host: RendererHost) {
    this.#preparer = new Preparer(host);
    this.#pool = new WorkerPool(host);
    this.#cpu = new CpuBackEnd(this.#pool, host.threads);
    this.#gpus = new GpuChooser(host);
  }

  get threads(): number {
    return this.host.threads;
  }

  /** Starts workers, so that they load while the host does. Others start when there is work for them. */
  warmUp(workers: number = this.threads): void {
    this.#pool.grow(workers);
  }

  /** Compiles for a hardware GPU now, if there is one. Gives its name once `auto` can take it. */
  hardwareGpu(): Promise<string | undefined> {
    return this.#gpus.prepareHardware();
  }

  /** Calls that overlap report and end in turn. A later one is prepared meanwhile, and takes up idle workers. */
  render(job: RenderJob, options: RenderOptions = {}): Promise<Rendering> {
    const number = this.#count++, earlier = this.#ended;
    this.#likelyPaths += likelyPaths(job);
    if (!this.#disposed) this.#pool.grow(Math.ceil(this.#likelyPaths / PATHS_A_WORKER));
    const { promise: wayClear, resolve: makeWay } = Promise.withResolvers<void>();
    let isFirst = false;
    earlier.then(() => isFirst = true);
    const onProgress = (done: number) => isFirst && options.onProgress?.(done);
    const run = async ([inputs]: [KernelInputs, unknown]) => {
      const rendering = await this.#render({ job, inputs, number, makeWay, options: { ...options, onProgress } });
      await earlier;
      options.onProgress?.(1);
      return rendering;
    };
    const rendering = Promise.all([this.#preparer.prepare(job, options.signal), this.#wayClear]).then(run);
    this.#ended = Promise.allSettled([earlier, rendering]).then(() => makeWay());
    this.#wayClear = wayClear;
    return rendering;
  }

  dispose(): void {
    this.#disposed = true;
    this.#cpu.dispose();
    this.#gpus.dispose();
  }

  async #render(turn: Turn): Promise<Rendering> {
    const { signal, device = "auto" } = turn.options;
    if (device === "cpu") return await this.#renderOn(this.#cpu, turn);
    if (device === "auto" && !this.#gpus.isReady) {
      const rendering = await this.#renderUntilGpuIsReady(turn);
      if (rendering) return this.#noted(turn, "cpu", rendering);
    }
    try {
      return this.#noted(turn, "gpu", await this.#renderOn(await this.#gpus.open(signal), turn));
    } catch (error) {
      if (signal?.aborted || this.#disposed || error instanceof InputError) throw error;
      const warning = `the GPU failed, so the CPU made the picture: ${(error as Error).message}`;
      return { ...await this.#renderOn(this.#cpu, turn), warnings: [warning] };
    }
  }

  #noted({ job, options }: Turn, device: "cpu" | "gpu", rendering: Rendering): Rendering {
    if (!options.stop?.aborted) this.#gpus.notePicture(job, device, rendering.traceMs);
    return rendering;
  }

  /** On the CPU. Undefined if a GPU became ready while most of the picture was still to do. */
  async #renderUntilGpuIsReady(turn: Turn): Promise<Rendering | undefined> {
    const { options, job } = turn, handOver = new AbortController();
    let last = this.host.now();
    const onProgress = (done: number) => {
      options.onProgress?.(done);
      this.#gpus.noteCpuTime(this.host.now() - last);
      last = this.host.now();
      // Starting again would overrun a time limit.
      const mayRestart = done < 0.5 && job.sampling.timeLimit === undefined;
      if (mayRestart && this.#gpus.isReady) handOver.abort();
    };
    const signal = AbortSignal.any([handOver.signal, ...options.signal ? [options.signal] : []]);
    try {
      return await this.#renderOn(this.#cpu, { ...turn, options: { ...options, signal, onProgress } });
    } catch (error) {
      if (error !== handOver.signal.reason) throw error;
    }
  }

  async #renderOn(backEnd: BackEnd, turn: Turn): Promise<Rendering> {
    const { job, inputs, number, makeWay } = turn;
    const { signal = new AbortController().signal, stop, onProgress, onPreview } = turn.options;
    const started = this.host.now(), { timeLimit } = job.sampling;
    const timeShare = () => (this.host.now() - started) / (1000 * (timeLimit ?? Infinity));
    let done = 0, previewDue = started;
    const assignment: Assignment = {
      inputs,
      number,
      signal,
      makeWay: () => signal.aborted || makeWay(),
      rounds: traceRounds(job),
      developPasses: developPasses(job),
      developReach: developReach(job),
      maxRays: samplingSettings(job).maxRays,
      area: tracedArea(job),
      progressive: Boolean(onPreview || stop || timeLimit),
      shouldStop: (share = 1) => stop?.aborted || timeShare() >= share,
      advance: (share) => onProgress?.(Math.min(0.99, Math.max(done += share, timeShare()))),
      offerPreview: async (develop) => {
        const offered = this.host.now();
        if (!onPreview || offered < previewDue) return;
        onPreview((await this.#finish(job, await develop(), assignment)).picture);
        previewDue = this.host.now() + TRACING_PER_PREVIEW * (this.host.now() - offered);
      },
    };
    this.#assertWanted(signal);
    const abandon = () => this.#pool.abandon(signal);
    signal.addEventListener("abort", abandon);
    try {
      const developed = await backEnd.trace(assignment);
      const traceMs = this.host.now() - started;
      const { picture, subject, paths } = await this.#finish(job, developed, assignment);
      return { picture, subject, device: backEnd.name, samples: paths, traceMs, warnings: [] };
    } finally {
      signal.removeEventListener("abort", abandon);
    }
  }

  async #finish(job: RenderJob, developed: Developed, { signal, number }: Assignment): Promise<Finished> {
    const overlays = await this.#preparer.overlays(job.look);
    this.#assertWanted(signal);
    const finishing = finishingOf(job, overlays);
    return await this.#pool.run("finishPicture", [developed, finishing], { priority: number, signal });
  }

  #assertWanted(signal: AbortSignal): void {
    signal.throwIfAborted();
    if (this.#disposed) throw new Error("the renderer was closed");
  }
}
