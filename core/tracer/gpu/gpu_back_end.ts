/** Makes a picture on a WebGPU device. The film stays there; only developed pixels are read back. */
import type { Rect } from "../../math/rectangles.ts";
import type { BackEnd, Developed, Exposure } from "../back_end.ts";
import type { RendererHost } from "../job.ts";
import { CELL, DEVELOPED_SIZE } from "../layout.ts";
import { copyPatch, grown, tilesOf } from "../rects.ts";
import { developPasses, developReach, type Pass } from "../schedule.ts";
import { GpuKernel } from "./gpu_kernel.ts";
import { Pacer } from "./pacer.ts";

export class GpuBackEnd implements BackEnd {
  readonly #kernel: Promise<GpuKernel>;
  readonly #pacer: Pacer;

  constructor(adapter: GPUAdapter, readonly name: string, host: RendererHost, onLost: () => void) {
    this.#kernel = GpuKernel.open(adapter);
    this.#kernel.then((kernel) => kernel.lost).then(onLost, onLost);
    this.#pacer = new Pacer(host.now);
  }

  async expose(exposure: Exposure): Promise<Developed> {
    const kernel = await this.#kernel;
    const { area, sampling, rounds } = exposure;
    const reach = developReach(sampling);
    kernel.bindInputs(exposure.inputs);
    this.#pacer.expectNewWork();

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
      const develop = async (into?: Developed): Promise<Developed> => {
        await this.#run(kernel, window, developPasses(sampling), exposure);
        const patch = { rect: window, data: await kernel.readDeveloped() };
        if (into) copyPatch(patch, into, block);
        return into ?? patch;
      };
      let paths = 0;
      for (const round of rounds) {
        await this.#run(kernel, window, round.passes, exposure, round.paths - paths);
        paths = round.paths;
        exposure.advance(round.share * share);
        if (round === rounds.at(-1) || exposure.shouldStop(covered)) break;
        await exposure.offerPreview(() => develop(developed && { rect: area, data: developed.data.slice() }));
      }
      const whole = await develop(developed);
      if (fits) return whole;
    }
    return developed!;
  }

  dispose(): void {
    this.#kernel.then((kernel) => kernel.close(), () => {});
  }

  /** Runs passes in strips of rows, as many at a time as the pacer allows. */
  async #run(kernel: GpuKernel, window: Rect, passes: Pass[], { signal, inputs }: Exposure, paths = 0): Promise<void> {
    for (const pass of passes) {
      // In paths, or what takes about as long.
      const perPixel = { tracePixel: paths, refineEdges: 1 + inputs.settings.maxRays / 16 }[pass.entry as string] ??
        0.1;
      for (let row = 0; row < window.height;) {
        signal?.throwIfAborted();
        const allowed = Math.floor(this.#pacer.allowance / (perPixel * window.width * CELL)) * CELL;
        const rows = Math.min(window.height - row, Math.max(allowed, CELL));
        kernel.dispatch(pass, row, rows);
        await this.#pacer.spend(rows * window.width * perPixel, () => kernel.idle());
        row += rows;
      }
    }
  }
}
