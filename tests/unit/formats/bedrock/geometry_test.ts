import assert from "node:assert/strict";
import {
  boxOf,
  CUBE,
  entriesOf,
  geometry,
  GREEN,
  materialsOf,
  mobPack,
  png,
  readFile,
  RED,
  shapesOf,
  texelsOf,
  under,
} from "../../../support/bedrock.ts";
import { BLUE } from "../../../support/studio.ts";

const lone = (json, files = {}) => readFile({ "mob.geo.json": json, "mob.png": png(RED), ...files }, "mob.geo.json");

Deno.test("geometry has x the other way, and turns bones and cubes about their pivots", async () => {
  assert.deepEqual(boxOf(await lone(geometry([{ name: "a", cubes: [{ ...CUBE, inflate: 1 }] }]))), [[-3, -1, -1], [
    1,
    3,
    3,
  ]]);
  const tall = { origin: [0, 0, 0], size: [2, 8, 2] };
  // A turn about x tips the top forwards, to the north.
  const bone = await lone(geometry([{ name: "a", rotation: [90, 0, 0], cubes: [tall] }]));
  assert.deepEqual(boxOf(bone), [[-2, 0, -8], [0, 2, 0]]);
  const aboutCentre = await lone(geometry([{ name: "a", cubes: [{ ...tall, rotation: [90, 0, 0] }] }]));
  assert.deepEqual(boxOf(aboutCentre), [[-2, 3, -3], [0, 5, 5]]);
});

Deno.test("a face without UVs is left out, and a bone's mirror is its cubes' default", async () => {
  const uv = { north: { uv: [4, 8], uv_size: [4, -4] }, up: { uv: [0, 0] } };
  const cubes = [{ ...CUBE, uv }, CUBE, { ...CUBE, mirror: false }];
  const [perFace, mirrored, plain] = shapesOf(await lone(geometry([{ name: "a", mirror: true, cubes }])))
    .map(({ shape }) => shape.faces.map((face) => face?.uvs.map((value) => Math.round(16 * value))));
  assert.deepEqual(perFace, [undefined, undefined, [2, 2, 0, 2, 2, 0], undefined, undefined, [4, 8, 8, 8, 4, 4]]);
  assert.deepEqual([plain[5], mirrored[5]], [[2, 2, 4, 2, 2, 4], [4, 2, 2, 2, 4, 4]]);
});

Deno.test("old geometry inherits cubes, which reset drops and inflate grows", async () => {
  const high = { ...CUBE, origin: [0, 10, 0] };
  const base = { bones: [{ name: "Leg", cubes: [CUBE] }, { name: "head", cubes: [high] }] };
  const child = (bones) => lone({ "geometry.base": base, "geometry.mob:geometry.base": { bones } });
  assert.equal(shapesOf(await child([{ name: "leg", cubes: [high] }])).length, 3);
  assert.deepEqual(boxOf(await child([{ name: "head", reset: true }, { name: "leg", inflate: 1 }])), [[-3, -1, -1], [
    1,
    3,
    3,
  ]]);
  assert.equal(shapesOf(await child([{ name: "head", neverRender: true }])).length, 1);
  await assert.rejects(lone({ "geometry.a:geometry.b": base, "geometry.b:geometry.a": base }), /inherits from itself/);
});

Deno.test("a bind pose turns a bone's cubes, and not its children", async () => {
  const tall = { origin: [0, 0, 0], size: [2, 8, 2] };
  const bones = [{ name: "leg", parent: "body", cubes: [tall] }, {
    name: "body",
    bind_pose_rotation: [90, 0, 0],
    cubes: [tall],
  }];
  assert.deepEqual(boxOf(await lone({ "geometry.mob": { bones } })), [[-2, 0, -8], [0, 8, 2]]);
});

Deno.test("bones whose parents are missing or go round are drawn with a warning, and a long chain is refused", async () => {
  const bones = [["a", "b"], ["b", "a"], ["c", "gone"], ["d", "d"]].map(([name, parent]) => ({
    name,
    parent,
    cubes: [CUBE],
  }));
  const model = await lone(geometry([...bones, { name: "top", parent: "" }]));
  assert.equal(shapesOf(model).length, 4);
  assert.deepEqual(model.warnings, [
    'a bone whose parent is missing stands alone: "c" (in "gone")',
    'a bone that is inside itself stands alone: "b", "d"',
  ]);
  const chain = Array.from({ length: 20_000 }, (_, index) => ({ name: `b${index}`, parent: `b${index + 1}` }));
  await assert.rejects(lone(geometry(chain)), /too large: 513 bones inside each other/);
});

Deno.test("a poly mesh faces along its normals, with v from the bottom, and locators are parts", async () => {
  const positions = [[0, 0, 0], [4, 0, 0], [4, 4, 0]], uvs = [[0, 0], [1, 0], [1, 1]];
  for (const order of [[0, 1, 2, 2], [2, 1, 0]]) {
    const poly_mesh = {
      normalized_uvs: true,
      positions,
      uvs,
      normals: [[0, 0, -1]],
      polys: [order.map((at) => [at, 0, at])],
    };
    const model = await lone(geometry([{ name: "a", poly_mesh, locators: { lead: [1, 2, 3] } }]));
    const [{ shape }] = shapesOf(model);
    assert.deepEqual([shape.positions, shape.uvs], [[0, 0, 0, -4, 0, 0, -4, 4, 0], [0, 1, 1, 1, 1, 0]]);
    assert.equal(model.parts.find(({ name }) => name === "lead").kind, "locator");
  }
});

Deno.test("a GeckoLib model finds the texture of its own kind, its glow, variants and eased animations", async () => {
  const position = { "0.0": { vector: [0, 0, 0] }, "1.0": { vector: [0, 8, 0], easing: "easeInQuad" } };
  const files = under("assets/mod", {
    "geo/entity/mob.geo.json": geometry([{ name: "body", cubes: [CUBE] }], "geometry.unknown"),
    "textures/item/mob.png": png(BLUE),
    "textures/entity/mob.png": png(RED),
    "textures/entity/mob_glowmask.png": png(BLUE),
    "textures/entity/mob_angry.png": png(GREEN),
    "animations/entity/mob.animation.json": { animations: { "animation.mob.rise": { bones: { Body: { position } } } } },
  });
  const model = await readFile(files, "assets/mod/geo/entity/mob.geo.json");
  assert.deepEqual([texelsOf(model), texelsOf(model, { texture: "mob_angry" })], [[RED], [GREEN]]);
  assert.deepEqual([...materialsOf(model)[0].glowMap.pixels], BLUE);
  assert.equal(boxOf(model, { pose: { animations: ["rise"], time: 0.5 } })[0][1], 2);
  assert.deepEqual(model.warnings, []);

  const [entry] = await entriesOf({ ...files, "pack.mcmeta": {} });
  assert.deepEqual([entry.kind, entry.id, texelsOf(await entry.open())], ["entity", "mod:mob", [RED]]);
});

Deno.test("a geometry with no texture says where one was looked for", async () => {
  const { warnings } = await readFile({ "mob.geo.json": geometry([{ name: "a", cubes: [CUBE] }]) }, "mob.geo.json");
  assert.match(warnings.join(), /looked for mob\.png beside the model, and under textures\//);
});

Deno.test("a geometry in a pack is drawn as the entity that has it", async () => {
  const pack = mobPack({ textures: { default: "textures/other" } }, { "textures/other.png": png(GREEN) });
  assert.deepEqual(texelsOf(await readFile(pack, "models/mob.geo.json")), [GREEN]);
});

Deno.test("a geometry's cubes are counted before any is built", async () => {
  await assert.rejects(
    lone(geometry([{ name: "a", cubes: new Array(300_000).fill({}) }])),
    /too large: 300001 elements/,
  );
});
