/** A pose for a cover, where the shot has none. A rest pose is made for rigging, and is seldom seen in the game. */
import { referenceTo, wordsOf } from "../input/names.ts";
import { limbsOf } from "../model/limbs.ts";
import { FRONTS, type HeldPose, type Model } from "../model/model.ts";
import { matrixOf } from "../model/part.ts";
import { isSpread, strideOf } from "../model/stride.ts";
import type { ResolvedShot } from "./resolve.ts";

/** What an animation's name ends in. A jump would leave it hanging, and an attack may turn its back. */
const LIVELY_NAMES = [/^idle$/, /^run(ning)?$/, /^walk(ing)?$/];
/** Of its length: a stride is at its widest there. */
const MOMENT = 0.25;

function animatedPose({ animations }: Model): HeldPose | undefined {
  const [found] = LIVELY_NAMES.flatMap((it) => animations.filter(({ name }) => it.test(wordsOf(name).at(-1)!)));
  return found && { pose: { animations: [referenceTo(found)], time: MOMENT * found.length } };
}

export function livelyPose({ model, scene, front }: ResolvedShot): HeldPose | undefined {
  const facing = matrixOf({ rotation: [0, -90 * FRONTS.indexOf(front), 0] });
  const limbs = limbsOf(model.shown.document(scene), model.shown.paint, facing);
  if (!limbs) return undefined;
  const animated = limbs.arms.every(isSpread) ? animatedPose(model) : undefined;
  return animated ?? (limbs.legs.length > 0 ? { bones: model.bonesFor(strideOf(limbs, facing)) } : undefined);
}
