/** Finds the best file within a shot's `maxSize`, by encoding the same pictures in several ways. */
import { InputError } from "../input/errors.ts";
import type { Picture } from "../scene/picture.ts";
import type { Bytes, Encode } from "./encode.ts";
import { describeSavings, type Original, savedPicture, type Savings, savingsLadder } from "./savings.ts";

export interface Encodings {
  /** The whole file, in pieces. */
  encode(savings: Savings): Promise<Bytes[]>;
  /** Its bytes, where a part of the work tells them roughly. */
  estimate?(savings: Savings): Promise<number>;
}

export interface Fit {
  pieces: Bytes[];
  savings: Savings;
  /** Absent where nothing was given up. */
  gaveUp?: string;
}

/** An estimate this far over the limit may still be of a file that fits. */
const ESTIMATE_SLACK = 1.03;

export const byteCount = (pieces: Bytes[]): number => pieces.reduce((sum, { length }) => sum + length, 0);

function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= 1e6 ? ["MB", 1e6] : bytes >= 1e3 ? ["kB", 1e3] : ["bytes", 1];
  return `${Number((bytes / size).toPrecision(3))} ${unit}`;
}

/** Without a limit, it encodes once. Throws an `InputError` where nothing fits. */
export async function bestFit(original: Original, encodings: Encodings, maxSize?: number): Promise<Fit> {
  if (maxSize === undefined) return { pieces: await encodings.encode({}), savings: {} };

  const ladder = savingsLadder(original), sizes = new Map<number, number>();
  let best: { rung: number; pieces: Bytes[] } | undefined;
  async function fits(rung: number): Promise<boolean> {
    if (!sizes.has(rung)) {
      const pieces = await encodings.encode(ladder[rung]);
      sizes.set(rung, byteCount(pieces));
      if (byteCount(pieces) <= maxSize! && rung < (best?.rung ?? Infinity)) best = { rung, pieces };
    }
    return sizes.get(rung)! <= maxSize!;
  }
  const { estimate } = encodings;
  const mayFit = estimate ? async (rung: number) => await estimate(ladder[rung]) <= maxSize * ESTIMATE_SLACK : fits;

  // Most files fit as they are. And flat pixel art grows when it is blurred, so the sharp rungs are searched apart.
  const lastSharp = ladder.findLastIndex(({ quality, scale }) => quality === undefined && scale === undefined);
  const last = ladder.length - 1;
  let [low, high] = await mayFit(0)
    ? [0, 0]
    : lastSharp > 0 && await mayFit(lastSharp)
    ? [1, lastSharp]
    : [lastSharp + 1, last];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await mayFit(middle)) high = middle;
    else low = middle + 1;
  }
  let rung = high;
  while (rung < ladder.length && !await fits(rung)) rung++;
  // An estimate may also be too high.
  while (estimate && rung > 0 && rung < ladder.length && await fits(rung - 1)) rung--;
  if (!best) {
    const smallest = formatBytes(Math.min(...sizes.values()));
    throw new InputError(`it cannot be made to fit in ${formatBytes(maxSize)}: the smallest is ${smallest}`);
  }

  const savings = ladder[best.rung], losses = describeSavings(original, savings).join(", ");
  const gaveUp = `${formatBytes(byteCount(best.pieces))} to fit in ${formatBytes(maxSize)}: ${losses}`;
  return { pieces: best.pieces, savings, gaveUp: losses ? gaveUp : undefined };
}

export function encodeStill(original: Original, traced: Picture, encode: Encode, maxSize?: number): Promise<Fit> {
  const codec = original.format === "jpeg" || original.format === "webp" ? original.format : "png";
  return bestFit(original, {
    encode: async (savings) => [
      await encode({ codec, picture: savedPicture(original, savings, traced), quality: savings.quality }),
    ],
  }, maxSize);
}
