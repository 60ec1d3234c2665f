import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boundsOf } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { solidPng } from "../../support/bbmodel.ts";
import { readFirst } from "../../support/files.ts";
import { assertDrawable, resultOrInputError } from "../../support/fuzzing.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { decodeImage } from "../../support/pictures.ts";

const xyz = (x, y, z) => ({ x, y, z });
const QUARTER = { ...xyz(0, Math.SQRT1_2, 0), w: Math.SQRT1_2 };
const PNG = solidPng([9, 9, 9, 255], 64, 32);
const front = (placed = {}) => ({
  front: { offset: { x: 16, y: 16 }, mirror: { x: false, y: false }, angle: 0, ...placed },
});
const box = (more = {}) => ({
  type: "box",
  settings: { size: xyz(2, 4, 6) },
  textureLayout: { ...front(), back: {} },
  ...more,
});

const PIG = {
  nodes: [{
    name: "Body",
    position: xyz(0, 10, 0),
    shape: box({ offset: xyz(0, 2, 0), stretch: xyz(2, 1, 1) }),
    children: [{
      name: "Head",
      position: xyz(5, 0, 0),
      orientation: QUARTER,
      shape: box({ shadingMode: "fullbright" }),
    }],
  }],
};
const keys = (...deltas) => deltas.map((delta, at) => ({ time: 60 * at, delta, interpolationType: "linear" }));
const NOD = {
  duration: 120,
  nodeAnimations: {
    Body: {
      shapeStretch: keys(xyz(1, 1, 1), xyz(3, 1, 1)),
      shapeUvOffset: keys({ x: 8, y: 8 }),
      position: keys(xyz(3e-7, 0, 0)),
    },
    Head: { orientation: keys(QUARTER), shapeVisible: keys(true, false) },
  },
};

const read = (model, files = { "Pig/Models/Pig.png": PNG }) =>
  readFirst({ "Pig/Models/Pig.blockymodel": model, ...files });
const boxes = (model, request) =>
  placedShapes(model.scene(request)).map((placed) => {
    const { min, max } = boundsOf([placed]);
    return [...min, ...max].map((value) => Math.round(value * 100) / 100 + 0);
  });
const texels = ({ uvs }) => uvs.map((value, at) => value * (at % 2 ? 32 : 64));
const faceIn = (model, request) => placedShapes(model.scene(request))[0].shape.faces[4];

Deno.test("a Hytale node stands from the middle of its parent's shape, whose stretch it does not take", async () => {
  const model = await read(PIG);
  assert.deepEqual(boxes(model), [[-2, 10, -3, 2, 14, 3], [2, 10, -1, 8, 14, 1]]);
  assert.deepEqual(placedShapes(model.scene()).map(({ shape }) => shape.faces[4].material.glow), [undefined, 1]);
  assert.deepEqual([model.front, model.warnings], ["south", []]);
});

Deno.test("a Hytale face is mirrored and turned about its offset", async () => {
  const expected = [
    [{}, [16, 16, 18, 16, 16, 20]],
    [{ mirror: { x: true } }, [16, 16, 14, 16, 16, 20]],
    [{ angle: 90 }, [16, 16, 16, 18, 12, 16]],
    [{ angle: 180, mirror: { y: true } }, [16, 16, 14, 16, 16, 20]],
    [{ angle: 270, mirror: { x: true } }, [16, 16, 16, 18, 20, 16]],
  ];
  for (const [placed, uvs] of expected) {
    assert.deepEqual(texels(faceIn(await read({ nodes: [{ shape: box({ textureLayout: front(placed) }) }] }))), uvs);
  }
});

Deno.test("a Hytale quad shows its front on the side of its normal", async () => {
  for (const [normal, side, bounds] of [["-X", 1, [0, -2, -1]], ["+Y", 2, [-1, 0, -2]], [undefined, 4, [-1, -2, 0]]]) {
    const shape = { type: "quad", settings: { size: { x: 2, y: 4 }, normal }, textureLayout: front() };
    const model = await read({ nodes: [{ shape }] }), { faces } = placedShapes(model.scene())[0].shape;
    assert.deepEqual([faces.findIndex(Boolean), boxes(model)[0].slice(0, 3)], [side, bounds]);
    assert.deepEqual(texels(faces[side]), [16, 16, 18, 16, 16, 20]);
  }
});

Deno.test("a .blockyanim is found near its model, and plays at 60 frames a second", async () => {
  const model = await read(PIG, {
    "Pig/Models/Texture.png": PNG,
    "Pig/Animations/Default/Nod.blockyanim": NOD,
    "Pig/Animations/Default/Idle.blockyanim": { ...NOD, holdLastKeyframe: true },
    "Pig/Animations/Swim/Idle.blockyanim": NOD,
    "Pig/Models/Door.blockyanim": { nodeAnimations: { Hinge: {} } },
    "Pig/Models/Broken.blockyanim": "{",
  });
  assert.deepEqual(model.animations.map(({ name, length, loop }) => `${name} ${length} ${loop}`), [
    ...["Default/Idle 2 hold", "Nod 2 loop", "Swim/Idle 2 loop"],
  ]);
  assert.match(model.warnings.join(), /^the animation Broken.blockyanim is left out: not valid JSON/);
  const at = (time) => ({ pose: { animations: ["nod"], time } });
  assert.deepEqual(boxes(model, at(0.5)), [[-4, 10, -3, 4, 14, 3], [4, 10, -3, 6, 14, 3]]);
  assert.deepEqual(boxes(model, at(1.5)), [[-4, 10, -3, 4, 14, 3]]);
  assert.deepEqual(texels(faceIn(model, at(0.5))).slice(0, 2), [24, 8]);
});

Deno.test("a Hytale model finds its own textures, and not its neighbour's", async () => {
  const names = [
    "Pig_Brown.png",
    "Pig_Texture.png",
    "Pig_Large.png",
    "Pig_Large.blockymodel",
    "Cow.png",
    "Pig_Textures/Pink.png",
  ];
  const model = await read(PIG, Object.fromEntries(names.map((name) => [`Pig/Models/${name}`, PNG])));
  assert.deepEqual(model.textures.map(({ name }) => name), ["Pig_Texture.png", "Pig_Brown.png", "Pink.png"]);
});

Deno.test("a Hytale model without a texture says so, and counts in the texels of the one that it is given", async () => {
  const bare = await read(PIG, {}),
    dressed = bare.dressed({ pictures: new Map([["texture", await decodeImage(PNG)]]) });
  assert.match(bare.warnings.join(), /its texture is missing.*--texture texture=FILE/);
  assert.deepEqual([texels(faceIn(dressed)), dressed.warnings], [[16, 16, 18, 16, 16, 20], []]);
});

Deno.test("Hytale's files give a drawable model or an InputError for any changed values", async () => {
  await fc.assert(
    fc.asyncProperty(
      anyMutationOf(PIG),
      anyMutationOf(NOD),
      (model, nod) =>
        resultOrInputError(async () => assertDrawable(await read(model, { "Pig/Models/Nod.blockyanim": nod }))),
    ),
    { seed: 1, numRuns: 500 },
  );
});
