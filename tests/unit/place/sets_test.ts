import assert from "node:assert/strict";
import { frameMoments } from "../../../core/export/framing.ts";
import { orbitDirection } from "../../../core/camera/orbit.ts";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { along } from "../../../core/math/vectors.ts";
import { planExport } from "../../../core/export/plan.ts";
import { resolveLook, SET_TYPES } from "../../../core/look/mod.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { daySky } from "../../../core/place/day.ts";
import { LANDSCAPES as MAKERS } from "../../../core/place/landscapes.ts";
import { flames, fromView, planSet } from "../../../core/place/plan.ts";
import { columnUnder } from "../../../core/place/terrain.ts";
import { setNode, setPieces } from "../../../core/place/set.ts";
import { sceneBounds } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { withSet, withTime } from "../../../core/shot/mod.ts";
import { testRenderer } from "../../support/renderer.ts";
import { box, colorsIn, paint, pixelAt, shoot } from "../../support/studio.ts";
import { assertNear, modelOf } from "../../support/views.ts";

const wholeSet = (plan) => setNode(plan, setPieces(plan));
const MAGENTA = [255, 0, 255, 255];
const figure = (size = 1) => [box([-4 * size, 0, -4 * size], [4 * size, 32 * size, 4 * size], paint(MAGENTA))];
const staged = (shot, nodes = figure()) => stageShot(modelOf(nodes), parseShot(shot));
const LANDSCAPES = SET_TYPES.filter((type) => type !== "none" && type !== "plinth");
const turntable = async (shot, nodes, frames) => {
  const plan = planExport(modelOf(nodes), { ...shot, output: { turntable: true, frames } });
  return plan.moments.map((await frameMoments(plan, () => Promise.resolve())).jobAt);
};

Deno.test("a set hides no more than the subject's feet, all the way round a turntable", async (test) => {
  using renderer = testRenderer({ threads: 1 });
  const magentaIn = async (job) => {
    const { pixels } = (await renderer.render(job)).picture;
    return pixels.filter((red, at) => at % 4 === 0 && red === 255 && pixels[at + 1] === 0).length;
  };
  const cases = [[1, {}], [8, { view: { pitchDeg: 40 } }], [0.1, {
    view: { from: "default", pitchDeg: 1, fovYDeg: 12 },
  }]];
  for (const type of LANDSCAPES) {
    await test.step(type, async () => {
      for (const [seed, [size, view]] of cases.entries()) {
        const look = { base: "flat", set: { type, seed, torches: true }, background: { type: "sky" } };
        for (
          const job of await turntable({ look, size: [32, 32], antialias: false, samples: 1, ...view }, figure(size), 5)
        ) {
          const [seen, whole] = [await magentaIn(job), await magentaIn({ ...job, set: undefined })];
          assert.ok(whole > 30 && seen >= 0.85 * whole, `${seen} of ${whole} pixels show at size ${size}`);
        }
      }
    });
  }
});

Deno.test("the set and the sun stand still in a turntable", async () => {
  const [first, ...others] = await turntable({ look: "night" }, figure(), 5);
  for (const job of others) {
    assert.notDeepEqual(job.camera, first.camera);
    assert.deepEqual([job.set, job.daySky, job.look], [first.set, first.daySky, first.look]);
  }
});

Deno.test("a set depends on its seed alone, and stands on the shot's floor", () => {
  const shapes = (seed) =>
    placedShapes({ nodes: [wholeSet(staged({ look: { base: "desert", set: { seed } } }).set)] }).map(({ matrix }) =>
      matrix
    );
  assert.deepEqual(shapes(3), shapes(3));
  assert.notDeepEqual(shapes(3), shapes(4));
  assert.deepEqual(staged({ look: "daylight", floor: -5 }).set.origin, [0, -5, 0]);
});

Deno.test("blocks are 16 units, unless the model is tiny or huge", () => {
  assert.deepEqual([0.1, 1, 3, 20].map((size) => staged({ look: "daylight" }, figure(size)).set.blockSize), [
    2,
    16,
    16,
    128,
  ]);
});

Deno.test("a transparent background leaves out sky and scenery, but not a plinth, which the view holds", async () => {
  const shot = { size: [48, 48], samples: 2 };
  const bare = await shoot(figure(), { ...shot, look: "daylight", background: "transparent" });
  assert.deepEqual([0, 47].flatMap((y) => pixelAt(bare, 0, y)), Array(8).fill(0));
  const cutOut = await shoot(figure(), { ...shot, look: { base: "flat", set: { type: "plinth" } } });
  assert.ok(colorsIn(cutOut).length > 20);
  assert.ok(Array.from({ length: 48 }, (_, x) => pixelAt(cutOut, x, 47)[3]).every((alpha) => alpha === 0));
});

Deno.test("a parallel view gets a cut-out of the set, and a view from below none", () => {
  const { set } = staged({ look: "daylight", view: "isometric" });
  assert.ok(sceneBounds({ nodes: [wholeSet(set)] }).radius < 32);
  assert.equal(staged({ look: "daylight", view: { pitchDeg: -40 } }).set, undefined);
});

Deno.test("trimming and outlines go by the subject, and not by the set or the sky", async () => {
  using renderer = testRenderer({ threads: 1 });
  const job = staged({ look: "daylight", size: [64, 36], samples: 2 });
  const { subject } = await renderer.render(job);
  assert.ok(subject.width < 16 && subject.height <= 32, JSON.stringify(subject));
});

Deno.test("the sun rises at 6 and sets at 18, and the light never jumps", () => {
  assert.deepEqual([0, 5, 7, 12, 17, 19, 24].map((time) => daySky(time, 0).isMoon), [
    true,
    true,
    false,
    false,
    false,
    true,
    true,
  ]);
  for (let time = 0; time < 24; time += 0.01) {
    const [now, next] = [time, time + 0.01].map((at) => daySky(at, 0));
    assertNear([...now.horizon, ...now.zenith, ...now.light], [...next.horizon, ...next.zenith, ...next.light], 0.2);
  }
});

Deno.test("a set or a time brings what it needs to show", () => {
  assert.equal(staged(withSet({}, "cave")).set.type, "cave");
  assert.equal(staged(withSet({ background: "transparent" }, "shore")).set.type, "shore");
  assert.equal(withSet({ look: "sunset" }, "meadow").look.base, "sunset");
  assert.equal(withSet({ look: "clay" }, "meadow", true).look.base, "clay");
  assert.equal(staged(withSet({}, "plinth")).look.background.type, "transparent");
  assert.ok(staged(withTime({}, 22)).daySky.isMoon);
});

Deno.test("the default view suits the shape, but not in an orbit, an exact look or one that is spelled out", () => {
  const pitchOf = (shot, nodes) => {
    const { position, target } = staged(shot, nodes).camera,
      [x, y, z] = position.map((value, axis) => value - target[axis]);
    return Math.round(Math.atan2(y, Math.hypot(x, z)) * 180 / Math.PI);
  };
  assert.deepEqual([pitchOf({}), pitchOf({}, [box([0, 0, 0], [16, 1, 16])])], [10, 34]);
  const fixed = [
    { view: { yawDeg: 100 } },
    { look: {} },
    ...["flat", "plain", "editor", "wiki"].map((look) => ({ look })),
  ];
  assert.deepEqual(fixed.map((shot) => pitchOf(shot)), fixed.map(() => 25));
});

Deno.test("the default look gives a grey cube three clear faces, and the front its painted colour", async () => {
  const picture = await shoot([box([0, 0, 0], [8, 8, 8], paint([200, 200, 200, 255]))], { size: [32, 32] });
  const [top, front, side] = [[16, 6], [10, 17], [24, 17]].map(([x, y]) => pixelAt(picture, x, y)[1]);
  assert.ok(Math.abs(front - 200) <= 10 && top - front >= 20 && front - side >= 45, `${top}, ${front}, ${side}`);
});

Deno.test("the moon stays in the picture of a tall model and of a wide one, and lights both alike", () => {
  const look = { base: "night", set: { stance: "auto" } };
  const models = [figure(), [box([0, 0, 0], [32, 16, 32])]];
  const [tall, wide] = models.map((nodes) => staged({ look }, nodes));
  const onShow = models.map((nodes) => staged({ look: "night" }, nodes));
  for (const job of [tall, wide, ...onShow]) {
    const moon = along(job.camera.position, orbitDirection(job.daySky.yawDeg, job.daySky.pitchDeg), 1000);
    assert.ok(projectToPixel(job.camera, job, moon).y > 0.05 * job.height);
  }
  // It steps aside, from behind the wide one.
  const [one, other] = [tall, wide].map(({ look }) => look.lights[0]);
  assert.deepEqual({ ...one, yawDeg: one.yawDeg + 0.5 }, other);
});

Deno.test("the sun is wholly inside the picture or outside it, and stays where no edge is near", () => {
  const sunIn = (sideDeg, topDeg) => daySky(17.6, 157, { sideDeg, topDeg }), free = daySky(17.6, 157);
  assert.deepEqual(sunIn(37, 20), free);
  assert.equal(sunIn(23, 20).yawDeg, 161.5);
  assert.equal(sunIn(37, 8).pitchDeg, 3.5);
  assert.equal(sunIn(37, 5).pitchDeg, 9.5);
});

Deno.test("torches stand nearer the middle of a narrower picture", () => {
  const [wide, square] = [[160, 90], [90, 90]].map((size) => staged({ look: "night", size }).set.torchDeg);
  assert.ok(square < wide && wide < 90);
});

const wings = (thickness) => [...figure(0.5), box([-20, 12, -4], [20, 12 + thickness, 4], paint(MAGENTA))];

Deno.test("an island holds the feet, and not the wings", () => {
  const { footing, blockSize } = staged({ look: "marketplace" }, wings(0)).set;
  assertNear(footing.map((length) => length * blockSize), [0, 0, 2, 2], 1e-9);
});

Deno.test("there is level ground under all of the subject and under each torch, and it falls away behind", () => {
  for (const type of Object.keys(MAKERS)) {
    for (const [seed, [x, y, z]] of [[4, 32, 4], [37, 3, 21], [5, 9, 50], [1, 1, 1]].entries()) {
      const { set } = staged({ look: { base: "night", set: { type, seed } } }, [box([-x, 0, -z], [x, y, z])]);
      const { columnAt } = MAKERS[type](set), heightAt = (x, z) => columnUnder(columnAt, x, z)?.height ?? -Infinity;
      const shares = [-1, -0.5, 0, 0.5, 1];
      const places = [
        ...shares.flatMap((across) => shares.map((along) => [across * set.halfX, along * set.halfZ])),
        ...flames(set).map(([x, , z]) => [x, z]),
      ];
      assert.deepEqual(places.filter((place) => heightAt(...place) !== 0), [], `${type} ${seed}`);
      assert.ok(heightAt(...fromView(set, 0, Math.hypot(set.halfX, set.halfZ) + 2)) < 0, `${type} ${seed}`);
    }
  }
});

Deno.test("a posed subject has ground to fall back on", () => {
  const bounds = sceneBounds({ nodes: figure() }), { set: look } = resolveLook("daylight");
  const viewpoint = {
    eye: [0, 16, 60],
    eyeYawDeg: 0,
    pivot: bounds.center,
    yawDeg: 0,
    pitchDeg: 0,
    sideDeg: 37,
    topDeg: 23,
  };
  const heights = [false, true].map((isPosed) =>
    columnUnder(MAKERS.meadow(planSet(look, { bounds, floorY: 0, isPosed }, viewpoint)).columnAt, 0, -1.99).height
  );
  assert.ok(heights[0] < 0 && heights[1] === 0, `${heights}`);
});
