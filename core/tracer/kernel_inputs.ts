/** What the kernel reads, in the form that both devices take it. */
import { BINDINGS } from "./generated/interface.ts";
import type { Rect, Size } from "../math/rectangles.ts";
import { CELL, DEVELOPED_SIZE } from "./layout.ts";
import type { Pass } from "./schedule.ts";

export type Chunk = Int32Array<ArrayBuffer>;

export const INPUT_NAMES = ["texels", "scene", "skyImage", "lights", "settings"] as const;
export type InputName = typeof INPUT_NAMES[number];

/** Each buffer is a list of chunks that never change. A device that has the first few is sent only the rest. */
export type KernelInputs = Record<InputName, Chunk[]>;

/** Chunks to write one after another, from `start` words into a buffer. */
export interface Update {
  name: InputName;
  start: number;
  chunks: Chunk[];
}

export const wordsIn = (chunks: Chunk[]): number => chunks.reduce((sum, chunk) => sum + chunk.length, 0);

/** How many chunks at the start of `wanted` a device that holds `held` can keep. */
export function keptChunks(wanted: Chunk[], held: Chunk[] = []): number {
  const first = wanted.findIndex((chunk, index) => chunk !== held[index]);
  return first < 0 ? wanted.length : first;
}

/** What brings a device that holds `held` up to `wanted`. */
export function updatesFor(wanted: KernelInputs, held?: Partial<KernelInputs>): Update[] {
  return INPUT_NAMES.flatMap((name) => {
    const chunks = wanted[name], kept = keptChunks(chunks, held?.[name]);
    return kept === chunks.length ? [] : { name, start: wordsIn(chunks.slice(0, kept)), chunks: chunks.slice(kept) };
  });
}

type UniformName = "settings" | "lights" | "thisPass";
type Fields<Name extends UniformName> = typeof BINDINGS[Name]["fields"];

/** The values of a struct of `kernel/settings.ts`. */
export type Values<Name extends UniformName> = {
  [Field in keyof Fields<Name>]: Fields<Name>[Field] extends readonly [number, `vec${string}`] ? number[]
    : number | boolean;
};

/** A uniform's words, from the values of its struct, or of each in its array. */
export function uniformWords<Name extends UniformName>(name: Name, ...items: Values<Name>[]): Chunk {
  const { fields, itemWords } = BINDINGS[name];
  const ints = new Int32Array(itemWords * items.length), floats = new Float32Array(ints.buffer);
  items.forEach((values: Record<string, unknown>, index) => {
    for (const field in fields) {
      const [offset, type] = (fields as Record<string, readonly [number, string]>)[field];
      const value = values[field], at = index * itemWords + offset;
      if (Array.isArray(value)) floats.set(value, at);
      else (type === "f32" ? floats : ints)[at] = Number(value);
    }
  });
  return ints;
}

/** How many pixels across and down one call of a pass covers, where that is not one. */
const GRAINS: Partial<Record<Pass["entry"], number[]>> = {
  cullCell: [CELL, CELL],
  planCell: [CELL, CELL],
  seekSlivers: [CELL, CELL],
  loadSignals: [4, 1],
  poolVariance: [4, 1],
  filterSignals: [4, 1],
};

/** The calls of a pass that cover a window. */
export function callsOf({ entry }: Pass, { width, height }: Size): { columns: number; rows: number } {
  const [across, down] = GRAINS[entry] ?? [1, 1], more = entry === "traceCorner" ? 1 : 0;
  return { columns: Math.ceil(width / across) + more, rows: Math.ceil(height / down) + more };
}

export function passWords(pass: Pass, window: Rect, firstGroup = 0, groupStep = 1): Chunk {
  const { x: windowX, y: windowY, width: windowWidth, height: windowHeight } = window;
  const { amount = 0, source = 0, pickX = 0, pickY = 0 } = pass;
  const calls = { ...callsOf(pass, window), firstGroup, groupStep };
  return uniformWords("thisPass", {
    windowX,
    windowY,
    windowWidth,
    windowHeight,
    amount,
    source,
    pickX,
    pickY,
    ...calls,
  });
}

/** How many words the buffers of a window take. */
export function windowWords({ width, height }: Rect): Record<"film" | "corners" | "work" | "developed", number> {
  return {
    film: width * height * BINDINGS.film.itemWords,
    corners: (width + 1) * (height + 1) * BINDINGS.corners.itemWords,
    work: (Math.ceil(width / 4) * height + 1) * BINDINGS.work.itemWords,
    developed: width * height * DEVELOPED_SIZE,
  };
}
