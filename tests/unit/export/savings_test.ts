import assert from "node:assert/strict";
import { bestFit } from "../../../core/export/fit.ts";
import { shrunk } from "../../../core/export/pixels.ts";
import { savedSize, savedTiming, savingsLadder } from "../../../core/export/savings.ts";

const original = (format, changes = {}, upscale = 1) => ({
  format,
  cut: { rect: { x: 0, y: 0, width: 50, height: 38 }, upscale, opaque: true },
  fps: 24,
  frames: 9,
  ...changes,
});
const widthsOf = (it) => [...new Set(savingsLadder(it).map((savings) => savedSize(it, savings).width))];

Deno.test("enlarged pixels shrink by whole steps, an MP4 stays even, and sprites keep their size", () => {
  assert.deepEqual(widthsOf(original("png", {}, 4)).slice(0, 4), [200, 150, 100, 50]);
  assert(widthsOf(original("mp4")).every((width) => width % 2 === 0 && width >= 32));
  assert.deepEqual(widthsOf(original("png", { keepsSize: true })), [50]);
});

Deno.test("dropped frames keep the clip's length, and a slow clip drops none", () => {
  const { fps, frames } = savedTiming(original("gif"), { halfRate: true });
  assert.deepEqual([frames, frames / fps], [5, 9 / 24]);
  assert(savingsLadder(original("gif", { fps: 12 })).every(({ halfRate }) => !halfRate));
});

Deno.test("shrunk takes no colour from clear pixels", () => {
  const pixels = Uint8Array.of(200, 0, 0, 255, 0, 255, 0, 0, 0, 0, 100, 255);
  const { pixels: result } = shrunk({ width: 3, height: 1, pixels }, { width: 2, height: 1 });
  assert.deepEqual([...result], [200, 0, 0, 170, 0, 0, 100, 170]);
});

Deno.test("bestFit takes a sharp file that fits, where a lossy one would be larger", async () => {
  const sizeOf = ({ bits = 8, quality, scale = 1 }) => quality ? 9000 * scale : 250 * bits;
  const encode = (savings) => Promise.resolve([new Uint8Array(Math.ceil(sizeOf(savings)))]);
  const { savings, gaveUp } = await bestFit(original("webp", {}, 20), { encode }, 1600);
  assert.deepEqual([savings, gaveUp], [{ bits: 6 }, "1.5 kB to fit in 1.6 kB: 6 bits a channel in place of 8"]);
});
