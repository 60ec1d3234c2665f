import type { Chunk } from "../kernel_inputs.ts";
import { DISTRIBUTION_COLUMNS, DISTRIBUTION_COUNT, DISTRIBUTION_ITEMS, DISTRIBUTION_SHARES, NONE } from "../layout.ts";

/** Writes records at the end of the scene. A record can be read and changed until its chunk is taken. */
export class Words {
  #ints = new Int32Array(0);
  #floats = new Float32Array(0);
  /** The link at which the open chunk starts. */
  #start: number;
  #end: number;

  constructor(start = 0) {
    this.#start = this.#end = start;
  }

  /** The link of the next record. */
  get end(): number {
    return this.#end;
  }

  /** Adds a record of zeros, and returns its link. */
  add(words: number): number {
    const link = this.#end;
    this.#end += Math.ceil(words / 4);
    const length = 4 * (this.#end - this.#start);
    if (length > this.#ints.length) {
      const grown = new Int32Array(Math.max(2 * length, 4096));
      grown.set(this.#ints);
      this.#ints = grown;
      this.#floats = new Float32Array(grown.buffer);
    }
    return link;
  }

  setInt(link: number, field: number, value: number): void {
    this.#ints[4 * (link - this.#start) + field] = value;
  }

  setFloat(link: number, field: number, value: number): void {
    this.#floats[4 * (link - this.#start) + field] = value;
  }

  setFloats(link: number, field: number, values: ArrayLike<number>): void {
    const floats = this.#floats, at = 4 * (link - this.#start) + field;
    for (let index = 0; index < values.length; index++) floats[at + index] = values[index];
  }

  intsAt(link: number, field: number, count: number): Int32Array {
    const at = 4 * (link - this.#start) + field;
    return this.#ints.subarray(at, at + count);
  }

  /** Adds a distribution over `weights`, whose sum must be positive. */
  addDistribution(weights: ArrayLike<number>, { items = NONE, columns = 0 }): { link: number; total: number } {
    const link = this.add(DISTRIBUTION_SHARES + weights.length + 1);
    this.setInt(link, DISTRIBUTION_COUNT, weights.length);
    this.setInt(link, DISTRIBUTION_ITEMS, items);
    this.setInt(link, DISTRIBUTION_COLUMNS, columns);
    let total = 0;
    for (let index = 0; index < weights.length; index++) total += weights[index];
    for (let index = 0, sum = 0; index < weights.length; index++) {
      this.setFloat(link, DISTRIBUTION_SHARES + index + 1, (sum += weights[index]) / total);
    }
    return { link, total };
  }

  /** What was written since the last chunk. */
  takeChunk(): Chunk {
    const chunk = this.#ints.slice(0, 4 * (this.#end - this.#start));
    this.#start = this.#end;
    this.#ints = new Int32Array(0);
    this.#floats = new Float32Array(0);
    return chunk;
  }
}
