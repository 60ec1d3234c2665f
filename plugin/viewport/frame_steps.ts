/** Spreads the steps of a piece of work over frames, so that none of them stutters. */

/** Yields between its steps. `"frame"` waits for the next frame even where there is time left. */
export type Steps = Generator<"frame" | void, void>;

const BUDGET_MS = 6;

/** For work that cannot wait for another frame. */
export function runToEnd(steps: Steps): void {
  while (!steps.next().done);
}

export class FrameSteps {
  #underway: Steps | undefined;

  constructor(private readonly begin: () => Steps) {}

  /** Says whether to come back next frame: to go on, or because things may have changed since the work began. */
  advance(): boolean {
    const deadline = performance.now() + BUDGET_MS, wasUnderway = this.#underway !== undefined;
    const steps = this.#underway ?? this.begin();
    this.drop();
    for (let step = steps.next(); !step.done; step = steps.next()) {
      if (step.value !== "frame" && performance.now() < deadline) continue;
      this.#underway = steps;
      return true;
    }
    return wasUnderway;
  }

  drop(): void {
    this.#underway = undefined;
  }
}
