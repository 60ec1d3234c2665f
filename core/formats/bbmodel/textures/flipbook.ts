/** Textures whose frames are stacked from top to bottom. */
import { type Fields, number, text } from "../../../input/fields.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { Flipbook } from "../../../model/textures/texture.ts";
import type { FormatRules } from "../format_rules.ts";
import type { SavedTexture } from "./saved_texture.ts";

export function readFlipbook(
  { picture, settings }: SavedTexture,
  [uvWidth, uvHeight]: Vec2,
  rules: FormatRules,
): Flipbook | undefined {
  if (!picture || rules.flipbooks === "none") return undefined;
  const frames = Math.ceil(uvWidth / uvHeight * picture.height / picture.width - 0.05);
  if (!(frames > 1 && Number.isFinite(frames))) return undefined;
  const stepsPerSecond = rules.flipbooks === "ticks"
    ? 1000 / Math.max(16.66, 50 * number(settings.frame_time, 1))
    : Math.max(1, number(settings.fps, 7));
  // A frame that is under a row high is a mistake in the UV size.
  return { frames, order: frameOrder(Math.min(frames, picture.height), settings), stepsPerSecond };
}

function frameOrder(frames: number, settings: Fields): number[] {
  const forwards = Array.from({ length: frames }, (_, frame) => frame);
  switch (settings.frame_order_type) {
    case "backwards":
      return forwards.reverse();
    case "back_and_forth":
      return [...forwards, ...forwards.slice(1, -1).reverse()];
    case "custom": {
      const listed = text(settings.frame_order).split(/\s+/).map((word) => parseInt(word));
      return listed.some((frame) => frame >= 0)
        ? listed.map((frame, step) => (frame >= 0 ? frame : step) % frames)
        : forwards;
    }
    default:
      return forwards;
  }
}
