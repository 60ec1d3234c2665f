/** What a worker does for the renderer. */
// @ts-types="comlink"
import { transfer } from "comlink/dist/esm/comlink.mjs";
import { BINDINGS } from "../generated/interface.ts";
import type { Rect } from "../../math/rectangles.ts";
import type { Developed } from "../back_end.ts";
import { type Finished, type Finishing, finishPicture } from "../finish/finish_picture.ts";
import { type Chunk, type Update, windowWords } from "../kernel_inputs.ts";
import type { Pass } from "../schedule.ts";
import { transferables } from "./transferables.ts";
import { WasmKernel } from "./wasm_kernel.ts";

export interface TracedTile {
  film: Chunk;
  /** The most paths that any of its pixels has. With none, the tile is blank and its film is not filled. */
  paths: number;
}

const REHEARSED: Rect = { x: 0, y: 0, width: 32, height: 32 };

const moved = <Result extends object>(result: Result): Result => transfer(result, transferables(result));

export class Tasks {
  #kernel!: WasmKernel;

  /** Comes before any other task. Tracing an empty scene has the engine optimise the kernel while the host still loads. */
  load(wasm: Uint8Array<ArrayBuffer>): void {
    this.#kernel = new WasmKernel(wasm);
    this.#run(REHEARSED, [{ entry: "tracePixel", amount: 2 }]);
  }

  update(updates: Update[]): void {
    this.#kernel.update(updates);
  }

  /** Adds to a tile's film, or starts one in its buffer. */
  traceTile(window: Rect, passes: Pass[], film: Chunk, isBegun: boolean): TracedTile {
    this.#run(window, passes, isBegun ? film : undefined);
    const traced = this.#kernel.buffer("film", film.length);
    const { itemWords, fields } = BINDINGS.film;
    let paths = 0;
    for (let at = fields.paths[0]; at < film.length; at += itemWords) paths = Math.max(paths, traced[at]);
    if (paths > 0) film.set(traced);
    return moved({ film, paths });
  }

  /** Runs passes that end in developed pixels: from the start, or on a film, which is handed back. */
  developWindow(window: Rect, passes: Pass[], film?: Chunk): { data: Chunk; film?: Chunk } {
    this.#run(window, passes, film);
    return moved({ data: this.#kernel.buffer("developed", windowWords(window).developed).slice(), film });
  }

  finishPicture(developed: Developed, finishing: Finishing): Finished {
    return moved(finishPicture(developed, finishing));
  }

  #run(window: Rect, passes: Pass[], film?: Chunk): void {
    const words = this.#kernel.buffer("film", windowWords(window).film);
    if (film) words.set(film);
    else words.fill(0);
    this.#kernel.run(window, passes);
  }
}
