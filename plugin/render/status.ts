/** What a render is doing, in a line. */
import { formatOf, FORMATS, type Shot, shotSize } from "../../core/shot/mod.ts";
import type { RenderSession } from "./session.ts";

/** Before this share is done, the time left would be a wild guess. */
const ESTIMATE_FROM = 0.03;

export function statusOf({ run, result, failure, workspace }: RenderSession): string {
  if (failure) return failure;
  if (run?.stop.signal.aborted) return "Finishing…";
  if (run) {
    const seconds = (performance.now() - run.startedAt) / 1000;
    const left = run.done > ESTIMATE_FROM ? `, about ${duration(Math.ceil(seconds / run.done - seconds))} left` : "";
    return `Rendering ${Math.floor(100 * run.done)}%${left}`;
  }
  if (!result) return plannedFile(workspace.draft.shot);
  const made = `${result.width} × ${result.height} in ${duration(result.seconds)} on ${result.device}` +
    (result.gaveUp ? `. It is ${result.gaveUp}` : "");
  return result.stoppedAt === undefined ? made : `Stopped at ${Math.floor(100 * result.stoppedAt)}%: ${made}`;
}

function plannedFile(shot: Shot): string {
  const { width, height } = shotSize(shot), each = shot.output?.sheet === "sprites" ? " a sprite" : "";
  return `${FORMATS[formatOf(shot)].label}, ${width} × ${height}${each}`;
}

function duration(seconds: number): string {
  if (seconds >= 90) return `${Math.round(seconds / 60)} min`;
  return `${Number(seconds.toFixed(seconds < 10 ? 1 : 0))} s`;
}
