/** Plays animations: from a stack of them and a time to a posed rig. */
import { limitCounter } from "../../input/limits.ts";
import { combine, fromEuler, reverse, rotationOf, toEuler } from "../../math/rotation.ts";
import { along, subtract, type Vec3 } from "../../math/vectors.ts";
import type { Part, Transform } from "../part.ts";
import { Rig } from "../rig.ts";
import type { Animation, Animator, Channel, Clip } from "./clip.ts";
import type { Cue, Director } from "./director.ts";
import { flipped, gameThis } from "./game_axes.ts";
import { chainOf, reachFor } from "./inverse_kinematics.ts";
import type { Molang } from "./molang.ts";
import { type Playhead, sampleRotations, sampleTrack } from "./track.ts";

/** One animation of a stack, at the pose's time. */
interface Layer extends Omit<Playhead, "evaluate"> {
  weight: number;
}

/** The editor shows a loop's end, not its start, at each whole length. */
const LOOP_LAG = 0.001;
/** Stands in for a scale of 0, so that matrices can be inverted. */
const LEAST_SCALE = 0.00001;

export class Poser {
  readonly #clips = new Map<Animation, Clip>();
  /** By channel, what the layers so far gave the current part: Molang's `this`. */
  readonly #lastValues = new Map<Channel, Vec3>();

  constructor(
    private readonly animations: Animation[],
    private readonly parts: Part[],
    private readonly molang: Molang,
    private readonly director?: Director,
  ) {}

  pose(playing: Animation[], time: number, isClip = false): Rig {
    // The editor stacks them in the order of its list.
    const named = this.animations.filter((animation) => playing.includes(animation));
    const isWalking = this.director?.walks(named) ?? isClip;
    this.molang.beginPose(time, isWalking);
    const cues = this.director?.cues(named, this.molang) ?? named.map((animation) => ({ animation, weight: 1 }));
    const layers = cues.flatMap((cue) =>
      this.#layer(cue, named.includes(cue.animation) ? this.#namedTime(cue, time, isWalking) : this.#ownTime(cue, time))
    );
    const rig = new Rig();
    const countBones = limitCounter("ikBones", "bones moved by inverse kinematics");
    const reach = (handle: Part) => {
      const chain = chainOf(handle);
      countBones(chain.length);
      if (chain.length) reachFor(handle, chain, rig);
    };
    for (const part of layers.length > 0 ? this.parts : []) {
      if (this.#lastValues.size > 0) this.#lastValues.clear();
      for (const layer of layers) {
        const animator = layer.clip.animators.get(part);
        if (animator) this.#blend(part, animator, layer, rig);
        if (animator) this.#switch(part, animator, time, rig);
        if (!part.ik?.isExact) reach(part);
      }
    }
    // These wait for their poles, wherever those are in the list.
    if (layers.length > 0) this.parts.filter(({ ik }) => ik?.isExact).forEach(reach);
    return rig;
  }

  #clip(animation: Animation): Clip {
    if (!this.#clips.has(animation)) this.#clips.set(animation, animation.readClip());
    return this.#clips.get(animation)!;
  }

  /** Keyframes keep to the timeline, so that a clip is one play of them. */
  #namedTime({ animation }: Cue, time: number, isWalking: boolean): number {
    return isWalking && !animation.length ? this.#gameTime(animation, time) : time;
  }

  /** What the game plays by itself, and not in a loop, ended long ago. */
  #ownTime({ animation }: Cue, time: number): number {
    const hasEnded = animation.loop !== "loop" && animation.length > 0 && !this.#clip(animation).timeUpdate;
    return hasEnded ? Infinity : this.#gameTime(animation, time);
  }

  #gameTime(animation: Animation, time: number): number {
    return this.molang.evaluate(this.#clip(animation).timeUpdate ?? time, { "query.anim_time": time });
  }

  #layer({ animation, weight: cued }: Cue, timelineTime: number): Layer[] {
    const clip = this.#clip(animation), { loop } = animation, { length } = clip;
    if (length && loop === "once" && timelineTime > length) return [];
    const looped = (timelineTime - LOOP_LAG) % length + LOOP_LAG;
    const time = !length ? timelineTime : loop === "loop" ? looped : Math.min(timelineTime, length);
    for (const { time: start, source } of clip.scripts ?? []) {
      if (start <= time) this.molang.runScript(source, { "query.anim_time": start });
    }
    const weight = this.molang.evaluate(clip.weight ?? 1, { "query.anim_time": time });
    return [{ clip, loops: loop === "loop", time, weight: cued * Math.max(0, weight) }];
  }

  #blend(part: Part, animator: Animator, layer: Layer, rig: Rig): void {
    const { weight } = layer, isGroup = part.kind === "group";
    const joint = () => rig.move(part);
    /** What the layer adds to. */
    const base = () => isGroup && layer.clip.overrides ? part.rest : joint();
    const sample = (channel: Channel) => this.#sample(part, animator, channel, layer, base);
    const factors = (channel: Channel) =>
      sample(channel)?.map((factor) => 1 + (factor - 1) * weight) as Vec3 | undefined;

    const rotation = sample("rotation");
    if (rotation) joint().rotation = along(base().rotation, rotation, weight);
    if (isGroup && animator.isGlobal) {
      joint().rotation = toEuler(combine(reverse(rotationOf(rig.world(part.parent))), fromEuler(joint().rotation)));
    }
    const position = sample("position");
    if (position) joint().position = along(base().position, position, weight);
    const scale = factors("scale");
    if (scale) joint().scale = base().scale.map((factor, axis) => factor * (scale[axis] || LEAST_SCALE)) as Vec3;
    const stretch = factors("stretch");
    if (stretch) joint().stretch = stretch;
    if (animator.morph) {
      joint().morph = animator.morph.map((track) => sampleTrack(track, { ...layer, evaluate: Number })[0]);
    }
    const fov = sample("fov");
    if (fov) joint().fovYDeg = fov[0];
  }

  #sample(part: Part, animator: Animator, channel: Channel, layer: Layer, base: () => Transform): Vec3 | undefined {
    const { rest } = part, { tracks, slerp } = animator, { inGameAxes } = layer.clip, track = tracks[channel];
    if (!track) return undefined;
    const last = inGameAxes ? gameThis(part, base(), channel) : this.#lastValues.get(channel);
    const playhead: Playhead = {
      ...layer,
      evaluate: (value, axis, share = 0) =>
        this.molang.evaluate(value, {
          "query.anim_time": layer.time,
          this: last?.[axis] ?? 0,
          ...inGameAxes && { "query.key_frame_lerp_time": share },
        }),
    };
    const toRotation = (angles: Vec3) =>
      slerp === "after"
        ? combine(fromEuler(rest.rotation), fromEuler(angles))
        : fromEuler(along(rest.rotation, angles, 1));
    const value = channel === "rotation" && slerp
      ? subtract(toEuler(sampleRotations(track, playhead, toRotation)), rest.rotation)
      : sampleTrack(track, playhead);
    this.#lastValues.set(channel, value);
    return inGameAxes ? flipped(channel, value) : value;
  }

  /** The channels that hold their latest keyframe. */
  #switch(part: Part, { tracks }: Animator, time: number, rig: Rig): void {
    const latest = (channel: Channel) =>
      tracks[channel]?.findLast((key) => key.time <= time)?.pre.map((value) => this.molang.evaluate(value, {}));
    const visibility = latest("visibility"), offset = latest("uvOffset");
    if (visibility) rig.move(part).visible = visibility[0] !== 0;
    if (offset) rig.move(part).uvOffset = [Math.round(offset[0]), Math.round(offset[1])];
  }
}
