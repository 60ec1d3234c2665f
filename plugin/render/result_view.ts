/** The picture as it refines, and then the finished file itself. */
import type { Picture } from "../../core/scene/mod.ts";
import { isVideo } from "../../core/shot/mod.ts";
import type { Control } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { drawPicture } from "../ui/picture.ts";
import type { RenderResult, RenderSession } from "./session.ts";

/** Smaller pictures are enlarged without blur. Others are never enlarged. */
const PIXEL_ART_SIDE = 400;

export function resultView(session: RenderSession): Control {
  const canvas = el("canvas", { role: "img", ariaLabel: "The picture so far" });
  const prompt = el("p", { className: "blockshot-note" }, "Choose the settings, then press Render.");
  const element = el("div", { className: "blockshot-result" }, prompt);
  let shown: Picture | RenderResult | undefined;

  function fileView({ format, url: src }: RenderResult): HTMLElement {
    return isVideo(format)
      ? el("video", { src, autoplay: true, loop: true, muted: true, ariaLabel: "The finished clip" })
      : el("img", { src, alt: "The finished picture" });
  }

  return {
    element,
    refresh() {
      const current = session.run ? session.run.picture : session.result;
      element.classList.toggle("blockshot-stale", !session.run && session.isOutOfDate());
      prompt.hidden = session.run !== undefined;
      if (current === shown) return;
      shown = current;
      if (!current) return element.replaceChildren(prompt);
      element.style.setProperty("--aspect", String(current.width / current.height));
      const isPixelArt = Math.max(current.width, current.height) <= PIXEL_ART_SIDE;
      element.classList.toggle("blockshot-pixelated", isPixelArt);
      element.style.setProperty("--widest", isPixelArt ? "100cqw" : `${current.width}px`);
      if ("pixels" in current) drawPicture(canvas, current);
      element.replaceChildren("pixels" in current ? canvas : fileView(current));
    },
  };
}
