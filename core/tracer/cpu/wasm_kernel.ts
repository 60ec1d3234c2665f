/** The kernel's WebAssembly on this thread, with its buffers. */
import { BINDINGS } from "../generated/interface.ts";
import type { Rect } from "../../math/rectangles.ts";
import { passWords, type Update, windowWords, wordsIn } from "../kernel_inputs.ts";
import type { Pass } from "../schedule.ts";

/** The storage buffers, in the order that they lie in memory: one that grows moves those after it. */
const STORAGE = ["texels", "skyImage", "scene", "film", "corners", "work", "developed"] as const;
type StorageName = typeof STORAGE[number];
type Name = StorageName | "settings" | "lights" | "thisPass";

const PAGE_WORDS = 16384;

export class WasmKernel {
  readonly #exports: WebAssembly.Exports;
  readonly #memory: WebAssembly.Memory;
  /** Where each storage buffer starts, in words, and where the last one ends. */
  readonly #starts: number[];

  constructor(wasm: Uint8Array<ArrayBuffer>) {
    this.#exports = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
    this.#memory = this.#exports.memory as WebAssembly.Memory;
    this.#starts = Array(STORAGE.length + 1).fill(this.#memory.buffer.byteLength / 4);
  }

  update(updates: Update[]): void {
    for (const { name, start, chunks } of updates) {
      const words = this.buffer(name, start + wordsIn(chunks));
      chunks.reduce((at, chunk) => (words.set(chunk, at), at + chunk.length), start);
    }
  }

  /** The first `length` words of a buffer. The view holds until another buffer is asked for, or passes run. */
  buffer(name: Name, length: number): Int32Array<ArrayBuffer> {
    const start = BINDINGS[name].type === "uniform"
      ? this.#addressOf(name)
      : this.#reserve(name as StorageName, length);
    return new Int32Array(this.#memory.buffer as ArrayBuffer, 4 * start, length);
  }

  run(window: Rect, passes: Pass[]): void {
    for (const [name, length] of Object.entries(windowWords(window))) this.#reserve(name as StorageName, length);
    for (const pass of passes) {
      const words = passWords(pass, window);
      this.buffer("thisPass", words.length).set(words);
      (this.#exports[`run_${pass.entry}`] as () => void)();
    }
  }

  /** In words: of a uniform, or of the pointer to a storage buffer. */
  #addressOf(name: string): number {
    return (this.#exports[name] as WebAssembly.Global).value / 4;
  }

  #reserve(name: StorageName, length: number): number {
    const starts = this.#starts, index = STORAGE.indexOf(name);
    const missing = starts[index] + length - starts[index + 1];
    if (missing <= 0) return starts[index];
    const pages = Math.ceil(missing / PAGE_WORDS);
    this.#memory.grow(pages);
    const words = new Int32Array(this.#memory.buffer);
    // The buffers after the film hold nothing between runs.
    words.copyWithin(starts[index + 1] + pages * PAGE_WORDS, starts[index + 1], starts[STORAGE.indexOf("film") + 1]);
    for (let later = index + 1; later < starts.length; later++) starts[later] += pages * PAGE_WORDS;
    STORAGE.forEach((each, at) => words[this.#addressOf(each)] = 4 * starts[at]);
    words[this.#addressOf("sceneWords")] = words[this.#addressOf("scene")];
    return starts[index];
  }
}
