/** The GPU path in Deno, on whatever adapter there is. */
import { gpuCase } from "./generated.ts";
import { testRenderer } from "../support/renderer.ts";
import { rounded } from "./measure.ts";

export async function bench(): Promise<void> {
  if (!await navigator.gpu.requestAdapter()) return console.warn("NOT RUN, because WebGPU has no adapter here");
  using renderer = testRenderer({ gpu: () => navigator.gpu });
  const job = await gpuCase();
  // A software adapter would take many minutes, and its time says nothing about a GPU.
  if (!await renderer.hardwareGpu()) job.sampling.samples = 2;
  await renderer.render(job, { device: "gpu" });
  const { device, samples, traceMs, warnings } = await renderer.render(job, { device: "gpu" });
  warnings.forEach((warning) => console.warn(warning));
  console.table([{
    device,
    "samples a pixel": job.sampling.samples,
    "trace ms": rounded(traceMs, 1),
    "million samples a second": rounded(samples / traceMs / 1000),
  }]);
}
