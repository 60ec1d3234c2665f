/** The value of a track of keyframes at a time. */
import { quat } from "../../math/gl_matrix.ts";
import type { Quat } from "../../math/matrix.ts";
import { clampShare } from "../../math/numbers.ts";
import { noRotation } from "../../math/rotation.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Clip, Keyframe, Value } from "./clip.ts";

/** A moment of a clip. */
export interface Playhead {
  clip: Clip;
  loops: boolean;
  /** In the clip's own seconds, after looping. */
  time: number;
  /** `share` is how far the time is from one keyframe to the next. */
  evaluate(value: Value, axis: number, share?: number): number;
}

/** Between two keyframes, or holding the values of one. */
type Place = { before: Keyframe; after: Keyframe; share: number } | { held: Value[] };

/** This near to a keyframe, in seconds, is on it. */
const ON_KEYFRAME = 1 / 1200;
/** The editor follows a Bézier curve in this many straight pieces. */
const BEZIER_PIECES = 200;
const USUAL_HANDLE_SECONDS = 0.1;

export function sampleTrack(track: Keyframe[], playhead: Playhead): Vec3 {
  const place = locate(track, playhead);
  return [0, 1, 2].map((axis) => {
    const at = (values: Value[]) => playhead.evaluate(values[axis], axis, "held" in place ? 0 : place.share);
    if ("held" in place) return at(place.held);
    const { before, after, share } = place;
    const either = (kind: Keyframe["interpolation"]) => before.interpolation === kind || after.interpolation === kind;
    if (either("catmullrom")) return catmullRom(track, before, after, share, playhead.loops, at);
    const start = at(before.post), end = at(after.pre);
    if (either("bezier")) return bezier(before, after, start, end, share, axis);
    return start + (end - start) * (after.ease?.(share) ?? share);
  }) as Vec3;
}

/** Takes the shortest turn between keyframes. `toRotation` says what a keyframe's angles mean. */
export function sampleRotations(track: Keyframe[], playhead: Playhead, toRotation: (angles: Vec3) => Quat): Quat {
  const at = (values: Value[]) => toRotation(values.map((value, axis) => playhead.evaluate(value, axis)) as Vec3);
  const place = locate(track, playhead);
  if ("held" in place) return at(place.held);
  const { before, after, share } = place;
  return quat.slerp(noRotation(), at(before.post), at(after.pre), after.ease?.(share) ?? share) as Quat;
}

function locate(track: Keyframe[], { time, clip, loops }: Playhead): Place {
  const lastPassed = track.findLast((keyframe) => keyframe.time < time);
  // Of keyframes at one time, the first counts.
  let before = track.find((keyframe) => keyframe.time === lastPassed?.time);
  let after = track.find((keyframe) => keyframe.time >= time);
  const start = before?.time ?? track.at(-1)!.time - clip.length, end = after?.time ?? track[0].time + clip.length;
  if (clip.wraps && loops && track.length >= 2) {
    before ??= track.at(-1);
    after ??= track[0];
  }
  if (before && Math.abs(time - start) < ON_KEYFRAME) return { held: before.pre };
  if (after && (!before || Math.abs(end - time) < ON_KEYFRAME)) return { held: after.pre };
  if (!after || before!.interpolation === "step") return { held: before!.post };
  return { before: before!, after, share: (time - start) / (end - start) };
}

/** A uniform spline through the two keyframes and their neighbours. A keyframe that jumps cuts its neighbour off. */
function catmullRom(
  track: Keyframe[],
  before: Keyframe,
  after: Keyframe,
  share: number,
  loops: boolean,
  at: (values: Value[]) => number,
): number {
  const index = track.indexOf(before), wraps = loops && track.length >= 3;
  const earlier = track[index - 1] ?? (wraps ? track.at(-2) : undefined);
  const later = track[index + 2] ?? (wraps ? track[1] : undefined);
  const knots = [
    ...earlier && before.pre === before.post ? [earlier.post] : [],
    before.post,
    after.pre,
    ...later && after.pre === after.post ? [later.pre] : [],
  ].map(at);
  // The editor steps over the earlier neighbour even where it was cut off.
  const first = earlier ? 1 : 0;
  const [a, b, c, d] = [-1, 0, 1, 2].map((step) => knots[Math.min(knots.length - 1, Math.max(0, first + step))]);
  return b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
}

function bezier(before: Keyframe, after: Keyframe, start: number, end: number, share: number, axis: number): number {
  const gap = after.time - before.time;
  const reach = (seconds: number) => clampShare(seconds / gap);
  const times = [
    0,
    reach(before.right?.time[axis] ?? USUAL_HANDLE_SECONDS),
    1 - reach(-(after.left?.time[axis] ?? -USUAL_HANDLE_SECONDS)),
    1,
  ];
  const values = [
    start,
    start + (before.right?.value[axis] ?? 0),
    end + (after.left?.value[axis] ?? 0),
    end,
  ];
  const curve = ([a, b, c, d]: number[], piece: number) => {
    const t = piece / BEZIER_PIECES, rest = 1 - t;
    return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
  };
  const miss = (piece: number) => piece < 0 || piece > BEZIER_PIECES ? Infinity : Math.abs(curve(times, piece) - share);
  let nearest = 0;
  while (miss(nearest + 1) < miss(nearest)) nearest++;
  const second = miss(nearest - 1) <= miss(nearest + 1) ? nearest - 1 : nearest + 1;
  const between = (share - curve(times, nearest)) / (curve(times, second) - curve(times, nearest));
  return curve(values, nearest) + (curve(values, second) - curve(values, nearest)) * Math.max(0, between);
}
