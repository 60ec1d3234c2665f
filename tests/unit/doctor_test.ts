import assert from "node:assert/strict";
import { agreement, doctorReport } from "../../core/doctor/report.ts";

const flat = (level) => ({ width: 8, height: 8, pixels: new Uint8Array(256).fill(level) });

Deno.test("agreement passes over noise, and not over a shift or a wrong patch", () => {
  const noisy = flat(100), patched = flat(100);
  noisy.pixels.fill(120, 0, 4).fill(80, 4, 8);
  patched.pixels.fill(0, 0, 16);
  assert.equal(agreement(noisy, flat(100)), "agrees with the CPU's picture (0.00 of 255 levels apart)");
  assert.equal(agreement(flat(102), flat(100)), "DIFFERS from the CPU's picture (2.00 of 255 levels apart)");
  assert.match(agreement(patched, flat(100)), /^DIFFERS.*\(12\.50 /);
});

Deno.test("doctorReport names each adapter once, and a failed one does not pass on the CPU's picture", async () => {
  let clock = 0;
  const requestAdapter = ({ powerPreference }) =>
    Promise.resolve({
      info: { description: powerPreference === "high-performance" ? "Card" : "llvmpipe" },
      limits: {},
      requestDevice: () => Promise.reject(new Error("no driver")),
    });
  const lines = await Array.fromAsync(doctorReport({
    facts: { System: "test" },
    spawnWorker: () => new Worker(import.meta.resolve("../../core/tracer/worker.ts"), { type: "module" }),
    threads: 1,
    now: () => clock += 500,
    gpu: () => ({ requestAdapter }),
  }));
  const failure = "  FAILED: the GPU failed, so the CPU made the picture: no driver";
  assert.deepEqual(lines.map((line) => line.replace(/[\d.]+ (s$|million)/, "N $1")), [
    "System: test",
    "CPU: 1 thread",
    "  first picture after N s",
    "  N million samples a second, at 64x64",
    "GPU: Card",
    failure,
    "GPU: llvmpipe (software, which auto passes over)",
    failure,
  ]);
});
