/** The GPU path in Deno, on whatever adapter there is: a dense cloud of cubes, then default pictures of real models. */
import { existsSync } from "node:fs";
import { readBbmodel, stageShot } from "../../core/mod.ts";
import { testRenderer } from "../support/renderer.ts";
import { chosenModels, median } from "./corpus.ts";
import { gpuCase, MANY_SAMPLES } from "./generated.ts";
import { MODELS, rounded } from "./measure.ts";

const SHOTS = {
  "512x512, 256 samples": MANY_SAMPLES,
  "the default picture": {},
  "daylight, 1920x1080": { look: "daylight", size: [1920, 1080] },
};

export async function bench(wanted = ["8"]): Promise<void> {
  if (!await navigator.gpu.requestAdapter()) return console.warn("NOT RUN, because WebGPU has no adapter here");
  using renderer = testRenderer({ gpu: () => navigator.gpu });
  const traced = async (job) => {
    const runs = [];
    while (runs.length < 3) runs.push(await renderer.render(job, { device: "gpu" }));
    const { device, samples, warnings } = runs[0];
    warnings.forEach((warning) => console.warn(warning));
    return { device, samples, ms: median(runs.map(({ traceMs }) => traceMs)) };
  };
  const job = await gpuCase(), isHardware = await renderer.hardwareGpu();
  // A software adapter would take many minutes, and its time says nothing about a GPU.
  if (!isHardware) job.sampling.samples = 2;
  const { device, samples, ms } = await traced(job);
  console.log(`${device}: 2,048 cubes at ${job.sampling.samples} samples a pixel`);
  console.log(`${rounded(ms, 0)} ms, ${rounded(samples / ms / 1000)} million samples a second`);
  if (!isHardware || !existsSync(MODELS)) return;

  const models = await Promise.all(
    chosenModels(wanted).map((name) => readBbmodel(Deno.readFileSync(`${MODELS}${name}.bbmodel`), { name })),
  );
  const rows = {};
  for (const [name, shot] of Object.entries(SHOTS)) {
    const times = [];
    for (const model of models) times.push((await traced(stageShot(model, shot))).ms);
    rows[name] = { "median ms": rounded(median(times), 0), "worst ms": rounded(Math.max(...times), 0) };
  }
  console.table(rows);
}
