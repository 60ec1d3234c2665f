import assert from "node:assert/strict";
import { BINDINGS } from "../../../core/tracer/gpu/kernel.generated.ts";
import { generatedFiles } from "../../../tools/kernel/generated_files.ts";
import { parseShot, readBbmodel, stageShot } from "../../../core/mod.ts";
import { bindInputs, traceTile } from "../../../core/tracer/cpu/run_kernel.ts";
import { kernel } from "../../../core/tracer/kernel/mod.ts";
import { bindJob } from "../../support/studio.ts";

Deno.test("the kernel turns into WGSL, and its generated forms are fresh", async () => {
  for (const [path, text] of await generatedFiles()) {
    assert.ok(await Deno.readTextFile(path) === text, `${path} is stale: run \`deno task kernel\``);
  }
});

Deno.test("the WGSL's bindings fit WebGPU's default limits", () => {
  const uniforms = Object.values(BINDINGS).filter((type) => type === "uniform").length;
  assert.ok(uniforms <= 12 && Object.keys(BINDINGS).length - uniforms <= 8);
});

Deno.test("the linked kernel gives the very bits that its source gives", async () => {
  const model = await readBbmodel(Deno.readFileSync(new URL("../../../fixtures/showcase.bbmodel", import.meta.url)), {
    name: "",
  });
  bindInputs(bindJob(stageShot(model, parseShot({ size: [24, 24], look: "night" }))));
  const { film } = traceTile({ x: 0, y: 0, width: 24, height: 24 }, [{ entry: "tracePixel", amount: 8 }]);
  kernel.buffers.film = new Float32Array(film.length);
  Object.assign(kernel.pass, { windowX: 0, windowY: 0, windowWidth: 24, windowHeight: 24, amount: 8 });
  for (let pixel = 0; pixel < 24 * 24; pixel++) kernel.entryPoints.tracePixel(pixel % 24, Math.floor(pixel / 24));
  assert.deepEqual(film, kernel.buffers.film);
});
