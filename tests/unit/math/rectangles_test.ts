import assert from "node:assert/strict";
import { clipRect, NDC_WINDOW, windowToViewport } from "../../../core/math/rectangles.ts";
import { drawViewport } from "../../../core/scene/picture.ts";

const picture = (width, height, value) => ({
  width,
  height,
  pixels: Uint8Array.from({ length: width * height * 4 }, (_, i) => value(i >> 2)),
});
const reds = ({ pixels }) => [...pixels].filter((_, i) => i % 4 === 0);

Deno.test("windowToViewport translates, scales and translates, both ways", () => {
  const viewport = { x: 100, y: 50, width: 40, height: 20 };
  assert.deepEqual(windowToViewport([-1, 1], NDC_WINDOW, viewport), [100, 50]);
  assert.deepEqual(windowToViewport([0.5, -0.5], NDC_WINDOW, viewport), [130, 65]);
  assert.deepEqual(windowToViewport([130, 65], viewport, NDC_WINDOW), [0.5, -0.5]);
});

Deno.test("clipRect keeps the overlap, if there is one", () => {
  const clip = { x: 0, y: 0, width: 10, height: 10 };
  assert.deepEqual(clipRect({ x: -2, y: 7, width: 5, height: 9 }, clip), { x: 0, y: 7, width: 3, height: 3 });
  assert.equal(clipRect({ x: 10, y: 0, width: 5, height: 5 }, clip), undefined);
});

Deno.test("drawViewport lets viewports share a picture, clipped to it", () => {
  const target = picture(3, 3, () => 0);
  const source = picture(2, 2, (pixel) => pixel + 1);
  for (const [x, y] of [[-1, -1], [2, 1], [7, 0]]) drawViewport(target, source, x, y);
  assert.deepEqual(reds(target), [4, 0, 0, 0, 0, 1, 0, 0, 3]);
});
