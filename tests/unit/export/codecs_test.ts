import assert from "node:assert/strict";
import { encode } from "../../../core/export/encode.ts";
import { blankPicture } from "../../../core/export/pixels.ts";
import { workerEncoder } from "../../../core/export/worker_encoder.ts";

const pictureOf = (colors) => ({ width: colors.length, height: 1, pixels: Uint8Array.from(colors.flat()) });

async function paletteOf(pictures, frames = pictures.length) {
  const samples = await Promise.all(pictures.map((picture) => encode({ codec: "gifSample", picture, frames })));
  return encode({ codec: "gifPalette", samples });
}

Deno.test("encode keeps a GIF's rare colour exact where it samples only some pixels", async () => {
  const picture = pictureOf(Array(20_000).fill([5, 5, 5, 255]).with(1, [200, 0, 0, 255]));
  assert.ok((await encode({ codec: "gifSample", picture, frames: 72 })).length < picture.pixels.length / 4);
  assert.deepEqual([...await paletteOf([picture], 72)], [0, 0, 0, 5, 5, 5, 200, 0, 0]);
});

Deno.test("encode gives a GIF of few colours exactly those, however close they are", async () => {
  const pictures = [pictureOf([[1, 1, 1, 255], [9, 9, 9, 0]]), pictureOf([[2, 1, 1, 255]])];
  assert.deepEqual([...await paletteOf(pictures)], [0, 0, 0, 1, 1, 1, 2, 1, 1]);
});

Deno.test("encode puts no colour in a GIF's palette twice, which would shift those of later frames", async () => {
  // The near neighbours of a dominant colour average to that colour itself.
  const many = Array.from({ length: 400 }, (_, i) => [i % 20 * 4, 200, Math.floor(i / 20) * 4, 255]);
  const near = [[99, 20, 20, 255], [101, 20, 20, 255], ...Array(50).fill([100, 20, 20, 255])];
  const palette = await paletteOf([pictureOf([...many, ...near])]);
  const colors = Array.from({ length: palette.length / 3 }, (_, i) => palette.subarray(3 * i, 3 * i + 3).join());
  assert.deepEqual(colors, [...new Set(colors)]);
});

Deno.test("encode keeps a GIF's delays from drifting", async () => {
  const frame = { codec: "gifFrame", picture: blankPicture(1, 1), palette: new Uint8Array(3), count: 240, fps: 24 };
  let centiseconds = 0;
  for (let index = 0; index < frame.count; index++) {
    const bytes = await encode({ ...frame, index });
    centiseconds += bytes[bytes.indexOf(0xf9) + 3];
  }
  assert.equal(centiseconds, 1000);
});

Deno.test("workerEncoder gives what encode does", async () => {
  const worker = new Worker(import.meta.resolve("../../../core/export/encoder_worker.ts"), { type: "module" });
  const tasks = ["png", "jpeg", "webp"].map((codec) => ({ codec, picture: pictureOf([[1, 2, 3, 255]]) }));
  const results = await Promise.all(tasks.map(workerEncoder(worker))).finally(() => worker.terminate());
  assert.deepEqual(results, await Promise.all(tasks.map(encode)));
});

Deno.test("workerEncoder rejects once its worker has died", async () => {
  const worker = new Worker("data:text/javascript,onmessage = () => { throw new Error('out of luck') }", {
    type: "module",
  });
  const encodeThere = workerEncoder(worker);
  const task = { codec: "png", picture: blankPicture(1, 1) };
  await assert.rejects(encodeThere(task), /encoder stopped: .*out of luck/);
  await assert.rejects(encodeThere(task), /encoder stopped/);
  worker.terminate();
});

Deno.test("encode tells close colours apart in a GIF's palette", async () => {
  const colors = Array.from({ length: 512 }, (_, i) => [64 + (i & 7), 64 + (i >> 3 & 7), 64 + (i >> 6), 255]);
  const palette = await paletteOf([pictureOf(colors)]);
  const entries = Array.from({ length: palette.length / 3 }, (_, i) => palette.subarray(3 * i, 3 * i + 3));
  const gapOf = (color) =>
    Math.min(...entries.map((entry) => Math.hypot(...[0, 1, 2].map((c) => entry[c] - color[c]))));
  assert.ok(Math.max(...colors.map(gapOf)) < 2.5, String(entries.length));
});
