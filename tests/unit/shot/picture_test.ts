/** The view's fields, as they show in traced pictures. */
import assert from "node:assert/strict";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { drawViewport } from "../../../core/scene/picture.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { testRenderer } from "../../support/renderer.ts";
import { assertNear, cubeNode, modelOf } from "../../support/views.ts";

const NEAR_CUBE = cubeNode("near", [-5, 0, 7], [-3, 2, 9]);
const FAR_CUBE = cubeNode("far", [3, 0, -9], [5, 2, -7]);
const MODEL = modelOf([NEAR_CUBE, FAR_CUBE]);
const FACING = { size: [96, 48], look: "flat", samples: 32, camera: { position: [0, 1, 24], target: [0, 1, 0] } };

const alphasOf = ({ pixels }) => [...pixels].filter((_, at) => at % 4 === 3);

Deno.test("Renderer shows what a shot's view fields say", async (t) => {
  using renderer = testRenderer();
  const render = async (job) => (await renderer.render(job, { device: "cpu" })).picture;
  /** How many pixels of the picture's left and right halves have such an alpha. */
  async function countByHalf(shot, isCounted) {
    const alphas = alphasOf(await render(stageShot(MODEL, { ...FACING, ...shot })));
    return [0, 1].map((half) =>
      alphas.filter((alpha, at) => Math.floor(at % 96 / 48) === half && isCounted(alpha)).length
    );
  }

  await t.step("a rolled and shifted camera draws a cube where projectToPixel puts it", async () => {
    const model = modelOf([cubeNode("speck", [2.8, 1.8, 0.8], [3.2, 2.2, 1.2])]);
    for (const projection of [{ kind: "perspective", fovYDeg: 50 }, { kind: "orthographic", height: 10 }]) {
      const camera = { position: [7, 6, 9], target: [1, 1, 0], projection };
      const job = stageShot(model, { ...FACING, camera, rollDeg: 33, shift: [-0.3, 0.2] });
      const alphas = alphasOf(await render(job));
      const mean = (of) => alphas.reduce((sum, alpha, at) => sum + alpha * of(at), 0) / alphas.reduce((a, b) => a + b);
      const { x, y } = projectToPixel(job.camera, job, [3, 2, 1]);
      assertNear([mean((at) => at % 96 + 0.5), mean((at) => Math.floor(at / 96) + 0.5)], [x, y], 0.1);
    }
  });

  await t.step("near cuts away what is closer", async () => {
    const [whole, cut] = [await countByHalf({}, Boolean), await countByHalf({ near: 20 }, Boolean)];
    assert.ok(whole[0] > 0 && whole[1] > 0);
    assert.deepEqual(cut, [0, whole[1]]);
  });

  await t.step("depth of field is sharp at the focus point, and soft elsewhere", async () => {
    const soft = (focusPoint) => countByHalf({ depthOfField: { focusPoint } }, (alpha) => alpha > 0 && alpha < 255);
    const [onNear, onFar] = [await soft([-4, 1, 9]), await soft([4, 1, -7])];
    assert.ok(onFar[0] > 2 * onNear[0] && onNear[1] > 2 * onFar[1], `${onNear} and ${onFar}`);
  });

  await t.step("a region is that crop of the whole, denoiser and bloom included", async () => {
    const look = { base: "studio", finish: { bloom: 1 } };
    const shot = { size: [96, 96], look, samples: 4, materials: { skin: { glow: 2 } } };
    const region = { x: 13, y: 21, width: 50, height: 41 };
    const part = await render(stageShot(MODEL, { ...shot, region }));
    const crop = { width: 50, height: 41, pixels: new Uint8Array(50 * 41 * 4) };
    drawViewport(crop, await render(stageShot(MODEL, shot)), -region.x, -region.y);
    assert.ok(alphasOf(crop).some(Boolean));
    assert.equal(part.pixels.filter((byte, at) => byte !== crop.pixels[at]).length, 0);
  });
});
