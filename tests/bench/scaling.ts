/** What ten times the cubes cost: loading and building, and tracing. */
import { cubeCloud } from "./generated.ts";
import { parseShot, readBbmodel, stageShot } from "../../core/mod.ts";
import { testRenderer } from "../support/renderer.ts";
import { rounded } from "./measure.ts";

const SHOT = parseShot({ size: [512, 512], look: "plain", samples: 16, denoise: false });

export async function bench(): Promise<void> {
  using renderer = testRenderer({ threads: navigator.hardwareConcurrency });
  const measure = async (cubes: number) => {
    const bytes = new TextEncoder().encode(JSON.stringify(cubeCloud(cubes)));
    const start = performance.now();
    const { traceMs } = await renderer.render(stageShot(await readBbmodel(bytes, { name: "cloud" }), SHOT));
    return [performance.now() - start - traceMs, traceMs];
  };
  await measure(500);
  const small = await measure(5000), large = await measure(50_000);
  console.table(["load and build", "trace"].map((step, at) => ({
    step,
    "5,000 cubes, ms": Math.round(small[at]),
    "50,000 cubes, ms": Math.round(large[at]),
    ratio: rounded(large[at] / small[at], 1),
  })));
}
