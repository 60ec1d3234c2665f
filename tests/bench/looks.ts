/** Whole runs of the command with each look, on cubes, meshes, glass and many glowing texels. And their memory. */
import { LOOK_NAMES } from "../../core/mod.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { milliseconds, MODELS, peakMegabytes, rounded } from "./measure.ts";

const CASES = [
  ...LOOK_NAMES.map((look) => `--look ${look}`),
  "--look night --glow 1",
  "--samples 16",
  "--samples 16 --no-denoise",
];

export async function bench(models = ["demon-knight", "scarecrow", "snow-globe"]): Promise<void> {
  using box = new Sandbox();
  const start = (model: string, flags: string) => box.start(`render ${MODELS}${model}.bbmodel --device cpu ${flags}`);
  const rows: Record<string, Record<string, number>> = {};
  for (const flags of CASES) {
    rows[flags] = {};
    for (const model of models) {
      rows[flags][model] = rounded(await milliseconds(() => succeeded(start(model, `--size 512 ${flags}`))) / 1000, 1);
    }
  }
  console.log("Seconds at 512x512");
  console.table(rows);
  for (const size of ["1024x1024", "3840x2160"]) {
    console.log(`Peak memory at ${size}: ${await peakMegabytes(start(models[0], `--size ${size}`))} MB`);
  }
}
