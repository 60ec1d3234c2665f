/** What the renderer asks of the CPU and of the GPU. */
import type { Rect } from "../math/rectangles.ts";
import type { KernelInputs } from "./kernel_inputs.ts";
import type { Patch } from "./rects.ts";
import type { Pass, Round } from "./schedule.ts";

export type Developed = Patch;

/** One picture to trace and develop. */
export interface Assignment {
  inputs: KernelInputs;
  rounds: Round[];
  developPasses: Pass[];
  /** How far from a pixel developing it reads the film. */
  developReach: number;
  /** The most camera rays that a pixel takes. */
  maxRays: number;
  /** The part of the picture to make. It starts on a multiple of `CELL`. */
  area: Rect;
  /** Pictures are numbered as they are asked for, and the earlier is the more urgent. */
  number: number;
  signal: AbortSignal;
  /** Whether the picture must be whole after every round, because it may be shown or stopped. */
  progressive: boolean;
  /** Whether to keep what there is, once `share` of the area has had its time. */
  shouldStop(share?: number): boolean;
  /** Reports a further share of the work as done. */
  advance(share: number): void;
  /** Called between rounds. Shows the picture so far if that is due, for which it calls `develop`. */
  offerPreview(develop: () => Promise<Developed>): Promise<void>;
  /** Says that the device has room for the next picture, though this one is not finished. */
  makeWay(): void;
}

export interface BackEnd {
  /** For people. */
  readonly name: string;
  trace(assignment: Assignment): Promise<Developed>;
  dispose(): void;
}
