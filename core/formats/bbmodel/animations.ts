/** A project's animations, saved or live. */
import { type Fields, fields, list, number, oneOf, records, text, vec3 } from "../../input/fields.ts";
import { numberingRepeats } from "../../input/names.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Animation, Animator, Clip, Handle, Keyframe, Value } from "../../model/animation/clip.ts";
import { hytaleEase, namedEase } from "../../model/animation/easings.ts";
import type { Part } from "../../model/part.ts";
import type { FormatRules } from "./format_rules.ts";

export interface AnimationContext {
  rules: FormatRules;
  /** In the order in which the editor works. */
  parts: Part[];
  /** Before format version 5, some axes counted the other way. */
  hasOldAxes?: boolean;
}

/** The editor's own limit, in seconds. */
const MAX_LENGTH = 10_000;
const PLAIN_NUMBER = /^(-?\d+(\.\d+f?)?)?$/;

const toLength = (seconds: unknown) => Math.min(MAX_LENGTH, Math.max(0, number(seconds)));

/** Early files have `bones`, each a bare list of keyframes. */
const savedAnimators = (animation: Fields): [string, Fields][] =>
  Object.entries(fields(animation.animators ?? animation.bones))
    .map(([key, animator]) => [key, Array.isArray(animator) ? { keyframes: animator } : fields(animator)]);

export function readAnimations(saved: Fields[], context: AnimationContext): Animation[] {
  const uniqueId = numberingRepeats();
  return saved.map((animation, index) => {
    const lastTime = () =>
      savedAnimators(animation).flatMap(([, { keyframes }]) => records(keyframes))
        .reduce((last, { time }) => Math.max(last, toLength(time)), 0);
    return {
      id: uniqueId(text(animation.uuid) || `animation-${index}`),
      name: text(animation.name) || `animation ${index + 1}`,
      length: toLength(animation.length) || lastTime(),
      loop: oneOf(animation.loop, ["once", "hold", "loop"] as const),
      readClip: () => readClip(animation, context),
    };
  });
}

function readClip(saved: Fields, context: AnimationContext): Clip {
  const animators = new Map<Part, Animator>();
  for (const [part, animator] of animatorsByPart(saved, context.parts)) {
    for (const entry of readAnimator(animator, part, context)) animators.set(...entry);
  }
  const effects = new Map(savedAnimators(saved)).get("effects"), timeUpdate = text(saved.anim_time_update).trim();
  return {
    length: toLength(saved.length),
    animators,
    scripts: keyframesOf(effects ?? {}, "timeline")
      .map((keyframe) => ({ time: number(keyframe.time), source: text(pointsOf(keyframe)[0].script) })),
    weight: readValue(saved.blend_weight || 1, 1),
    timeUpdate: timeUpdate ? { source: timeUpdate } : undefined,
    overrides: Boolean(saved.override),
    wraps: context.rules.wrapsLoops,
  };
}

/** An animator whose bone is gone takes the first free one of its name. */
function animatorsByPart(animation: Fields, parts: Part[]): Map<Part, Fields> {
  const byId = new Map(parts.map((part) => [part.id, part]));
  const found = new Map<Part, Fields>(), strays = new Map<string, Fields>(), adopted = new Set<Fields>();
  for (const [key, animator] of savedAnimators(animation)) {
    if (byId.has(key)) found.set(byId.get(key)!, animator);
    else if (key !== "effects") {
      strays.set(key.toLowerCase(), animator).set(text(animator.name, key).toLowerCase(), animator);
    }
  }
  for (const part of strays.size ? parts : []) {
    const animator = strays.get(part.name.toLowerCase());
    if (!animator || adopted.has(animator) || found.has(part) || !isAnimatable(part)) continue;
    found.set(part, animator);
    adopted.add(animator);
  }
  return new Map([...found].filter(([part]) => isAnimatable(part)));
}

const isAnimatable = ({ kind }: Part): boolean => kind !== "element" && kind !== "locator";

function readAnimator(saved: Fields, part: Part, context: AnimationContext): [Part, Animator][] {
  const { quaternions, plugin } = context.rules;
  const track = (channel: string) => readTrack(saved, channel, context);
  const slerp = quaternions === "always"
    ? "after"
    : quaternions === "optional" && saved.quaternion_interpolation
    ? "added"
    : undefined;
  const tracks = { rotation: track("rotation"), position: track("position"), fov: track("fov") };
  const animator: Animator = { tracks, slerp, isGlobal: Boolean(saved.rotation_global) };
  if (plugin !== "hytale") return [[part, { ...animator, tracks: { ...tracks, scale: track("scale") } }]];

  // A Hytale bone stands for one cube, which its other channels change.
  const cube = part.children.find(({ shape, rest }) => shape?.kind === "box" && !rest.rotation.some(Boolean));
  const cubeTracks = { stretch: track("scale"), visibility: track("visibility"), uvOffset: track("uv_offset") };
  return cube ? [[part, animator], [cube, { tracks: cubeTracks }]] : [[part, animator]];
}

function keyframesOf(animator: Fields, channel: string): Fields[] {
  const nameOf = (saved: unknown) => typeof saved === "number" ? ["rotation", "position", "scale"][saved] : saved;
  return records(animator.keyframes).filter((keyframe) => nameOf(keyframe.channel) === channel)
    .sort((a, b) => number(a.time) - number(b.time));
}

const pointsOf = (keyframe: Fields): Fields[] =>
  (list(keyframe.data_points).length ? list(keyframe.data_points).slice(0, 2) : [keyframe]).map(fields);

function readTrack(animator: Fields, channel: string, { rules, hasOldAxes }: AnimationContext): Keyframe[] | undefined {
  const flippedAxes = !hasOldAxes ? 0 : channel === "rotation" ? 2 : channel === "position" ? 1 : 0;
  const saved = keyframesOf(animator, channel), { plugin } = rules;
  const track = saved.map((keyframe) => readKeyframe(keyframe, channel, flippedAxes));
  track.forEach((keyframe, index) => {
    const { easing, easingArgs } = saved[index];
    const isSmooth = [keyframe, track.at(index - 1)!].every(({ interpolation }) => interpolation === "catmullrom");
    if (plugin === "hytale" && isSmooth) keyframe.ease = hytaleEase;
    if (easing && (plugin === "geckolib" || plugin === "azurelib" && keyframe.interpolation === "linear")) {
      keyframe.ease = namedEase(
        text(easing),
        list(easingArgs).length ? number(list(easingArgs)[0]) : undefined,
        plugin,
      );
    }
  });
  return track.length > 0 ? track : undefined;
}

function readKeyframe(saved: Fields, channel: string, flippedAxes: number): Keyframe {
  const interpolation = oneOf(saved.interpolation, ["linear", "catmullrom", "bezier", "step"] as const);
  const points = pointsOf(saved).map((point) => {
    if (channel === "visibility") return [Number(point.visibility !== false), 0, 0];
    const { x, y, z } = { ...point, ...fields(point.values) };
    return [x, y, z].map((value, axis) => readValue(value, channel === "scale" ? 1 : 0, axis < flippedAxes));
  });
  const handle = (side: "left" | "right"): Handle | undefined => {
    const time = saved[`bezier_${side}_time`], value = saved[`bezier_${side}_value`];
    if (time === undefined && value === undefined) return undefined;
    const signed = vec3(value).map((it, axis) => interpolation === "bezier" && axis < flippedAxes ? -it : it);
    return { time: vec3(time, side === "left" ? -0.1 : 0.1), value: signed as Vec3 };
  };
  const [pre, post] = [points[0], points.at(-1)!];
  return { time: number(saved.time), interpolation, pre, post, left: handle("left"), right: handle("right") };
}

function readValue(saved: unknown, absent: number, negate = false): Value {
  if (typeof saved !== "string") {
    const value = Math.round(number(saved, absent) * (negate ? -1e9 : 1e9)) / 1e9;
    // The editor keeps a number as text, and then reads a tiny one such as 8.3e-8 as a subtraction.
    return value !== 0 && Math.abs(value) < 1e-6 ? { source: String(value) } : value;
  }
  return PLAIN_NUMBER.test(saved.trim()) ? number(saved) * (negate ? -1 : 1) : { source: saved, negate };
}
