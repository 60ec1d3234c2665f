/** Small inputs that have a right picture, from the file to the frames. */
import assert from "node:assert/strict";
import { frameMoments } from "../../../core/export/framing.ts";
import { encode, overrideShot, planExport, runExport, stageShot } from "../../../core/mod.ts";
import { sceneBounds } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { PRESETS } from "../../../core/shot/presets.ts";
import { read } from "../../support/bbmodel.ts";
import { testRenderer } from "../../support/renderer.ts";
import { assertNear } from "../../support/views.ts";

const saved = (name) => JSON.parse(Deno.readTextFileSync(new URL(`../../../fixtures/faults/${name}`, import.meta.url)));
const open = (name, changes = {}) => read({ ...saved(name.includes(".") ? name : `${name}.bbmodel`), ...changes });
const CRISP = { size: [32, 32], samples: 1, antialias: false };

async function jobsOf(model, shot) {
  const plan = planExport(model, shot), { jobAt } = await frameMoments(plan, () => Promise.resolve());
  return plan.moments.map(jobAt);
}

/** Each opaque colour with how many pixels have it. */
async function coloursOf(job) {
  using renderer = testRenderer();
  const { pixels } = (await renderer.render(job, { device: "cpu" })).picture, counts = {};
  for (let at = 0; at < pixels.length; at += 4) {
    const colour = pixels.subarray(at, at + 3).join();
    if (pixels[at + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
  }
  return counts;
}

Deno.test("a clip of a one-off ends on its last pose, in every play of a turntable too", async () => {
  for (const loop of ["hold", "once"]) {
    const model = await open("anims", { animations: [{ ...saved("anims.bbmodel").animations[0], loop, length: 0.3 }] });
    for (const output of [{}, { fps: 7 }, { frames: 11 }, { turntable: true }, { sheet: "sprites" }]) {
      const jobs = await jobsOf(model, { pose: ["fall"], output: { animate: true, ...output } });
      assertNear([jobs[0], jobs.at(-1)].map(({ document }) => sceneBounds(document).max[1]), [16, 4], 1e-6);
    }
  }
});

Deno.test("a clip walks by the game's movement queries, in a loop with no seam, unless the project sets them", async () => {
  const swings = async (changes?, shot = { output: { animate: true } }) =>
    (await jobsOf(await open("anims", changes), { pose: ["walk"], ...shot })).map((job) =>
      placedShapes(job.document)[0].matrix[6]
    );
  const walking = await swings();
  assert(Math.max(...walking) > 0.5 && Math.min(...walking) < -0.5);
  assertNear(walking[1], walking.at(-1), 1e-6);
  assertNear(await swings({}, {}), 0);
  assertNear(await swings({ variable_placeholders: "q.modified_move_speed = 0" }), walking.map(() => 0));

  const walk = JSON.stringify(saved("anims.bbmodel").animations[1]).replace("modified_distance_moved", "anim_time");
  const timed = { ...JSON.parse(walk), anim_time_update: "query.modified_distance_moved" };
  assertNear(await swings({ animations: [timed] }), walking, 1e-6);
});

Deno.test("a flipbook plays with no keyframes, by itself and in a turntable", async () => {
  const model = await open("flipbook-block"), shot = { ...CRISP, look: "flat", output: { animate: true } };
  assert.equal(planExport(model, shot).fps, 4);
  const strongest = async (job) =>
    Object.keys(await coloursOf(job))[0].split(",").map((level) => Number(level > 128)).join("");
  const frames = await Array.fromAsync(await jobsOf(model, shot), strongest);
  assert.deepEqual(frames, ["100", "010", "001", "110"]);
  const turning = await jobsOf(model, { ...shot, output: { turntable: true } });
  assert.deepEqual(await Array.fromAsync([0, 5, 6, 71].map((frame) => turning[frame]), strongest), [
    "100",
    "100",
    "010",
    "110",
  ]);
});

Deno.test("an icon that is lit from the front is face on, in its own colour", async () => {
  const cases = {
    "front-light": { "200,200,200": 24 * 24 },
    "front-light-default": { "200,200,200": 24 * 12, "200,60,60": 24 * 12 },
  };
  for (const [name, colours] of Object.entries(cases)) {
    const job = stageShot(await open(name), overrideShot(PRESETS.icon.shot, CRISP));
    assert.deepEqual(await coloursOf(job), colours);
  }
});

Deno.test("the wiki look leaves unshaded and glowing cubes as bright as they are painted", async () => {
  const [element] = saved("no-shade.bbmodel").elements;
  for (const changes of [{}, { shade: true, light_emission: 15 }]) {
    const model = await open("no-shade", { elements: [{ ...element, ...changes }] });
    const coloursIn = async (look) => Object.keys(await coloursOf(stageShot(model, { ...CRISP, view: "wiki", look })));
    assert.deepEqual(await coloursIn("wiki"), ["200,200,200"]);
    assert.equal((await coloursIn("editor")).length, 3);
  }
});

Deno.test("a skin has its outer layer", async () => {
  const model = await open("skin"), shot = { ...CRISP, view: "front", look: "flat" };
  const [withHat, without] = await Array.fromAsync(
    [[], ["hat layer"]],
    (hide) => coloursOf(stageShot(model, { ...shot, hide })),
  );
  assert(Object.keys(withHat).some((colour) => !(colour in without)));
});

Deno.test("an Animated Java blueprint has bones, under each of its ids", async () => {
  const generic = sceneBounds((await open("blueprint-as-generic")).scene());
  for (
    const id of [{ format: "animated_java_blueprint" }, { format: "animated-java:format/blueprint" }, {
      model_format: "animatedJava/ajmodel",
    }]
  ) {
    const model = await open("blueprint.ajblueprint", { meta: { ...id, format_version: "1.8.0" } });
    assert.deepEqual([sceneBounds(model.scene()), model.warnings], [generic, []]);
  }
  const other = await open("blueprint.ajblueprint", { meta: { format: "some_plugin", format_version: "1.0" } });
  assert.deepEqual(sceneBounds(other.scene()), generic);
  assert.match(other.warnings.join(), /"some_plugin" is unknown/);
});

Deno.test("a blank icon gets a warning, whether it is out of its slot or seen from behind", async () => {
  using renderer = testRenderer();
  const createFile = () => new WritableStream().getWriter();
  const [plate] = saved("front-light.bbmodel").elements;
  const faces = {
    ...Object.fromEntries(Object.keys(plate.faces).map((side) => [side, { texture: null }])),
    north: plate.faces.north,
  };
  for (const changes of [{ display: { gui: { translation: [60, 0, 0] } } }, { elements: [{ ...plate, faces }] }]) {
    const plan = planExport(await open("front-light", changes), overrideShot(PRESETS.icon.shot, CRISP));
    const { warnings } = await runExport(plan, { renderer, encode, createFile }, { device: "cpu" });
    assert.match(warnings.join("\n"), /^nothing of the model shows in the picture.*$/);
  }
});
