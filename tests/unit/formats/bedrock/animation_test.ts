import assert from "node:assert/strict";
import { readValue, textNumber } from "../../../../core/formats/bedrock/molang.ts";
import { Molang } from "../../../../core/model/animation/molang.ts";
import { boxOf, CUBE, geometry, mobPack, readFile } from "../../../support/bedrock.ts";

const rising = (by, more = {}) => ({ loop: true, bones: { body: { position: [0, by, 0] } }, ...more });

/** `animations` are by their short names. */
function animated(animations, description = {}, files = {}) {
  const ids = Object.fromEntries(Object.keys(animations).map((name) => [name, `animation.mob.${name}`]));
  const saved = Object.fromEntries(Object.entries(animations).map(([name, it]) => [ids[name], it]));
  const named = { ...description, animations: { ...ids, ...description.animations } };
  return readFile(mobPack(named, { "animations/mob.json": { animations: saved }, ...files }));
}

const heightOf = (model, animations?, time = 0) =>
  boxOf(model, animations && { pose: { animations, time, walking: true } })[0][1];

Deno.test("the game's Molang gives the game's results", () => {
  const cases = {
    "1 || 0 && 0": 1,
    "0 && 0 || 1": 1,
    "1 ? 0 ? 2 : 3 : 4": 3,
    "0 ? 1 : 0 ? 2 : 5": 5,
    "math.abs(1 ? 0 ? 2 : -3 : 4)": 3,
    "v.a.b = .5f; return v.a.b * 2e1;": 10,
    "v.word = 'a:b'; return v.word == 'A:B' && v.word != 'c';": 1,
    "(v.unset ?? 7) + c.owner->q.nothing": 7,
    "(1 || 0 && 0) ? { v.x = 1 ? 1 ? 100 : 2 : 3; }; return v.x;": 100,
    "v.w = 'x'; return v.w;": textNumber("x"),
  };
  for (const [source, expected] of Object.entries(cases)) {
    const molang = new Molang(new Map(), [], assert.fail);
    molang.beginPose(0);
    assert.equal(molang.evaluate(readValue(source), {}), expected, source);
  }
});

Deno.test("an entity stands as its scripts pose it, at rest and under a named animation", async () => {
  const scripts = {
    initialize: ["v.lift = 3;"],
    pre_animation: ["(q.is_on_ground) ? {", "v.eased = math.lerp(v.eased, 1, 0.5);", "};"],
    animate: [{ setup: "v.eased" }, { baby: "q.is_baby" }, "spawn"],
  };
  const spawn = rising(-50, { loop: false, animation_length: 1 });
  const model = await animated({ setup: rising("v.lift"), baby: rising(100), spawn, jump: rising(10) }, { scripts });
  assert.deepEqual([heightOf(model), heightOf(model, ["jump"]), heightOf(model, ["setup"])], [3, 13, 3]);
  assert.deepEqual(model.warnings, []);
});

Deno.test("`this` is a bone's whole value so far, with a root's place measured from the neck", async () => {
  const bones = [{ name: "body", pivot: [0, 10, 0], rotation: [45, 0, 0], cubes: [CUBE] }];
  const setup = { loop: true, bones: { body: { rotation: ["-this", 0, 0], position: [1, "-12 - this", 0] } } };
  const model = await animated({ first: rising(50), setup }, { scripts: { animate: ["first", "setup"] } }, {
    "models/mob.geo.json": geometry(bones),
  });
  assert.deepEqual(boxOf(model), [[-3, 2, 0], [-1, 4, 2]]);
});

Deno.test("a controller settles in its state at rest, and takes the state of a named animation", async () => {
  const states = {
    default: { animations: ["fall"], transitions: [{ standing: "q.is_on_ground" }] },
    standing: { animations: ["idle", "self"], transitions: [{ sitting: "q.is_sitting" }] },
    sitting: { animations: ["sit"] },
  };
  const description = { animations: { self: "controller.animation.mob" }, scripts: { animate: ["self"] } };
  const model = await animated({ fall: rising(100), idle: rising(1), sit: rising(10) }, description, {
    "animation_controllers/mob.json": { animation_controllers: { "controller.animation.mob": { states } } },
  });
  assert.deepEqual([heightOf(model), heightOf(model, ["sit"])], [1, 10]);
});

Deno.test("a mob walks only while it plays an animation of walking", async () => {
  const scripts = { animate: [{ walk: "q.modified_move_speed" }] };
  const walk = rising("q.anim_time", { anim_time_update: "q.modified_distance_moved" });
  const model = await animated({ walk, wave: rising(0) }, { scripts }), distance = 360 / 38.17;
  assert.equal(heightOf(model, ["wave"], 1), 0);
  assert.ok(Math.abs(heightOf(model, ["walk"], 1) - distance * distance / 20) < 0.001);
});

Deno.test("keyframes step, hold and end as they are saved", async () => {
  const position = { "1.0": { pre: [0, 1, 0], post: [0, 5, 0] }, "0.0": [0, 1, 0], "2.0": [0, 7, 0] };
  const bones = { body: { position } };
  const model = await animated({ once: { bones }, hold: { bones, loop: "hold_on_last_frame" } });
  assert.deepEqual([0.9, 1, 1.5, 3].map((time) => heightOf(model, ["once"], time)), [1, 5, 6, 0]);
  assert.equal(heightOf(model, ["hold"], 3), 7);
});

Deno.test("without the game's controller, the set-up animation is played, and a warning names what is missing", async () => {
  const description = { animation_controllers: [{ move: "controller.animation.cow.move" }] };
  const model = await animated({ setup: rising(4), graze: rising(100) }, description);
  assert.equal(heightOf(model), 4);
  assert.match(model.warnings.join(), /needs files of the game \(controller\.animation\.cow\.move\).*--assets/);
});
