/** The kernel's entry points. Each takes a column and a row of the film's window: of cells for `planCell`. */
import { planCell } from "./adapt.ts";
import { filterSignals, loadSignals, poolVariance } from "./denoise.ts";
import { developPixel } from "./develop.ts";
import { refineEdges, tracePixel } from "./pixel.ts";

export const ENTRY_POINTS = {
  tracePixel,
  refineEdges,
  planCell,
  loadSignals,
  poolVariance,
  filterSignals,
  developPixel,
};
