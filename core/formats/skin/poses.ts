/** The player's poses and gaits. Each looks its best at time 0. */
import { along, type Vec3 } from "../../math/vectors.ts";
import type { Animation, Animator, Keyframe } from "../../model/animation/clip.ts";
import type { Part } from "../../model/part.ts";
import type { LimbName } from "./player.ts";

/** By bone: three angles in degrees, then how far it is moved. A positive x swings a limb forward. */
type Joints = Partial<Record<LimbName | "player" | "waist" | "cape", number[]>>;

interface PlayerPose {
  joints: Joints;
  /** Is added at the start of a loop, and taken away in its middle. */
  swing?: Joints;
  seconds?: number;
}

const KEYFRAMES_PER_LOOP = 24;

const AT_EASE: Joints = {
  right_arm: [4, 0, 4],
  left_arm: [-4, 0, -4],
  right_leg: [4, 0, 2],
  left_leg: [-4, 0, -2],
};
const APART: Joints = { right_leg: [0, -6, 6], left_leg: [0, 6, -6] };
const LUNGE: Joints = { player: [0, 0, 0, 0, -0.5], right_leg: [20, 0, 4], left_leg: [-20, 0, -4] };

// deno-fmt-ignore
const POSES: Record<string, PlayerPose> = {
  idle: {
    joints: { ...AT_EASE, head: [2, 6] },
    swing: { right_arm: [3, 0, 2], left_arm: [-3, 0, -2], cape: [-2] },
    seconds: 3,
  },
  walk: {
    joints: { right_arm: [0, 0, 3], left_arm: [0, 0, -3], cape: [-16] },
    swing: { right_arm: [-32], left_arm: [32], right_leg: [32], left_leg: [-32], cape: [-3] },
    seconds: 1,
  },
  run: {
    joints: { waist: [-12], head: [10], right_arm: [10, 0, 6], left_arm: [10, 0, -6], cape: [-40] },
    swing: { right_arm: [-62], left_arm: [62], right_leg: [55], left_leg: [-55], cape: [-6] },
    seconds: 0.625,
  },
  wave: {
    joints: { ...AT_EASE, head: [4, 0, 6], right_arm: [170, 0, -28, 0.25, 0.5] },
    swing: { right_arm: [0, 0, -14] },
    seconds: 0.75,
  },
  point: { joints: { ...APART, waist: [0, -8], head: [6, -12], right_arm: [100, -20], left_arm: [-10, 0, -8] } },
  hold: { joints: { ...AT_EASE, head: [-4, -6], right_arm: [35, -6, 3] } },
  attack: {
    joints: { ...LUNGE, waist: [-6, 14], head: [4, -8], right_arm: [95, -8, -8], left_arm: [-24, 0, -14], cape: [-18] },
    swing: { waist: [6, -10], head: [-4, 8], right_arm: [45, 0, -10], left_arm: [8] },
    seconds: 0.75,
  },
  aim: { joints: { ...LUNGE, right_arm: [90, 6], left_arm: [90, -34], cape: [-8] } },
  cheer: { joints: { ...APART, head: [16], right_arm: [175, 0, -28, 0.25, 0.5], left_arm: [175, 0, 28, -0.25, 0.5] } },
  bow: { joints: { waist: [-30, 0, 0, 0, -0.75], right_arm: [62, 62, 0, 0, -1, -2], left_arm: [-28, 0, -14] } },
  jump: {
    joints: {
      player: [0, 0, 0, 0, 6], head: [14], right_arm: [170, 0, -16, 0.5, 1.5], left_arm: [-35, 0, -22],
      right_leg: [8, 0, 4, 0, 4.5, -3], left_leg: [-24, 0, -4], cape: [-36],
    },
  },
  crouch: {
    joints: {
      player: [0, 0, 0, 0, 0, 3], waist: [-28, 0, 0, 0, -1.5, -0.5], head: [24, 0, 0, 0, -1], right_arm: [8, 0, 4],
      left_arm: [-2, 0, -4], right_leg: [10], left_leg: [-10], cape: [-4],
    },
  },
  sit: {
    joints: {
      player: [0, 0, 0, 0, -10], right_arm: [38, 0, 4], left_arm: [38, 0, -4], right_leg: [90, -14], left_leg: [90, 14],
      cape: [-38],
    },
  },
  fly: {
    joints: {
      player: [-32, 0, 0, 0, 8, 8], head: [34], right_arm: [172, 0, -8, 0, 2], left_arm: [-6, 0, -10],
      right_leg: [-4, 0, 4], left_leg: [4, 0, -4], cape: [-24],
    },
  },
  zombie: { joints: { head: [-6, 0, 8], right_arm: [92, 4], left_arm: [84, -4], right_leg: [14], left_leg: [-14] } },
};

export function playerAnimations(bones: Map<string, Part>): Animation[] {
  return Object.entries(POSES).map(([name, pose]) => {
    const length = pose.seconds ?? 0;
    const readClip = () => ({
      length,
      animators: new Map(
        Object.keys({ ...pose.joints, ...pose.swing }).map((bone) => [
          bones.get(bone)!,
          animatorOf(pose, bone as keyof Joints),
        ]),
      ),
    });
    return { id: name, name, length, loop: length ? "loop" : "hold", readClip };
  });
}

function animatorOf({ joints, swing = {}, seconds = 0 }: PlayerPose, bone: keyof Joints): Animator {
  const track = (first: number): Keyframe[] => {
    const vector = (values: number[] = []) => [0, 1, 2].map((axis) => values[first + axis] ?? 0) as Vec3;
    return Array.from({ length: swing[bone] ? KEYFRAMES_PER_LOOP + 1 : 1 }, (_, index) => {
      const share = index / KEYFRAMES_PER_LOOP;
      const values = along(vector(joints[bone]), vector(swing[bone]), Math.cos(2 * Math.PI * share));
      return { time: share * seconds, interpolation: "linear", pre: values, post: values };
    });
  };
  return { tracks: { rotation: track(0), position: track(3) } };
}
