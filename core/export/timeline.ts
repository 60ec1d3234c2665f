/** When each frame of a clip is, and how far the turntable has turned by then. */
import { checkLimit } from "../input/limits.ts";
import type { AnimationInfo } from "../model/model.ts";
import type { Output } from "../shot/output.ts";

const CLIP_FPS = 24;
const SPRITE_FPS = 12;
const TURN_SECONDS = 3;
/** Of an animation that has no length, and may still move by Molang. */
const ENDLESS_SECONDS = 2;

export interface Moment {
  /** In seconds. Absent where the shot's pose is held. */
  time?: number;
  turnDeg: number;
}

export interface Timeline {
  fps: number;
  moments: Moment[];
}

/**
 * `playing` are the animations that run; the longest sets the length. The frame that would repeat the first is left
 * out, so a loop has no seam.
 */
export function planTimeline(output: Output, playing: AnimationInfo[]): Timeline {
  const turns = Boolean(output.turntable) && !output.sheet;
  const longest = playing.toSorted((a, b) => b.length - a.length).at(0);
  const length = longest && (longest.length || ENDLESS_SECONDS);
  const usualFps = output.sheet ? SPRITE_FPS : CLIP_FPS;
  // A number of frames alone keeps the animation's own speed.
  const fps = output.fps ?? (length && output.frames && !turns ? output.frames / length : usualFps);
  if (!length && !turns) return { fps, moments: [{ turnDeg: 0 }] };

  const seconds = !length ? TURN_SECONDS : turns ? Math.ceil(TURN_SECONDS / length) * length : length;
  const count = output.frames ?? Math.max(1, Math.round(seconds * fps));
  checkLimit("frames", count, "frames");

  const timeOf = (frame: number, length: number): number => {
    // A turn holds a whole number of plays.
    if (turns) return frame * Math.max(1, Math.round(count / fps / length)) % count * length / count;
    const endsOnLastFrame = longest?.loop !== "loop" && output.frames !== undefined && count > 1;
    return frame * length / (endsOnLastFrame ? count - 1 : count);
  };
  const moments = Array.from({ length: count }, (_, frame) => ({
    time: length && timeOf(frame, length),
    turnDeg: turns ? 360 * frame / count : 0,
  }));
  return { fps, moments };
}
