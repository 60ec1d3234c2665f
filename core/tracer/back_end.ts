/** What the renderer asks of the CPU and of the GPU. */
import type { Rect } from "../math/rectangles.ts";
import type { Sampling } from "./job.ts";
import type { KernelInputs } from "./prepare/stage.ts";
import type { Patch } from "./rects.ts";
import type { Round } from "./schedule.ts";

export type Developed = Patch<Int32Array<ArrayBuffer>>;

export interface Exposure {
  inputs: KernelInputs;
  sampling: Sampling;
  rounds: Round[];
  /** The part of the picture to make. It starts on a multiple of `CELL`. */
  area: Rect;
  signal?: AbortSignal;
  /** Whether the picture must be whole after every round, because it may be shown or stopped. */
  progressive: boolean;
  /** Whether to keep what there is, once `share` of the area has had its time. */
  shouldStop(share?: number): boolean;
  /** Reports a further share of the work as done. */
  advance(share: number): void;
  /** Called between rounds. Shows the picture so far if that is due, for which it calls `develop`. */
  offerPreview(develop: () => Promise<Developed>): Promise<void>;
}

export interface BackEnd {
  /** For people. */
  readonly name: string;
  expose(exposure: Exposure): Promise<Developed>;
  dispose(): void;
}
