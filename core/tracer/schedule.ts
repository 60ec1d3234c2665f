/** Which of the kernel's passes make a picture, and in what order. Both back ends follow it. */
import type { ENTRY_POINTS } from "./generated/interface.ts";
import type { Quality, RenderJob } from "./job.ts";
import { EDGE_RAYS_A_PASS, MAX_RUN_BITS } from "./layout.ts";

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

/** `Settings` in `kernel/settings.ts` explains the rates. */
interface Effort {
  /** The fewest paths for the backdrop and for the model; what the model tends to get; the most. */
  paths: [backdrop: number, least: number, typical: number, most: number];
  pathsPer: [noise: number, sharpness: number, edge: number];
  raysPerContrast: number;
  maxRays: number;
}

/** For a picture of `REFERENCE_SIDE`. Counts of paths are powers of two. */
const DENOISED: Record<Quality, Effort> = {
  draft: { paths: [1, 2, 4, 32], pathsPer: [28, 900, 140], raysPerContrast: 33, maxRays: 16 },
  standard: { paths: [1, 4, 16, 64], pathsPer: [100, 3200, 500], raysPerContrast: 145, maxRays: 128 },
  final: { paths: [4, 16, 128, 1024], pathsPer: [800, 20000, 2500], raysPerContrast: 800, maxRays: 512 },
};
const REFERENCE_SIDE = 512;

const RAW: Record<Quality, Effort> = {
  draft: { paths: [2, 8, 32, 128], pathsPer: [350, 0, 0], raysPerContrast: 65, maxRays: 32 },
  standard: { paths: [8, 16, 256, 512], pathsPer: [1450, 0, 0], raysPerContrast: 480, maxRays: 256 },
  final: { paths: [32, 128, 1024, 4096], pathsPer: [8000, 0, 0], raysPerContrast: 2500, maxRays: 1024 },
};

/** More paths than this in one round would keep a cancel or a time limit waiting. */
const MAX_ROUND_PATHS = 32;
/** A path from the backdrop is cheap enough to take more often. Of a caught shadow, the denoiser needs only few. */
const BACKDROP_WORTH = 1.4, SHADOW_WORTH = 0.7;
/** Near a sliver, an unlit pixel gets this many times the first rays of others. */
const SLIVER_GAIN = 4;
const NEVER = 2 ** 30;

type Job = Pick<RenderJob, "sampling" | "width" | "height" | "look" | "camera">;

/** Whether a camera ray's colour is known without any path. Such a picture has no noise to measure or to filter. */
const isUnlit = ({ look: { faceShading, finish, ground }, camera }: Job) =>
  faceShading !== undefined && finish.ambientOcclusion === 0 && ground.type !== "shadow" && !camera.lens;

const denoises = (job: Job) => job.sampling.denoise && !isUnlit(job);

/** In a large picture the denoiser has more pixels for each detail of the light, so each needs fewer paths. */
function scaledTo(
  side: number,
  { paths, pathsPer: [noise, sharpness, edge], raysPerContrast, maxRays }: Effort,
): Effort {
  const share = Math.max(0.25, Math.min(REFERENCE_SIDE / side, 1));
  // In a small one every shadow is sharp, which would otherwise undo all that being small saves.
  const small = Math.min(side / REFERENCE_SIDE, 1);
  return {
    paths: paths.map((count) => share < 0.6 && count > 2 ? count / 2 : count) as Effort["paths"],
    pathsPer: [noise * share ** 2, sharpness * (share * small) ** 0.6, edge * share ** 1.2],
    raysPerContrast: raysPerContrast * Math.sqrt(share),
    maxRays,
  };
}

function effortOf(job: Job): Effort {
  const { sampling: { samples, quality, denoise }, width, height } = job;
  if (samples !== undefined) {
    const maxRays = Math.min(8 * samples, 1024);
    return {
      paths: [samples, samples, samples, samples],
      pathsPer: [0, 0, 0],
      raysPerContrast: 1.5 * maxRays,
      maxRays,
    };
  }
  const effort = denoise ? scaledTo(Math.sqrt(width * height), DENOISED[quality]) : RAW[quality];
  const [, least, typical, most] = effort.paths;
  // A backdrop with details of its own needs enough paths in each pixel to tell them from noise.
  const showsImage = job.look.background.type === "sky" && job.look.sky.image !== undefined;
  if (!isUnlit(job)) return showsImage ? { ...effort, paths: [least, least, typical, most] } : effort;
  // These first rays are cheap, and all that finds a part thinner than a pixel.
  const rays = 2 * least;
  return {
    ...effort,
    paths: [showsImage ? rays : 1, rays, rays, rays],
    raysPerContrast: 1.8 * effort.raysPerContrast,
  };
}

/** After how many paths the edges are looked for. That also tells where paths can share their camera rays. */
function pathsBeforeEdges(job: Job): number {
  const [, least] = effortOf(job).paths;
  if (!job.sampling.antialias) return NEVER;
  return Math.min(least, Math.max(8, 2 ** Math.floor(Math.log2(least / 4))));
}

export function samplingSettings(job: Job) {
  const { paths: [backdrop, least, typical], pathsPer, raysPerContrast, maxRays } = effortOf(job);
  const { seed, antialias } = job.sampling;
  // The filter gains most from samples that are stratified across pixels; without it, only a pixel's own count.
  const runBits = (fewest: number) => Math.min(Math.ceil(Math.log2(denoises(job) ? fewest : typical)), MAX_RUN_BITS);
  return {
    seed: (seed ^ seed / 2 ** 30) & 0x3fffffff,
    antialias,
    firstRunBits: runBits(least),
    firstBackdropRunBits: runBits(backdrop),
    leastPaths: least,
    leastBackdropPaths: backdrop,
    pathsPerNoise: pathsPer[0],
    pathsPerSharpness: pathsPer[1],
    pathsPerEdge: pathsPer[2],
    backdropWorth: denoises(job) && job.look.ground.type === "shadow" ? SHADOW_WORTH : BACKDROP_WORTH,
    sharedRaysFrom: hasOnlySlivers(job) ? NEVER : pathsBeforeEdges(job),
    raysPerContrast,
    maxRays,
  };
}

function edgePasses(job: Job): Pass[] {
  const length = Math.ceil(effortOf(job).maxRays / EDGE_RAYS_A_PASS);
  return Array.from({ length }, (_, at) => ({ entry: "refineEdges", amount: (at + 1) * EDGE_RAYS_A_PASS }));
}

/** Whether nothing but the model can have details within a pixel. */
function hasOnlySlivers(job: Job): boolean {
  const { sampling, look } = job;
  return isUnlit(job) && sampling.antialias && sampling.samples === undefined && look.background.type !== "sky" &&
    look.air.fog === 0;
}

function sliverRounds(job: Job, rays: number): Round[] {
  const passes: Pass[] = [
    { entry: "tracePixel", amount: rays / SLIVER_GAIN },
    { entry: "traceCorner" },
    { entry: "seekSlivers" },
    { entry: "tracePixel", amount: rays },
    ...edgePasses(job),
  ];
  return [
    { passes: [{ entry: "cullCell" }, { entry: "tracePixel", amount: 1 }], paths: 1, share: 0.15 },
    { passes, paths: rays, share: 0.85 },
  ];
}

export function traceRounds(job: Job): Round[] {
  const [backdrop, least, typical, most] = effortOf(job).paths, beforeEdges = pathsBeforeEdges(job);
  if (hasOnlySlivers(job) && most <= MAX_ROUND_PATHS) return sliverRounds(job, most);
  const rounds: Round[] = [];
  for (let done = 0; done < most;) {
    const paths = Math.min(most, done + Math.max(1, Math.min(done, MAX_ROUND_PATHS)));
    const passes: Pass[] = [{ entry: "tracePixel", amount: paths }];
    if (done === 0) passes.unshift({ entry: "cullCell" });
    if (done >= backdrop && (done & done - 1) === 0) passes.unshift({ entry: "planCell", amount: done * 2 });
    if (paths === beforeEdges) passes.push({ entry: "traceCorner" }, ...edgePasses(job));
    const reached = paths <= least ? 1 : 0.7 * Math.min(1, (typical / paths) ** 3);
    rounds.push({ passes, paths, share: (paths - done) * reached + (paths === beforeEdges ? 3 : 0) });
    done = paths;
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
