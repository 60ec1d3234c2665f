/** What a render is doing, in a line. */
import type { RenderSession } from "./session.ts";

/** Before this share is done, the time left would be a wild guess. */
const ESTIMATE_FROM = 0.03;

export function statusOf({ run, result, failure }: RenderSession): string {
  if (failure) return failure;
  if (run?.stop.signal.aborted) return "Finishing…";
  if (run) {
    const seconds = (performance.now() - run.startedAt) / 1000;
    const left = run.done > ESTIMATE_FROM ? `, about ${duration(Math.ceil(seconds / run.done - seconds))} left` : "";
    return `Rendering ${Math.floor(100 * run.done)}%${left}`;
  }
  if (!result) return "Press Render to start.";
  return `${result.width} × ${result.height} in ${duration(result.seconds)} on ${result.device}`;
}

function duration(seconds: number): string {
  if (seconds >= 90) return `${Math.round(seconds / 60)} min`;
  return `${Number(seconds.toFixed(seconds < 10 ? 1 : 0))} s`;
}
