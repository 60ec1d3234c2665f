/** The default picture against what its rim costs, a full-size picture in each set, and the flicker of a turntable. */
import { frameMoments } from "../../core/export/framing.ts";
import { planExport } from "../../core/export/plan.ts";
import { readBbmodel } from "../../core/mod.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { testRenderer } from "../support/renderer.ts";
import { milliseconds, MODELS, rounded } from "./measure.ts";

const PLACES = ["daylight", "marketplace", "sunset", "night", "desert", "dungeon"];

/** Studio as it was in 0.1, which has no rim and a softer key. */
const sun = (yawDeg, pitchDeg, sizeDeg, strength) => ({
  type: "sun",
  anchor: "camera",
  yawDeg,
  pitchDeg,
  sizeDeg,
  strength,
});
const SOFT_STUDIO = {
  lights: [sun(-48, 54, 22, 2.6), sun(35, 12, 60, 0.5), sun(130, 28, 40, 1)],
  sky: { zenith: [0.4, 0.4, 0.42] },
  ground: { type: "shadow", color: [0.42, 0.42, 0.42], shadow: 0.62, shadowsFrom: "key", fadeRadii: 2.2 },
  surfaces: { glass: true, bevel: 0.12 },
  finish: { toneMap: "neutral", bloom: 0.3 },
};

/** Frames differ by their motion and their noise. Two seeds of one frame differ by the noise alone, which is what flickers. */
async function flicker(model, look) {
  using renderer = testRenderer({ threads: navigator.hardwareConcurrency });
  const plan = planExport(model, { look, size: [480, 270], output: { turntable: true } });
  const job = (await frameMoments(plan, () => Promise.resolve())).jobAt(plan.moments[5]);
  const pixelsOf = async (seed) =>
    (await renderer.render({ ...job, sampling: { ...job.sampling, seed } }, { device: "cpu" })).picture.pixels;
  const [one, other] = [await pixelsOf(1), await pixelsOf(2)];
  return rounded(
    Math.sqrt(one.reduce((sum, value, at) => sum + (value - other[at]) ** 2, 0) / (0.75 * one.length) / 2),
  );
}

export async function bench([name] = ["dragon"]): Promise<void> {
  using box = new Sandbox();
  const path = `${MODELS}${name}.bbmodel`, model = await readBbmodel(Deno.readFileSync(path), { name });
  const seconds = async (flags) =>
    rounded(await milliseconds(() => succeeded(box.start(`render ${path} --device cpu ${flags}`))) / 1000, 1);
  box.write("soft.json", JSON.stringify(SOFT_STUDIO));
  const median = async (flags) =>
    [await seconds(flags), await seconds(flags), await seconds(flags)].sort((a, b) => a - b)[1];
  console.log(
    `${name}, seconds at 1024x1024: studio ${await median("--look studio")}, the studio of 0.1 ${await median(
      "--look soft.json",
    )}`,
  );

  const rows = {};
  for (const look of PLACES) {
    rows[look] = {
      "1920x1080, seconds": await seconds(`--look ${look} --size 1920x1080`),
      "noise at 480x270, levels": await flicker(model, look),
    };
  }
  console.table(rows);
}
