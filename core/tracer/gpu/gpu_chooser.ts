/** Decides whether a job runs on the GPU, and keeps the device. */
import { InputError } from "../../input/errors.ts";
import type { BackEnd } from "../back_end.ts";
import type { DeviceChoice, RendererHost } from "../job.ts";

/** Drivers that run shaders on the CPU, many times slower than our own CPU path. Not all say that they are fallbacks. */
const SOFTWARE = /llvmpipe|lavapipe|swiftshader|software|basic render|\bwarp\b/i;

const nameOf = ({ info }: GPUAdapter) => info.description || `${info.vendor} ${info.architecture}`.trim() || "GPU";
const isHardware = (adapter: GPUAdapter) => !adapter.info.isFallbackAdapter && !SOFTWARE.test(nameOf(adapter));

export class GpuChooser {
  #adapter?: Promise<GPUAdapter | null | undefined>;
  #backEnd?: Promise<BackEnd>;
  /** After a loss, `auto` stays on the CPU. */
  #lost = false;

  constructor(private readonly host: RendererHost) {}

  async hardwareName(): Promise<string | undefined> {
    const adapter = this.#lost ? undefined : await this.#findAdapter();
    return adapter && isHardware(adapter) ? nameOf(adapter) : undefined;
  }

  /** Undefined means the CPU. */
  async choose(choice: DeviceChoice): Promise<BackEnd | undefined> {
    if (choice === "cpu" || (choice === "auto" && !await this.hardwareName())) return undefined;
    const adapter = await this.#findAdapter();
    if (!adapter) {
      throw new InputError('no GPU was found (WebGPU has no adapter here); choose the device "cpu" or "auto"');
    }
    const name = `GPU, ${nameOf(adapter)}${isHardware(adapter) ? "" : " (software)"}`;
    return await (this.#backEnd ??= import("./gpu_back_end.ts").then(({ GpuBackEnd }) =>
      new GpuBackEnd(adapter, name, this.host, () => {
        this.#lost = true;
        this.#adapter = this.#backEnd = undefined;
      })
    ));
  }

  dispose(): void {
    this.#backEnd?.then((backEnd) => backEnd.dispose());
  }

  #findAdapter(): Promise<GPUAdapter | null | undefined> {
    return this.#adapter ??= Promise.resolve(this.host.gpu?.()?.requestAdapter({ powerPreference: "high-performance" }))
      .catch(() => undefined);
  }
}
