import assert from "node:assert/strict";
import { parseShot, resolveShot } from "../../../core/mod.ts";
import { boundsOf } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { shotScene } from "../../../core/shot/shot_scene.ts";
import { cube, project, read } from "../../support/bbmodel.ts";
import { assertNear } from "../../support/views.ts";

/** By the name of a group, its cube's corners. It faces north, so its right is +x. */
const FIGURE = {
  head: [[-4, 24, -4], [4, 32, 4]],
  body: [[-4, 12, -2], [4, 24, 2]],
  leftArm: [[-8, 12, -2], [-4, 24, 2]],
  rightArm: [[4, 12, -2], [8, 24, 2]],
  leftLeg: [[-4, 0, -2], [0, 12, 2]],
  rightLeg: [[0, 0, -2], [4, 12, 2]],
};
const SPREAD_ARMS = { leftArm: [[-16, 20, -2], [-4, 24, 2]], rightArm: [[4, 20, -2], [16, 24, 2]] };

function figure(changes = {}, { turnDeg = 0, origin = [0, 0, 0], ...saved } = {}) {
  const parts = Object.entries({ ...FIGURE, ...changes });
  const children = parts.map(([name]) => ({ name, uuid: name, origin, children: [`cube-${name}`] }));
  return read(project({
    elements: parts.map(([name, [from, to]]) => cube(`cube-${name}`, { name: "cube", from, to })),
    outliner: [{ name: "root", uuid: "root", origin: [0, 0, 0], rotation: [0, turnDeg, 0], children }],
    ...saved,
  }));
}

const shown = (model, shot) => resolveShot(model, parseShot({ look: "daylight", ...shot }));
const AT_REST = { look: { base: "daylight", set: { stance: "auto" } } };

/** The bounds of each group, by its name. */
function partsOf(model, shot) {
  const [{ children, matrix }] = shotScene(shown(model, shot)).document.nodes;
  const boxOf = (node) => boundsOf(placedShapes({ nodes: [{ visible: true, matrix, children: [node] }] }));
  return Object.fromEntries(children.map((node) => [node.name, boxOf(node)]));
}

function movedIn(model, shot) {
  const rest = partsOf(model, { ...shot, ...AT_REST });
  const isMoved = ([name, { min }]) => Math.hypot(...min.map((low, axis) => low - rest[name].min[axis])) > 1e-6;
  return Object.entries(partsOf(model, shot)).filter(isMoved).map(([name]) => name);
}

Deno.test("a figure on show strides with its right side first, which shows each limb from the front left", async () => {
  const model = await figure(), parts = partsOf(model);
  const isAhead = (name) => parts[name].center[2] < 0;
  assert.deepEqual(["rightLeg", "leftLeg"].map(isAhead), [true, false]);
  assert.deepEqual(["rightArm", "leftArm"].map(isAhead), [true, false]);
  assert.deepEqual(movedIn(model), ["head", "leftArm", "rightArm", "leftLeg", "rightLeg"]);
});

Deno.test("the stride is the same wherever the pivots are, and whichever way the figure faces", async () => {
  const usual = partsOf(await figure());
  const misrigged = partsOf(await figure({}, { origin: [30, -9, 4] }));
  const turned = partsOf(await figure({}, { turnDeg: -90 }), { front: "east" });
  for (const [name, { center: [x, y, z] }] of Object.entries(usual)) {
    assertNear(misrigged[name].center, [x, y, z], 1e-3);
    assertNear(turned[name].center, [-z, y, x], 1e-3);
  }
});

Deno.test("both feet of a stride are on the ground, in long boots too", async () => {
  const boots = { leftBoot: [[-4, 0, -6], [-0.5, 3, 2]], rightBoot: [[0.5, 0, -6], [4, 3, 2]] };
  for (const changes of [{}, boots]) {
    const parts = partsOf(await figure(changes));
    const soleOf = (side) => Math.min(parts[`${side}Leg`].min[1], parts[`${side}Boot`]?.min[1] ?? Infinity);
    assert.ok(parts.rightLeg.center[2] < parts.leftLeg.center[2] - 3);
    assertNear(soleOf("left"), soleOf("right"), 1e-3);
  }
});

Deno.test("a loose hat goes with the head, and a belt stays with the body", async () => {
  const moved = movedIn(await figure({ hat: [[-3, 32, -3], [3, 38, 3]], belt: [[-4.5, 12, -2.5], [4.5, 15, 2.5]] }));
  assert.deepEqual(["hat", "belt"].map((name) => moved.includes(name)), [true, false]);
});

Deno.test("a plate at the hips does not go with the hand beside it", async () => {
  const parts = Object.entries({ ...FIGURE, plate: [[4.5, 10, -2], [5, 13, 2]] });
  const group = (name, children = [`cube-${name}`]) => ({ name, uuid: name, origin: [0, 0, 0], children });
  const half = (name, names) => group(name, names.map((name) => group(name)));
  const model = await read(project({
    elements: parts.map(([name, [from, to]]) => cube(`cube-${name}`, { name: "cube", from, to })),
    outliner: [half("chest", ["head", "body", "leftArm", "rightArm"]), half("hips", ["plate", "leftLeg", "rightLeg"])],
  }));
  const posed = Object.keys(shown(model).scene.held.bones).sort();
  assert.deepEqual(posed, ["head", "leftArm", "leftLeg", "rightArm", "rightLeg"]);
});

Deno.test("legs do not stride through a robe", async () => {
  assert.deepEqual(movedIn(await figure({ body: [[-4.5, 3, -3], [4.5, 24, 3]] })), ["head", "leftArm", "rightArm"]);
});

Deno.test("a pose that the author has set stays", async () => {
  const stepping = { leftLeg: [[-4, 0, 0], [0, 12, 4]] }, waving = { rightArm: [[4, 20, -2], [8, 32, 2]] };
  for (const changes of [stepping, waving]) assert.deepEqual(movedIn(await figure(changes)), []);
});

Deno.test("spread arms come down, or take the model's idle animation", async () => {
  const { leftArm, rightArm } = partsOf(await figure(SPREAD_ARMS));
  assert.ok(leftArm.center[1] < 20 && rightArm.center[1] < 20);
  const animations = ["attack", "walk", "idle"].map((name) => ({ name: `animation.golem.${name}`, length: 2 }));
  const { pose } = shown(await figure(SPREAD_ARMS, { animations })).scene.held;
  assert.deepEqual([pose.animations.map(({ name }) => name), pose.time], [["animation.golem.idle"], 0.5]);
});

Deno.test("a shot's own pose, a sheet and a look without a place keep the rest pose", async () => {
  const model = await figure();
  const shots = [
    { bones: { head: { rotation: [0, 20, 0] } } },
    { pose: { time: 0 } },
    { output: { sheet: "views" } },
    { look: "studio" },
    AT_REST,
  ];
  assert.deepEqual(shots.filter((shot) => shown(model, shot).scene.held), []);
});

Deno.test("a stride does not move a stored orbit", async () => {
  const model = await figure();
  assert.deepEqual(shotScene(shown(model)).orbitBounds, shotScene(shown(model, AT_REST)).orbitBounds);
});
