/** Turns jobs into the kernel's inputs, one at a time and without holding the host's thread. */
import type { RendererHost, RenderJob } from "../job.ts";
import type { KernelInputs } from "../kernel_inputs.ts";
import { ScenePacker } from "./scene_packer.ts";
import { kernelInputs } from "./settings.ts";
import { loadSkyImage, type SkyImage } from "./sky_image.ts";

/** The longest that preparing a scene holds the host's thread. */
const SLICE_MS = 8;

export class Preparer {
  readonly #packer = new ScenePacker();
  #sky?: { url: string; image: Promise<SkyImage> };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: RendererHost) {}

  prepare(job: RenderJob, signal?: AbortSignal): Promise<KernelInputs> {
    const inputs = this.#queue.then(() => this.#prepare(job, signal));
    this.#queue = inputs.then(() => {}, () => {});
    return inputs;
  }

  async #prepare(job: RenderJob, signal?: AbortSignal): Promise<KernelInputs> {
    signal?.throwIfAborted();
    const url = job.look.sky.image;
    if (url !== undefined && url !== this.#sky?.url) this.#sky = { url, image: loadSkyImage(url) };
    const sky = url === undefined ? undefined : await this.#sky!.image;
    const packing = this.#packer.pack(job);
    for (let sliceStart = this.host.now();;) {
      const step = packing.next();
      if (step.done) return kernelInputs(job, step.value, sky);
      if (!this.host.pause || this.host.now() - sliceStart < SLICE_MS) continue;
      await this.host.pause();
      signal?.throwIfAborted();
      sliceStart = this.host.now();
    }
  }
}
