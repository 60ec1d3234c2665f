/** Tells a model that flies or swims from one that stands, by its shape and by the names in its file. */
import { wordsOf } from "../input/names.ts";
import { subtract } from "../math/vectors.ts";
import type { SceneBounds } from "../scene/bounds.ts";

export interface Build {
  points: readonly number[];
  bounds: SceneBounds;
  feet: SceneBounds;
  /** Of its groups and of its animations. */
  names: string[];
  isPosed: boolean;
}

const FLYING_WORDS = /^([lr]?(wing|fin)s?|flippers?|rotors?|propellers?|swim\w*|fly|flying|flap\w*|glid\w+|hover\w*)$/;
const SWIMMING_WORDS = /^([lr]?fins?|flippers?|swim\w*|fish|ray|shark|whale|dolphin)$/;
const STANDING_WORDS = /^([lr]?legs?|foot|feet|paws?|wheels?|base|stand|pedestal)$/;
const CREATURE_WORDS = /^([lr]?(arm|claw|eye|wing)s?|head|neck|jaw|tail|torso|walk\w*|run|running)$/;

/** The most of its floor that a flier's lowest parts cover: a belly, a keel with no name to go by, and a bird's toes. */
const BELLY = 0.5, KEEL = 0.25, TOES = 0.04;
/** Against its length: the most height of any flier, and the most height and least width of one with spread wings. */
const TALLEST = 1.3, SPREAD_HEIGHT = 0.47, SPREAD_WIDTH = 0.4;
/** A slab reaches 2 into each corner of its box, a disc 1.41, and a cross little more than 1. */
const CROSS_REACH = 1.3;

const mention = (names: string[], pattern: RegExp) => names.flatMap(wordsOf).some((word) => pattern.test(word));

/** Of a model that has no footing. */
export const swims = (names: string[]): boolean => mention(names, SWIMMING_WORDS);

/** Legs do not count, since a table has them. A vehicle may have arms and a tail. */
export const isCreature = (names: string[]): boolean => mention(names, CREATURE_WORDS) && !hasWheels(names);

export const hasWheels = (names: string[]): boolean => mention(names, /^wheels?$/);

export const hasWings = (names: string[]): boolean => mention(names, /^[lr]?wings?$/);

/** Seen from above it leaves a corner of its box empty, as wings and a tail do, and a table or a dish does not. */
function isCrossShaped({ points, bounds: { center, max } }: Build): boolean {
  const reaches = [0, 0, 0, 0];
  for (let at = 0; at < points.length; at += 3) {
    const x = (points[at] - center[0]) / (max[0] - center[0]), z = (points[at + 2] - center[2]) / (max[2] - center[2]);
    [x + z, x - z, z - x, -x - z].forEach((reach, corner) => reaches[corner] = Math.max(reaches[corner], reach));
  }
  return Math.min(...reaches) < CROSS_REACH;
}

/** In doubt it stands. So does what has legs and is posed, since it may be walking. */
export function hasNoFooting(build: Build): boolean {
  const { bounds, feet, names, isPosed } = build;
  const [x, height, z] = subtract(bounds.max, bounds.min), [feetX, , feetZ] = subtract(feet.max, feet.min);
  const length = Math.max(x, z), footing = feetX * feetZ / (x * z);
  // A long sheet on its edge, such as a pair of wings to wear, which its file holds off the ground.
  if (bounds.min[1] > 0.05 * height && Math.min(x, z) < 0.1 * height && length > 2 * height) return true;
  if (!(footing < BELLY && height < TALLEST * length)) return false;
  const has = (pattern: RegExp) => mention(names, pattern);
  const isSpread = () =>
    height < SPREAD_HEIGHT * length && Math.min(x, z) > SPREAD_WIDTH * length && isCrossShaped(build);
  if (!has(STANDING_WORDS)) return has(FLYING_WORDS) || (footing < KEEL && isSpread());
  return !isPosed && has(FLYING_WORDS) && footing < TOES && isSpread();
}
