/** Bedrock's animations, and GeckoLib's and AzureLib's, which add easings to them. */
import { type Fields, fields, list, number, text } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import type { Animation, Animator, Clip, Keyframe, Value } from "../../model/animation/clip.ts";
import { namedEase } from "../../model/animation/easings.ts";
import type { Part } from "../../model/part.ts";
import { readValue, rewritten } from "./molang.ts";

export interface SavedAnimation {
  saved: Fields;
  /** Whose curves its easings are. */
  plugin: "geckolib" | "azurelib";
}

const CHANNELS = ["rotation", "position", "scale"] as const;
/** In seconds, as in the editor. */
const MAX_LENGTH = 10_000;

/** A file's animations, by their full names. */
export function animationsIn(json: Fields): [string, SavedAnimation][] {
  const plugin = "azurelib_format_version" in json ? "azurelib" : "geckolib";
  return Object.entries(fields(json.animations)).map(([id, saved]) => [id, { saved: fields(saved), plugin }]);
}

/** `bones` are by their names in lower case. An entity of several geometries has several of a name. */
export function readAnimation(id: string, name: string, source: SavedAnimation, bones: Map<string, Part[]>): Animation {
  const { saved } = source;
  const lastTime = () =>
    Object.values(fields(saved.bones)).flatMap((bone) => CHANNELS.flatMap((it) => timedEntries(fields(bone)[it])))
      .reduce((last, [time]) => Math.max(last, time), 0);
  const length = Math.min(MAX_LENGTH, Math.max(0, number(saved.animation_length)) || lastTime());
  const loops = [true, "true", "loop"].includes(saved.loop as string);
  const loop = loops ? "loop" : saved.loop === "hold_on_last_frame" ? "hold" : "once";
  return { id, name, length, loop, readClip: () => readClip(source, length, bones) };
}

function readClip({ saved, plugin }: SavedAnimation, length: number, bones: Map<string, Part[]>): Clip {
  const animators = new Map<Part, Animator>();
  for (const [name, bone] of Object.entries(fields(saved.bones))) {
    const channels = fields(bone), isGlobal = fields(channels.relative_to).rotation === "entity";
    const tracks = Object.fromEntries(
      CHANNELS.map((it) => [it, readTrack(channels[it], it === "scale" ? 1 : 0, plugin)]),
    );
    for (const part of bones.get(name.toLowerCase()) ?? []) animators.set(part, { tracks, isGlobal });
  }
  const timeUpdate = readValue(saved.anim_time_update);
  return {
    length,
    animators,
    scripts: Object.entries(fields(saved.timeline)).flatMap(([time, lines]) =>
      [lines].flat().map((line) => ({ time: number(time), source: rewritten(text(line)) }))
    ).sort((a, b) => a.time - b.time),
    weight: readValue(saved.blend_weight, 1),
    timeUpdate: typeof timeUpdate === "number" ? undefined : timeUpdate,
    overrides: saved.override_previous_animation === true,
    inGameAxes: true,
  };
}

/** A channel is keyframes by their times, or else one value for all time. */
function timedEntries(channel: unknown): [number, unknown][] {
  if (channel === undefined || channel === null) return [];
  if (!isRecord(channel) || ["vector", "pre", "post"].some((key) => key in channel)) return [[0, channel]];
  return Object.entries(channel).map(([time, value]): [number, unknown] => [number(time, NaN), value])
    .filter(([time]) => !Number.isNaN(time)).sort(([a], [b]) => a - b);
}

function readTrack(channel: unknown, absent: number, plugin: SavedAnimation["plugin"]): Keyframe[] | undefined {
  const track = timedEntries(channel).map(([time, saved]): Keyframe => {
    const { pre, post, lerp_mode, easing, easingArgs } = { ...fields(fields(saved).post), ...fields(saved) };
    const [arrives, leaves] = [pre ?? post ?? saved, post ?? pre ?? saved].map((it) => readVector(it, absent));
    const strength = list(easingArgs).length > 0 ? number(list(easingArgs)[0]) : undefined;
    return {
      time,
      interpolation: lerp_mode === "catmullrom" || easing === "catmullrom" ? "catmullrom" : "linear",
      pre: arrives,
      post: isSame(arrives, leaves) ? arrives : leaves,
      ease: easing ? namedEase(text(easing), strength, plugin) : undefined,
    };
  });
  // A step is saved as a keyframe that arrives at the value of the one before. On the keyframe, it has been taken.
  track.slice(1).forEach((keyframe, index) => {
    const before = track[index], isStraight = [before, keyframe].every((it) => it.interpolation === "linear");
    if (!isStraight || keyframe.pre === keyframe.post || !isSame(keyframe.pre, before.post)) return;
    [before.interpolation, keyframe.pre] = ["step", keyframe.post];
  });
  return track.length > 0 ? track : undefined;
}

function readVector(saved: unknown, absent: number): Value[] {
  const vector = isRecord(saved) ? saved.vector : saved;
  const values = Array.isArray(vector) && vector.length !== 1 ? vector : new Array(3).fill([vector].flat()[0]);
  return [0, 1, 2].map((axis) => readValue(values[axis], absent));
}

const isSame = (a: Value[], b: Value[]): boolean => JSON.stringify(a) === JSON.stringify(b);
