/** The kernel's WGSL on a device, with its buffers. */
import { BINDINGS, ENTRY_POINTS } from "../generated/interface.ts";
import { WGSL } from "../generated/wgsl.ts";
import type { Rect } from "../../math/rectangles.ts";
import {
  type Chunk,
  INPUT_NAMES,
  type KernelInputs,
  passWords,
  updatesFor,
  windowWords,
  wordsIn,
} from "../kernel_inputs.ts";
import type { Pass } from "../schedule.ts";

type BufferName = keyof typeof BINDINGS;

/** Even where a device allows more: a film of this size and its workspace take about 430 MB. */
const MAX_WINDOW_PIXELS = 1920 * 816;

export class GpuKernel {
  readonly lost: Promise<unknown>;
  readonly maxWindowPixels: number;
  readonly #maxBufferBytes: number;
  readonly #buffers = new Map<BufferName | "readback", GPUBuffer>();
  #held: Partial<KernelInputs> = {};
  #bindGroup?: GPUBindGroup;
  #window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #failure?: Error;

  static async open(adapter: GPUAdapter, pause?: () => Promise<void>): Promise<GpuKernel> {
    const { maxStorageBufferBindingSize, maxBufferSize } = adapter.limits;
    const device = await adapter.requestDevice({ requiredLimits: { maxStorageBufferBindingSize, maxBufferSize } });
    const bindings = device.createBindGroupLayout({
      entries: Object.values(BINDINGS).map(({ type, binding }) => ({
        binding,
        visibility: GPUShaderStage.COMPUTE,
        buffer: { type },
      })),
    });
    const module = device.createShaderModule({ code: WGSL });
    const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
    const pipelines = [];
    for (const entry of ENTRY_POINTS.filter((entry) => entry !== "pickModel")) {
      const pipeline = device.createComputePipelineAsync({ layout, compute: { module, entryPoint: `run_${entry}` } });
      // Its failure is heard below, with the others'.
      pipeline.catch(() => {});
      pipelines.push({ entry, pipeline });
      // Deno compiles at once, and the CPU's workers wait for their next tiles meanwhile.
      await pause?.();
    }
    const compiled = await Promise.all(pipelines.map(async ({ entry, pipeline }) => [entry, await pipeline] as const));
    return new GpuKernel(device, bindings, new Map(compiled));
  }

  private constructor(
    private readonly device: GPUDevice,
    private readonly bindings: GPUBindGroupLayout,
    private readonly pipelines: Map<Pass["entry"], GPUComputePipeline>,
  ) {
    this.#maxBufferBytes = Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize);
    this.maxWindowPixels = Math.min(
      MAX_WINDOW_PIXELS,
      Math.floor(this.#maxBufferBytes / (4 * BINDINGS.film.itemWords)),
    );
    this.lost = new Promise((resolve) => {
      const fail = (message: string) => resolve(this.#failure ??= new Error(message));
      device.lost.then(({ message }) => fail(`its device was lost${message && ` (${message})`}`));
      // Running out of memory comes this way. Nothing that the device makes afterwards can be trusted.
      device.addEventListener("uncapturederror", (event) => {
        event.preventDefault();
        fail((event as GPUUncapturedErrorEvent).error.message);
        device.destroy();
      });
    });
  }

  /** Throws where the scene is past the device's limits. */
  bindInputs(inputs: KernelInputs): void {
    for (const name of INPUT_NAMES) {
      if (this.#buffers.get(name) !== this.#reserve(name, 4 * wordsIn(inputs[name]))) delete this.#held[name];
    }
    for (const { name, start, chunks } of updatesFor(inputs, this.#held)) this.#write(name, start, chunks);
    this.#held = { ...inputs };
  }

  startFilm(window: Rect): void {
    this.#window = window;
    const words = windowWords(window);
    for (const [name, length] of Object.entries(words)) this.#reserve(name as BufferName, 4 * length);
    this.#reserve("thisPass", 0);
    this.#submit((encoder) => encoder.clearBuffer(this.#buffers.get("film")!, 0, 4 * words.film));
  }

  dispatch(pass: Pass, first: number, count: number, step: number): void {
    this.#write("thisPass", 0, [passWords(pass, this.#window, first, step)]);
    this.#bindGroup ??= this.device.createBindGroup({
      layout: this.bindings,
      entries: Object.entries(BINDINGS).map(([name, { binding }]) => ({
        binding,
        resource: { buffer: this.#buffers.get(name === "sceneWords" ? "scene" : name as BufferName)! },
      })),
    });
    this.#submit((encoder) => {
      const compute = encoder.beginComputePass();
      compute.setPipeline(this.pipelines.get(pass.entry)!);
      compute.setBindGroup(0, this.#bindGroup!);
      compute.dispatchWorkgroups(count);
      compute.end();
    });
  }

  async idle(): Promise<void> {
    await Promise.race([this.device.queue.onSubmittedWorkDone(), this.lost]);
    this.#assertAlive();
  }

  async readDeveloped(): Promise<Chunk> {
    const bytes = 4 * windowWords(this.#window).developed;
    const readback = this.#reserve("readback", bytes);
    this.#submit((encoder) => encoder.copyBufferToBuffer(this.#buffers.get("developed")!, 0, readback, 0, bytes));
    await Promise.race([readback.mapAsync(GPUMapMode.READ, 0, bytes), this.lost]);
    this.#assertAlive();
    const developed = new Int32Array(readback.getMappedRange(0, bytes).slice(0));
    readback.unmap();
    return developed;
  }

  close(): void {
    this.device.destroy();
  }

  #assertAlive(): void {
    if (this.#failure) throw this.#failure;
  }

  #submit(record: (encoder: GPUCommandEncoder) => void): void {
    this.#assertAlive();
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }

  #write(name: BufferName, start: number, chunks: Chunk[]): void {
    for (const chunk of chunks) {
      // Deno aborts on an empty write.
      if (chunk.length > 0) this.device.queue.writeBuffer(this.#buffers.get(name)!, 4 * start, chunk);
      start += chunk.length;
    }
  }

  /** The named buffer, made anew where it is too small. */
  #reserve(name: BufferName | "readback", bytes: number): GPUBuffer {
    const old = this.#buffers.get(name);
    if (old && old.size >= bytes) return old;
    if (bytes > this.#maxBufferBytes) throw new Error("the scene is larger than its buffers can be");
    old?.destroy();
    const { COPY_DST, COPY_SRC, MAP_READ, STORAGE, UNIFORM } = GPUBufferUsage;
    const usage = name === "readback" ? MAP_READ : BINDINGS[name].type === "uniform" ? UNIFORM : STORAGE | COPY_SRC;
    // The scene gets room for its next poses, so that they need not send all of it again.
    const room = name === "scene" ? Math.min(bytes * 1.25, this.#maxBufferBytes) : bytes;
    const size = Math.max(4 * Math.ceil(room / 4), name === "readback" ? 0 : 4 * BINDINGS[name].words, 16);
    const buffer = this.device.createBuffer({ size, usage: usage | COPY_DST });
    this.#buffers.set(name, buffer);
    this.#bindGroup = undefined;
    return buffer;
  }
}
