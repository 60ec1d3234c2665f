/** The looks, each as a small picture of the user's own model. */
import { dequal } from "dequal";
import { type CustomLook, DEFAULT_LOOK, LOOK_NAMES, type LookChoice, resolveLook } from "../../core/look/mod.ts";
import { stageShot } from "../../core/shot/mod.ts";
import type { RenderJob } from "../../core/tracer/mod.ts";
import type { Services } from "../services.ts";
import { button, type Control, group, when } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { capitalised } from "../ui/messages.ts";
import { drawPicture } from "../ui/picture.ts";
import { pause } from "../workers.ts";

const THUMBNAIL_PIXELS = 96;

interface Tile extends Control {
  look(): LookChoice | undefined;
  canvas: HTMLCanvasElement;
  painted?: RenderJob;
}

export class LookPicker implements Control {
  readonly element: HTMLElement;
  readonly #tiles: Tile[];
  /** The latest edited look has a tile too, so trying another does not lose it. */
  #edited: CustomLook | undefined;

  constructor(private readonly services: Services) {
    this.#tiles = [
      ...LOOK_NAMES.map((name) => this.#tile(capitalised(name), () => name)),
      this.#tile("Edited", () => this.#edited),
    ];
    this.element = Object.assign(group("blockshot-looks", ...this.#tiles).element, {
      role: "group",
      ariaLabel: "Look",
    });
  }

  refresh = (): void => {
    const { look } = this.services.studio.draft().shot;
    if (typeof look === "object") this.#edited = look;
    for (const tile of this.#tiles) tile.refresh();
  };

  /** Traces the thumbnails that are out of date. */
  async paint(signal: AbortSignal): Promise<void> {
    const { studio, renderer } = this.services;
    try {
      const { pose, texture, hide, materials } = studio.shot();
      const size: [number, number] = [THUMBNAIL_PIXELS, THUMBNAIL_PIXELS];
      const staged = stageShot(studio.model(), { pose, texture, hide, materials, size, quality: "draft" });
      for (const tile of this.#tiles) {
        const look = tile.look(), job = look && { ...staged, look: resolveLook(look) };
        if (!job || dequal(job, tile.painted)) continue;
        drawPicture(tile.canvas, (await renderer.render(job, { device: "cpu", signal })).picture);
        tile.painted = job;
        await pause();
      }
    } catch {
      // Thumbnails give way to the viewport, which also reports whatever is wrong.
    }
  }

  #tile(label: string, look: Tile["look"]): Tile {
    const { studio } = this.services;
    const canvas = el("canvas", { width: 1, height: 1 });
    const choice = button({
      label,
      hint: label,
      click: () => studio.change({ look: look() }),
      pressed: () => (studio.draft().shot.look ?? DEFAULT_LOOK) === look(),
    });
    choice.element.className = "blockshot-look";
    choice.element.replaceChildren(canvas, el("span", {}, label));
    return { ...when(look, choice), look, canvas };
  }
}
