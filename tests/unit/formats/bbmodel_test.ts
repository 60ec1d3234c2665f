import assert from "node:assert/strict";
import LZUTF8 from "lzutf8";
import { LIMITS } from "../../../core/input/limits.ts";
import { transformPoint } from "../../../core/math/matrix.ts";
import type { BoxShape, MeshShape } from "../../../core/scene/document.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { cube, project, read } from "../../support/bbmodel.ts";

const drawn = async (saved: Parameters<typeof read>[0]) => placedShapes((await read(saved)).scene());
const drawnNames = async (saved: Parameters<typeof read>[0]) => (await drawn(saved)).map(({ node }) => node.name);

Deno.test("readBbmodel reads a compressed file like a plain one", async () => {
  const saved = project({ elements: [cube("żółw 亀 🐢"), cube("other")] });
  const packed = `<lz>${LZUTF8.compress(JSON.stringify(saved), { outputEncoding: "StorageBinaryString" })}`;
  assert.deepEqual((await read(packed)).scene(), (await read(saved)).scene());
  await assert.rejects(read(packed.slice(0, 60)), { name: "InputError" });
});

Deno.test("readBbmodel says when a file is not a model", async () => {
  for (const text of ["[]", "null", '{"elements": []}']) await assert.rejects(read(text), /not a Blockbench model/);
  await assert.rejects(read(project({ skin_model: "pig" }, "skin")), /"pig" is part of Blockbench/);
});

Deno.test("readBbmodel keeps flat cubes flat and inverted cubes inverted", async () => {
  const elements = [cube("flat", { from: [0, 0.1, 0], to: [4, 0.1, 4] }), cube("inverted", { from: [5, 5, 5] })];
  const [flat, inverted] = (await drawn(project({ elements }))).map(({ shape }) => shape as BoxShape);
  assert.equal(flat.from[1], flat.to[1]);
  assert.deepEqual([inverted.from, inverted.to], [[5, 5, 5], [4, 4, 4]]);
});

Deno.test("readBbmodel hides by an element's own flag only", async () => {
  const elements = [cube("shown"), cube("hidden", { visibility: false })];
  const outliner = [{ name: "group", visibility: false, children: ["shown", "hidden"] }];
  assert.deepEqual(await drawnNames(project({ elements, outliner })), ["shown"]);
});

Deno.test("readBbmodel turns groups the other way about z before version 3.2", async () => {
  const saved = { cubes: [cube("box")], outliner: [{ name: "arm", rotation: [0, 0, 90], children: ["box"] }] };
  const [{ matrix }] = await drawn({ meta: { format: "3.0", bone_rig: true }, ...saved });
  assert.deepEqual(transformPoint(matrix, [1, 0, 0]).map(Math.round), [0, -1, 0]);
});

Deno.test("readBbmodel names an unknown element type once, and draws nothing for it", async () => {
  const elements = [cube("box"), cube("a", { type: "lamp" }), cube("b", { type: "lamp" }), { type: "locator" }];
  const model = await read(project({ elements }));
  assert.equal(placedShapes(model.scene()).length, 1);
  assert.deepEqual(model.warnings, ['elements of the unknown type "lamp" are not drawn']);
});

Deno.test("readBbmodel draws each part of a cyclic outliner once", async () => {
  const groups = [{ uuid: "a", name: "a" }, { uuid: "b", name: "b" }];
  const outliner = [{ uuid: "a", children: [{ uuid: "b", children: [{ uuid: "a", children: ["box", "b", "box"] }] }] }];
  assert.deepEqual(await drawnNames(project({ groups, outliner })), ["box"]);
});

Deno.test("readBbmodel leaves out an element that is not finite, with a warning", async () => {
  const text = JSON.stringify(project({ elements: [cube("box"), cube("endless", { to: [1, 1, "END"] })] }));
  const model = await read(text.replace('"END"', "1e999"));
  assert.equal(placedShapes(model.scene()).length, 1);
  assert.match(model.warnings[0], /"endless" is not drawn/);
});

Deno.test("readBbmodel ranks coplanar faces by render order, texture, pivot and list order", async () => {
  const elements = [
    cube("in front", { render_order: "in_front", origin: [9, 0, 9] }),
    cube("near", { origin: [-1, 0, 0] }),
    cube("first"),
    cube("second"),
    cube("untextured", {}, false),
    cube("behind", { render_order: "behind", origin: [-9, 0, -9] }),
  ];
  const ranked = (await drawn(project({ elements }))).sort((a, b) => b.node.drawOrder! - a.node.drawOrder!);
  assert.deepEqual(ranked.map(({ node }) => node.name), [
    "in front",
    "near",
    "second",
    "first",
    "untextured",
    "behind",
  ]);
});

Deno.test("readBbmodel averages the normals of a smooth mesh only", async () => {
  const vertices = { a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0], d: [0, 0, 1] };
  const faces = { front: { vertices: ["a", "b", "c"] }, top: { vertices: ["a", "d", "b"] } };
  const elements = ["smooth", "flat"].map((shading) => ({ type: "mesh", shading, vertices, faces }));
  const [smooth, flat] = (await drawn(project({ elements }))).map(({ shape }) => shape as MeshShape);
  const rounded = Array.from(smooth.normals!, (value) => Number(value.toFixed(3)));
  assert.deepEqual(rounded.slice(0, 9), [0, 0.707, 0.707, 0, 0.707, 0.707, 0, 0, 1]);
  assert.equal(flat.normals, undefined);
});

Deno.test("readBbmodel gives the inventory transform about the block's centre", async () => {
  const gui = { rotation: [0, 90, 0], translation: [1, 2, 3], scale: [0.5, 0.5, 0.5] };
  const { display } = await read(project({ display: { gui } }, "java_block"));
  assert.deepEqual(transformPoint(display.slots.gui, [16, 8, 8]).map(Math.round), [1, 2, -1]);
  assert.equal((await read(project())).display, undefined);
});

Deno.test("readBbmodel refuses too many triangles before making them", async () => {
  const spline = { type: "spline", radial_resolution: LIMITS.triangles, tubular_resolution: 1e9, curves: { a: {} } };
  await assert.rejects(read(project({ elements: [spline] })), /too large: .* triangles/);
});

Deno.test("readBbmodel reads groups nested as deep as the limit allows", async () => {
  let outliner: unknown[] = ["box"];
  for (let depth = 2; depth < LIMITS.nesting; depth += 2) outliner = [{ name: "group", children: outliner }];
  assert.deepEqual(await drawnNames(project({ outliner })), ["box"]);
});
