/** Choosing a device, and what happens when it is small or goes away. */
import assert from "node:assert/strict";
import { BINDINGS } from "../../core/tracer/generated/interface.ts";
import { assertRefused, Sandbox } from "../cli/sandbox.ts";
import { blockRmse } from "../support/pictures.ts";
import { testRenderer } from "../support/renderer.ts";
import { box, jobOf, paint, RED, WHITE } from "../support/studio.ts";

const FILM_SIZE = BINDINGS.film.itemWords;

const jobWith = (shot, texels = [RED, WHITE]) =>
  jobOf([box([0, 0, 0], [4, 4, 4], paint(texels))], { look: "plain", samples: 8, denoise: true, ...shot });

/** The real adapter under another name, whose devices are kept and may report lower limits. */
function adapterAs(description, limits = {}) {
  const devices = [];
  const requestAdapter = async () => {
    const adapter = await navigator.gpu.requestAdapter();
    const requestDevice = async (descriptor) => {
      const device = await adapter.requestDevice(descriptor);
      for (const [name, value] of Object.entries(limits)) Object.defineProperty(device.limits, name, { value });
      Object.defineProperty(device, "limits", { value: device.limits });
      devices.push(device);
      return device;
    };
    return { info: { description }, limits: adapter.limits, requestDevice };
  };
  return { devices, gpu: () => ({ requestAdapter }) };
}

Deno.test("auto passes over software adapters", async () => {
  for (const name of ["llvmpipe (LLVM 15.0.6, 128 bits)", "SwiftShader Device", "Microsoft Basic Render Driver"]) {
    let clock = 0;
    const card = adapterAs(name);
    using renderer = testRenderer({ ...card, now: () => clock += 1000 });
    await renderer.render(jobWith());
    assert.match((await renderer.render(jobWith())).device, /^CPU/);
    assert.equal(card.devices.length, 0);
  }
});

Deno.test("a small graphics card", async (test) => {
  const card = adapterAs("Card", { maxStorageBufferBindingSize: 4 * FILM_SIZE * 64 * 64 });
  using renderer = testRenderer(card);
  const onCpu = async (job) => (await renderer.render(job, { device: "cpu" })).picture;

  await test.step("leaves auto's pictures to the CPU until its kernel is compiled, and then takes over", async () => {
    assert.match((await renderer.render(jobWith({ seed: 5 }))).device, /^CPU/);
    assert.equal(card.devices.length, 0);
    const stop = new AbortController();
    let last = 0;
    // Progress starts again when the GPU does.
    const onProgress = (done) => done < last ? stop.abort() : last = done;
    const endless = jobWith({ size: [32, 32], samples: 1_000_000 });
    assert.equal((await renderer.render(endless, { stop: stop.signal, onProgress })).device, "GPU, Card");
  });

  await test.step("is taken by auto, and makes a picture past its limits in blocks, without seams", async () => {
    const job = jobWith({ size: [80, 60] });
    const { device, picture } = await renderer.render(job);
    assert.equal(device, "GPU, Card");
    assert.ok(blockRmse(picture, await onCpu(job)) <= 1);
  });

  await test.step("leaves a scene past its limits to the CPU", async () => {
    const job = jobWith({}, Array.from({ length: 2 * FILM_SIZE * 64 * 64 }, (_, at) => [at & 255, 0, 0, 255]));
    const { device, picture, warnings } = await renderer.render(job);
    assert.match(device, /^CPU/);
    assert.match(warnings[0], /larger than its buffers/);
    assert.deepEqual(picture, await onCpu(job));
  });

  await test.step("can be cancelled, and renders again", async () => {
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onProgress: () => cancel.abort() };
    await assert.rejects(renderer.render(jobWith(), options), { name: "AbortError" });
    assert.equal((await renderer.render(jobWith())).device, "GPU, Card");
  });

  await test.step("that is lost in mid-render leaves this picture and the next to the CPU", async () => {
    const job = jobWith();
    const { device, picture, warnings } = await renderer.render(job, { onProgress: () => card.devices[0].destroy() });
    assert.match(device, /^CPU/);
    assert.match(warnings[0], /^the GPU failed/);
    assert.deepEqual(picture, await onCpu(job));
    assert.deepEqual((await renderer.render(job)).warnings, []);
  });
});

Deno.test("auto goes back to the CPU from a GPU that is slower", async () => {
  let clock = 0, tick = 1;
  using renderer = testRenderer({ ...adapterAs("Card"), now: () => clock += tick });
  await renderer.render(jobWith());
  await renderer.render(jobWith({ seed: 5 }), { device: "gpu" });
  tick = 100;
  const devices = [];
  while (devices.length < 4) devices.push((await renderer.render(jobWith())).device.slice(0, 3));
  assert.deepEqual(devices, ["GPU", "GPU", "GPU", "CPU"]);
});

Deno.test("the command names the GPU that ran, and fails clearly without an adapter", async () => {
  using sandbox = new Sandbox();
  assert.match((await sandbox.render("post.bbmodel --device gpu -o gpu.png")).stderr, /\(GPU, /);
  if (Deno.build.os !== "linux") return;
  const noDrivers = { VK_DRIVER_FILES: sandbox.path("none.json"), DENO_WEBGPU_BACKEND: "vulkan" };
  assertRefused(await sandbox.run("render post.bbmodel --device gpu -o none.png", noDrivers), 1, /no GPU was found/);
  assert.equal(sandbox.has("none.png"), false);
});
