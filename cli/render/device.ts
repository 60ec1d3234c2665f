import type { ExportPlan } from "../../core/export/mod.ts";
import { shotSize } from "../../core/shot/mod.ts";
import type { DeviceChoice } from "../../core/tracer/mod.ts";

/** An icon's worth of light paths, which the CPU traces in less time than a GPU's picture is waited for. */
const FEW_PATHS = 128 * 128 * 64;
const USUAL_SAMPLES = 64;

/** It goes by the whole clip, so that every shard of one chooses alike. */
export function deviceFor({ shot, moments }: ExportPlan, choice: DeviceChoice = "auto"): DeviceChoice {
  const { width, height } = shotSize(shot);
  const paths = moments.length * width * height * (shot.sampling.samples ?? USUAL_SAMPLES);
  return choice === "auto" && paths <= FEW_PATHS ? "cpu" : choice;
}
