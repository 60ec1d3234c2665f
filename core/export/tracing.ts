/** Runs an export's jobs through the renderer, and keeps the account of them. */
import type { Picture } from "../scene/picture.ts";
import type { Rendering, RenderJob, RenderOptions } from "../tracer/job.ts";
import type { ExportHost } from "./host.ts";

export type TracedPicture = Picture & Pick<Rendering, "subject">;

export class Tracing {
  /** How many pictures the progress is a share of. */
  expected: number;
  samples = 0;
  /** Every picture so far is wholly transparent. */
  isBlank = true;
  readonly devices: Set<string> = new Set();
  readonly warnings: Set<string> = new Set();
  readonly #host: ExportHost;
  readonly #options: RenderOptions;
  readonly #cancel = new AbortController();
  readonly #signal: AbortSignal;
  #finished = 0;

  constructor(host: ExportHost, options: RenderOptions, expected: number) {
    this.#host = host;
    this.#options = options;
    this.#signal = AbortSignal.any([this.#cancel.signal, ...options.signal ? [options.signal] : []]);
    this.expected = expected;
  }

  /** In order. One job is always queued ahead, so the renderer works while the caller encodes. */
  async *pictures<Item>(items: Item[], jobOf: (item: Item) => RenderJob): AsyncGenerator<TracedPicture, void> {
    const queue: Promise<Rendering>[] = [];
    for (let next = 0; next < items.length || queue.length > 0;) {
      while (next < items.length && queue.length < 2) queue.push(this.#start(jobOf(items[next++])));
      const { picture, subject } = await queue.shift()!;
      this.#signal.throwIfAborted();
      yield { ...picture, subject };
    }
  }

  /** Gives the host a turn, and throws if the export has been cancelled. */
  async pause(): Promise<void> {
    await this.#host.pause?.();
    this.#signal.throwIfAborted();
  }

  /** Drops what is still queued. */
  cancel(): void {
    this.#cancel.abort();
  }

  #start(job: RenderJob): Promise<Rendering> {
    const { onProgress, onPreview } = this.#options;
    const isOnly = this.expected === 1;
    const rendering = this.#host.renderer.render(job, {
      ...this.#options,
      signal: this.#signal,
      onProgress: (done) => onProgress?.(Math.min(1, (this.#finished + done) / this.expected)),
      // Refining each of many pictures on show would cost more than it tells.
      onPreview: isOnly ? onPreview : undefined,
    }).then((rendering) => {
      this.#finished++;
      this.isBlank &&= rendering.picture.pixels.every((value, at) => at % 4 < 3 || value === 0);
      this.samples += rendering.samples;
      this.devices.add(rendering.device);
      for (const warning of rendering.warnings) this.warnings.add(warning);
      if (!isOnly) onPreview?.(rendering.picture);
      return rendering;
    });
    // It is awaited in its turn, unless an earlier failure has ended the export.
    rendering.catch(() => {});
    return rendering;
  }
}
