/** Times the CPU and each adapter on one scene, and holds their pictures against each other. */
import type { Picture } from "../scene/picture.ts";
import { stageShot } from "../shot/stage.ts";
import { isHardware, nameOf } from "../tracer/gpu/gpu_chooser.ts";
import type { RendererHost, RenderJob } from "../tracer/job.ts";
import { Renderer } from "../tracer/renderer.ts";
import { doctorModel } from "./scene.ts";

export interface DoctorHost extends RendererHost {
  /** What only the host knows, by its label: versions, the system, video. Nothing that names a user or a path. */
  facts: Record<string, string>;
}

/** The picture that is compared. It is small, so that a software adapter is soon done. */
const COMPARED = { side: 64, samples: 16 };
/** The picture that is timed grows until it takes this long, since a fast device idles through a small one. */
const TIMED_MS = 500, MAX_SIDE = 2048;
/** Devices round differently, which leaves about a tenth of a level. */
const MAX_LEVELS_APART = 1;
const BLOCK = 4;

const REQUESTS: GPURequestAdapterOptions[] = [
  { powerPreference: "high-performance" },
  { powerPreference: "low-power" },
  { forceFallbackAdapter: true },
];

/** Each line comes as soon as it is known, so that a driver that ends the program leaves those before it. */
export async function* doctorReport(host: DoctorHost, signal?: AbortSignal): AsyncGenerator<string> {
  for (const [label, fact] of Object.entries(host.facts)) yield `${label}: ${fact}`;
  const model = doctorModel();
  // A ground in place of the set, which would take longer to build than a small picture takes to trace.
  const look = { base: "daylight", ground: { type: "solid" } } as const;
  const jobOf = (side: number) =>
    stageShot(model, { look, size: [side, side], samples: COMPARED.samples, denoise: false });

  let reference: Picture | undefined;
  yield `CPU: ${host.threads} thread${host.threads === 1 ? "" : "s"}`;
  yield* examine("cpu", host);
  const adapters = await distinctAdapters(host.gpu?.());
  if (adapters.size === 0) yield "GPU: none (WebGPU has no adapter here)";
  for (const [name, adapter] of adapters) {
    yield `GPU: ${name}${isHardware(adapter) ? "" : " (software, which auto passes over)"}`;
    yield* examine("gpu", { ...host, gpu: () => ({ requestAdapter: () => Promise.resolve(adapter) }) });
  }

  async function* examine(device: "cpu" | "gpu", host: RendererHost): AsyncGenerator<string> {
    const renderer = new Renderer(host), started = host.now();
    const render = async (job: RenderJob) => {
      const rendering = await renderer.render(job, { device, signal });
      // A GPU that fails leaves its picture to the CPU, which would pass for it.
      if (rendering.warnings.length > 0) throw new Error(rendering.warnings[0]);
      return rendering;
    };
    try {
      const { picture } = await render(jobOf(COMPARED.side));
      yield `  first picture after ${((host.now() - started) / 1000).toFixed(1)} s`;
      if (device === "cpu") reference = picture;
      else if (reference) yield `  ${agreement(picture, reference)}`;
      let timed = await render(jobOf(COMPARED.side));
      while (timed.traceMs < TIMED_MS && timed.picture.width < MAX_SIDE) {
        timed = await render(jobOf(2 * timed.picture.width));
      }
      const { samples, traceMs, picture: { width, height } } = timed;
      yield `  ${Number((samples / traceMs / 1000).toPrecision(3))} million samples a second, at ${width}x${height}`;
    } catch (error) {
      signal?.throwIfAborted();
      yield `  FAILED: ${(error as Error).message.split("\n")[0]}`;
    } finally {
      renderer.dispose();
    }
  }
}

/** WebGPU lists no adapters. It gives one for each preference, and often the same. */
async function distinctAdapters(gpu: Pick<GPU, "requestAdapter"> | undefined): Promise<Map<string, GPUAdapter>> {
  const adapters = new Map<string, GPUAdapter>();
  for (const request of REQUESTS) {
    const adapter = await gpu?.requestAdapter(request).catch(() => null);
    if (adapter) adapters.set(nameOf(adapter), adapter);
  }
  return adapters;
}

/** By the RMS difference of the means of small blocks, in which a path that went another way counts for little. */
export function agreement({ width, pixels }: Picture, reference: Picture): string {
  const gaps = new Float64Array(pixels.length / BLOCK ** 2);
  pixels.forEach((value, at) => {
    const x = (at >> 2) % width, y = Math.floor((at >> 2) / width);
    const block = Math.floor(y / BLOCK) * width / BLOCK + Math.floor(x / BLOCK);
    gaps[4 * block + at % 4] += (value - reference.pixels[at]) / BLOCK ** 2;
  });
  const levels = Math.hypot(...gaps) / Math.sqrt(gaps.length);
  const verdict = levels <= MAX_LEVELS_APART ? "agrees with" : "DIFFERS from";
  return `${verdict} the CPU's picture (${levels.toFixed(2)} of 255 levels apart)`;
}
