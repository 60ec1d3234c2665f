/** A strip of a clip's frames. A page cannot turn a GIF to a frame, and a contact sheet cannot read a video. */
import { blankPicture, type Bytes, encode, type ExportPlan, shrunk, spread } from "../../core/export/mod.ts";
import { drawViewport, type Picture } from "../../core/scene/mod.ts";
import { isClip } from "../../core/shot/mod.ts";
import type { RenderFlags } from "../flags/options.ts";
import { fittedIn } from "./tiles.ts";

const MAX_FRAMES = 24;
const MAX_SIDE = 384;
/** Up to this side a strip is lossless, since its pixels are shown enlarged. */
const PIXEL_ART_SIDE = 128;
const QUALITY = 90;

export const PREVIEW_SUFFIX = ".preview.webp";

export class Preview {
  /** By the index of the moment. */
  readonly #frames: Map<number, Picture | undefined>;

  private constructor({ chosen }: ExportPlan, count: number) {
    this.#frames = new Map(spread(count, chosen.length).map((at) => [chosen[at], undefined]));
  }

  /** Undefined where the run has no use for one. */
  static of(plan: ExportPlan, { index, contact }: RenderFlags): Preview | undefined {
    const { output } = plan.shot;
    if (!isClip(output)) return undefined;
    if (index === "html" && output.turntable) return new Preview(plan, Math.min(MAX_FRAMES, plan.chosen.length));
    return contact ? new Preview(plan, 1) : undefined;
  }

  get frameCount(): number {
    return this.#frames.size;
  }

  readonly onFrame = (index: number, picture: () => Picture): void => {
    if (!this.#frames.has(index) || this.#frames.get(index)) return;
    const frame = picture();
    this.#frames.set(index, shrunk(frame, fittedIn(frame, MAX_SIDE)));
  };

  encode(): Promise<Bytes> {
    // A size limit may have dropped every other frame.
    let last: Picture;
    const frames = [...this.#frames.values()].map((frame) => last = frame ?? last), [{ width, height }] = frames;
    const picture = blankPicture(width * frames.length, height);
    frames.forEach((frame, index) => drawViewport(picture, frame, index * width, 0));
    return encode({ codec: "webp", picture, quality: Math.max(width, height) > PIXEL_ART_SIDE ? QUALITY : undefined });
  }
}
