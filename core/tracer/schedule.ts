/** Which of the kernel's passes make a picture, and in what order. Both back ends follow it. */
import type { ENTRY_POINTS } from "./generated/interface.ts";
import type { Quality, RenderJob } from "./job.ts";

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

interface Effort {
  /** The fewest paths for the backdrop and for the model; what the model tends to get; the most. Powers of two. */
  backdrop: number;
  least: number;
  typical: number;
  most: number;
  pathsPerNoise: number;
  raysPerContrast: number;
  maxRays: number;
}

/** For a picture of `REFERENCE_SIDE`. */
const DENOISED: Record<Quality, Effort> = {
  draft: { backdrop: 1, least: 4, typical: 8, most: 32, pathsPerNoise: 90, raysPerContrast: 60, maxRays: 16 },
  standard: { backdrop: 2, least: 8, typical: 32, most: 128, pathsPerNoise: 340, raysPerContrast: 400, maxRays: 128 },
  final: { backdrop: 8, least: 32, typical: 128, most: 1024, pathsPerNoise: 2000, raysPerContrast: 2000, maxRays: 512 },
};
const REFERENCE_SIDE = 512;

const RAW: Record<Quality, Effort> = {
  draft: { backdrop: 2, least: 8, typical: 32, most: 128, pathsPerNoise: 350, raysPerContrast: 100, maxRays: 32 },
  standard: {
    backdrop: 8,
    least: 32,
    typical: 256,
    most: 512,
    pathsPerNoise: 1450,
    raysPerContrast: 1000,
    maxRays: 256,
  },
  final: {
    backdrop: 32,
    least: 128,
    typical: 1024,
    most: 4096,
    pathsPerNoise: 8000,
    raysPerContrast: 4000,
    maxRays: 1024,
  },
};

/** More paths than this in one round would keep a cancel or a time limit waiting. */
const MAX_ROUND_PATHS = 32;
/** Leaves the sample index enough bits for a pixel's place. */
const MAX_BLOCK_BITS = 10;

type Job = Pick<RenderJob, "sampling" | "width" | "height" | "look">;

/** Whether a camera ray's colour is known without any path. Such a picture has no noise to measure or to filter. */
const isUnlit = ({ look: { faceShading, finish, ground } }: Job) =>
  faceShading !== undefined && finish.ambientOcclusion === 0 && ground.type !== "shadow";

function effortOf(job: Job): Effort {
  const { sampling: { samples, quality, denoise }, width, height } = job;
  if (samples !== undefined) {
    const maxRays = Math.min(8 * samples, 1024);
    const counts = { backdrop: samples, least: samples, typical: samples, most: samples };
    return { ...counts, pathsPerNoise: 0, raysPerContrast: 2 * maxRays, maxRays };
  }
  if (!denoise) return RAW[quality];
  // In a large picture the denoiser has more pixels for each detail of the light, so each needs fewer paths.
  const effort = DENOISED[quality];
  const share = Math.max(0.25, Math.min(REFERENCE_SIDE / Math.sqrt(width * height), 1));
  const fewer = (paths: number) => share < 0.6 ? Math.ceil(paths / 2) : paths;
  return {
    backdrop: fewer(effort.backdrop),
    least: fewer(effort.least),
    typical: fewer(effort.typical),
    most: fewer(effort.most),
    pathsPerNoise: effort.pathsPerNoise * share ** 1.5,
    raysPerContrast: effort.raysPerContrast * Math.sqrt(share),
    maxRays: effort.maxRays,
  };
}

export function samplingSettings(job: Job) {
  const { sampling } = job;
  const { backdrop, least, typical, pathsPerNoise, raysPerContrast, maxRays } = effortOf(job);
  return {
    seed: (sampling.seed ^ sampling.seed / 2 ** 30) & 0x3fffffff,
    antialias: sampling.antialias,
    blockBits: Math.min(Math.ceil(Math.log2(typical)), MAX_BLOCK_BITS),
    leastPaths: least,
    leastBackdropPaths: backdrop,
    pathsPerNoise,
    raysPerContrast,
    maxRays,
  };
}

export function traceRounds(job: Job): Round[] {
  const { sampling } = job;
  const { backdrop, least, typical, most } = effortOf(job);
  const refines = sampling.antialias && (sampling.samples === undefined || sampling.denoise);
  const rounds: Round[] = [];
  for (let done = 0; done < most;) {
    const paths = Math.min(most, done + Math.max(1, Math.min(done, MAX_ROUND_PATHS)));
    const passes: Pass[] = [{ entry: "tracePixel", amount: paths }];
    if (done === 0) passes.unshift({ entry: "cullCell" });
    if (done >= backdrop && (done & done - 1) === 0) passes.unshift({ entry: "planCell", amount: done * 2 });
    if (paths === least && refines) passes.push({ entry: "traceCorner" }, { entry: "refineEdges" });
    const reached = paths <= least ? 1 : 0.7 * Math.min(1, (typical / paths) ** 3);
    rounds.push({ passes, paths, share: (paths - done) * reached + (paths === least && refines ? 3 : 0) });
    done = paths;
  }
  const total = rounds.reduce((sum, round) => sum + round.share, 0);
  return rounds.map((round) => ({ ...round, share: round.share / total }));
}

const FILTER_STRIDES = [1, 2, 4, 8];

const denoises = (job: Job) => job.sampling.denoise && !isUnlit(job);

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
