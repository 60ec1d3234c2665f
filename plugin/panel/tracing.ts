/** Keeps one render going for the panel: the newest job, once it has stood still for a moment. */
import type { Picture } from "../../core/scene/document.ts";
import type { DeviceChoice, Rendering, RenderJob } from "../../core/tracer/job.ts";
import type { Renderer } from "../../core/tracer/renderer.ts";
import { messageOf } from "../ui/messages.ts";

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
}

/** Longer than the gap between two moves of a drag, or two frames of an animation. */
const SETTLE_MS = 60;
const LIVE_SAMPLES = 4;

export class PanelTracing {
  #request: Request | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = new AbortController();
  #live: AbortController | undefined;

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
    this.#live?.abort();
    try {
      const rendering = await this.renderer.render(request.job, {
        device: request.device,
        signal,
        onProgress: (done) => signal.aborted || listener.progress(done),
        onPreview: (picture) => signal.aborted || listener.picture(picture, true),
      });
      signal.throwIfAborted();
      request.phase = "finished";
      listener.picture(rendering.picture, true);
      listener.finished(rendering);
      listener.idle(signal);
    } catch (error) {
      request.phase = "failed";
      if (!signal.aborted) listener.failed(messageOf(error));
    }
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

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#running.abort();
  }
}
