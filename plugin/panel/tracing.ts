/** Keeps one render going for the panel: the newest job, once it has stood still for a moment. */
import type { Picture } from "../../core/scene/document.ts";
import type { DeviceChoice, Rendering, RenderJob } from "../../core/tracer/job.ts";
import type { Renderer } from "../../core/tracer/renderer.ts";
import { messageOf } from "../ui/messages.ts";

export interface TracingListener {
  /** `isSettled` is false for a picture of a view that is still moving. */
  picture(picture: Picture, isSettled: boolean): void;
  progress(done: number): void;
  /** `signal` aborts when the workers are wanted again. */
  finished(rendering: Rendering, signal: AbortSignal): void;
  failed(message: string): void;
}

/** Longer than the gap between two moves of a drag, or two frames of an animation. */
const SETTLE_MS = 60;
const LIVE_SAMPLES = 4;

export class PanelTracing {
  #job: RenderJob | undefined;
  #device: DeviceChoice = "auto";
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = new AbortController();
  #live: AbortController | undefined;

  constructor(private readonly renderer: Renderer, private readonly listener: TracingListener) {}

  /** Replaces the job that was being traced. */
  request(job: RenderJob, device: DeviceChoice): void {
    this.#cancelSettled();
    this.#job = job;
    this.#device = device;
    this.#timer = setTimeout(() => this.start(), SETTLE_MS);
  }

  /** Starts the requested job without waiting any longer. */
  start(): void {
    const job = this.#job;
    if (!job) return;
    this.#cancelSettled();
    this.#live?.abort();
    const { signal } = this.#running = new AbortController();
    const whileWanted = <Value>(listen: (value: Value) => void) => (value: Value) => signal.aborted || listen(value);
    this.renderer.render(job, {
      device: this.#device,
      signal,
      onProgress: whileWanted(this.listener.progress),
      onPreview: whileWanted((picture) => this.listener.picture(picture, true)),
    }).then(
      whileWanted((rendering) => {
        this.listener.picture(rendering.picture, true);
        this.listener.finished(rendering, signal);
      }),
      whileWanted((error) => this.listener.failed(messageOf(error))),
    );
  }

  /** Traces one rough picture of a moving view, unless the last one is still on its way. */
  traceLive(job: RenderJob): void {
    if (this.#live || !this.#job) return;
    const { signal } = this.#live = new AbortController();
    const sampling = { ...job.sampling, samples: LIVE_SAMPLES, denoise: true };
    this.renderer.render({ ...job, sampling }, { device: this.#device, signal })
      // A failure will come up again, and be shown, once the view rests.
      .then(({ picture }) => signal.aborted || this.listener.picture(picture, false), () => {})
      .finally(() => this.#live = undefined);
  }

  stop(): void {
    this.#cancelSettled();
    this.#live?.abort();
  }

  #cancelSettled(): void {
    clearTimeout(this.#timer);
    this.#running.abort();
    this.#job = undefined;
  }
}
