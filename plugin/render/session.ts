/** One project's renders, one after another: what is running, how far it is, and what it left. */
import { dequal } from "dequal";
import type { Picture } from "../../core/scene/mod.ts";
import { FORMATS, isClip } from "../../core/shot/mod.ts";
import type { DeviceField } from "../device.ts";
import type { Workspace } from "../project/workspace.ts";
import { messageOf } from "../ui/messages.ts";
import type { Exporter, ExportResult } from "./exporter.ts";

export interface Run {
  cancel: AbortController;
  stop: AbortController;
  startedAt: number;
  done: number;
  /** The share that was done when it was stopped early. */
  stoppedAt?: number;
  picture?: Picture;
}

export interface RenderResult extends ExportResult, Pick<Run, "stoppedAt"> {
  seconds: number;
  /** The workspace's, as the render began. */
  version: unknown;
  /** Of its first file. */
  url: string;
  /** It is a clip or a sheet, and has not been saved. */
  isPrecious: boolean;
}

export class RenderSession {
  run: Run | undefined;
  /** Stays until another is finished, so a cancelled or failed render loses nothing. */
  result: RenderResult | undefined;
  /** Why the last run left no result, and of which version that was. */
  #failure: { message: string; version: unknown } | undefined;
  /** Render mode shows the render in place of the preview for as long as the workspace has this version. */
  #shownAt: unknown;

  constructor(
    readonly workspace: Workspace,
    private readonly exporter: Exporter,
    private readonly device: DeviceField,
  ) {}

  get failure(): string | undefined {
    return this.#failure && this.#isNow(this.#failure.version) ? this.#failure.message : undefined;
  }

  isOutOfDate(): boolean {
    return this.result !== undefined && !this.#isNow(this.result.version);
  }

  isOnShow(): boolean {
    return Boolean(this.run?.picture ?? (!this.run && this.result)) && this.#isNow(this.#shownAt);
  }

  show(isShown: boolean): void {
    this.#shownAt = isShown ? this.workspace.version() : undefined;
    this.workspace.notify();
  }

  /** A clip or a sheet takes long enough to be worth a look at its settings first, and is not replaced unasked. */
  startIfQuick(): void {
    const isWanted = !this.result || this.isOutOfDate() && !this.result.isPrecious;
    if (!this.run && isWanted && !this.#isSlow()) this.start();
  }

  async start(): Promise<void> {
    this.cancel();
    const run: Run = {
      cancel: new AbortController(),
      stop: new AbortController(),
      startedAt: performance.now(),
      done: 0,
    };
    const update = (changes: Partial<Run>) => {
      Object.assign(run, changes);
      this.workspace.notify();
    };
    this.run = run;
    const exporting = this.exporter.run(this.workspace, {
      device: this.device.get(),
      signal: run.cancel.signal,
      stop: run.stop.signal,
      onProgress: (done) => update({ done }),
      onPreview: (picture) => update({ picture }),
    });
    const version = this.#shownAt = this.workspace.version(), isPrecious = this.#isSlow();
    try {
      const made = await exporting, [file] = made.files;
      if (this.run !== run) return;
      if (this.result) URL.revokeObjectURL(this.result.url);
      const url = URL.createObjectURL(file.slice(0, file.size, FORMATS[made.format].mime));
      const seconds = (performance.now() - run.startedAt) / 1000;
      this.result = { ...made, seconds, version, url, isPrecious, stoppedAt: run.stoppedAt };
      this.#end();
    } catch (error) {
      if (this.run !== run) return;
      this.cancel();
      this.#failure = { message: messageOf(error), version };
    }
  }

  /** Finishes with the light traced so far. */
  stop(): void {
    if (!this.run) return;
    this.run.stoppedAt ??= this.run.done;
    this.run.stop.abort();
    this.workspace.notify();
  }

  cancel(): void {
    this.run?.cancel.abort();
    if (this.run) this.#shownAt = undefined;
    this.#end();
  }

  dispose(): void {
    this.cancel();
    if (this.result) URL.revokeObjectURL(this.result.url);
  }

  #isNow(version: unknown): boolean {
    return dequal(version, this.workspace.version());
  }

  #isSlow(): boolean {
    const { output = {} } = this.workspace.draft.shot;
    return isClip(output) || output.sheet !== undefined;
  }

  #end(): void {
    this.run = this.#failure = undefined;
    this.workspace.notify();
  }
}
