/** Keeps one render going for the viewport: the newest job, once it has stood still for a moment. */
import type { Picture } from "../../core/scene/mod.ts";
import type { DeviceChoice, Renderer, Rendering, RenderJob } from "../../core/tracer/mod.ts";
import { messageOf } from "../ui/messages.ts";
import { scaledJob } from "./preview_job.ts";

export interface TracingListener {
  /** The picture on show is no longer the last word. */
  requested(): void;
  /** `isSettled` is false for a picture of a view that is still moving. */
  picture(picture: Picture, isSettled: boolean): void;
  progress(done: number): void;
  finished(rendering: Rendering): void;
  failed(message: string): void;
  /** The workers are free, until `signal` aborts. */
  idle(signal: AbortSignal): void;
}

interface Request {
  job: RenderJob;
  device: DeviceChoice;
  phase: "waiting" | "tracing" | "finished" | "failed";
  startedAt?: number;
}

/** Longer than the gap between two moves of a drag, or two frames of an animation. */
const SETTLE_MS = 60;
const LIVE_SAMPLES = 4;
/** Where the first whole picture would take much longer than this, a smaller one goes before it. */
const SKETCH_MS = 120;
const MIN_SKETCH_PIXELS = 96 * 96;

export class PreviewTracing {
  #request: Request | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = new AbortController();
  #live: AbortController | undefined;
  /** As many as this machine has lately traced in `SKETCH_MS`. */
  #sketchPixels = 160 * 160;

  constructor(private readonly renderer: Renderer, private readonly listener: TracingListener) {}

  /** Asking again for the same job goes on where `rest` stopped, and otherwise does nothing. */
  request(job: RenderJob, device: DeviceChoice): void {
    const isSame = job === this.#request?.job && device === this.#request.device;
    if (isSame && !this.#running.signal.aborted) return;
    this.#cancel();
    this.#running = new AbortController();
    if (isSame && this.#request!.phase === "finished") return this.listener.idle(this.#running.signal);
    this.#request = { job, device, phase: "waiting" };
    this.#timer = setTimeout(() => this.start(), SETTLE_MS);
    this.listener.requested();
  }

  /** Starts the requested job without waiting any longer. */
  async start(): Promise<void> {
    const request = this.#request, { signal } = this.#running, { listener } = this;
    if (request?.phase !== "waiting" || signal.aborted) return;
    request.phase = "tracing";
    request.startedAt = performance.now();
    this.#live?.abort();
    try {
      const { job, device } = request, show = this.#timedShow(signal);
      const scale = Math.sqrt(this.#sketchPixels / (job.width * job.height));
      if (scale < 0.8) {
        const sampling = { ...job.sampling, samples: 1, antialias: false, denoise: true };
        show((await this.renderer.render({ ...scaledJob(job, scale), sampling }, { device, signal })).picture);
      }
      const onProgress = (done: number) => signal.aborted || listener.progress(done);
      const rendering = await this.renderer.render(job, { device, signal, onProgress, onPreview: show });
      signal.throwIfAborted();
      request.phase = "finished";
      show(rendering.picture);
      listener.finished(rendering);
      listener.idle(signal);
    } catch (error) {
      request.phase = "failed";
      if (!signal.aborted) listener.failed(messageOf(error));
    }
  }

  /** Whether the first picture of the requested job should have come by now. */
  isPictureDue(): boolean {
    return performance.now() - (this.#request?.startedAt ?? Infinity) > SKETCH_MS;
  }

  /** Traces one rough picture of a moving view, unless the last one is still on its way. */
  traceLive(job: RenderJob): void {
    if (this.#live || this.#request?.phase !== "waiting") return;
    const { signal } = this.#live = new AbortController();
    const sampling = { ...job.sampling, samples: LIVE_SAMPLES, denoise: true };
    this.renderer.render({ ...job, sampling }, { device: this.#request.device, signal })
      // A failure will come up again, and be shown, once the view rests.
      .then(({ picture }) => signal.aborted || this.listener.picture(picture, false), () => {})
      .finally(() => this.#live = undefined);
  }

  rest(): void {
    this.#cancel();
    this.#live?.abort();
  }

  /** Shows pictures, and learns from how long the first one took. */
  #timedShow(signal: AbortSignal): (picture: Picture) => void {
    let start: number | undefined = performance.now();
    return (picture) => {
      if (signal.aborted) return;
      if (start !== undefined) {
        const affordable = picture.width * picture.height * SKETCH_MS / Math.max(1, performance.now() - start);
        this.#sketchPixels = Math.max(MIN_SKETCH_PIXELS, Math.sqrt(affordable * this.#sketchPixels));
      }
      start = undefined;
      this.listener.picture(picture, true);
    };
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#running.abort();
  }
}
