/** A pose for a cover. A rest pose is made for rigging, and is seldom seen in the game. */
import { referenceTo, wordsOf } from "../input/names.ts";
import type { SceneDocument } from "../scene/document.ts";
import { limbsOf } from "./limbs.ts";
import { type Front, FRONTS, type HeldPose, type Model } from "./model.ts";
import { matrixOf } from "./part.ts";
import { isInMotion, isSpread, strideOf } from "./stride.ts";

export interface LivelyPose {
  held: HeldPose;
  /** It stands on two legs. */
  isUpright: boolean;
}

/** What an animation's name ends in, the best first. A jump would leave it hanging, and an attack may turn its back. */
const LIVELY_NAMES = [/^idle$/, /^run(ning)?$/, /^walk(ing)?$/];
/** Of its length. */
const MOMENT = 0.25;

function animatedPose({ animations }: Model): HeldPose | undefined {
  const [found] = LIVELY_NAMES.flatMap((it) => animations.filter(({ name }) => it.test(wordsOf(name).at(-1)!)));
  return found && { pose: { animations: [referenceTo(found)], time: MOMENT * found.length } };
}

function findPose(model: Model, rest: SceneDocument, front: Front): LivelyPose | undefined {
  const facing = matrixOf({ rotation: [0, -90 * FRONTS.indexOf(front), 0] });
  const limbs = limbsOf(rest, model.shown.paint, facing);
  if (!limbs) return undefined;
  const isUpright = limbs.legs.length > 0;
  if (isUpright && isInMotion(limbs)) return undefined;
  const animated = limbs.arms.every(isSpread) ? animatedPose(model) : undefined;
  const moves = isUpright && !animated ? strideOf(limbs, facing) : undefined;
  const held = moves ? { bones: model.bonesFor(moves) } : animated;
  return held && { held, isUpright };
}

/** A shot is resolved again at every move of the view. */
const KNOWN = new WeakMap<SceneDocument, Map<Front, LivelyPose | undefined>>();

/** `rest` is the model's rest pose, less what is hidden. Undefined for a model that is best left in it. */
export function livelyPose(model: Model, rest: SceneDocument, front: Front): LivelyPose | undefined {
  const poses = KNOWN.get(rest) ?? KNOWN.set(rest, new Map()).get(rest)!;
  if (!poses.has(front)) poses.set(front, findPose(model, rest, front));
  return poses.get(front);
}
