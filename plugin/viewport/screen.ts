/** What the viewport looks like: the output's frame, with the raster and the traced picture stacked in it. */
import type { Color, Look } from "../../core/look/mod.ts";
import type { Rect, Size } from "../../core/math/mod.ts";
import type { Picture } from "../../core/scene/mod.ts";
import { radialShare } from "../../core/tracer/mod.ts";
import { hexOf } from "../ui/color.ts";
import { el } from "../ui/dom.ts";
import { drawPicture } from "../ui/picture.ts";

/** `moving`: the raster picture. `tracing`: a traced one that is still refining. `blank`: only a message. */
export type ScreenState = "blank" | "moving" | "tracing" | "done" | "failed";

export class Screen {
  readonly rasterCanvas = el("canvas", { className: "blockshot-raster" });
  readonly #traced = el("canvas", { className: "blockshot-traced" });
  readonly #region = el("div", { className: "blockshot-region", hidden: true });
  readonly #progress = el("div", { className: "blockshot-view-progress" });
  readonly #status = el("p", { className: "blockshot-status", role: "status" });
  readonly frame = el(
    "div",
    {
      className: "blockshot-frame",
      role: "application",
      ariaLabel: "Shot preview. Arrows orbit, with Shift they pan, plus and minus zoom, Home resets.",
    },
    this.rasterCanvas,
    this.#traced,
    this.#region,
  );
  readonly element = el("div", { className: "blockshot-view" }, this.frame, this.#progress, this.#status);

  get state(): ScreenState {
    return this.element.dataset.state as ScreenState;
  }

  show(state: ScreenState, status = ""): void {
    this.element.dataset.state = state;
    if (this.#status.textContent !== status) this.#status.textContent = status;
    if (state !== "tracing") this.setProgress(0);
  }

  showPicture(picture: Picture): void {
    drawPicture(this.#traced, picture);
    this.show("tracing");
  }

  setProgress(done: number): void {
    this.#progress.style.scale = `${done} 1`;
  }

  /** Takes the output's shape, and dims what its region leaves out. */
  setOutput({ width, height }: Size, region: Rect | undefined): void {
    this.element.style.setProperty("--aspect", String(width / height));
    this.frame.classList.toggle("blockshot-pixelated", width < this.frame.clientWidth);
    this.#region.hidden = !region;
    if (!region) return;
    const edges = [region.y / height, 1 - (region.x + region.width) / width];
    edges.push(1 - (region.y + region.height) / height, region.x / width);
    this.#region.style.inset = edges.map((share) => `${100 * share}%`).join(" ");
  }

  /** So that less changes when the traced picture takes over. */
  setBackdrop({ background: { type, color, bottom, edge }, sky }: Look): void {
    // Chromium goes on showing a WebGL canvas's plain background colour after it has been taken away.
    const linear = (top: Color, end = top) => `linear-gradient(${hexOf(top)}, ${hexOf(end)})`;
    this.rasterCanvas.style.backgroundImage = {
      transparent: "",
      color: linear(color),
      image: linear(color),
      gradient: linear(color, bottom),
      radial: radialGradient(hexOf(color), hexOf(edge)),
      sky: linear(sky.horizon ?? sky.zenith),
    }[type];
  }
}

function radialGradient(centre: string, edge: string): string {
  const stops = Array.from({ length: 11 }, (_, stop) => {
    const share = radialShare((stop / 10) ** 2);
    return `color-mix(in srgb, ${centre}, ${edge} ${(100 * share).toFixed(1)}%)`;
  });
  return `radial-gradient(${stops.join(", ")})`;
}
