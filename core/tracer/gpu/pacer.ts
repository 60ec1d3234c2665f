/** Sizes the GPU's work into short batches, so that no watchdog fires and the editor stays smooth. */
import type { Size } from "../../math/rectangles.ts";
import { callsOf } from "../kernel_inputs.ts";
import { WORKGROUP_SIDE } from "../layout.ts";
import type { Pass } from "../schedule.ts";

/** What the pacer drives. */
export interface Queue {
  /** Runs `count` of a pass's workgroups from `first` on. Workgroup n is square `n * step` of the window, wrapped. */
  dispatch(pass: Pass, first: number, count: number, step: number): void;
  idle(): Promise<void>;
}

const BATCH_MS = 30;
/** A batch lasts at least this many times as long as a wait for nothing, which is 10 ms in Deno. */
const WORK_PER_WAIT = 10;
const MAX_BATCH_MS = 100;
/** What a slow integrated GPU does in a batch, in paths. */
const FIRST_BATCH = 2 ** 15;
/** Bold, since each step up costs a wait, and a scattered batch is a fair sample of the next. */
const MAX_GROWTH = 32;
/** Less than this is lost in the jitter of a wait. */
const LEAST_MS = 2;
/** A batch runs over by this much to finish a pass: the end of every dispatch leaves most of a large card idle. */
const MAX_OVERRUN = 0.5;

const divisor = (a: number, b: number): number => b === 0 ? a : divisor(b, a % b);

/** A step that visits each of `count` squares once, and spreads any run of them evenly. */
function scatteringStep(count: number): number {
  let step = Math.round(count * (Math.sqrt(5) - 1) / 2);
  while (divisor(step, count) !== 1) step++;
  return step;
}

/**
 * A batch's squares are scattered over the window, so that it has as much of the model as the batch before it: rows
 * of sky would say nothing of the rows to come.
 */
export class Pacer {
  /** Of the pass being run, in paths. */
  #batch = FIRST_BATCH;
  /** What suited this picture's paths when they were last measured. Later rounds cost no more: pixels only drop out. */
  #tracingBatch = FIRST_BATCH;
  /** The work that is queued, as a share of a batch. */
  #filled = 0;
  #started = 0;
  #lastEntry: Pass["entry"] | undefined;

  /** `waitMs` is how long waiting for an empty queue takes. */
  constructor(private readonly queue: Queue, private readonly now: () => number, private readonly waitMs: number) {}

  /** The queue is empty, and nothing is known of what another picture's paths cost. */
  startPicture(): void {
    this.#filled = 0;
    this.#tracingBatch = FIRST_BATCH;
    this.#lastEntry = undefined;
  }

  /** `cost` is the most that one call of the pass takes, in paths. */
  async run(pass: Pass, window: Size, cost: number, signal?: AbortSignal): Promise<void> {
    const { columns, rows } = callsOf(pass, window);
    const groups = Math.ceil(columns / WORKGROUP_SIDE) * Math.ceil(rows / WORKGROUP_SIDE);
    const groupCost = cost * WORKGROUP_SIDE ** 2, isTracing = pass.entry === "tracePixel";
    // A pass that goes on from the one before costs no more than that did.
    if (pass.entry !== this.#lastEntry) this.#batch = this.#tracingBatch;
    this.#lastEntry = pass.entry;
    for (let first = 0; first < groups;) {
      signal?.throwIfAborted();
      const left = groups - first, perBatch = this.#batch / groupCost, room = 1 - this.#filled;
      const count = left <= (room + MAX_OVERRUN) * perBatch ? left : Math.ceil(room * perBatch);
      if (this.#filled === 0) this.#started = this.now();
      // A whole pass is quicker in rows, whose neighbours read the same parts of the scene.
      this.queue.dispatch(pass, first, count, count === groups ? 1 : scatteringStep(groups));
      first += count;
      this.#filled += count * groupCost / this.#batch;
      if (this.#filled < 0.75) continue;
      await this.#learn();
      if (isTracing) this.#tracingBatch = this.#batch;
    }
  }

  async #learn(): Promise<void> {
    await this.queue.idle();
    const wanted = Math.min(Math.max(BATCH_MS, WORK_PER_WAIT * this.waitMs), MAX_BATCH_MS);
    const took = Math.max(this.now() - this.#started - this.waitMs, LEAST_MS);
    this.#batch *= Math.min(this.#filled * wanted / took, MAX_GROWTH);
    this.#filled = 0;
  }
}
