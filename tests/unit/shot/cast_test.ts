import assert from "node:assert/strict";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { frameMoments } from "../../../core/export/framing.ts";
import { clipRect } from "../../../core/math/rectangles.ts";
import {
  emptyModel,
  loadCast,
  parseShot,
  planExport,
  sceneBounds,
  shotWarnings,
  stageShot,
} from "../../../core/mod.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { linedUp, LINEUP_SHOT } from "../../../core/shot/cast/lineup.ts";
import { paintedRect } from "../../../core/shot/shot_camera.ts";
import { cube, materialsOf, project, read, texture } from "../../support/bbmodel.ts";
import { assertNear, paintedPointsOf } from "../../support/views.ts";

const turning = (name, length) => ({
  name,
  length,
  loop: "loop",
  animators: {
    arm: {
      keyframes: [0, length].map((time) => ({ channel: "rotation", time, data_points: [{ x: 360 * time / length }] })),
    },
  },
});

const MODELS = {
  hero: await read(project({
    elements: [
      cube("body", { from: [-4, 0, -2], to: [4, 24, 2] }),
      cube("skull", { from: [-4, 24, -4], to: [4, 32, 4] }),
    ],
    outliner: ["body", { name: "head", uuid: "head", origin: [0, 24, 0], children: ["skull"] }, {
      name: "Right Arm",
      uuid: "arm",
      origin: [6, 22, 0],
      children: [{ name: "right_hand", uuid: "hand", origin: [6, 12, -2], children: [] }],
    }],
    animations: [turning("swing", 1), turning("slow", 1.5)],
  })),
  stick: await read(project({ elements: [cube("stick", { from: [0, 0, 0], to: [1, 10, 1] })] })),
  mole: await read(project({ elements: [cube("mole", { from: [0, -3, 0], to: [6, 3, 6] })] })),
  item: await read(project({
    elements: [cube("blade", { from: [7, 8, 7], to: [9, 16, 9] })],
    display: { thirdperson_righthand: { translation: [0, 1, 0], scale: [0.5, 0.5, 0.5] } },
  }, "java_block")),
};

const hostOf = (shot, own = emptyModel("scene")) =>
  loadCast(own, parseShot(shot), (source) => Promise.resolve(MODELS[source]));
const staged = async (shot, own?) => stageShot(await hostOf(shot, own), shot);
const boxOf = ({ document }, name) => sceneBounds({ nodes: document.nodes.filter((node) => node.name === name) });
const cornersOf = (job, name) => [...boxOf(job, name).min, ...boxOf(job, name).max];
const held = (model, more = {}) => ({ model, attach: { to: "hero", bone: "right_hand" }, ...more });
const HERO = { model: "hero", position: [0, 0, 0] };

Deno.test("an actor is scaled, turned and moved, as a group is", async () => {
  const job = await staged({ cast: [{ model: "stick", position: [5, 1, 0], rotation: [0, 0, 90], scale: 2 }] });
  assertNear(cornersOf(job, "stick"), [-15, 1, 0, 5, 3, 2]);
});

Deno.test("rims and contact shadows go by the size of the actors, however far apart they stand", async () => {
  const cast = [{ model: "stick", position: [0, 0, 0] }, { model: "stick", position: [500, 0, 0], scale: 3 }];
  assertNear([(await staged({ cast })).actorRadius], [2 * Math.hypot(0.5, 5, 0.5)]);
  assert.equal(stageShot(MODELS.stick).actorRadius, undefined);
});

Deno.test("actors with no position stand on the floor side by side, and one that dips lifts nobody", async () => {
  const cast = [{ model: "mole", position: [0, 0, 0] }, { model: "hero" }, { model: "mole" }];
  for (const floor of [undefined, 7]) {
    const job = await staged({ cast, floor }),
      [first, second, third] = ["mole", "hero", "mole (2)"].map((it) => boxOf(job, it));
    assertNear([job.floorY, second.min[1], third.min[1], first.min[1]], [floor ?? 0, floor ?? 0, floor ?? 0, -3]);
    assert(second.max[0] < first.min[0] && third.max[0] < second.min[0]);
  }
});

Deno.test("an attached actor has its origin at the bone's pivot, and follows it", async () => {
  assertNear(cornersOf(await staged({ cast: [held("stick"), HERO] }), "stick"), [6, 12, -2, 7, 22, -1]);
  const raised = {
    ...HERO,
    position: [10, 0, 0],
    bones: { right_arm: { rotation: [45, 0, 0] } },
    pose: { animation: "swing", time: 0.125 },
  };
  assertNear(cornersOf(await staged({ cast: [raised, held("stick")] }), "stick"), [16, 23, -10, 17, 24, 0], 1e-6);
});

Deno.test("an attached item takes its third-person display transform, pointing forwards", async () => {
  assertNear(cornersOf(await staged({ cast: [HERO, held("item")] }), "item"), [5.5, 11.5, -7, 6.5, 12.5, -3]);
});

Deno.test("bones pose a lone model too, and never move a stored orbit", () => {
  const view = { distance: 1 }, bones = { head: { rotation: [0, 0, 180], position: [20, 0, 0], scale: 0.5 } };
  const job = stageShot(MODELS.hero, { view, bones });
  assertNear(sceneBounds(job.document).max, [22, 24, 2]);
  assert.deepEqual(job.camera.position, stageShot(MODELS.hero, { view }).camera.position);
});

Deno.test("names are scoped, so two actors of one model differ in what they hide and how they shine", async () => {
  const shot = {
    cast: [{ ...HERO, name: "a", materials: { skin: { metal: 1 } } }, { model: "hero", name: "b" }, { model: "stick" }],
    hide: ["b/head", "stick"],
    materials: { "a/head": { glow: 2 }, b: { roughness: 0.5 } },
  };
  const host = await hostOf(shot), job = stageShot(host, shot);
  assert.deepEqual(materialsOf(job.document).map(({ name }) => job.materials[name]), [{ metal: 1 }, {
    metal: 1,
    glow: 2,
  }, { roughness: 0.5 }]);
  assert.deepEqual(shotWarnings(host, shot), []);
  assert.deepEqual(shotWarnings(host, { ...shot, hide: ["b/tail"] }), [
    'the actor "b": nothing to hide is named "tail"',
  ]);
});

Deno.test("a part of a lone model has a material of its own", () => {
  const job = stageShot(MODELS.hero, { materials: { head: { glow: 1 } } });
  assert.deepEqual(materialsOf(job.document).map(({ name }) => job.materials[name]), [undefined, { glow: 1 }]);
});

Deno.test("the shot's own model joins its cast, with the shot's pose and floor", async () => {
  const own = await read(
    project({ elements: [cube("base", { from: [0, 5, 0], to: [4, 9, 4] })], textures: [texture("skin.png")] }),
  );
  const job = await staged({ cast: [{ model: "stick" }] }, own);
  assertNear([job.floorY, boxOf(job, "stick").min[1], ...cornersOf(job, "test")], [5, 5, 0, 5, 0, 4, 9, 4]);
  const shot = { cast: [{ model: "stick", attach: { bone: "right_hand" } }], pose: { animation: "swing", time: 0.25 } };
  assertNear(boxOf(await staged(shot, MODELS.hero), "stick").min, [6, 23, -10], 1e-6);
});

Deno.test("a view frames and focuses on a part, and goes by no scenery", async () => {
  const cast = [HERO, { model: "stick", scale: 90, scenery: true, position: [0, 0, 40] }];
  const whole = await staged({ cast, view: "front" });
  assertNear(whole.bounds.max, [4, 32, 4]);
  const portrait = await staged({ cast, view: { from: "front", frame: ["hero/head"] }, size: [100, 100] });
  const { x, y } = projectToPixel(portrait.camera, portrait, [4, 32, -4]);
  assertNear([x, y], [8, 8]);
  const { camera } = await staged({
    cast,
    camera: { position: [0, 28, -50], target: [0, 28, 9] },
    depthOfField: { focusPart: "hero/head" },
  });
  assertNear(camera.lens.focusDistance, 50);
  assert.throws(
    () => stageShot(MODELS.hero, { view: { frame: ["hed"] } }),
    /no part is named "hed"; choose from "head"/,
  );
});

Deno.test("a clip plays each actor from its own offset, until all their loops come round", async () => {
  const cast = [
    { ...HERO, pose: { animation: "swing", time: 0.25 } },
    { model: "hero", pose: ["slow"] },
    held("stick"),
  ];
  const shot = { cast, output: { animate: true, fps: 4 } }, plan = planExport(await hostOf(shot), shot);
  assert.equal(plan.moments.length, 12);
  const { jobAt } = await frameMoments(plan, () => Promise.resolve());
  const jobs = plan.moments.map(jobAt);
  assertNear([...boxOf(jobs[0], "stick").min, ...boxOf(jobs[3], "stick").min], [6, 23, -10, 6, 12, -2], 1e-6);
  assert.equal(new Set(jobs.map((job) => `${boxOf(job, "hero (2)").min} ${job.floorY}`)).size, 1);
});

Deno.test("moving an actor keeps every node of its model, and copies share theirs", async () => {
  const shotAt = (x) => ({
    cast: [x, 50].map((x) => ({ model: "hero", position: [x, 0, 0], hide: ["body"], pose: ["swing"] })),
  });
  const host = await hostOf(shotAt(0)), [before, after] = [0, 9].map((x) => stageShot(host, shotAt(x)).document);
  assert.equal(after.nodes[0].children, before.nodes[0].children);
  assert.equal(after.nodes[0].children, after.nodes[1].children);
  assert.equal(stageShot(host, { ...shotAt(9), view: "top" }).document, after);
});

Deno.test("a bad cast is refused, by the actor's name", async () => {
  const cases = [
    [
      [HERO, { model: "stick", attach: { to: "hero", bone: "tail" } }],
      /^the actor "stick": in "hero": no bone is named "tail"; choose from "head"/,
    ],
    [
      [HERO, { model: "stick", attach: { to: "villain", bone: "head" } }],
      /^the actor "stick": no actor is named "villain"/,
    ],
    [[{ ...HERO, pose: ["fly"] }], /^the actor "hero": no animation is named "fly"/],
    [[{ ...HERO, name: "a", attach: { to: "b", bone: "head" } }, {
      ...HERO,
      name: "b",
      attach: { to: "a", bone: "head" },
    }], /circle: "a" to "b" to "a"/],
    [[{ ...HERO, name: "a" }, { ...HERO, name: "a" }], /two actors are named "a"/],
    [[{ name: "nobody" }], /^the actor "nobody": it needs a "model"/],
    [Array(2001).fill(HERO), /at most 2000/],
  ];
  for (const [cast, message] of cases) await assert.rejects(staged({ cast }), { name: "InputError", message });
});

Deno.test("a place does not turn the view of a scene, however wide it is", async () => {
  const yawOf = async (x) => {
    const cast = [0, x].map((at) => ({ model: "hero", position: [at, 0, 0] }));
    return stageShot(await hostOf({ cast }), { cast, look: "daylight" }).set.yawDeg;
  };
  assert.equal(await yawOf(200), await yawOf(1));
});

Deno.test("linedUp stands every model on the floor at true scale, with none behind another", async () => {
  const cast = Array.from({ length: 17 }, (_, index) => ({ model: ["hero", "stick", "mole"][index % 3] }));
  for (const view of [LINEUP_SHOT.view, "front", { from: "default", yawDeg: 100 }]) {
    const host = await hostOf({ cast }),
      shot = linedUp(host, { ...LINEUP_SHOT, cast, view }),
      job = stageShot(host, shot);
    const rects = job.document.nodes.map((node) =>
      paintedRect(paintedPointsOf({ nodes: [node] }), job.camera, { width: 19200, height: 10800 })
    );
    rects.forEach((rect, index) => assert(!rects.slice(0, index).some((other) => clipRect(rect, other))));
    for (const { name } of job.document.nodes) assertNear(boxOf(job, name).min[1], 0);
    assertNear(boxOf(job, "hero").max[1], 32);
    assert.equal(placedShapes(job.document).length, 23);
  }
});
