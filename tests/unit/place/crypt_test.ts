import assert from "node:assert/strict";
import { invert, transformPoint } from "../../../core/math/matrix.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { hasAmberLight } from "../../../core/place/crypt.ts";
import { setNode, setPieces } from "../../../core/place/set.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { withSet } from "../../../core/shot/mod.ts";
import { box, paint } from "../../support/studio.ts";
import { modelOf } from "../../support/views.ts";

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

Deno.test("the crypt has floor under the feet of a model that leans, from any side", () => {
  for (const [x, z] of [[12, 12], [-12, 12], [12, -12], [-12, -12]]) {
    const look = { base: "dungeon", set: { stance: "auto" } };
    const { set } = staged({ look }, [box([x - 2, 0, z - 2], [x + 2, 20, z + 2]), box([-14, 20, -14], [14, 28, 14])]);
    const floors = placedShapes({ nodes: [setNode(set, setPieces(set))] }).filter(({ shape }) => shape.to[1] === 0);
    const holds = ({ shape: { from, to }, matrix }, foot) =>
      transformPoint(invert(matrix), foot).every((place, axis) => place >= from[axis] && place <= to[axis]);
    for (const foot of [-2, 2].flatMap((byX) => [-2, 2].map((byZ) => [x + byX, -0.1, z + byZ]))) {
      assert.ok(floors.some((floor) => holds(floor, foot)), `nothing is under ${foot}`);
    }
  }
});

Deno.test("the ruins' braziers stay lit beside a camp fire", () => {
  const lampsWith = (torches) => staged({ look: { base: "desert", set: { torches } } }).look.lights.length;
  assert.equal(lampsWith(true), lampsWith(false) + 2);
});
