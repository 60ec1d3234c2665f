/** Sizes the GPU's work into batches of about 30 ms, so that no watchdog fires and the editor stays smooth. */

const BATCH_MS = 30;
/** What a slow integrated GPU does in a batch, in paths. */
const FIRST_BATCH = 2 ** 17;
const MAX_GROWTH = 4;

export class Pacer {
  #batch = FIRST_BATCH;
  #spent = 0;
  #started = 0;

  constructor(private readonly now: () => number) {}

  /** How much more work fits this batch. */
  get allowance(): number {
    return this.#batch - this.#spent;
  }

  /** Another picture's paths may cost far more, above all after an adaptive one, whose last rounds are nearly empty. */
  expectNewWork(): void {
    this.#batch = Math.min(this.#batch, FIRST_BATCH * MAX_GROWTH ** 3);
    this.#spent = 0;
  }

  /** Counts work that was just submitted. When the batch is full, waits for it and learns from its time. */
  async spend(work: number, idle: () => Promise<void>): Promise<void> {
    if (this.#spent === 0) this.#started = this.now();
    this.#spent += work;
    if (this.#spent < this.#batch * 0.75) return;
    await idle();
    const fitting = this.#spent * BATCH_MS / Math.max(this.now() - this.#started, 1);
    this.#batch = Math.min(fitting, this.#batch * MAX_GROWTH);
    this.#spent = 0;
  }
}
