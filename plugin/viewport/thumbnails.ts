/** Small pictures of the user's own model for tiles, traced while the viewport has no use for the workers. */
import { dequal } from "dequal";
import { attempt, InputError } from "../../core/input/mod.ts";
import { resolveShot, type Shot, shotJob } from "../../core/shot/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";
import type { Engine } from "../services.ts";
import { el } from "../ui/dom.ts";
import { drawPicture } from "../ui/picture.ts";
import { pause } from "../workers.ts";
import { previewJob } from "./preview_job.ts";

const ROOM = { width: 96, height: 96 };

interface Thumbnail {
  shot(): Shot;
  /** What its picture was made from. */
  painted?: { model: unknown; shot: Shot; job: RenderJob | InputError };
}

export class Thumbnails {
  readonly #byCanvas = new WeakMap<Element, Thumbnail>();
  /** Until it aborts, the workers are free. */
  #idle = AbortSignal.abort();
  #isPainting = false;

  constructor(private readonly engine: Engine) {
    // After the forms, which may add tiles in this frame.
    engine.studio.onChange(() => setTimeout(() => this.#paint()));
  }

  /** It shows `shot` for as long as it is on the page. */
  canvas(shot: () => Shot): HTMLCanvasElement {
    const canvas = el("canvas", { className: "blockshot-thumbnail", width: 1, height: 1 });
    this.#byCanvas.set(canvas, { shot });
    return canvas;
  }

  readonly paintUntil = (signal: AbortSignal): void => {
    this.#idle = signal;
    this.#paint();
  };

  async #paint(): Promise<void> {
    if (this.#isPainting) return;
    this.#isPainting = true;
    try {
      while (await this.#paintNext()) await pause();
    } catch {
      // Thumbnails give way to the viewport, which also reports whatever is wrong.
    } finally {
      this.#isPainting = false;
    }
  }

  /** Says whether one was out of date. */
  async #paintNext(): Promise<boolean> {
    const { studio: { workspace }, renderer } = this.engine, signal = this.#idle;
    if (signal.aborted || !workspace?.isRead) return false;
    const model = workspace.model();
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>(".blockshot-thumbnail")) {
      if (!canvas.checkVisibility()) continue;
      const thumbnail = this.#byCanvas.get(canvas)!, { painted } = thumbnail, shot = thumbnail.shot();
      if (model === painted?.model && dequal(shot, painted.shot)) continue;
      const job = attempt(() => previewJob(shotJob(resolveShot(model, shot)), ROOM, "cpu", "draft"));
      if (job instanceof InputError) canvas.width = 1;
      else if (!dequal(job, painted?.job)) {
        drawPicture(canvas, (await renderer.render(job, { device: "cpu", signal })).picture);
      }
      thumbnail.painted = { model, shot, job };
      return true;
    }
    return false;
  }
}
