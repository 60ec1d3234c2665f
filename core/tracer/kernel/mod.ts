/** The kernel's entry points. Nothing runs this source: `deno task kernel` makes WGSL and WebAssembly of it. */
export { planCell } from "./film/adapt.ts";
export { filterSignals } from "./film/denoise.ts";
export { loadSignals, poolVariance } from "./film/signals.ts";
export { developPixel } from "./film/develop.ts";
export { refineEdges, traceCorner } from "./film/edges.ts";
export { cullCell, tracePixel } from "./film/pixel.ts";
export { seekSlivers } from "./film/slivers.ts";
export { pickModel } from "./pick.ts";
