/** Makes a picture on a WebGPU device. The film stays there; only developed pixels are read back. */
import type { Rect } from "../../math/rectangles.ts";
import type { Assignment, BackEnd, Developed } from "../back_end.ts";
import type { RendererHost } from "../job.ts";
import { CELL, DEVELOPED_SIZE, EDGE_RAYS_A_PASS } from "../layout.ts";
import { copyPatch, grown, tilesOf } from "../rects.ts";
import type { Pass } from "../schedule.ts";
import type { DeviceKernel } from "./device_kernel.ts";
import { GpuKernel } from "./gpu_kernel.ts";
import { Pacer } from "./pacer.ts";

/** The most that one call of a pass takes, in paths. `paths` is how many its round adds to a pixel. */
export function passCost({ entry }: Pass, paths: number, maxRays: number): number {
  const costs = {
    tracePixel: paths,
    refineEdges: Math.min(maxRays, EDGE_RAYS_A_PASS) / 2,
    cullCell: 1,
    planCell: 4,
    seekSlivers: 4,
    traceCorner: 1,
  };
  return costs[entry as keyof typeof costs] ?? 0.3;
}

export class GpuBackEnd implements BackEnd {
  readonly lost: Promise<unknown>;
  #queue: Promise<unknown> = Promise.resolve();

  static async open(adapter: GPUAdapter, name: string, host: RendererHost): Promise<GpuBackEnd> {
    const kernel = await host.openKernel?.() ?? await GpuKernel.open(adapter, host.pause);
    // The least of a few: too long a figure would make the work look quicker than it is.
    let waitMs = Infinity;
    for (let tries = 0; tries < 3; tries++) {
      const start = host.now();
      await kernel.idle();
      waitMs = Math.min(waitMs, host.now() - start);
    }
    return new GpuBackEnd(name, kernel, new Pacer(kernel, host.now, waitMs));
  }

  private constructor(readonly name: string, private readonly kernel: DeviceKernel, private readonly pacer: Pacer) {
    this.lost = kernel.lost;
  }

  /** The device has one film, so pictures take turns. The next is traced while a worker finishes this one. */
  trace(assignment: Assignment): Promise<Developed> {
    const developed = this.#queue.then(() => this.#trace(assignment));
    this.#queue = developed.then(assignment.makeWay, () => {});
    return developed;
  }

  dispose(): void {
    this.kernel.close();
  }

  async #trace(assignment: Assignment): Promise<Developed> {
    const { kernel } = this, { area, rounds, developPasses, developReach: reach } = assignment;
    kernel.bindInputs(assignment.inputs);

    // A picture too large for one film is made in blocks. Each traces its own margin for the denoiser.
    const fits = area.width * area.height <= kernel.maxWindowPixels;
    const side = Math.floor(Math.sqrt(kernel.maxWindowPixels) / CELL) * CELL - 2 * reach;
    const blocks = fits ? [area] : tilesOf(area, side);
    const picture = () => ({ rect: area, data: new Int32Array(area.width * area.height * DEVELOPED_SIZE) });
    const developed = fits ? undefined : picture();
    let covered = 0;
    for (const block of blocks) {
      const window = grown(block, reach, CELL, area);
      const share = block.width * block.height / (area.width * area.height);
      covered += share;
      kernel.startFilm(window);
      this.pacer.startPicture();
      const develop = async (into?: Developed): Promise<Developed> => {
        await this.#run(window, developPasses, assignment);
        const patch = { rect: window, data: await kernel.readDeveloped() };
        if (into) copyPatch(patch, into, block);
        return into ?? patch;
      };
      let paths = 0;
      for (const round of rounds) {
        await this.#run(window, round.passes, assignment, round.paths - paths);
        paths = round.paths;
        assignment.advance(round.share * share);
        if (round === rounds.at(-1) || assignment.shouldStop(covered)) break;
        await assignment.offerPreview(() => develop(developed && { rect: area, data: developed.data.slice() }));
      }
      const whole = await develop(developed);
      if (fits) return whole;
    }
    return developed!;
  }

  /** `paths` is how many the passes add to a pixel, at most. */
  async #run(window: Rect, passes: Pass[], { signal, maxRays }: Assignment, paths = 0): Promise<void> {
    for (const pass of passes) await this.pacer.run(pass, window, passCost(pass, paths, maxRays), signal);
  }
}
