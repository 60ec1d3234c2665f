/** One Render Shot after another: what is running, how far it is, and what it left. */
import type { Picture } from "../../core/scene/mod.ts";
import type { Shot } from "../../core/shot/mod.ts";
import type { Services } from "../services.ts";
import { messageOf } from "../ui/messages.ts";
import { Exporter, type ExportResult } from "./exporter.ts";

export interface Run {
  cancel: AbortController;
  stop: AbortController;
  startedAt: number;
  done: number;
  picture?: Picture;
}

export class RenderSession {
  run: Run | undefined;
  /** Stays until another is finished, so a cancelled or failed render loses nothing. */
  result: (ExportResult & { seconds: number }) | undefined;
  /** Why the last run left no result. */
  failure: string | undefined;
  /** What the run, or else the result, was asked to show. */
  shot: Shot | undefined;
  #resultShot: Shot | undefined;
  readonly #exporter: Exporter;

  constructor(private readonly services: Services) {
    this.#exporter = new Exporter(services);
    services.lifetime.atEnd(() => this.cancel());
  }

  async start(): Promise<void> {
    const { studio, device } = this.services;
    this.cancel();
    const run: Run = {
      cancel: new AbortController(),
      stop: new AbortController(),
      startedAt: performance.now(),
      done: 0,
    };
    const update = (changes: Partial<Run>) => {
      Object.assign(run, changes);
      studio.notify();
    };
    this.run = run;
    this.shot = studio.shot();
    try {
      const result = await this.#exporter.run({
        device: device.get(),
        signal: run.cancel.signal,
        stop: run.stop.signal,
        onProgress: (done) => update({ done }),
        onPreview: (picture) => update({ picture }),
      });
      if (this.run !== run) return;
      this.result = { ...result, seconds: (performance.now() - run.startedAt) / 1000 };
      this.#resultShot = this.shot;
      this.#end();
    } catch (error) {
      if (this.run === run) this.#end(messageOf(error));
    }
  }

  cancel(): void {
    this.run?.cancel.abort();
    this.#end();
  }

  #end(failure?: string): void {
    this.run = undefined;
    this.failure = failure;
    this.shot = this.#resultShot;
    this.services.studio.notify();
  }
}
