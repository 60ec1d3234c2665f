import assert from "node:assert/strict";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { overrideShot, parseShot, readStoredShots, resolveShot, shotWarnings, stageShot } from "../../../core/mod.ts";
import { changeLook, withField } from "../../../core/shot/override.ts";
import { shotField } from "../../../core/shot/shot.ts";
import { shotOrbitState } from "../../../core/shot/shot_camera.ts";
import { withStoredShots } from "../../../core/shot/stored_shots.ts";
import { cube, materialsOf, movingBy, project, read, texture } from "../../support/bbmodel.ts";
import { assertNear, cubeNode, modelOf, stencil } from "../../support/views.ts";

const BODY = cubeNode("body", [0, 0, 0], [4, 8, 4]);
const MODEL = modelOf([BODY]);
const [RED, GREEN] = [[255, 0, 0, 255], [0, 255, 0, 255]];

Deno.test("resolveShot follows an id through a rename, and a name once the id is gone", async () => {
  const saved = movingBy(3, { textures: [texture("old"), texture("new name", GREEN, { uuid: "t" })] });
  saved.animations[0].uuid = "a";
  const model = await read(saved);
  const shot = { pose: { animation: { id: "a", name: "was" } }, texture: { id: "t", name: "old" } };
  assert.partialDeepStrictEqual(resolveShot(model, parseShot(shot)).scene, {
    pose: { animations: [{ id: "a", name: "animation.test.move" }] },
    texture: { id: "t", name: "new name" },
  });
  assert.equal(resolveShot(model, { texture: { id: "gone", name: "new name" } }).scene.texture.id, "t");
  assert.throws(() => resolveShot(model, { texture: { id: "gone", name: "too" } }), /no texture is named "too"/);
});

Deno.test("resolveShot tells apart two textures of one name, and a name alone reaches both", async () => {
  const textures = [texture("skin", RED, { uuid: "a" }), texture("skin", GREEN, { uuid: "b" })];
  const model = await read(project({ elements: [cube("one"), cube("two", {}, 1)], textures }));
  const glows = (materials) => {
    const job = stageShot(model, { materials });
    return materialsOf(job.document).map(({ name }) => job.materials[name]?.glow);
  };
  assert.deepEqual(glows({ renamed: { id: "b", glow: 2 } }), [undefined, 2]);
  assert.deepEqual(glows({ skin: { glow: 1 } }), [1, 1]);
  const worn = stageShot(await read(project({ textures })), { texture: { id: "b", name: "skin" } });
  assert.deepEqual([...materialsOf(worn.document)[0].texture.pixels.subarray(0, 4)], GREEN);
});

Deno.test("resolveShot turns the named views with the shot's front, corners included", () => {
  const yawOf = (front, view) => shotOrbitState(resolveShot(MODEL, { front, view })).yawDeg;
  assert.deepEqual(["north", "east", "south", "west"].map((front) => yawOf(front, "front")), [180, 90, 0, 270]);
  assert.deepEqual(["wiki-front-right", "isometric-back-left-below", "wiki-ne"].map((it) => yawOf("south", it)), [
    315,
    135,
    135,
  ]);
});

Deno.test("resolveShot places a model in any display slot", async () => {
  const display = { thirdperson_righthand: { translation: [1, 0, 0], scale: [0.5, 0.5, 0.5] } };
  const model = await read(project({ display }, "java_block"));
  const centre = (slot) => stageShot(model, { display: slot }).bounds.center;
  assertNear([...centre("hand"), ...centre("thirdperson_lefthand"), ...centre("frame")], [
    -2,
    -3,
    -3,
    -4,
    -3,
    -3,
    -6,
    -6,
    -6,
  ]);
});

Deno.test("stageShot frames and lights a model alike with an unpainted element far outside it", () => {
  const padded = modelOf([BODY, cubeNode("air", [-90, -90, -90], [9, 9, 9], stencil("."))]);
  const { document: _, ...job } = stageShot(padded), { document: __, ...plain } = stageShot(MODEL);
  assert.deepEqual(job, plain);
});

Deno.test("stageShot frames what only a glow texture paints", () => {
  const material = { ...stencil("#.", ".."), glowMap: stencil("....", "....", "....", "...#").texture };
  const job = stageShot(modelOf([cubeNode("sign", [0, 0, 0], [8, 8, 0], material)]), {
    view: "south",
    size: [100, 100],
  });
  const { x, y } = projectToPixel(job.camera, job, [8, 0, 0]);
  assertNear([x, y], [92, 92], 1);
});

Deno.test("stageShot frames a large model alike whatever was staged before", () => {
  const rows = Array.from({ length: 512 }, (_, y) => (y === 256 ? ".".repeat(256) + "#" : "").padEnd(512, "."));
  const material = stencil(...rows);
  const make = () =>
    modelOf(Array.from({ length: 40 }, (_, i) => cubeNode(`${i}`, [0, 0, i], [99 - i, 99, i], material)));
  const used = make(), shot = { hide: ["?"] };
  stageShot(used);
  assert.deepEqual(stageShot(used, shot).camera, stageShot(make(), shot).camera);
  assertNear(stageShot(used).floorY, 49.3, 0.1);
});

Deno.test("stageShot comes as close as it is asked, and shotWarnings says what it cannot follow", () => {
  const distanceAt = (distance) => stageShot(MODEL, { view: { from: "default", distance } }).camera.position[1] - 4;
  assertNear(distanceAt(0.05) / distanceAt(1), 0.05);
  assert.deepEqual(shotWarnings(MODEL, { view: { distance: 0.05 } }), []);
  assert.deepEqual(shotWarnings(MODEL, { view: { distance: 20, fovYDeg: 150 } }), [
    "the view's field of view of 150 is out of range, so it is 100",
    "the view's distance of 20 is out of range, so it is 8",
  ]);
});

Deno.test("shotWarnings names a stray cube that makes the model a speck", () => {
  const [stray, head] = [cubeNode("crumb", [900, 0, 0], [901, 1, 1]), cubeNode("head", [0, 8, 0], [4, 12, 4])];
  for (const nodes of [[stray, BODY], [BODY, head, stray]]) {
    assert.match(shotWarnings(modelOf(nodes), {}).join("\n"), /^"crumb" lies far from the rest.*--hide uuid-crumb.*$/);
    assert.deepEqual(shotWarnings(modelOf(nodes), { hide: ["crumb"] }), []);
  }
  assert.deepEqual(shotWarnings(modelOf([BODY, head, cubeNode("beam", [0, 0, 0], [1, 900, 1])]), {}), []);
});

Deno.test("overrideShot keeps a region the same part of the picture at another size", () => {
  const shot = { size: [400, 200], region: { x: 200, y: 50, width: 200, height: 100 } };
  assert.deepEqual(overrideShot(shot, { size: [100, 100] }).region, { x: 50, y: 25, width: 50, height: 50 });
  assert.deepEqual(overrideShot(shot, { size: [1, 1] }).region, { x: 0, y: 0, width: 1, height: 1 });
  assert.deepEqual(overrideShot(shot, { size: [9, 9], region: shot.region }).region, shot.region);
});

Deno.test("withField and changeLook keep a look as changes to its base, where null takes a field away", () => {
  const shot = withField(changeLook({ look: "clay" }, { surfaces: { paint: null } }), "look.finish.exposure", 1);
  assert.deepEqual(shot, { look: { base: "clay", surfaces: { paint: null }, finish: { exposure: 1 } } });
  const { surfaces, finish } = resolveShot(MODEL, parseShot(shot)).look;
  assert.deepEqual([surfaces.paint, surfaces.bevel, finish.exposure], [undefined, 0.18, 1]);
  assert.deepEqual(withField(shot, "look.finish.exposure", undefined).look.finish, {});
});

Deno.test("shotField gives a field's range, default and choices from the schema", () => {
  assert.partialDeepStrictEqual(shotField("look.finish.exposure"), {
    min: -16,
    max: 16,
    default: 0,
    usual: { max: 4 },
  });
  assert.partialDeepStrictEqual(shotField("output.upscale"), {
    isWhole: true,
    default: 1,
    usual: { min: 1, max: 64, step: 1 },
  });
  assert.partialDeepStrictEqual(shotField("look.lights.0.sizeDeg"), { max: 120, default: 10 });
  assert.deepEqual(shotField("quality").choices, ["draft", "standard", "final"]);
  assert.equal(shotField("look.ground.fadeRadii").usual.max, 20);
});

Deno.test("withStoredShots keeps a sky once, for as long as any shot has it", () => {
  const image = `data:image/vnd.radiance;base64,${"A".repeat(4000)}`;
  const shots = ["a", "b"].map((name) => ({ version: 2, name, look: { sky: { image } } }));
  const store = JSON.parse(JSON.stringify(withStoredShots({ version: 1, shots }, shots)));
  assert.equal(JSON.stringify(store).split(image).length, 2);
  assert.deepEqual(readStoredShots(store).shots, shots);
  assert.equal(withStoredShots(store, [{ name: "plain" }]).assets, undefined);
  store.shots[1].fromTheFuture = true;
  assert.deepEqual(Object.values(withStoredShots(store, []).assets), [image]);
});

Deno.test("a transparent background leaves only the shadow of a place's ground, and is white where it cannot be kept", () => {
  const lookOf = (look, format) => resolveShot(MODEL, { look, background: "transparent" }, format).look;
  const grounds = ["daylight", "night", "plain", { base: "daylight", ground: { type: "solid" } }];
  assert.deepEqual(grounds.map((look) => lookOf(look).ground.type), ["shadow", "shadow", "solid", "solid"]);
  assert.partialDeepStrictEqual(lookOf("marketplace", "jpeg").background, { type: "color", color: "#ffffff" });
});
