/** When each frame of a clip is, and how far the turntable has turned by then. */
import { checkLimit } from "../input/limits.ts";
import type { Output } from "../shot/output.ts";
import type { Playing } from "./playing.ts";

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
 * The longest of what is `playing` sets the length. A loop leaves out the frame that would repeat its first, so it has no
 * seam. Any other animation ends on its last pose.
 */
export function planTimeline(output: Output, playing: Playing[]): Timeline {
  const turns = Boolean(output.turntable) && !output.sheet;
  const longest = playing.toSorted((a, b) => b.length - a.length).at(0);
  const length = longest && (longest.length || ENDLESS_SECONDS);
  const usualFps = (turns ? undefined : longest?.fps) ?? (output.sheet ? SPRITE_FPS : CLIP_FPS);
  // A number of frames alone keeps the animation's own speed.
  const fps = output.fps ?? (length && output.frames && !turns ? output.frames / length : usualFps);
  if (!length && !turns) return { fps, moments: [{ turnDeg: 0 }] };

  const ends = longest !== undefined && longest.length > 0 && longest.loop !== "loop";
  const seconds = !length ? TURN_SECONDS : turns ? Math.ceil(TURN_SECONDS / length) * length : length;
  const count = output.frames ?? Math.max(1, Math.round(seconds * fps)) + Number(ends && !turns);
  checkLimit("frames", count, "frames");

  // A turn holds a whole number of plays.
  const plays = turns && length ? Math.max(1, Math.round(count / fps / length)) : 1;
  const shareOfPlay = (frame: number): number => {
    if (!ends) return frame * plays % count / count;
    const play = Math.floor(frame * plays / count);
    const first = Math.ceil(play * count / plays), last = Math.ceil((play + 1) * count / plays) - 1;
    return last > first ? (frame - first) / (last - first) : 0;
  };
  const moments = Array.from({ length: count }, (_, frame) => ({
    time: length && length * shareOfPlay(frame),
    turnDeg: turns ? 360 * frame / count : 0,
  }));
  return { fps, moments };
}

/** `count` indices, evenly over `length`. */
export function spread(count: number, length: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor(index * length / count));
}
