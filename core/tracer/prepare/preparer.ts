/** Turns jobs into the kernel's inputs, one at a time and without holding the host's thread. */
import { isTiled, type Look } from "../../look/look.ts";
import { LookPictures } from "../../place/images.ts";
import { Scenery } from "../../place/scenery.ts";
import type { SceneDocument } from "../../scene/document.ts";
import type { Overlays } from "../finish/finish_picture.ts";
import type { RendererHost, RenderJob } from "../job.ts";
import type { KernelInputs } from "../kernel_inputs.ts";
import { ScenePacker } from "./scene_packer.ts";
import { kernelInputs } from "./settings.ts";
import { loadSkyImage, type SkyImage } from "./sky_image.ts";

/** The longest that preparing a scene holds the host's thread. */
const SLICE_MS = 8;

export class Preparer {
  readonly #packer = new ScenePacker();
  readonly #scenery = new Scenery();
  readonly #pictures = new LookPictures();
  #sky?: { url: string; image: Promise<SkyImage> };
  #queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: RendererHost) {}

  prepare(job: RenderJob, signal?: AbortSignal): Promise<KernelInputs> {
    const inputs = this.#queue.then(() => this.#prepare(job, signal));
    this.#queue = inputs.then(() => {}, () => {});
    return inputs;
  }

  /** The backdrop and the logo, where the look has them. */
  async overlays({ background, logo }: Look): Promise<Overlays> {
    return {
      backdrop: background.type === "image" ? await this.#pictures.get("background", background.image!) : undefined,
      logo: logo.image === undefined ? undefined : await this.#pictures.get("logo", logo.image),
    };
  }

  async #withScenery(job: RenderJob, signal?: AbortSignal): Promise<SceneDocument> {
    const { document, set, look: { ground } } = job;
    if (set) return await this.#inSlices(this.#scenery.withSet(document, set), signal);
    if (!isTiled(ground)) return document;
    return this.#scenery.withTiles(document, ground, await this.#pictures.get("ground", ground.image!), job);
  }

  async #prepare(job: RenderJob, signal?: AbortSignal): Promise<KernelInputs> {
    signal?.throwIfAborted();
    // A damaged image is refused before anything is traced.
    await this.overlays(job.look);
    const url = job.look.sky.image;
    if (url !== undefined && url !== this.#sky?.url) this.#sky = { url, image: loadSkyImage(url) };
    const sky = url === undefined ? undefined : await this.#sky!.image;
    const packing = this.#packer.pack({ ...job, document: await this.#withScenery(job, signal) });
    return kernelInputs(job, await this.#inSlices(packing, signal), sky);
  }

  async #inSlices<Result>(work: Generator<void, Result>, signal?: AbortSignal): Promise<Result> {
    for (let sliceStart = this.host.now();;) {
      const step = work.next();
      if (step.done) return step.value;
      if (!this.host.pause || this.host.now() - sliceStart < SLICE_MS) continue;
      await this.host.pause();
      signal?.throwIfAborted();
      sliceStart = this.host.now();
    }
  }
}
