/** The kernel's WGSL on a device, with its buffers. */
import type { Rect } from "../../math/rectangles.ts";
import { DEVELOPED_SIZE, FILM_SIZE, WORK_SIZE } from "../layout.ts";
import type { KernelInputs } from "../prepare/stage.ts";
import { grainOf, type Pass } from "../schedule.ts";
import { BINDINGS, ENTRY_NAMES, PASS_FIELDS, SETTINGS_FIELDS, WGSL, WORKGROUP_SIDE } from "./kernel.generated.ts";

type BufferName = keyof typeof BINDINGS;

/** Even where a device allows more: a film of this size and its workspace take about 430 MB. */
const MAX_WINDOW_PIXELS = 1920 * 1088;

/** A uniform's bytes. Its fields are all scalars, so they lie one after another. */
function uniformBytes(fields: Record<string, string>, values: Record<string, number>): Int32Array<ArrayBuffer> {
  const names = Object.keys(fields);
  const ints = new Int32Array(Math.ceil(names.length / 4) * 4);
  const floats = new Float32Array(ints.buffer);
  names.forEach((name, index) => (fields[name] === "f32" ? floats : ints)[index] = values[name]);
  return ints;
}

export class GpuKernel {
  readonly lost: Promise<unknown>;
  readonly maxWindowPixels: number;
  readonly #maxBufferBytes: number;
  readonly #buffers = new Map<BufferName | "readback", GPUBuffer>();
  readonly #uploaded = new Map<BufferName, unknown>();
  #bindGroup?: GPUBindGroup;
  #window: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #failure?: Error;

  static async open(adapter: GPUAdapter): Promise<GpuKernel> {
    const { maxStorageBufferBindingSize, maxBufferSize } = adapter.limits;
    const device = await adapter.requestDevice({ requiredLimits: { maxStorageBufferBindingSize, maxBufferSize } });
    const bindings = device.createBindGroupLayout({
      entries: Object.values(BINDINGS).map((type, binding) => ({
        binding,
        visibility: GPUShaderStage.COMPUTE,
        buffer: { type },
      })),
    });
    const module = device.createShaderModule({ code: WGSL });
    const layout = device.createPipelineLayout({ bindGroupLayouts: [bindings] });
    const compile = async (entryPoint: Pass["entry"]) =>
      [
        entryPoint,
        await device.createComputePipelineAsync({ layout, compute: { module, entryPoint: `run_${entryPoint}` } }),
      ] as const;
    return new GpuKernel(device, bindings, new Map(await Promise.all(ENTRY_NAMES.map(compile))));
  }

  private constructor(
    private readonly device: GPUDevice,
    private readonly bindings: GPUBindGroupLayout,
    private readonly pipelines: Map<Pass["entry"], GPUComputePipeline>,
  ) {
    this.#maxBufferBytes = Math.min(device.limits.maxStorageBufferBindingSize, device.limits.maxBufferSize);
    this.maxWindowPixels = Math.min(MAX_WINDOW_PIXELS, Math.floor(this.#maxBufferBytes / (4 * FILM_SIZE)));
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
  bindInputs({ settings, words, texels, stage, skyImage }: KernelInputs): void {
    this.#upload("settings", uniformBytes(SETTINGS_FIELDS, settings));
    this.#upload("floats", words);
    this.#upload("texels", texels);
    this.#upload("stage", stage);
    this.#upload("skyImage", skyImage);
  }

  startFilm(window: Rect): void {
    this.#window = window;
    const bytes = 4 * window.width * window.height;
    this.#reserve("work", bytes * WORK_SIZE);
    this.#reserve("developed", bytes * DEVELOPED_SIZE);
    const film = this.#reserve("film", bytes * FILM_SIZE);
    this.#submit((encoder) => encoder.clearBuffer(film, 0, bytes * FILM_SIZE));
  }

  /** Runs a pass on some of the window's rows. */
  dispatch(pass: Pass, firstRow: number, rows: number): void {
    const { x: windowX, y: windowY, width: windowWidth, height: windowHeight } = this.#window;
    const { amount = 0, source = 0 } = pass;
    const grain = grainOf(pass);
    const columns = Math.ceil(windowWidth / grain),
      start = firstRow / grain,
      end = Math.ceil((firstRow + rows) / grain);
    this.#upload("pass", uniformBytes(PASS_FIELDS, { windowX, windowY, windowWidth, windowHeight, amount, source }));
    this.#upload("strip", Int32Array.of(columns, start, end, 0));
    this.#bindGroup ??= this.device.createBindGroup({
      layout: this.bindings,
      entries: (Object.keys(BINDINGS) as BufferName[]).map((name, binding) => ({
        binding,
        resource: { buffer: this.#buffers.get(name === "ints" ? "floats" : name)! },
      })),
    });
    this.#submit((encoder) => {
      const compute = encoder.beginComputePass();
      compute.setPipeline(this.pipelines.get(pass.entry)!);
      compute.setBindGroup(0, this.#bindGroup!);
      compute.dispatchWorkgroups(Math.ceil(columns / WORKGROUP_SIDE), Math.ceil((end - start) / WORKGROUP_SIDE));
      compute.end();
    });
  }

  async idle(): Promise<void> {
    await Promise.race([this.device.queue.onSubmittedWorkDone(), this.lost]);
    this.#assertAlive();
  }

  async readDeveloped(): Promise<Int32Array<ArrayBuffer>> {
    const bytes = 4 * this.#window.width * this.#window.height * DEVELOPED_SIZE;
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

  #upload(name: BufferName, data: Int32Array<ArrayBuffer> | Float32Array<ArrayBuffer>): void {
    if (this.#uploaded.get(name) === data) return;
    const buffer = this.#reserve(name, data.byteLength);
    // Deno aborts on an empty write.
    if (data.length > 0) this.device.queue.writeBuffer(buffer, 0, data);
    this.#uploaded.set(name, data);
  }

  /** The named buffer, made anew where it is too small. */
  #reserve(name: BufferName | "readback", bytes: number): GPUBuffer {
    const old = this.#buffers.get(name);
    if (old && old.size >= bytes) return old;
    if (bytes > this.#maxBufferBytes) throw new Error("the scene is larger than its buffers can be");
    old?.destroy();
    const { COPY_DST, COPY_SRC, MAP_READ, STORAGE, UNIFORM } = GPUBufferUsage;
    const usage = name === "readback" ? MAP_READ : BINDINGS[name] === "uniform" ? UNIFORM : STORAGE | COPY_SRC;
    const buffer = this.device.createBuffer({ size: Math.max(bytes, 16), usage: usage | COPY_DST });
    this.#buffers.set(name, buffer);
    this.#bindGroup = undefined;
    return buffer;
  }
}
