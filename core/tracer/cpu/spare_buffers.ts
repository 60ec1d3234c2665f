import type { Chunk } from "../kernel_inputs.ts";

/** About what one picture has in use at a time. */
const MAX_SPARE_BYTES = 48 * 2 ** 20;

/** Films that are done with, to be filled again: fresh memory costs more than the copy into it. */
export class SpareBuffers {
  /** The smallest first. */
  readonly #spare: ArrayBuffer[] = [];

  /** What it holds is left over from before. */
  take(words: number): Chunk {
    const index = this.#spare.findIndex(({ byteLength }) => byteLength >= 4 * words && byteLength <= 12 * words);
    return index < 0 ? new Int32Array(words) : new Int32Array(this.#spare.splice(index, 1)[0], 0, words);
  }

  give({ buffer }: Chunk): void {
    const kept = this.#spare.reduce((sum, { byteLength }) => sum + byteLength, buffer.byteLength);
    const place = this.#spare.findLastIndex(({ byteLength }) => byteLength <= buffer.byteLength) + 1;
    if (kept <= MAX_SPARE_BYTES) this.#spare.splice(place, 0, buffer);
  }

  clear(): void {
    this.#spare.length = 0;
  }
}
