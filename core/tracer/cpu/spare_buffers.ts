import type { Chunk } from "../kernel_inputs.ts";

/** Buffers that a picture is done with, to be filled again: fresh memory costs more than the copy into it. */
export class SpareBuffers {
  readonly #spare: ArrayBuffer[] = [];

  /** What it holds is left over from before. */
  take(words: number): Chunk {
    const index = this.#spare.findIndex(({ byteLength }) => byteLength >= 4 * words && byteLength <= 32 * words);
    return index < 0 ? new Int32Array(words) : new Int32Array(this.#spare.splice(index, 1)[0], 0, words);
  }

  give({ buffer }: Chunk): void {
    this.#spare.push(buffer);
  }
}
