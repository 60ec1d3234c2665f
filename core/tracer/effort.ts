/** How many paths and camera rays a picture gets. */
import type { Quality, RenderJob } from "./job.ts";
import { MAX_RUN_BITS } from "./layout.ts";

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
  draft: { paths: [1, 2, 4, 32], pathsPer: [40, 1200, 60], raysPerContrast: 30, maxRays: 16 },
  standard: { paths: [1, 4, 16, 64], pathsPer: [100, 3300, 190], raysPerContrast: 115, maxRays: 128 },
  final: { paths: [4, 16, 128, 1024], pathsPer: [800, 26000, 1000], raysPerContrast: 700, maxRays: 512 },
};
const REFERENCE_SIDE = 512;

const RAW: Record<Quality, Effort> = {
  draft: { paths: [2, 8, 32, 128], pathsPer: [350, 0, 0], raysPerContrast: 65, maxRays: 32 },
  standard: { paths: [8, 16, 256, 512], pathsPer: [1450, 0, 0], raysPerContrast: 480, maxRays: 256 },
  final: { paths: [32, 128, 1024, 4096], pathsPer: [8000, 0, 0], raysPerContrast: 2500, maxRays: 1024 },
};

/** A path from the backdrop is cheap enough to take more often. Of a caught shadow, the denoiser needs only few. */
const BACKDROP_WORTH = 1.4, SHADOW_WORTH = 0.7;
/** Near a sliver, a pixel gets this many times the first camera rays of others. */
const SLIVER_GAIN = 4;
const NEVER = 2 ** 30;

export type Job = Pick<RenderJob, "sampling" | "width" | "height" | "look" | "camera">;

/** Whether a camera ray's colour is known without any path. Such a picture has no noise to measure or to filter. */
const isUnlit = ({ look: { faceShading, finish, ground }, camera }: Job) =>
  faceShading !== undefined && finish.ambientOcclusion === 0 && ground.type !== "shadow" && !camera.lens;

export const denoises = (job: Job) => job.sampling.denoise && !isUnlit(job);

/** Whether nothing but the model can have details within a pixel. */
export function hasOnlySlivers(job: Job): boolean {
  const { sampling, look } = job;
  return isUnlit(job) && sampling.antialias && sampling.samples === undefined && look.background.type !== "sky" &&
    look.air.fog === 0;
}

const halvedCounts = (paths: Effort["paths"]) => paths.map((count) => count > 2 ? count / 2 : count) as Effort["paths"];

/** In a large picture the denoiser has more pixels for each detail of the light, so each needs fewer paths. */
function scaledTo(job: Job, { paths, pathsPer: [noise, sharpness, edge], raysPerContrast, maxRays }: Effort): Effort {
  const side = Math.sqrt(job.width * job.height);
  const share = Math.max(0.25, Math.min(REFERENCE_SIDE / side, 1));
  // In a small one every shadow is sharp, which would otherwise undo all that being small saves.
  const small = Math.min(side / REFERENCE_SIDE, 1);
  // Under a sky every pixel takes paths, and dearer ones, so a large picture saves more of them.
  const hasSky = job.look.background.type === "sky", isLarge = share < (hasSky ? 0.6 : 0.45);
  return {
    paths: isLarge ? halvedCounts(paths) : paths,
    pathsPer: [noise * share ** (hasSky ? 1.9 : 1.3), sharpness * share ** 1.4 * small ** 0.6, edge * share ** 0.3],
    raysPerContrast: raysPerContrast * Math.sqrt(share),
    maxRays,
  };
}

function halved({ paths, pathsPer, raysPerContrast, maxRays }: Effort): Effort {
  return {
    paths: halvedCounts(paths),
    pathsPer: pathsPer.map((rate) => rate / 2) as Effort["pathsPer"],
    raysPerContrast: raysPerContrast / 2,
    maxRays,
  };
}

function denoisedEffort(job: Job): Effort {
  const { quality, isCoarse } = job.sampling;
  const effort = scaledTo(job, DENOISED[quality]);
  return isCoarse && quality !== "draft" && !isUnlit(job) ? halved(effort) : effort;
}

export function effortOf(job: Job): Effort {
  const { samples, quality, denoise } = job.sampling;
  if (samples !== undefined) {
    const maxRays = Math.min(8 * samples, 1024);
    return {
      paths: [samples, samples, samples, samples],
      pathsPer: [0, 0, 0],
      raysPerContrast: 1.5 * maxRays,
      maxRays,
    };
  }
  const effort = denoise ? denoisedEffort(job) : RAW[quality];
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

export function likelyPaths(job: Job): number {
  const [, , typical] = effortOf(job).paths;
  return job.width * job.height * typical;
}

/** After how many paths the edges are looked for. */
export function pathsBeforeEdges(job: Job): number {
  const [, least] = effortOf(job).paths;
  if (!job.sampling.antialias) return NEVER;
  return Math.min(least, Math.max(8, 2 ** Math.floor(Math.log2(least / 4))));
}

/** After how many paths the corners are traced. A picture that is not denoised takes more care over slivers. */
export function pathsBeforeCorners(job: Job): number {
  const beforeEdges = pathsBeforeEdges(job), { samples, antialias } = job.sampling;
  const isQuick = antialias && samples === undefined && (denoises(job) || hasOnlySlivers(job));
  return isQuick ? Math.ceil(beforeEdges / SLIVER_GAIN) : beforeEdges;
}

export function samplingSettings(job: Job) {
  const { paths: [backdrop, least, typical], pathsPer, raysPerContrast, maxRays } = effortOf(job);
  const { seed, antialias } = job.sampling;
  // The filter gains most from samples that are stratified across pixels; without it, only a pixel's own count.
  const runBits = (fewest: number) => Math.min(Math.ceil(Math.log2(denoises(job) ? fewest : typical)), MAX_RUN_BITS);
  return {
    seed: (seed ^ seed / 2 ** 30) & 0x3fffffff,
    antialias,
    isDenoised: denoises(job),
    firstRunBits: runBits(least),
    firstBackdropRunBits: runBits(backdrop),
    leastPaths: least,
    leastBackdropPaths: backdrop,
    pathsPerNoise: pathsPer[0],
    pathsPerSharpness: pathsPer[1],
    pathsPerEdge: pathsPer[2],
    backdropWorth: denoises(job) && job.look.ground.type === "shadow" ? SHADOW_WORTH : BACKDROP_WORTH,
    // A sky can have details of its own within a pixel.
    sharedRaysFrom: job.look.background.type === "sky" ? pathsBeforeEdges(job) : pathsBeforeCorners(job),
    hasOnlySlivers: hasOnlySlivers(job),
    // In a large picture of a set, the subject too has few paths for many lights.
    avoidsLattice: job.look.set.detailed && job.look.background.type === "sky" && least <= 2 &&
      job.width * job.height > 1e6,
    raysPerContrast,
    maxRays,
  };
}
