/** Plays a project's animations: from their names and a time to a posed rig. */
import { type Fields, fields, list, records, text } from "../../../input/fields.ts";
import { limitCounter } from "../../../input/limits.ts";
import { pickAnimation } from "../../../input/names.ts";
import { combine, fromEuler, reverse, rotationOf, toEuler } from "../../../math/rotation.ts";
import { along, subtract, type Vec3 } from "../../../math/vectors.ts";
import type { AnimationInfo, Pose } from "../../../model/model.ts";
import type { Outliner, Part } from "../outliner.ts";
import type { Project } from "../project.ts";
import { Rig } from "../rig.ts";
import { animationInfo, type Animator, type Clip, isAnimatable, type Keyframe, readClip, readValue } from "./clip.ts";
import { chainOf, reachFor } from "./inverse_kinematics.ts";
import { Molang } from "./molang.ts";
import { type Playhead, sampleRotations, sampleTrack } from "./track.ts";

/** One animation of a stack, at the pose's time. */
interface Layer {
  clip: Clip;
  time: number;
  weight: number;
}

/** The editor shows a loop's end, not its start, at each whole length. */
const LOOP_LAG = 0.001;
/** Stands in for a scale of 0, so that matrices can be inverted. */
const LEAST_SCALE = 0.00001;

export class Poser {
  readonly animations: AnimationInfo[];
  readonly #saved: Fields[];
  readonly #clips: Clip[] = [];
  readonly #molang: Molang;
  readonly #animatable: Part[];
  /** By channel, what the layers so far gave the current part: Molang's `this`. */
  readonly #lastValues = new Map<string, Vec3>();

  constructor(private readonly project: Project, private readonly outliner: Outliner) {
    this.#saved = records(project.saved.animations);
    this.animations = this.#saved.map(animationInfo);
    this.#molang = new Molang(project, outliner.parts);
    this.#animatable = outliner.parts.filter(isAnimatable);
  }

  /** `previewTexture` is the index of the texture that the project's placeholders ask for. */
  pose({ animations, time }: Pose): { rig: Rig; previewTexture?: number } {
    const chosen = animations.map((name) => pickAnimation(name, this.animations));
    this.#molang.beginPose(time);
    // The editor stacks them in the order of its list.
    const layers = this.animations.flatMap((info, index) => chosen.includes(info) ? this.#layer(index, time) : []);
    const rig = new Rig(this.project.rules);
    const countBones = limitCounter("ikBones", "bones moved by inverse kinematics");
    for (const part of this.#animatable) {
      this.#lastValues.clear();
      for (const layer of layers) {
        const animator = layer.clip.animators.get(part);
        if (animator) this.#animate(part, animator, layer, rig);
        if (animator && this.project.rules.plugin === "hytale") this.#switchCube(part, animator, time, rig);
        const chain = part.type === "null_object" ? chainOf(part, this.outliner) : [];
        countBones(chain.length);
        if (chain.length) reachFor(part, chain, rig, this.outliner);
      }
    }
    return { rig, previewTexture: this.#molang.placeholder("preview.texture") };
  }

  #layer(index: number, timelineTime: number): Layer[] {
    const clip = this.#clips[index] ??= readClip(this.#saved[index], this.project, this.outliner);
    const { loop, length } = clip;
    if (length && loop === "once" && timelineTime > length) return [];
    const looped = (timelineTime - LOOP_LAG) % length + LOOP_LAG;
    const time = !length ? timelineTime : loop === "loop" ? looped : Math.min(timelineTime, length);
    for (const { time: start, saved } of clip.scripts) {
      const script = text(fields(list(saved.data_points)[0]).script);
      if (start <= time) this.#molang.runScript(script, { "query.anim_time": start });
    }
    const weight = this.#molang.evaluate(readValue(clip.saved.blend_weight || 1, 1), { "query.anim_time": time });
    return [{ clip, time, weight: Math.max(0, weight) }];
  }

  #animate(part: Part, animator: Animator, layer: Layer, rig: Rig): void {
    const { weight } = layer, isGroup = part.type === "group";
    const sample = (channel: string) => this.#sample(part, animator, channel, layer, rig);
    const joint = () => rig.move(part);
    /** What the layer adds to. */
    const base = () => isGroup && layer.clip.saved.override ? rig.rest(part) : joint();

    const rotation = sample("rotation");
    if (rotation) joint().rotation = along(base().rotation, rotation, weight);
    if (isGroup && animator.saved.rotation_global) {
      joint().rotation = toEuler(combine(reverse(rotationOf(rig.world(part.parent))), fromEuler(joint().rotation)));
    }
    const position = sample("position");
    if (position) joint().position = along(base().position, position, weight);
    const scale = sample("scale")?.map((factor) => 1 + (factor - 1) * weight) as Vec3 | undefined;
    if (scale && this.project.rules.plugin === "hytale") {
      const cube = mainCubeOf(part);
      if (cube) rig.move(cube).stretch = scale;
    } else if (scale) joint().scale = base().scale.map((factor, axis) => factor * (scale[axis] || LEAST_SCALE)) as Vec3;
    const fov = sample("fov");
    if (fov) joint().fov = fov[0];
  }

  #sample(part: Part, animator: Animator, channel: string, { clip, time }: Layer, rig: Rig): Vec3 | undefined {
    const track = animator.tracks.get(channel);
    if (!track) return undefined;
    const { rules } = this.project, last = this.#lastValues.get(channel);
    const playhead: Playhead = {
      clip,
      rules,
      time,
      evaluate: (value, axis) => this.#molang.evaluate(value, { "query.anim_time": time, this: last?.[axis] ?? 0 }),
    };
    const slerps = channel === "rotation" &&
      (rules.quaternions === "optional" ? animator.saved.quaternion_interpolation : rules.quaternions === "always");
    const rest = rig.rest(part).rotation;
    const toRotation = (angles: Vec3) =>
      rules.quaternions === "always" ? combine(fromEuler(rest), fromEuler(angles)) : fromEuler(along(rest, angles, 1));
    const value = slerps
      ? subtract(toEuler(sampleRotations(track, playhead, toRotation)), rest)
      : sampleTrack(track, playhead);
    this.#lastValues.set(channel, value);
    return value;
  }

  /** Hytale's channels that show or hide a bone's cube, and slide its UVs. Neither blends or loops. */
  #switchCube(part: Part, { tracks }: Animator, time: number, rig: Rig): void {
    const cube = mainCubeOf(part);
    const latest = (channel: string): Keyframe | undefined => tracks.get(channel)?.findLast((key) => key.time <= time);
    const visibility = latest("visibility"), offset = latest("uv_offset");
    if (cube && visibility) rig.move(cube).visible = fields(list(visibility.saved.data_points)[0]).visibility !== false;
    if (cube && offset) {
      const [u, v] = offset.pre.map((value) => Math.round(this.#molang.evaluate(value, {})));
      rig.move(cube).uvOffset = [u, v];
    }
  }
}

/** The cube that a Hytale bone stands for. */
const mainCubeOf = ({ children }: Part) =>
  children.find(({ type, rotation }) => type === "cube" && rotation.every((angle) => angle === 0));
