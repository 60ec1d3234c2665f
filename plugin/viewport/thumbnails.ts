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
/** A menu of the browser's can swallow a release, which the next move then tells of. */
const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;

interface Thumbnail {
  shot(): Shot;
  /** What its picture was made from. */
  painted?: { model: unknown; shot: Shot; job: RenderJob | InputError };
}

export class Thumbnails {
  readonly #byCanvas = new WeakMap<Element, Thumbnail>();
  /** Until it aborts, the workers are free. */
  #idle = AbortSignal.abort();
  /** Aborts as a button is pressed anywhere, so that a drag has the main thread to itself. */
  #handsOff = new AbortController();
  #isPainting = false;

  constructor(private readonly engine: Engine) {
    // After the forms, which may add tiles in this frame.
    engine.studio.onChange(() => setTimeout(() => this.#paint()));
    for (const type of POINTER_EVENTS) {
      addEventListener(type, (event) => this.#notePointer(event), { capture: true, signal: engine.lifetime.signal });
    }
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

  #notePointer({ buttons }: PointerEvent): void {
    if (buttons !== 0) this.#handsOff.abort();
    else if (this.#handsOff.signal.aborted) {
      this.#handsOff = new AbortController();
      this.engine.studio.notify();
    }
  }

  async #paint(): Promise<void> {
    if (this.#isPainting) return;
    this.#isPainting = true;
    try {
      while (await this.#paintNext()) await pause();
    } catch {
      // The viewport reports whatever is wrong.
    } finally {
      this.#isPainting = false;
    }
  }

  /** Says whether one was out of date. */
  async #paintNext(): Promise<boolean> {
    const { studio: { workspace }, renderer } = this.engine,
      signal = AbortSignal.any([this.#idle, this.#handsOff.signal]);
    if (signal.aborted || !workspace?.isRead) return false;
    const model = workspace.model();
    const canvases = [...document.querySelectorAll<HTMLCanvasElement>(".blockshot-thumbnail")];
    // Empty ones go first, or a user who keeps changing things would see only the first few.
    const turnOf = (canvas: Element) => this.#byCanvas.get(canvas)!.painted ? 1 : 0;
    for (const canvas of canvases.sort((a, b) => turnOf(a) - turnOf(b))) {
      if (!canvas.checkVisibility()) continue;
      const thumbnail = this.#byCanvas.get(canvas)!, { painted } = thumbnail, shot = thumbnail.shot();
      if (model === painted?.model && dequal(shot, painted.shot)) continue;
      const job = attempt(() => previewJob(shotJob(resolveShot(model, shot)), ROOM, "cpu", "draft"));
      if (job instanceof InputError) canvas.width = 1;
      else if (!dequal(job, painted?.job)) {
        try {
          drawPicture(canvas, (await renderer.render(job, { device: "cpu", signal })).picture);
        } catch (error) {
          // What it gave way to may be over by now.
          if (signal.aborted) return true;
          throw error;
        }
      }
      thumbnail.painted = { model, shot, job };
      return true;
    }
    return false;
  }
}
