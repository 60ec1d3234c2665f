/** From glTF's animations to clips. Its keyframes replace the rest pose, where ours add to it. */
import type { Animation as GltfAnimation, AnimationSampler, Node } from "@gltf-transform/core";
import { text, vec3 } from "../../input/fields.ts";
import { limitCounter } from "../../input/limits.ts";
import { numberingRepeats } from "../../input/names.ts";
import { subtract, type Vec3 } from "../../math/vectors.ts";
import type { Animation, Animator, Channel, Clip, Keyframe } from "../../model/animation/clip.ts";
import type { Part, Transform } from "../../model/part.ts";
import { elementAt, type Elements, elementsOf, finite } from "./accessors.ts";
import { targetCount } from "./meshes.ts";
import { anglesOf, positionOf } from "./nodes.ts";

interface Path {
  channel: Channel;
  size: number;
  fromRest(value: number[], rest: Transform): Vec3;
}

const PATHS = new Map<unknown, Path>([
  ["translation", {
    channel: "position",
    size: 3,
    fromRest: (value, rest) => subtract(positionOf(value), rest.position),
  }],
  ["rotation", { channel: "rotation", size: 4, fromRest: (value, rest) => subtract(anglesOf(value), rest.rotation) }],
  ["scale", {
    channel: "scale",
    size: 3,
    fromRest: (value, rest) => vec3(value).map((factor, axis) => factor / rest.scale[axis]) as Vec3,
  }],
]);

/** A cubic spline is followed in straight pieces this short, but no more of them between two keyframes than this. */
const PIECES_PER_SECOND = 120;
const MAX_PIECES = 64;

/** glTF does not say what loops. Most animations do, and a viewer plays them so. */
export function readAnimations(animations: GltfAnimation[], parts: Map<Node, Part>): Animation[] {
  const uniqueName = numberingRepeats();
  return animations.map((animation, index) => {
    const name = uniqueName(text(animation.getName()) || `animation ${index + 1}`);
    const ends = animation.listSamplers().map((sampler) => finite(sampler.getInput()?.getArray()?.at(-1) ?? 0));
    const length = ends.reduce((most, end) => Math.max(most, end), 0);
    return {
      id: name,
      name,
      length,
      loop: "loop",
      readClip: () => ({ length, animators: animatorsOf(animation, parts) }),
    };
  });
}

function animatorsOf(animation: GltfAnimation, parts: Map<Node, Part>): Clip["animators"] {
  const animators = new Map<Part, Animator>(), countKeyframes = limitCounter("keyframes", "keyframes in one animation");
  const animatorOf = (part: Part) =>
    animators.get(part) ?? animators.set(part, { tracks: {}, slerp: "added" }).get(part)!;

  function trackOf(
    sampler: AnimationSampler,
    output: Elements,
    size: number,
    read: (value: number[]) => Vec3,
  ): Keyframe[] {
    const interpolation = sampler.getInterpolation() === "STEP" ? "step" : "linear", track: Keyframe[] = [];
    for (const [time, value] of samplesOf(sampler, output, size)) {
      countKeyframes(Math.ceil(size / 4));
      const values = read(value);
      if (time >= (track.at(-1)?.time ?? -Infinity)) track.push({ time, interpolation, pre: values, post: values });
    }
    return track;
  }

  for (const channel of animation.listChannels()) {
    const node = channel.getTargetNode()!, part = parts.get(node), path = PATHS.get(channel.getTargetPath());
    const sampler = channel.getSampler(), output = sampler && elementsOf(sampler.getOutput(), path?.size ?? 1);
    if (!part || !sampler || !output) continue;
    if (path) {
      const track = trackOf(sampler, output, path.size, (value) => path.fromRest(value, part.rest));
      if (track.length > 0) animatorOf(part).tracks[path.channel] = track;
    } else if (channel.getTargetPath() === "weights") {
      // Each keyframe has a weight for every target.
      const size = targetCount(node.getMesh()), count = Math.floor(output.values.length / size);
      const morph = Array.from(
        { length: size },
        (_, target) =>
          trackOf(sampler, { values: output.values, size, count }, size, (weights) => [weights[target], 0, 0]),
      );
      const holders = [part, ...part.children.filter(({ name }) => name === part.name)].filter((it) => it.morphed);
      for (const holder of morph[0]?.length ? holders : []) animatorOf(holder).morph = morph;
    }
  }
  return animators;
}

function* samplesOf(
  sampler: AnimationSampler,
  output: Elements,
  size: number,
): Generator<[time: number, value: number[]]> {
  const times = elementsOf(sampler.getInput(), 1);
  if (!times) return;
  const isCubic = sampler.getInterpolation() === "CUBICSPLINE";
  const count = Math.min(times.count, Math.floor(output.count / (isCubic ? 3 : 1)));
  for (let key = 0; key < count; key++) {
    const start = finite(times.values[key]);
    yield [start, elementAt(output, isCubic ? 3 * key + 1 : key, size)];
    if (!isCubic || key + 1 === count) continue;
    // A keyframe is its incoming tangent, its value and its outgoing tangent.
    const [from, leaving, arriving, to] = [1, 2, 3, 4].map((step) => elementAt(output, 3 * key + step, size));
    const gap = finite(times.values[key + 1]) - start,
      pieces = Math.min(MAX_PIECES, Math.ceil(gap * PIECES_PER_SECOND));
    for (let piece = 1; piece < pieces; piece++) {
      const t = piece / pieces, rest = 1 - t, blend = t * t * (3 - 2 * t);
      const hermite = (value: number, at: number) =>
        value + blend * (to[at] - value) + gap * t * rest * (rest * leaving[at] - t * arriving[at]);
      yield [start + t * gap, from.map(hermite)];
    }
  }
}
