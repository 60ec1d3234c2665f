/** What hosts see of the kernel. */
import type { KernelInputs } from "../prepare/stage.ts";
import { planCell } from "./adapt.ts";
import { filterSignals, loadSignals, poolVariance } from "./denoise.ts";
import { developPixel } from "./develop.ts";
import { refineEdges, tracePixel } from "./pixel.ts";
import { pass, settings } from "./settings.ts";
import { buffers } from "./vocabulary.ts";

export const kernel = {
  /** Each takes a column and a row of the film's window: of cells for `planCell`, else of pixels. */
  entryPoints: { tracePixel, refineEdges, planCell, loadSignals, poolVariance, filterSignals, developPixel },
  buffers,
  pass,
  /** On the CPU, binds the inputs that are given and keeps the others. */
  bindInputs({ settings: values, words, ...arrays }: Partial<KernelInputs>): void {
    Object.assign(settings, values);
    Object.assign(buffers, arrays, words && { ints: words, floats: new Float32Array(words.buffer) });
  },
};
