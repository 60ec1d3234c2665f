/** A growing buffer of 32-bit words, written as floats or as integers. Read the views anew after `reserve`. */
export class Words {
  floats: Float32Array<ArrayBuffer> = new Float32Array(4096);
  ints: Int32Array<ArrayBuffer> = new Int32Array(this.floats.buffer);
  length = 0;

  /** Adds `count` zeros, and says where they start. */
  reserve(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.ints.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.ints);
      this.ints = grown;
      this.floats = new Float32Array(grown.buffer);
    }
    return start;
  }

  finish(): Int32Array<ArrayBuffer> {
    return this.ints.slice(0, this.length);
  }
}
