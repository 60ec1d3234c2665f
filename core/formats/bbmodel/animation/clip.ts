/** A saved animation, read into tracks of keyframes. */
import { type Fields, fields, list, number, oneOf, records, text } from "../../../input/fields.ts";
import type { AnimationInfo } from "../../../model/model.ts";
import type { Outliner, Part } from "../outliner.ts";
import type { Project } from "../project.ts";
import type { Expression } from "./molang.ts";

export type Value = number | Expression;

export interface Keyframe {
  time: number;
  interpolation: "linear" | "catmullrom" | "bezier" | "step";
  /** The x, y and z that the track arrives at. */
  pre: Value[];
  /** What it leaves with. The same array unless the keyframe jumps. */
  post: Value[];
  /** For each axis, -1 where the file's Bézier handles count the other way. */
  handleSigns: number[];
  saved: Fields;
}

export interface Animator {
  /** By channel, each in order of time. */
  tracks: Map<string, Keyframe[]>;
  saved: Fields;
}

export interface Clip {
  saved: Fields;
  loop: AnimationInfo["loop"];
  /** As saved, in seconds. 0 is endless. */
  length: number;
  animators: Map<Part, Animator>;
  scripts: Keyframe[];
}

/** The editor's own limit, in seconds. */
const MAX_LENGTH = 10_000;
const PLAIN_NUMBER = /^(-?\d+(\.\d+f?)?)?$/;

const loopOf = (animation: Fields) => oneOf(animation.loop, ["once", "hold", "loop"] as const);
const toLength = (seconds: unknown) => Math.min(MAX_LENGTH, Math.max(0, number(seconds)));

/** Early files have `bones`, each a bare list of keyframes. */
const savedAnimators = (animation: Fields): [string, Fields][] =>
  Object.entries(fields(animation.animators ?? animation.bones))
    .map(([key, animator]) => [key, Array.isArray(animator) ? { keyframes: animator } : fields(animator)]);

/** An animation that has no length of its own lasts until its last keyframe. */
export function animationInfo(animation: Fields, index: number): AnimationInfo {
  const lastTime = () =>
    savedAnimators(animation).flatMap(([, { keyframes }]) => records(keyframes))
      .reduce((last, { time }) => Math.max(last, toLength(time)), 0);
  return {
    name: text(animation.name) || `animation ${index + 1}`,
    length: toLength(animation.length) || lastTime(),
    loop: loopOf(animation),
  };
}

export function readClip(saved: Fields, project: Project, { parts, byUuid }: Outliner): Clip {
  const clip: Clip = { saved, loop: loopOf(saved), length: toLength(saved.length), animators: new Map(), scripts: [] };
  const strays = new Map<string, Animator>();
  for (const [key, savedAnimator] of savedAnimators(saved)) {
    const animator = readAnimator(savedAnimator, project), part = byUuid.get(key);
    if (key === "effects") clip.scripts = animator.tracks.get("timeline") ?? [];
    else if (part) clip.animators.set(part, animator);
    else strays.set(key.toLowerCase(), animator).set(text(savedAnimator.name, key).toLowerCase(), animator);
  }
  // An animator whose bone is gone takes the first free one of its name.
  const adopted = new Set<Animator>();
  for (const part of strays.size ? parts : []) {
    const animator = strays.get(part.name.toLowerCase());
    if (!animator || adopted.has(animator) || clip.animators.has(part) || !isAnimatable(part)) continue;
    clip.animators.set(part, animator);
    adopted.add(animator);
  }
  return clip;
}

export const isAnimatable = ({ type }: Part): boolean =>
  type === "group" || type === "armature_bone" || type === "null_object" || type === "camera";

function readAnimator(saved: Fields, project: Project): Animator {
  const byChannel = Map.groupBy(records(saved.keyframes), ({ channel }) => channelName(channel));
  const tracks = [...byChannel].map(([channel, keyframes]) => {
    const flippedAxes = !project.predates(5, 0) ? 0 : channel === "rotation" ? 2 : channel === "position" ? 1 : 0;
    const track = keyframes.map((keyframe) => readKeyframe(keyframe, channel === "scale" ? 1 : 0, flippedAxes));
    return [channel, track.sort((a, b) => a.time - b.time)] as const;
  });
  return { tracks: new Map(tracks), saved };
}

const channelName = (channel: unknown) =>
  typeof channel === "number" ? ["rotation", "position", "scale"][channel] : text(channel);

/** Before version 5, the first `flippedAxes` axes counted the other way. */
function readKeyframe(saved: Fields, absent: number, flippedAxes: number): Keyframe {
  const interpolation = oneOf(saved.interpolation, ["linear", "catmullrom", "bezier", "step"] as const);
  const savedPoints = list(saved.data_points).length ? list(saved.data_points).slice(0, 2) : [saved];
  const points = savedPoints.map(fields).map((point) => {
    const { x, y, z } = { ...point, ...fields(point.values) };
    return [x, y, z].map((value, axis) => readValue(value, absent, axis < flippedAxes));
  });
  return {
    time: number(saved.time),
    interpolation,
    pre: points[0],
    post: points.at(-1)!,
    handleSigns: [0, 1, 2].map((axis) => interpolation === "bezier" && axis < flippedAxes ? -1 : 1),
    saved,
  };
}

export function readValue(saved: unknown, absent: number, negate = false): Value {
  if (typeof saved !== "string") {
    const value = Math.round(number(saved, absent) * (negate ? -1e9 : 1e9)) / 1e9;
    // The editor keeps a number as text, and then reads a tiny one such as 8.3e-8 as a subtraction.
    return value !== 0 && Math.abs(value) < 1e-6 ? { source: String(value) } : value;
  }
  return PLAIN_NUMBER.test(saved.trim()) ? number(saved) * (negate ? -1 : 1) : { source: saved, negate };
}
