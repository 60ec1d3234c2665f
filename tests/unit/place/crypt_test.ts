import assert from "node:assert/strict";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { hasAmberLight } from "../../../core/place/crypt.ts";
import { setNode, setPieces } from "../../../core/place/set.ts";
import { boundsOf } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { withSet } from "../../../core/shot/mod.ts";
import { box, paint } from "../../support/studio.ts";
import { assertNear, modelOf } from "../../support/views.ts";

const figure = (color = [120, 120, 120]) => [box([-4, 0, -4], [4, 32, 4], paint([...color, 255]))];
const staged = (shot, nodes = figure()) =>
  stageShot(modelOf(nodes), parseShot({ look: "dungeon", size: [160, 90], ...shot }));

Deno.test("the crypt's light is amber behind a blue model, and blue behind any other", () => {
  const colors = [[30, 60, 160], [25, 25, 25], [250, 150, 50]];
  assert.deepEqual(colors.map((color) => hasAmberLight(staged({}, figure(color)).set)), [true, false, false]);
});

Deno.test("the crypt brings the dungeon's look, and no torches or camp fire", () => {
  const { set, look } = staged(withSet({ look: "night" }, "crypt"));
  assert.deepEqual([set.type, look.sky.time], ["crypt", undefined]);
  const lit = staged({ look: { base: "night", set: { type: "crypt" } } }).set;
  assert.deepEqual([lit.hasTorches, lit.fire], [false, undefined]);
});

Deno.test("the crypt's ring lies round the feet of a model that leans", () => {
  const { set } = staged({}, [box([10, 0, 6], [14, 20, 10]), box([-14, 20, -8], [14, 28, 10])]);
  const ring = placedShapes({ nodes: [setNode(set, setPieces(set))] })
    .find(({ shape }) => shape.faces[2]?.material.wrap === "clamp" && shape.faces[2].material.glow === 1);
  const [x, y, z] = boundsOf([ring]).center;
  assertNear([x, z], [12, 8], 1e-3);
  assert.ok(y < 0 && y > -0.05);
});
