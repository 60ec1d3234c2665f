/** Decides when the GPU is worth compiling for, and keeps its device. */
import { InputError } from "../../input/errors.ts";
import type { BackEnd } from "../back_end.ts";
import type { RendererHost, RenderJob } from "../job.ts";
import { ADAPTER_REQUEST } from "./device_kernel.ts";

/** Drivers that run shaders on the CPU, many times slower than our own CPU path. Not all say that they are fallbacks. */
const SOFTWARE = /llvmpipe|lavapipe|swiftshader|software|basic render|\bwarp\b/i;
/** Compiling takes seconds, for which Deno holds its thread, so `auto` begins once the CPU has traced this long. */
const CPU_MS_BEFORE_COMPILING = 2000;
const MAX_LOSSES = 3;

export const nameOf = ({ info }: GPUAdapter): string =>
  info.description || `${info.vendor} ${info.architecture}`.trim() || "GPU";
export const isHardware = (adapter: GPUAdapter): boolean =>
  !adapter.info.isFallbackAdapter && !SOFTWARE.test(nameOf(adapter));

export class GpuChooser {
  /** Whether `auto` has a GPU that can start at once. */
  isReady = false;
  #adapter?: Promise<GPUAdapter | null | undefined>;
  #backEnd?: Promise<BackEnd>;
  #cpuMs = 0;
  /** The last picture that the CPU made, and how many like it in a row the GPU has been slower on. */
  #onCpu?: { key: string; ms: number; losses: number };
  /** After a loss, or once disposed of, `auto` stays on the CPU. */
  #givenUp = false;

  constructor(private readonly host: RendererHost) {}

  /** The name of a hardware adapter, once its kernel is compiled. */
  async prepareHardware(): Promise<string | undefined> {
    const adapter = this.#givenUp ? undefined : await this.#findAdapter();
    if (!adapter || !isHardware(adapter) || this.#givenUp) return undefined;
    return await this.open().then(() => nameOf(adapter), () => undefined);
  }

  /** Counts time that the CPU traced for `auto`. */
  noteCpuTime(ms: number): void {
    const wasDue = this.#cpuMs >= CPU_MS_BEFORE_COMPILING;
    this.#cpuMs += ms;
    if (!wasDue && this.#cpuMs >= CPU_MS_BEFORE_COMPILING) this.prepareHardware();
  }

  /** Notes how long a picture took for `auto`. Chromium on Windows may give a laptop's integrated GPU, which can lose. */
  notePicture({ width, height, bounds, sampling }: RenderJob, device: "cpu" | "gpu", ms: number): void {
    const key = JSON.stringify([width, height, bounds, sampling]);
    if (device === "cpu") this.#onCpu = { key, ms, losses: 0 };
    else if (this.#onCpu?.key === key) {
      this.#onCpu.losses = ms > 1.5 * this.#onCpu.ms + 100 ? this.#onCpu.losses + 1 : 0;
      if (this.#onCpu.losses >= MAX_LOSSES) this.isReady = false;
    }
  }

  /** Any adapter's back end, once its kernel is compiled. `signal` ends the wait, and not the compiling. */
  async open(signal?: AbortSignal): Promise<BackEnd> {
    const adapter = await this.#findAdapter();
    if (!adapter) {
      throw new InputError('no GPU was found (WebGPU has no adapter here); choose the device "cpu" or "auto"');
    }
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<BackEnd>();
    const abort = () => reject(signal!.reason);
    signal?.addEventListener("abort", abort);
    (this.#backEnd ??= this.#compile(adapter)).then(resolve, reject);
    return await promise.finally(() => signal?.removeEventListener("abort", abort));
  }

  dispose(): void {
    this.#givenUp = true;
    this.#backEnd?.then((backEnd) => backEnd.dispose(), () => {});
  }

  async #compile(adapter: GPUAdapter): Promise<BackEnd> {
    const giveUp = () => {
      this.#givenUp = true;
      this.isReady = false;
      this.#adapter = this.#backEnd = undefined;
    };
    try {
      const { GpuBackEnd } = await import("./gpu_back_end.ts");
      const name = `GPU, ${nameOf(adapter)}${isHardware(adapter) ? "" : " (software)"}`;
      const backEnd = await GpuBackEnd.open(adapter, name, this.host);
      backEnd.lost.then(giveUp);
      this.isReady = isHardware(adapter) && !this.#givenUp;
      return backEnd;
    } catch (error) {
      giveUp();
      throw error;
    }
  }

  #findAdapter(): Promise<GPUAdapter | null | undefined> {
    return this.#adapter ??= Promise.resolve(this.host.gpu?.()?.requestAdapter(ADAPTER_REQUEST))
      .catch(() => undefined);
  }
}
