import assert from "node:assert/strict";
import { ROOT, Sandbox, succeeded } from "../cli/sandbox.ts";

Deno.test("doctor times both devices, finds that they agree, and names no folder", async () => {
  using box = new Sandbox();
  const { stdout } = await succeeded(box.start("doctor"));
  assert.match(stdout, /^Blockshot: [\d.]+\nDeno: .+\nSystem: .+\nCores: \d+\nffmpeg: .+\nCPU: /);
  assert.match(stdout, /\nGPU: .+\n.+\n {2}agrees with the CPU's picture .+\n {2}[\d.]+ million samples a second/);
  for (const path of [ROOT, box.folder, Deno.env.get("HOME") ?? ROOT]) assert.ok(!stdout.includes(path), path);
});

Deno.test("doctor says what is missing", { ignore: Deno.build.os !== "linux" }, async () => {
  using box = new Sandbox();
  const bare = { PATH: box.folder, VK_DRIVER_FILES: box.path("none.json"), DENO_WEBGPU_BACKEND: "vulkan" };
  assert.match((await succeeded(box.start("doctor", bare))).stdout, /ffmpeg: not found\n[^]*\nGPU: none /);
});
