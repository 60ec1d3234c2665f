/** What moves in a shot, and so sets the length of its clip. */
import { InputError } from "../input/errors.ts";
import { pickAnimation } from "../input/names.ts";
import type { AnimationInfo } from "../model/animation/clip.ts";
import type { Flipbook } from "../model/textures/texture.ts";
import { materialNames } from "../shot/figure.ts";
import { figuresOf, type ResolvedShot } from "../shot/resolve.ts";

/** `fps` is the rate that shows all of it, where that is known. */
export type Playing = Pick<AnimationInfo, "length" | "loop"> & { fps?: number };

/** Loops that would take longer to come round together are cut at the longest of them. */
const MAX_COMMON_SECONDS = 20;
const MAX_FLIPBOOK_FPS = 50;
/** A flipbook that is slower than this does not set the length of a turn. */
const MAX_TURN_SECONDS = 10;

/** Whether it has an animation or a flipbook to play. */
export const canPlay = (shot: ResolvedShot): boolean => animationsOf(shot).length > 0 || flipbooksOf(shot).length > 0;

/** Flipbooks play by themselves where no animation is named, and in a turntable of models that hold no pose. */
export function playingIn(shot: ResolvedShot): Playing[] {
  const { animate, turntable, sheet } = shot.output;
  const holdsPose = figuresOf(shot).some(({ scene }) => scene.pose);
  if (sheet === "views" || !(animate ?? (turntable && !sheet && !holdsPose))) return [];
  const animations = animationsOf(shot);
  // Actors' loops run side by side, and none should jump where the clip starts again.
  const areActorsLoops = shot.scene.cast && animations.length > 1 &&
    animations.every((it) => it.loop === "loop" && it.length);
  if (areActorsLoops) return [commonLoop(animations.map(({ length }) => length))];
  if (animations.length > 0) return animations;

  const flipbooks = flipbooksOf(shot);
  if (flipbooks.length === 0 && animate) throw new InputError("the shot plays its animation, but its pose names none");
  if (flipbooks.length === 0) return [];
  const { length, loop } = commonLoop(flipbooks.map(({ order, stepsPerSecond }) => order.length / stepsPerSecond));
  const fps = leastMultiple(flipbooks.map(({ stepsPerSecond }) => stepsPerSecond), MAX_FLIPBOOK_FPS);
  return [{ length: animate ? length : Math.min(length, MAX_TURN_SECONDS), loop, fps }];
}

function animationsOf(shot: ResolvedShot): AnimationInfo[] {
  return figuresOf(shot).flatMap(({ model, scene }) =>
    scene.pose?.animations.map((it) => pickAnimation(it, model.animations)) ?? []
  );
}

/** Those that are drawn. */
function flipbooksOf(shot: ResolvedShot): Flipbook[] {
  return figuresOf(shot).flatMap(({ model, scene: { texture, hide, show } }) => {
    const animated = model.textures.filter(({ flipbook }) => flipbook);
    const drawn = animated.length > 0 ? materialNames(model.shown.document({ texture, hide, show })) : [];
    return animated.filter(({ materialName }) => drawn.includes(materialName)).map(({ flipbook }) => flipbook!);
  });
}

function commonLoop(lengths: number[]): Playing {
  return { length: leastMultiple(lengths, MAX_COMMON_SECONDS) ?? Math.max(...lengths), loop: "loop" };
}

function leastMultiple(values: number[], most: number): number | undefined {
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;
  const largest = Math.max(...values);
  for (let multiple = largest, tries = 0; multiple <= most && tries < 1000; multiple += largest, tries++) {
    if (values.every((value) => isWhole(multiple / value))) return multiple;
  }
}
