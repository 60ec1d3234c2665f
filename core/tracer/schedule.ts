/** Which of the kernel's passes make a picture, and in what order. Both back ends follow it. */
import type { Quality, Sampling } from "./job.ts";
import type { kernel } from "./kernel/mod.ts";
import { CELL } from "./layout.ts";

export interface Pass {
  entry: keyof typeof kernel.entryPoints;
  amount?: number;
  source?: number;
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
  /** Every pixel gets this many paths; `typical` is what the model's pixels tend to get. Powers of two. */
  least: number;
  typical: number;
  most: number;
  pathsPerNoise: number;
  raysPerContrast: number;
  maxRays: number;
}

const DENOISED: Record<Quality, Effort> = {
  draft: { least: 2, typical: 4, most: 16, pathsPerNoise: 40, raysPerContrast: 50, maxRays: 16 },
  standard: { least: 4, typical: 16, most: 64, pathsPerNoise: 130, raysPerContrast: 250, maxRays: 64 },
  final: { least: 16, typical: 128, most: 512, pathsPerNoise: 1000, raysPerContrast: 1500, maxRays: 256 },
};

const RAW: Record<Quality, Effort> = {
  draft: { least: 8, typical: 32, most: 64, pathsPerNoise: 250, raysPerContrast: 100, maxRays: 32 },
  standard: { least: 16, typical: 128, most: 256, pathsPerNoise: 1000, raysPerContrast: 500, maxRays: 128 },
  final: { least: 64, typical: 512, most: 2048, pathsPerNoise: 6000, raysPerContrast: 3000, maxRays: 512 },
};

/** More paths than this in one round would keep a cancel or a time limit waiting. */
const MAX_ROUND_PATHS = 32;
/** Leaves the sample index enough bits for a pixel's place. */
const MAX_BLOCK_BITS = 10;

function effortOf({ samples, quality, denoise }: Sampling): Effort {
  if (samples === undefined) return (denoise ? DENOISED : RAW)[quality];
  const maxRays = Math.min(8 * samples, 1024);
  return { least: samples, typical: samples, most: samples, pathsPerNoise: 0, raysPerContrast: 4 * maxRays, maxRays };
}

type SamplingSettings = Record<
  "seed" | "antialias" | "blockBits" | "pathsPerNoise" | "raysPerContrast" | "maxRays",
  number
>;

export function samplingSettings(sampling: Sampling): SamplingSettings {
  const { typical, pathsPerNoise, raysPerContrast, maxRays } = effortOf(sampling);
  return {
    seed: (sampling.seed ^ sampling.seed / 2 ** 30) & 0x3fffffff,
    antialias: Number(sampling.antialias),
    blockBits: Math.min(Math.ceil(Math.log2(typical)), MAX_BLOCK_BITS),
    pathsPerNoise,
    raysPerContrast,
    maxRays,
  };
}

export function traceRounds(sampling: Sampling): Round[] {
  const { least, typical, most } = effortOf(sampling);
  const refines = sampling.antialias && (sampling.samples === undefined || sampling.denoise);
  const rounds: Round[] = [];
  for (let done = 0; done < most;) {
    const paths = Math.min(most, done + Math.max(1, Math.min(done, MAX_ROUND_PATHS)));
    const passes: Pass[] = [{ entry: "tracePixel", amount: paths }];
    if (done >= least && (done & done - 1) === 0) passes.unshift({ entry: "planCell", amount: done * 2 });
    if (paths === least && refines) passes.push({ entry: "refineEdges" });
    const reached = paths <= least ? 1 : 0.7 * Math.min(1, (typical / paths) ** 3);
    rounds.push({ passes, paths, share: (paths - done) * reached + (paths === least && refines ? 3 : 0) });
    done = paths;
  }
  const total = rounds.reduce((sum, round) => sum + round.share, 0);
  return rounds.map((round) => ({ ...round, share: round.share / total }));
}

const FILTER_STRIDES = [1, 2, 4, 8];

/** From the film to developed pixels. The film itself is left as it is. */
export function developPasses({ denoise }: Sampling): Pass[] {
  if (!denoise) return [{ entry: "loadSignals" }, { entry: "developPixel", source: 0 }];
  return [
    { entry: "loadSignals" },
    { entry: "poolVariance" },
    ...FILTER_STRIDES.map((amount, index): Pass => ({ entry: "filterSignals", amount, source: 1 - index % 2 })),
    { entry: "developPixel", source: 1 - FILTER_STRIDES.length % 2 },
  ];
}

/** How far from a pixel developing it reads the film. */
export const developReach = ({ denoise }: Sampling): number => denoise ? FILTER_STRIDES.reduce((a, b) => a + b, 1) : 0;

/** How many pixels a side one call of a pass covers. */
export const grainOf = ({ entry }: Pass): number => entry === "planCell" ? CELL : 1;
