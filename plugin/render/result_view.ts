/** The picture as it refines, and then the finished file itself. */
import type { Picture } from "../../core/scene/mod.ts";
import { FORMATS, isVideo } from "../../core/shot/mod.ts";
import type { Lifetime } from "../lifetime.ts";
import type { Control } from "../ui/controls.ts";
import { el } from "../ui/dom.ts";
import { drawPicture } from "../ui/picture.ts";
import type { ExportResult } from "./exporter.ts";
import type { RenderSession } from "./session.ts";

/** Smaller pictures are enlarged without blur. Others are never enlarged. */
const PIXEL_ART_SIDE = 400;

export function resultView(lifetime: Lifetime, session: RenderSession): Control {
  const element = el("div", { className: "blockshot-result" });
  const canvas = el("canvas", { role: "img", ariaLabel: "The picture so far" });
  let shown: Picture | ExportResult | undefined, url = "";
  lifetime.atEnd(() => URL.revokeObjectURL(url));

  function fileView({ format, files: [file] }: ExportResult): HTMLElement {
    const src = url = URL.createObjectURL(file.slice(0, file.size, FORMATS[format].mime));
    return isVideo(format)
      ? el("video", { src, autoplay: true, loop: true, muted: true, ariaLabel: "The finished clip" })
      : el("img", { src, alt: "The finished picture" });
  }

  return {
    element,
    refresh() {
      const current = session.run ? session.run.picture : session.result;
      if (current === shown) return;
      shown = current;
      URL.revokeObjectURL(url);
      if (!current) return element.replaceChildren();
      element.style.setProperty("--aspect", String(current.width / current.height));
      const isPixelArt = Math.max(current.width, current.height) <= PIXEL_ART_SIDE;
      element.classList.toggle("blockshot-pixelated", isPixelArt);
      element.style.setProperty("--widest", isPixelArt ? "100cqw" : `${current.width}px`);
      if ("pixels" in current) drawPicture(canvas, current);
      element.replaceChildren("pixels" in current ? canvas : fileView(current));
    },
  };
}
