/** Textures whose frames are stacked from top to bottom. */
import { type Fields, number, text } from "../../../input/fields.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { FormatRules } from "../format_rules.ts";
import type { Texture } from "./texture.ts";

export function frameCount({ picture }: Texture, [uvWidth, uvHeight]: Vec2, rules: FormatRules): number {
  if (!picture || rules.flipbooks === "none") return 1;
  const frames = Math.ceil(uvWidth / uvHeight * picture.height / picture.width - 0.05);
  return Number.isFinite(frames) ? Math.max(1, frames) : 1;
}

/** The frame on show `time` seconds into an animation. */
export function frameAt(time: number, frames: number, settings: Fields, rules: FormatRules): number {
  if (frames === 1) return 0;
  const fps = rules.flipbooks === "ticks"
    ? 1000 / Math.max(16.66, 50 * number(settings.frame_time, 1))
    : Math.max(1, number(settings.fps, 7));
  const step = Math.floor(Math.max(0, time) * fps);
  switch (settings.frame_order_type) {
    case "backwards":
      return frames - 1 - step % frames;
    case "back_and_forth":
      return frames - 1 - Math.abs(frames - 1 - step % (2 * frames - 2));
    case "custom": {
      const order = text(settings.frame_order).split(/\s+/);
      const listed = parseInt(order[step % order.length]);
      return (listed >= 0 ? listed : step) % frames;
    }
    default:
      return step % frames;
  }
}
