import assert from "node:assert/strict";
import { box, fromAbove, paint, pixelAt, RED, sheet, shoot, WHITE } from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";

/** A square over pixels 24 to 39 of 64. */
const square = (material, look) =>
  shoot([sheet(0, 1, material)], { camera: fromAbove(8), size: [64, 64], samples: 4, look });
const unlit = (look) => ({ faceShading: {}, ...look });

Deno.test("a background has exactly its colours, whatever the tone map", async () => {
  const finish = { toneMap: "filmic", exposure: 2 };
  const plain = await square(paint(RED), unlit({ finish, background: { type: "color", color: "#123456" } }));
  assert.deepEqual(pixelAt(plain, 0, 0), [0x12, 0x34, 0x56, 255]);
  const ramp = await square(
    paint(RED),
    unlit({ background: { type: "gradient", color: "#ff0000", bottom: "#0000ff" } }),
  );
  assertNear(pixelAt(ramp, 0, 0), [253, 0, 2, 255], 1);
  assertNear(pixelAt(ramp, 0, 63), [2, 0, 253, 255], 1);
});

Deno.test("an outline is as wide as asked, and covers none of the model", async () => {
  const picture = await square(paint(RED), unlit({ finish: { outlineWidth: 3, outlineColor: "#00ff00" } }));
  const row = [20, 21, 23, 24].map((x) => pixelAt(picture, x, 32));
  assert.deepEqual(row, [[0, 0, 0, 0], [0, 255, 0, 255], [0, 255, 0, 255], RED]);
});

Deno.test("bloom spreads glow in its colour, evenly, and leaves what does not glow", async () => {
  const look = unlit({ finish: { bloom: 1 } });
  const picture = await square(paint(RED, { glow: 1 }), look);
  const [near, far, opposite] = [23, 21, 40].map((x) => pixelAt(picture, x, 32));
  assert.deepEqual(near.slice(0, 3), [255, 0, 0]);
  assert.ok(near[3] > far[3] && far[3] > 0);
  assert.deepEqual(near, opposite);
  assert.deepEqual(await square(paint(RED), look), await square(paint(RED), unlit({})));
});

Deno.test("exposure counts in stops, and the tone maps keep order and never clip early", async () => {
  const shown = async (finish) => pixelAt(await square(paint([137, 137, 137, 255]), unlit({ finish })), 32, 32)[0];
  // 137 is a quarter of white's light, and 188 half.
  assert.equal(await shown({ exposure: 1 }), 188);
  assert.equal(await shown({ toneMap: "neutral" }), 137);
  for (const toneMap of ["neutral", "soft", "filmic"]) {
    const [dim, bright, brighter] = await Promise.all([0, 2, 3].map((exposure) => shown({ toneMap, exposure })));
    assert.ok(dim < bright && bright < brighter && brighter < 255, `${toneMap} gave ${[dim, bright, brighter]}`);
  }
});

Deno.test("ambient occlusion darkens a corner and not the open", async () => {
  const nodes = [sheet(0, 4, paint(WHITE)), box([3, 0, -4], [4, 4, 4])];
  const picture = await shoot(nodes, {
    camera: fromAbove(8),
    size: [32, 32],
    look: unlit({ finish: { ambientOcclusion: 1 } }),
  });
  assert.deepEqual(pixelAt(picture, 4, 16), WHITE);
  assert.ok(pixelAt(picture, 27, 16)[0] < 220);
});
