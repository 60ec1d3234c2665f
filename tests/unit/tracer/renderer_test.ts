import assert from "node:assert/strict";
import { BUILT_IN_LOOKS } from "../../../core/look/built_in_looks.ts";
import { InputError, parseShot, readBbmodel, stageShot } from "../../../core/mod.ts";
import { compose } from "../../../core/math/matrix.ts";
import { fromEuler } from "../../../core/math/rotation.ts";
import { drawViewport } from "../../../core/scene/picture.ts";
import { blockRmse } from "../../support/pictures.ts";
import { box, fromAbove, hdrUrl, jobOf, meanOf } from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";
import { testRenderer } from "../../support/renderer.ts";

const showcase = await readBbmodel(Deno.readFileSync(new URL("../../../fixtures/showcase.bbmodel", import.meta.url)), {
  name: "showcase",
});
const job = (shot = {}) => stageShot(showcase, parseShot({ size: [70, 50], quality: "draft", ...shot }));
const assertSame = (a, b) => assert.equal(blockRmse(a, b), 0);

Deno.test("Renderer gives the same bytes whatever the threads, tiles or previews, and others for another seed", async () => {
  using one = testRenderer({ threads: 1 });
  using three = testRenderer({ threads: 3 });
  three.warmUp();
  const shot = { size: [301, 141] };
  const { picture } = await one.render(job(shot));
  assert.deepEqual((await three.render(job(shot))).picture, picture);
  const previews = [];
  assert.deepEqual(
    (await three.render(job(shot), { onPreview: (preview) => previews.push(preview) })).picture,
    picture,
  );
  assert.ok(blockRmse(previews[0], picture) > 0 && blockRmse(previews[0], picture, 8) < 8);
  assert.ok(blockRmse((await one.render(job({ ...shot, seed: 2 }))).picture, picture) > 0);
});

Deno.test("Renderer makes a region as that crop of the whole, with denoiser, bloom and outline", async () => {
  using renderer = testRenderer();
  const shot = { size: [200, 160], look: { base: "night", finish: { outlineWidth: 2 } } };
  const crop = { width: 31, height: 26, pixels: new Uint8Array(31 * 26 * 4) };
  drawViewport(crop, (await renderer.render(job(shot))).picture, -83, -61);
  assertSame((await renderer.render(job({ ...shot, region: { x: 83, y: 61, width: 31, height: 26 } }))).picture, crop);
});

Deno.test("Renderer traces exactly the samples asked for, and more for a higher quality", async () => {
  using renderer = testRenderer();
  assert.equal((await renderer.render(job({ samples: 45, background: "sky" }))).samples, 45 * 70 * 50);
  const [draft, standard] = await Promise.all(
    ["draft", "standard"].map((quality) => renderer.render(job({ quality }))),
  );
  assert.ok(standard.samples > 1.5 * draft.samples);
});

Deno.test("Renderer traces nothing beside a thin bar that runs across the whole picture", async () => {
  using renderer = testRenderer();
  const bar = box([-60, 0, -1], [60, 1, 1], undefined, { matrix: compose([0, 0, 0], fromEuler([0, 45, 0])) });
  const shot = { size: [256, 256], samples: 1, camera: fromAbove(80), look: "flat" };
  const { picture, samples } = await renderer.render(jobOf([bar], shot));
  assertNear([meanOf(picture)[3]], [2 * Math.SQRT2 / 80], 0.001);
  assert.ok(samples < 0.15 * 256 * 256, String(samples));
});

Deno.test("Renderer traces a GIF's frame with less work than a PNG's", async () => {
  using renderer = testRenderer();
  const [gif, apng] = await Promise.all(
    ["gif", "apng"].map((format) =>
      renderer.render(job({ quality: "standard", background: "#808080", output: { turntable: true, format } }))
    ),
  );
  assert.ok(gif.samples < 0.7 * apng.samples && blockRmse(gif.picture, apng.picture) < 3);
});

Deno.test("Renderer's denoiser brings a picture nearer to the converged one", async () => {
  using renderer = testRenderer();
  // Glass, metal and glow at the default size. In a thumbnail most error is glints under a pixel, which no filter finds.
  const look = { base: "daylight", finish: { bloom: 0 } };
  const crop = { size: [1024, 1024], region: { x: 470, y: 450, width: 96, height: 96 }, look };
  const render = async (shot) => (await renderer.render(job({ ...crop, ...shot }))).picture;
  const converged = await render({ samples: 256, denoise: false, seed: 9 });
  const raw = blockRmse(await render({ samples: 8, denoise: false }), converged);
  const denoised = blockRmse(await render({ samples: 8 }), converged);
  assert.ok(denoised < 0.6 * raw, `the RMSE went from ${raw} to ${denoised}`);
});

Deno.test("Renderer's denoiser keeps the details of a sky image", async () => {
  using renderer = testRenderer();
  const image = hdrUrl(512, 256, (x, y) => Array(3).fill(0.3 + 0.05 * ((x >> 1) + (y >> 1) & 1)));
  const shot = {
    size: [512, 512],
    region: { x: 0, y: 0, width: 48, height: 48 },
    look: { sky: { image }, background: { type: "sky" } },
  };
  const converged = (await renderer.render(job({ ...shot, samples: 64, denoise: false }))).picture;
  const rmse = blockRmse((await renderer.render(job({ ...shot, quality: "standard" }))).picture, converged);
  assert.ok(rmse < 0.7, `the RMSE is ${rmse}`);
});

Deno.test("Renderer makes a different picture with each built-in look", async () => {
  using renderer = testRenderer();
  const pictures = [];
  for (const look of Object.keys(BUILT_IN_LOOKS)) pictures.push((await renderer.render(job({ look }))).picture);
  pictures.forEach((picture, index) =>
    pictures.slice(index + 1).forEach((other) => assert.ok(blockRmse(picture, other) > 0.3))
  );
});

Deno.test("Renderer cancels, or stops and keeps, and then goes on working", async () => {
  using renderer = testRenderer();
  const endless = job({ samples: 100_000 });
  const cancel = new AbortController();
  await assert.rejects(
    renderer.render(endless, { signal: cancel.signal, onProgress: () => cancel.abort("enough") }),
    /enough/,
  );
  const stop = new AbortController();
  const kept = await renderer.render(endless, { stop: stop.signal, onPreview: () => stop.abort() });
  const whole = await renderer.render(job());
  assert.ok(kept.samples < 70 * 50 * 100 && blockRmse(kept.picture, whole.picture, 10) < 8);
});

Deno.test("Renderer finishes a whole picture when its time is up", async () => {
  let clock = 0;
  using renderer = testRenderer({ now: () => clock });
  const { samples } = await renderer.render(job({ samples: 100_000, timeLimit: 1 }), { onProgress: () => clock += 50 });
  assert.ok(samples >= 70 * 50 && samples < 70 * 50 * 100);
});

Deno.test("Renderer starts one worker for an icon, and more as the work grows", async () => {
  let workers = 0;
  const spawnWorker = () => {
    workers++;
    return new Worker(new URL("../../../core/tracer/worker.ts", import.meta.url), { type: "module" });
  };
  using renderer = testRenderer({ threads: 3, spawnWorker });
  const icon = () => renderer.render(job({ look: "wiki", size: [64, 64], quality: "standard" }));
  await icon();
  assert.equal(workers, 1);
  await Promise.all([icon(), icon()]);
  assert.equal(workers, 2);
  await renderer.render(job({ size: [256, 256] }));
  assert.equal(workers, 3);
});

Deno.test("Renderer reports a dead worker plainly, and starts new ones", async () => {
  const worker = new URL("../../../core/tracer/worker.ts", import.meta.url);
  const scripts = ["data:text/javascript,onmessage = () => { throw new Error('out of luck') }", worker];
  using renderer = testRenderer({ threads: 1, spawnWorker: () => new Worker(scripts.shift(), { type: "module" }) });
  await assert.rejects(renderer.render(job()), /a render worker stopped: .*out of luck/);
  assert.equal((await renderer.render(job())).picture.width, 70);
});

Deno.test("Renderer without an adapter takes the CPU for auto, and refuses gpu clearly", async () => {
  using renderer = testRenderer({ gpu: () => ({ requestAdapter: () => Promise.resolve(null) }) });
  assert.equal((await renderer.render(job(), { device: "auto" })).device, "CPU, 2 threads");
  await assert.rejects(
    renderer.render(job(), { device: "gpu" }),
    (error) => error instanceof InputError && /no GPU/.test(error.message),
  );
});

Deno.test("Renderer refuses a sky image that is none", async () => {
  using renderer = testRenderer();
  for (const image of ["https://example.com/sky.hdr", "data:;base64,AAAA"]) {
    await assert.rejects(renderer.render(job({ look: { sky: { image } } })), InputError);
  }
});
