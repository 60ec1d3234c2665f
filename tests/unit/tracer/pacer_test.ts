/** The pacer against a modelled GPU, on which the middle of the picture costs far more than the sky around it. */
import assert from "node:assert/strict";
import { passCost } from "../../../core/tracer/gpu/gpu_back_end.ts";
import { Pacer } from "../../../core/tracer/gpu/pacer.ts";
import { callsOf } from "../../../core/tracer/kernel_inputs.ts";
import { WORKGROUP_SIDE } from "../../../core/tracer/layout.ts";
import { samplingSettings } from "../../../core/tracer/effort.ts";
import { traceRounds } from "../../../core/tracer/schedule.ts";
import { box, jobOf } from "../../support/studio.ts";

/** `pathsPerMs` is on the model. A wait ends `tickMs` after the work, as in Deno. */
function modelledDevice(pathsPerMs, tickMs) {
  const device = {
    clock: 0,
    queued: 0,
    busy: 0,
    longest: 0,
    waits: 0,
    covered: new Set(),
    modelShare: 0,
    job: undefined,
    paths: 0,
  };
  const queue = {
    dispatch(pass, first, count, step) {
      const { columns, rows } = callsOf(pass, device.job);
      const across = Math.ceil(columns / WORKGROUP_SIDE), down = Math.ceil(rows / WORKGROUP_SIDE);
      for (let index = first; index < first + count; index++) {
        const group = index * step % (across * down);
        device.covered.add(group);
        const x = (group % across + 0.5) / across - 0.5, y = (Math.floor(group / across) + 0.5) / down - 0.5;
        // Sky is nearly free, and ever less of the model is still noisy.
        const isOnModel = Math.hypot(x, y) < device.modelShare / Math.max(1, (pass.amount ?? 0) / 16) ** 0.5;
        const paths = { tracePixel: device.paths, refineEdges: 8, traceCorner: 0.3 }[pass.entry] ?? 1;
        device.queued += WORKGROUP_SIDE ** 2 * paths * (isOnModel ? 1 : 0.002) / pathsPerMs;
      }
      if (first + count === across * down) assert.equal(device.covered.size, across * down), device.covered.clear();
    },
    idle() {
      device.longest = Math.max(device.longest, device.queued);
      device.busy += device.queued;
      device.clock += device.queued + tickMs;
      device.waits++;
      device.queued = 0;
      return Promise.resolve();
    },
  };
  return { device, pacer: new Pacer(queue, () => device.clock, tickMs) };
}

async function trace({ device, pacer }, modelShare, shot) {
  const job = jobOf([box([0, 0, 0], [1, 1, 1])], { size: [1024, 1024], samples: undefined, denoise: true, ...shot });
  Object.assign(device, { job, modelShare });
  pacer.startPicture();
  let done = 0;
  for (const { passes, paths } of traceRounds(job)) {
    device.paths = paths - done;
    for (const pass of passes) await pacer.run(pass, job, passCost(pass, paths - done, samplingSettings(job).maxRays));
    done = paths;
  }
}

Deno.test("Pacer keeps every batch short, also after a picture that was nearly empty", async () => {
  for (const pathsPerMs of [500, 20_000, 500_000]) {
    for (const tickMs of [0.5, 10]) {
      const gpu = modelledDevice(pathsPerMs, tickMs);
      for (const modelShare of [0, 0.3, 0.05, 1]) await trace(gpu, modelShare, { quality: "final", size: [512, 512] });
      assert.ok(gpu.device.longest < 250, `a batch took ${gpu.device.longest} ms at ${pathsPerMs} paths a ms`);
    }
  }
});

Deno.test("Pacer keeps the GPU busy where every wait takes 10 ms", async () => {
  const gpu = modelledDevice(20_000, 10);
  await trace(gpu, 0.3, { samples: 256 });
  assert.ok(gpu.device.busy > 0.85 * gpu.device.clock, `it worked ${gpu.device.busy} of ${gpu.device.clock} ms`);
});

Deno.test("Pacer waits only a few times for a picture that a large card makes in a moment", async () => {
  const gpu = modelledDevice(150_000, 10);
  await trace(gpu, 0.3, {});
  assert.ok(gpu.device.waits <= 4, `it waited ${gpu.device.waits} times`);
});
