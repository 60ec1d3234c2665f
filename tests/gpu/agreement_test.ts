/** The GPU runs the CPU's kernel, so it must make the CPU's pictures. Any adapter will do, a software one too. */
import assert from "node:assert/strict";
import { LOOK_NAMES, parseShot, readBbmodel, stageShot } from "../../core/mod.ts";
import { blockRmse } from "../support/pictures.ts";
import { testRenderer } from "../support/renderer.ts";
import { BLUE, box, colorsIn, hdrUrl, jobOf, paint, RED, sheet, WHITE } from "../support/studio.ts";

const SMALL = { size: [48, 48], samples: 16, denoise: false };

const fixture = (path) =>
  readBbmodel(Deno.readFileSync(new URL(`../../fixtures/${path}.bbmodel`, import.meta.url)), { name: path });
const [showcase, meshes] = await Promise.all(["showcase", "editor/meshes"].map(fixture));
const shotOf = (model, shot) => stageShot(model, parseShot({ ...SMALL, ...shot }));
const under = (material) =>
  jobOf([box([-2, 0, -2], [2, 4, 2], paint([RED, WHITE])), sheet(6, 4, material)], { ...SMALL, look: "plain" });
const sky = { image: hdrUrl(16, 8, (x, y) => x === 3 && y === 2 ? [40, 30, 20] : [0.2, 0.3, 0.5]), rotationDeg: 40 };
const lamps = [{ type: "point", position: [1, 1, -1], strength: 4 }, { type: "sphere", position: [-1, 1, -1] }];

const JOBS = {
  "opaque cubes": under(paint(BLUE)),
  "cut-out texels": under(paint([BLUE, [0, 0, 0, 0], WHITE, [0, 0, 0, 0]])),
  "translucent texels": under(paint([[0, 0, 255, 100], [0, 255, 0, 180]])),
  "meshes": shotOf(meshes, { look: "plain" }),
  ...Object.fromEntries(LOOK_NAMES.map((look) => [`the ${look} look`, shotOf(showcase, { look })])),
  "edges that take many rays": shotOf(showcase, { look: "marketplace", samples: 32 }),
  "the denoiser": shotOf(showcase, { denoise: true }),
  "adaptive sampling": shotOf(showcase, { denoise: true, samples: undefined, quality: "draft" }),
  "a sky image": shotOf(showcase, { look: { sky, background: { type: "sky" } } }),
  "lamps": shotOf(showcase, { look: { lights: lamps, ground: { type: "glossy" } } }),
  "a spot in fog": shotOf(showcase, {
    look: {
      lights: [{ type: "spot", strength: 20 }],
      air: { fog: 0.5 },
      ground: { type: "solid" },
      background: { type: "sky" },
    },
  }),
  "refraction": jobOf([
    box([-2, 0, -2], [2, 4, 2], paint([RED, WHITE])),
    box([-4, 0, -4], [4, 6, 4], paint([0, 200, 255, 60])),
  ], {
    ...SMALL,
    look: { base: "plain", surfaces: { glass: true, refraction: 1.5 } },
  }),
  "clear glass in a set": jobOf([
    box([-2, 0, -2], [2, 4, 2], paint([RED, WHITE])),
    box([-4, 0, -4], [4, 6, 4], paint([255, 255, 255, 128])),
  ], { ...SMALL, look: "night" }),
  "few rays under a blur": shotOf(showcase, {
    look: { base: "marketplace", set: { blur: 1 } },
    size: [320, 320],
    region: { x: 0, y: 120, width: 96, height: 64 },
    denoise: true,
    samples: undefined,
  }),
  "roll, shift and depth of field": shotOf(showcase, { rollDeg: 20, shift: [0.2, -0.1], depthOfField: {} }),
  "an orthographic cutaway": shotOf(showcase, { view: "top", near: 20, antialias: false }),
  "a region": shotOf(showcase, { size: [96, 96], region: { x: 21, y: 30, width: 44, height: 36 }, denoise: true }),
};

Deno.test("the GPU's picture is the CPU's", async (test) => {
  using renderer = testRenderer({ gpu: () => navigator.gpu });
  for (const [name, job] of Object.entries(JOBS)) {
    await test.step(name, async () => {
      const gpu = await renderer.render(job, { device: "gpu" });
      const cpu = await renderer.render(job, { device: "cpu" });
      assert.deepEqual(gpu.warnings, []);
      assert.match(gpu.device, /^GPU, /);
      assert.ok(colorsIn(cpu.picture).length > 10, "the picture shows something");
      const rmse = blockRmse(gpu.picture, cpu.picture, 4);
      assert.ok(rmse <= 1, `the RMSE is ${rmse}`);
    });
  }
});
