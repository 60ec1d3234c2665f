/** An animation, as tracks of keyframes. */
import type { Named } from "../../input/names.ts";
import type { Vec3 } from "../../math/vectors.ts";
import type { Part } from "../part.ts";
import type { Ease } from "./easings.ts";
import type { Expression } from "./molang.ts";

export type Value = number | Expression;

/** For each axis, how far from its keyframe a Bézier handle is. */
export interface Handle {
  time: Vec3;
  value: Vec3;
}

export interface Keyframe {
  time: number;
  interpolation: "linear" | "catmullrom" | "bezier" | "step";
  /** The x, y and z that the track arrives at. */
  pre: Value[];
  /** What it leaves with. The same array unless the keyframe jumps. */
  post: Value[];
  left?: Handle;
  right?: Handle;
  /** The pace of a straight or slerped way to this keyframe. */
  ease?: Ease;
}

/**
 * `rotation` and `position` add to the rest pose, and `scale` multiplies it. `stretch` and `uvOffset` are a `Joint`'s.
 * `fov` and `visibility` (0 or 1) use x alone. `uvOffset` and `visibility` neither blend nor loop.
 */
export type Channel = "rotation" | "position" | "scale" | "stretch" | "fov" | "uvOffset" | "visibility";

export interface Animator {
  /** Each in order of time, and not empty. */
  tracks: Partial<Record<Channel, Keyframe[]>>;
  /** A track for the weight of each morph target, which uses x alone. They replace the weights, and do not blend. */
  morph?: Keyframe[][];
  /** Rotations take the shortest turn. Their angles are `added` to the rest pose's, or are a turn `after` it. */
  slerp?: "added" | "after";
  /** The rotation is in the world's space. */
  isGlobal?: boolean;
}

export interface Clip {
  /** In seconds. 0 is endless. */
  length: number;
  animators: Map<Part, Animator>;
  /** Molang that sets variables, in order of time. */
  scripts?: { time: number; source: string }[];
  weight?: Value;
  /** What the game sets the clip's time to, such as the distance walked. */
  timeUpdate?: Expression;
  /** It replaces what the clips before it did to a group. */
  overrides?: boolean;
  /** A loop blends from its last keyframe to its first. */
  wraps?: boolean;
  /** Its values are as a Bedrock file has them: see `game_axes.ts`. */
  inGameAxes?: boolean;
}

export interface AnimationInfo extends Named {
  /** In seconds, or until its last keyframe. 0 where it has neither. */
  length: number;
  loop: "once" | "hold" | "loop";
}

export interface Animation extends AnimationInfo {
  /** Called once, when it is first played. */
  readClip(): Clip;
}
