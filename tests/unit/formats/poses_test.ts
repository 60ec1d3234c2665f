import assert from "node:assert/strict";
import type { Model } from "../../../core/model/model.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { dataUrl, movingBy, project, read, solidPng } from "../../support/bbmodel.ts";

const posed = (model: Model, time = 1) => model.scene({ pose: { animations: ["move"], time } });
const xAt = (model: Model, time = 1) => placedShapes(posed(model, time))[0].matrix[12];

Deno.test("Model.scene reuses all that a pose leaves alone", async () => {
  const model = await read(movingBy("query.anim_time"));
  const [restBone, restStill] = model.scene().nodes, [bone, still] = posed(model).nodes;
  assert.equal(model.scene(), model.scene());
  assert.notEqual(bone, restBone);
  assert.equal(bone.children[0], restBone.children[0]);
  assert.equal(still, restStill);
  assert.equal(restBone.matrix[12], 0);
});

Deno.test("Model.scene keeps a flipbook's material, and its shape while the frame holds", async () => {
  const model = await read(movingBy(0, { textures: [{ fps: 1, source: dataUrl(solidPng([9, 9, 9, 255], 2, 4)) }] }));
  const [first, second, again] = [0, 1, 1.5].map((time) => placedShapes(posed(model, time))[0].shape);
  assert(first.kind === "box" && second.kind === "box");
  assert.deepEqual([first.faces[0]!.uvs[1], second.faces[0]!.uvs[1]], [0, 0.5]);
  assert.equal(first.faces[0]!.material, second.faces[0]!.material);
  assert.equal(second, again);
});

Deno.test("Model.scene lists the animations when given a wrong name", async () => {
  const model = await read(movingBy(1));
  assert.deepEqual(model.animations, [{ id: "animation-0", name: "animation.test.move", length: 2, loop: "once" }]);
  assert.throws(() => model.scene({ pose: { animations: ["walk"], time: 0 } }), {
    name: "InputError",
    message: 'no animation is named "walk"; choose from "animation.test.move"',
  });
});

Deno.test("Model.scene plays an animator whose bone was made anew under the same name", async () => {
  const keyframes = [{ channel: "position", time: 0, x: 3 }];
  const animations = [{ name: "move", animators: { gone: { name: "Bone", keyframes } } }];
  assert.equal(xAt(await read(movingBy(0, { animations }))), 3);
});

Deno.test("Molang gives the same dice for the same time, whatever was posed before", async () => {
  const dice =
    "Math.random(0, 1) + 10 * math.die_roll_integer(2, 1, 6) + v.count; v.count = 5; return math.random(2, 3);";
  const [one, other] = [await read(movingBy(dice)), await read(movingBy(dice))];
  const earlier = xAt(one, 0.5);
  assert.equal(xAt(one), xAt(other));
  assert(xAt(one) !== earlier && earlier >= 2 && earlier < 3);
  assert.deepEqual(one.warnings, []);
});

Deno.test("Molang runs the timeline's scripts that have been passed", async () => {
  const saved = movingBy("v.height");
  const keyframes = [{ channel: "timeline", time: 0.5, data_points: [{ script: "v.height = 7;" }] }];
  Object.assign((saved.animations as { animators: object }[])[0].animators, { effects: { keyframes } });
  const model = await read(saved);
  assert.deepEqual([xAt(model, 1), xAt(model, 0.25)], [7, 0]);
});

Deno.test("Molang warns once of an expression that it cannot read", async () => {
  for (const source of ["world.getTime()", "speed", "1 +", "2 3", "math.sine(4)", "(1", 'require("x")']) {
    const model = await read(movingBy(source));
    xAt(model, 0), xAt(model, 1);
    assert.equal(model.warnings.length, 1, source);
    assert(model.warnings[0].includes(source));
  }
});

Deno.test("Molang counts placeholders that refer to each other as 0", async () => {
  const model = await read(movingBy("v.a", { variable_placeholders: "v.a = v.b + v.b\r\nv.b = v.a + 1" }));
  assert.deepEqual([xAt(model), model.warnings.length], [0, 1]);
});

Deno.test("Molang refuses too much work", async () => {
  const doubling = Array.from({ length: 30 }, (_, index) => `v.a${index} = v.a${index + 1} + v.a${index + 1}`);
  const sources = [
    "loop(1024, {loop(1024, {LOOP (1024, {v.x = v.x + 1;});});});",
    "v.y = loop(1024 + [, loop(1024 + [, loop(1024 + [, 1)))",
    "math.die_roll(1000000000, 1, 2)",
    "v.a0",
    "1+".repeat(1e5),
  ];
  for (const source of sources) {
    const model = await read(movingBy(source, { variable_placeholders: doubling.join("\n") }));
    assert.throws(() => xAt(model), { name: "InputError", message: /too large: .*Molang/ }, source);
  }
});

const numbered = (count: number, type: string, more = {}) =>
  Array.from({ length: count }, (_, index) => ({ uuid: `${type} ${index}`, type, ...more }));

Deno.test("Model.scene refuses too much inverse kinematics", async () => {
  const withHandles = (count: number) => {
    const handles = numbered(count, "null_object", { ik_target: "tip" });
    const keyframes = [{ channel: "position", time: 0, data_points: [{ x: 1 }] }];
    return read(project({
      elements: handles,
      outliner: [
        { name: "arm", uuid: "arm", children: [{ name: "tip", uuid: "tip", children: [] }] },
        ...handles.map(({ uuid }) => uuid),
      ],
      animations: [{
        name: "move",
        length: 2,
        animators: Object.fromEntries(handles.map(({ uuid }) => [uuid, { keyframes }])),
      }],
    }));
  };
  posed(await withHandles(2000));
  const model = await withHandles(2001);
  assert.throws(() => posed(model), { name: "InputError", message: /too large: 2001 bones moved/ });
});

Deno.test("Model.scene refuses too many bone weights", async () => {
  const children = [...numbered(400, "armature_bone"), ...numbered(400, "mesh")];
  const saved = project({
    elements: [{ uuid: "rig", type: "armature" }, ...children],
    outliner: [{ uuid: "rig", children: children.map(({ uuid }) => uuid) }],
  });
  await assert.rejects(async () => (await read(saved)).scene(), {
    name: "InputError",
    message: /too large: 10000100 bone weights/,
  });
});
