/** Reads the denoiser's workspace four pixels at a time, from any column. */
import { d, std } from "typegpu";
import { buffers, pass } from "../bindings.ts";
import { Four } from "./records.ts";

/** Of the quad that holds a pixel. Quad 0 is empty, and stands for all that is outside the window. */
export function quadIndex(x: number, y: number): number {
  "use gpu";
  const across = pass.windowWidth + 3 >> 2;
  const isInside = d.u32(x >> 2) < d.u32(across) && d.u32(y) < d.u32(pass.windowHeight);
  return isInside ? 1 + y * across + (x >> 2) : 0;
}

/** Four pixels in a row, as the two quads that they lie in and how far they start into the first. */
export const Tap = d.struct({ first: d.i32, second: d.i32, shift: d.i32 });
export type Tap = d.Infer<typeof Tap>;

export function tapAt(x: number, y: number): Tap {
  "use gpu";
  return Tap({ first: quadIndex(x, y), second: quadIndex(x + 3, y), shift: x & 3 });
}

function joined(first: d.v4f, second: d.v4f, shift: number): d.v4f {
  "use gpu";
  if (shift === 0) return d.vec4f(first);
  if (shift === 1) return d.vec4f(first.y, first.z, first.w, second.x);
  if (shift === 2) return d.vec4f(first.z, first.w, second.x, second.y);
  return d.vec4f(first.w, second.x, second.y, second.z);
}

function joinedFour(first: Four, second: Four, shift: number): Four {
  "use gpu";
  return Four({
    x: joined(first.x, second.x, shift),
    y: joined(first.y, second.y, shift),
    z: joined(first.z, second.z, shift),
    w: joined(first.w, second.w, shift),
  });
}

export function signalAt(tap: Tap, layer: number, source: number): Four {
  "use gpu";
  const work = buffers.work;
  return joinedFour(
    work[tap.first].layers[layer].signals[source],
    work[tap.second].layers[layer].signals[source],
    tap.shift,
  );
}

export function planeAt(tap: Tap): Four {
  "use gpu";
  return joinedFour(buffers.work[tap.first].plane, buffers.work[tap.second].plane, tap.shift);
}

export function sharpnessAround(tap: Tap): d.v4f {
  "use gpu";
  return joined(buffers.work[tap.first].sharpness, buffers.work[tap.second].sharpness, tap.shift);
}

/** 0..1: whether the pixels know anything of a layer. */
export function trustAt(tap: Tap, layer: number): d.v4f {
  "use gpu";
  const work = buffers.work;
  return std.saturate(joined(work[tap.first].layers[layer].paths, work[tap.second].layers[layer].paths, tap.shift));
}

export function transposed(rows: d.v4f[]): Four {
  "use gpu";
  return Four({
    x: d.vec4f(rows[0].x, rows[1].x, rows[2].x, rows[3].x),
    y: d.vec4f(rows[0].y, rows[1].y, rows[2].y, rows[3].y),
    z: d.vec4f(rows[0].z, rows[1].z, rows[2].z, rows[3].z),
    w: d.vec4f(rows[0].w, rows[1].w, rows[2].w, rows[3].w),
  });
}

/** `a + b * factor`. */
export function addScaled(a: Four, b: Four, factor: d.v4f): Four {
  "use gpu";
  return Four({
    x: a.x.add(b.x.mul(factor)),
    y: a.y.add(b.y.mul(factor)),
    z: a.z.add(b.z.mul(factor)),
    w: a.w.add(b.w.mul(factor)),
  });
}

export function difference(a: Four, b: Four): Four {
  "use gpu";
  return Four({ x: a.x.sub(b.x), y: a.y.sub(b.y), z: a.z.sub(b.z), w: a.w.sub(b.w) });
}

/** Of x, y and z. */
export function lengthsSquared(four: Four): d.v4f {
  "use gpu";
  return four.x.mul(four.x).add(four.y.mul(four.y)).add(four.z.mul(four.z));
}
