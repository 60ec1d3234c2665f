/** A texture's `.mcmeta` animation. */
import { InputError } from "../../input/errors.ts";
import { type Fields, fields, list, number, positive } from "../../input/fields.ts";
import { checkLimit } from "../../input/limits.ts";
import type { Flipbook } from "../../model/textures/texture.ts";
import { drawViewport, type Picture } from "../../scene/picture.ts";

const TICKS_PER_SECOND = 20;
/** An animation that fades gets frames in between, up to about this many texels, and this many from one to the next. */
const FADE_TEXELS = 2 ** 18, FADE_STEPS = 10;

/** The frames from top to bottom, with the first that is shown at the top, where a still looks for it. */
export function animated(image: Picture, animation: Fields): { picture: Picture; flipbook?: Flipbook } {
  const isSized = animation.width !== undefined || animation.height !== undefined;
  const [width, height] = (["width", "height"] as const).map((side) =>
    Math.ceil(positive(animation[side], isSized ? image[side] : Math.min(image.width, image.height)))
  );
  if (image.width % width || image.height % height) {
    throw new InputError(`its ${image.width}x${image.height} image does not divide into frames of ${width}x${height}`);
  }
  const columns = image.width / width, count = columns * image.height / height;
  checkLimit("flipbookSteps", Math.max(count, list(animation.frames).length), "frames");
  const listed = list(animation.frames).length > 0
    ? list(animation.frames)
    : Array.from({ length: count }, (_, index) => index);
  const shown = listed.map((frame) => ({
    index: Math.floor(number(fields(frame).index ?? frame, -1)),
    ticks: Math.ceil(positive(fields(frame).time, positive(animation.frametime, 1))),
  })).filter(({ index }) => index >= 0 && index < count);
  if (shown.length === 0) shown.push({ index: 0, ticks: 1 });

  const beat = shown.map(({ ticks }) => ticks).reduce(commonDivisor);
  const beats = shown.reduce((sum, { ticks }) => sum + ticks / beat, 0);
  checkLimit("flipbookSteps", beats, "steps");
  const room = Math.floor(FADE_TEXELS / (beats * width * height)), fades = animation.interpolate === true && room > 0;
  const stepsPerBeat = fades ? Math.min(beat, room, FADE_STEPS) : 1;

  const frames = new Map<string, { place: number; from: number; to: number; share: number }>(), order: number[] = [];
  shown.forEach(({ index: from, ticks }, at) => {
    const to = shown[(at + 1) % shown.length].index, steps = ticks / beat * stepsPerBeat;
    for (let step = 0; step < steps; step++) {
      const share = fades && to !== from ? step / steps : 0, key = share ? `${from} ${to} ${share}` : `${from}`;
      if (!frames.has(key)) frames.set(key, { place: frames.size, from, to, share });
      order.push(frames.get(key)!.place);
    }
  });

  const blank = (rows: number): Picture => ({ width, height: rows, pixels: new Uint8Array(4 * width * rows) });
  const cut = (index: number) => {
    const frame = blank(height);
    drawViewport(frame, image, -(index % columns) * width, -Math.floor(index / columns) * height);
    return frame.pixels;
  };
  const picture = blank(height * frames.size);
  for (const { place, from, to, share } of frames.values()) {
    picture.pixels.set(share ? faded(cut(from), cut(to), share) : cut(from), 4 * width * height * place);
  }
  const stepsPerSecond = TICKS_PER_SECOND * stepsPerBeat / beat;
  return { picture, flipbook: frames.size > 1 ? { frames: frames.size, order, stepsPerSecond } : undefined };
}

/** The game fades colours, and keeps the alpha. */
function faded(from: Uint8Array, to: Uint8Array, share: number): Uint8Array {
  for (let at = 0; at < from.length; at++) if (at % 4 < 3) from[at] += share * (to[at] - from[at]);
  return from;
}

const commonDivisor = (a: number, b: number): number => b === 0 ? a : commonDivisor(b, a % b);
