/** Which of the kernel's passes make a picture, and in what order. Both back ends follow it. */
import { denoises, effortOf, hasOnlySlivers, type Job, pathsBeforeCorners, pathsBeforeEdges } from "./effort.ts";
import type { ENTRY_POINTS } from "./generated/interface.ts";
import { EDGE_RAYS_A_PASS } from "./layout.ts";

/** `Pass` in `kernel/settings.ts` explains the numbers. */
export interface Pass {
  entry: typeof ENTRY_POINTS[number];
  amount?: number;
  source?: number;
  pickX?: number;
  pickY?: number;
}

/** Passes after which every pixel is whole and can be shown. */
export interface Round {
  passes: Pass[];
  /** The most paths that a pixel has afterwards. */
  paths: number;
  /** The round's likely share of all the work. */
  share: number;
}

/** More paths than this in one round would keep a cancel or a time limit waiting. */
const MAX_ROUND_PATHS = 32;

const CORNER_PASSES: Pass[] = [{ entry: "traceCorner" }, { entry: "seekSlivers" }];

function edgePasses(job: Job): Pass[] {
  const length = Math.ceil(effortOf(job).maxRays / EDGE_RAYS_A_PASS);
  return Array.from({ length }, (_, at) => ({ entry: "refineEdges", amount: (at + 1) * EDGE_RAYS_A_PASS }));
}

/** The passes that take the pixels from `done` paths to `paths`. */
function passesUpTo(done: number, paths: number, plansFrom: number): Pass[] {
  const passes: Pass[] = [{ entry: "tracePixel", amount: paths }];
  if (done === 0) passes.unshift({ entry: "cullCell" });
  const isPlanned = done >= plansFrom && (done & done - 1) === 0;
  if (isPlanned) passes.unshift({ entry: "planCell", amount: done * 2 });
  return passes;
}

export function traceRounds(job: Job): Round[] {
  const [backdrop, least, typical, most] = effortOf(job).paths;
  const plansFrom = hasOnlySlivers(job) ? Infinity : backdrop;
  const beforeCorners = pathsBeforeCorners(job), beforeEdges = pathsBeforeEdges(job);
  const rounds: Round[] = [];
  let passes: Pass[] = [], share = 0;
  for (let done = 0; done < most;) {
    const paths = Math.min(most, done + Math.max(1, Math.min(done, MAX_ROUND_PATHS)));
    // Where they can, the corners wait for the next round, so that the first preview comes sooner.
    if (done === beforeCorners && done < beforeEdges) passes.push(...CORNER_PASSES);
    passes.push(...passesUpTo(done, paths, plansFrom));
    share += (paths - done) * (paths <= least ? 1 : 0.7 * Math.min(1, (typical / paths) ** 3));
    if (paths === beforeEdges) {
      passes.push(...beforeCorners === beforeEdges ? CORNER_PASSES : [], ...edgePasses(job));
      share += 3;
    }
    done = paths;
    // The corners are not kept from one round to the next.
    if (beforeCorners < paths && paths < beforeEdges) continue;
    rounds.push({ passes, paths, share });
    [passes, share] = [[], 0];
  }
  const total = rounds.reduce((sum, round) => sum + round.share, 0);
  return rounds.map((round) => ({ ...round, share: round.share / total }));
}

const FILTER_STRIDES = [1, 2, 4, 8];

/** From the film to developed pixels. The film itself is left as it is. */
export function developPasses(job: Job): Pass[] {
  if (!denoises(job)) return [{ entry: "loadSignals" }, { entry: "developPixel", source: 0 }];
  return [
    { entry: "loadSignals" },
    { entry: "poolVariance" },
    ...FILTER_STRIDES.map((amount, index): Pass => ({ entry: "filterSignals", amount, source: 1 - index % 2 })),
    { entry: "developPixel", source: 1 - FILTER_STRIDES.length % 2 },
  ];
}

/** How far from a pixel developing it reads the film. */
export const developReach = (job: Job): number => denoises(job) ? FILTER_STRIDES.reduce((a, b) => a + b, 1) : 0;
