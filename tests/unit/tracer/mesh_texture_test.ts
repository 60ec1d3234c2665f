/** What glTF asks of textures: filtering, mirrored wrapping and vertex colours. */
import assert from "node:assert/strict";
import { BLUE, fromAbove, paint, pixelAt, RED, shoot, WHITE } from "../../support/studio.ts";
import { assertNear, groupNode } from "../../support/views.ts";

/** The red channel, or another, across a square whose u runs from `left` to `right`. */
async function rowOf(material, [left, right], fields = {}, channel = 0) {
  const positions = [-4, 0, -4, -4, 0, 4, 4, 0, 4, -4, 0, -4, 4, 0, 4, 4, 0, -4];
  const uvs = [left, 0, left, 1, right, 1, left, 0, right, 1, right, 0];
  const shape = { kind: "mesh", positions, uvs, materials: [material, material], ...fields };
  const shot = { look: "flat", camera: fromAbove(8), size: [8, 8], samples: 1, antialias: false };
  const picture = await shoot([groupNode("square", [], { shape })], shot);
  return Array.from({ length: 8 }, (_, x) => pixelAt(picture, x, 3)[channel]);
}

Deno.test("a texture clamps, repeats or mirrors", async () => {
  const row = (wrap) => rowOf(paint([RED, BLUE], { wrap }), [-2, 2]);
  assert.deepEqual(await row("clamp"), [255, 255, 255, 255, 255, 0, 0, 0]);
  assert.deepEqual(await row("repeat"), [255, 0, 255, 0, 255, 0, 255, 0]);
  assert.deepEqual(await row("mirror"), [255, 0, 0, 255, 255, 0, 0, 255]);
});

Deno.test("a linear filter blends texels, also across a repeat, and takes no colour from a hole", async () => {
  const row = (texels, wrap, channel) => rowOf(paint(texels, { filter: "linear", wrap }), [0, 1], {}, channel);
  const levels = (eighths) => eighths.map((share) => 255 * share / 8);
  assertNear(await row([RED, BLUE], "clamp"), levels([8, 8, 7, 5, 3, 1, 0, 0]), 1);
  assertNear(await row([RED, BLUE], "repeat"), levels([5, 7, 7, 5, 3, 1, 1, 3]), 1);
  assertNear(await row([RED, [0, 0, 0, 0]], "clamp", 3), levels([8, 8, 7, 5, 3, 1, 0, 0]), 1);
  assert.deepEqual(await row([RED, [0, 0, 0, 0]], "clamp"), levels([8, 8, 8, 8, 8, 8, 0, 0]));
});

Deno.test("vertex colours multiply the texel", async () => {
  const colors = [0, 0, 1, 0, 1, 1].flatMap((red) => [red, 0.5, 1]);
  assertNear(
    await rowOf(paint(WHITE), [0, 1], { colors }),
    [1, 3, 5, 7, 9, 11, 13, 15].map((share) => 255 * share / 16),
    1,
  );
  assertNear(await rowOf(paint([0, 200, 0, 255]), [0, 1], { colors }, 1), Array(8).fill(100), 0.5);
});
