import assert from "node:assert/strict";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { LANDSCAPES } from "../../../core/place/landscapes.ts";
import { flames, inWorld } from "../../../core/place/plan.ts";
import { footingRock } from "../../../core/place/footing_rock.ts";
import { columnUnder } from "../../../core/place/terrain.ts";
import { boundsOf } from "../../../core/scene/bounds.ts";
import { toneOf } from "../../../core/scene/paint_tone.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { box, paint, pixelAt, shoot } from "../../support/studio.ts";
import { modelOf } from "../../support/views.ts";

const grey = (byte, alpha = 255) => paint([byte, byte, byte, alpha]);
const post = (byte) => [box([-4, 0, -4], [4, 32, 4], grey(byte))];
const RAY = [box([-8, 0, -10], [8, 4, 10], grey(120)), box([-36, 2, -8], [36, 3, 8], grey(120))];
const SLAB = [box([-36, 0, -8], [36, 3, 8])];
const staged = (look, nodes, fields) => stageShot(modelOf(nodes), parseShot({ look, size: [160, 90], ...fields }));
const undetailed = (base, set) => ({ base, set: { detailed: false, stance: "stand", ...set } });
const unsuited = (base) => ({ base, set: { suitModel: false } });

Deno.test("lightness goes by the top more than the foot, and not by holes", () => {
  const of = (...nodes) => toneOf(placedShapes({ nodes }), 0)?.lightness;
  const [foot, top] = [0, 8].map((y) => (material) => box([0, y, 0], [8, y + 8, 8], material));
  assert.ok(of(foot(grey(0)), top(grey(255))) > 0.7);
  assert.ok(Math.abs(of(foot(grey(51)), top(grey(255, 0))) - 0.2) < 1e-9);
  assert.equal(of(top(grey(255, 0))), undefined);
});

Deno.test("the sky is deeper behind a pale model than behind a dark one", async () => {
  for (const look of ["marketplace", { ...undetailed("sunset"), air: { sunbeams: 0 } }]) {
    const besideOf = async (byte) => pixelAt(await shoot(post(byte), { look, size: [64, 36], samples: 2 }), 39, 12)[1];
    const [pale, dark] = [await besideOf(240), await besideOf(30)];
    assert.ok(pale < 0.8 * dark, `${look}: ${pale} and ${dark}`);
  }
});

Deno.test("a dark model gets more fill than a pale one, but only where the look asks", () => {
  const fillOf = (look, byte) => staged(look, post(byte)).look.lights.find((light) => light.modelOnly).strength;
  const usual = fillOf(unsuited("night"), 30);
  assert.ok(fillOf("night", 30) > usual && fillOf("night", 240) < usual);
  assert.deepEqual(staged(unsuited("night"), post(30)).look, staged(unsuited("night"), post(240)).look);
});

Deno.test("a low model that overhangs its feet stands on a rock, which holds them and reaches the water", () => {
  for (const type of ["meadow", "snow", "shore"]) {
    const { set } = staged(undetailed("daylight", { type }), RAY);
    const { columnAt, perch, waterLevel } = LANDSCAPES[type](set);
    assert.ok(set.isPerched && columnUnder(columnAt, set.halfX, 0).height < waterLevel, type);
    const columns = placedShapes({ nodes: [footingRock(set, perch.block, false, waterLevel)] })
      .map((shape) => boundsOf([shape]));
    for (const [x, z] of [[-0.5, -0.625], [0.5, -0.625], [-0.5, 0.625], [0.5, 0.625], [0, 0]]) {
      const holds = ({ min, max }) =>
        max[1] === 0 && min[1] < waterLevel && min[0] <= x && x <= max[0] && min[2] <= z && z <= max[2];
      assert.ok(columns.some(holds), `${type} at ${x}, ${z}`);
    }
  }
  const grounded = [[undetailed("daylight"), SLAB], [undetailed("daylight"), post(120)], [undetailed("desert"), RAY], [
    undetailed("daylight", { suitModel: false }),
    RAY,
  ], [undetailed("daylight", { detailed: true }), RAY]];
  assert.deepEqual(grounded.map(([look, nodes]) => staged(look, nodes).set.isPerched), Array(5).fill(false));
});

Deno.test("no torch stands behind a low, wide model", () => {
  const seenIn = (job) =>
    flames(job.set).map((flame) => projectToPixel(job.camera, job, inWorld(job.set, flame)))
      .filter((pixel) => pixel && pixel.x > 0 && pixel.x < job.width).length;
  assert.deepEqual([RAY, SLAB, post(120)].map((nodes) => seenIn(staged(undetailed("night"), nodes))), [0, 0, 2]);
});

Deno.test("a fitted view leaves room for the island of a stocky model, but not where the background leaves it out", () => {
  const feetY = (look, fields) => {
    const job = staged(look, [box([-8, 0, -8], [8, 20, 8])], fields);
    return projectToPixel(job.camera, job, [0, 0, 0]).y;
  };
  const island = (suitModel) => ({ base: "marketplace", set: { type: "island", suitModel } });
  assert.ok(feetY(island(true)) < feetY(island(false)) - 5);
  const bare = { background: "transparent" };
  assert.equal(feetY(island(true), bare), feetY(island(false), bare));
});
