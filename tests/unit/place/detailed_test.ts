import assert from "node:assert/strict";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { frameMoments } from "../../../core/export/framing.ts";
import { planExport } from "../../../core/export/plan.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { withCast } from "../../../core/model/cast/cast_scenes.ts";
import { LANDSCAPES } from "../../../core/place/landscapes.ts";
import { inWorld } from "../../../core/place/plan.ts";
import { seenAt } from "../../../core/place/sightlines.ts";
import { setNode, setPieces } from "../../../core/place/set.ts";
import { sunbeamsOf } from "../../../core/place/sunbeams.ts";
import { columnUnder } from "../../../core/place/terrain.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { testRenderer } from "../../support/renderer.ts";
import { box, paint, pixelAt, shoot } from "../../support/studio.ts";
import { assertNear, modelOf } from "../../support/views.ts";

const MAGENTA = paint([255, 0, 255, 255]);
const FIGURE = [box([-4, 0, -4], [4, 32, 4], MAGENTA)];
const CRAB = [box([-9, 0, -4], [9, 12, 4], MAGENTA), box([-20, 5, -4], [20, 9, 0], MAGENTA)];
const staged = (shot, nodes = FIGURE) => stageShot(modelOf(nodes), parseShot({ size: [160, 90], ...shot }));
const turntable = async (shot, nodes, frames) => {
  const plan = planExport(modelOf(nodes), { ...shot, output: { turntable: true, frames } });
  return plan.moments.map((await frameMoments(plan, () => Promise.resolve())).jobAt);
};

Deno.test("a detailed set knows where the picture's corners are", () => {
  for (const nodes of [FIGURE, CRAB]) {
    const job = staged({ look: "daylight" }, nodes);
    const { x, y } = projectToPixel(job.camera, job, inWorld(job.set, seenAt(job.set, -1, -1, job.set.eye[2])));
    assertNear([x, y], [0, 90], 6);
  }
});

Deno.test("a camp fire stands in the picture, on level ground and clear of the feet, wherever there are torches", () => {
  for (const nodes of [FIGURE, CRAB]) {
    for (const look of ["night", { base: "daylight", set: { torches: true } }]) {
      const job = staged({ look }, nodes), { set } = job, { x, z, size } = set.fire;
      const pixel = projectToPixel(job.camera, job, inWorld(set, [x, 0, z]));
      assert.ok(pixel.x > 10 && pixel.x < 150 && pixel.y < 88, JSON.stringify(pixel));
      assert.ok(Math.max(Math.abs(x) - set.footing[2], Math.abs(z) - set.footing[3]) > 0.7 * size);
      assert.ok(columnUnder(LANDSCAPES[set.type](set).columnAt, x, z).height === 0);
    }
  }
  for (const look of ["daylight", "dungeon", { base: "night", set: { detailed: false } }]) {
    assert.equal(staged({ look }).set.fire, undefined);
  }
});

Deno.test("a camp fire's flames are seen beside a long or a wide model, and not against it", async () => {
  const beast = [box([-5, 0, -4], [5, 9, 14], MAGENTA), box([-3, 2, -14], [3, 8, -4], MAGENTA)];
  for (const nodes of [beast, CRAB]) {
    const job = staged({ look: "night" }, nodes), { x, z, size } = job.set.fire;
    const tip = projectToPixel(job.camera, job, inWorld(job.set, [x, 1.5 * size, z]));
    const alone = await shoot(nodes, { look: "flat", size: [160, 90], camera: job.camera });
    assert.equal(pixelAt(alone, Math.floor(tip.x), Math.floor(tip.y))[3], 0);
  }
});

Deno.test("a camp fire keeps clear of a scene's outermost actors", () => {
  const cast = [-20, 0, 20].map((x) => ({ name: `at${x}`, model: "figure", position: [x, 0, 0] }));
  const host = withCast(modelOf([]), new Map([["figure", modelOf(FIGURE)]]));
  const job = stageShot(host, parseShot({ look: "night", size: [160, 90], cast }));
  const across = (point) => Math.abs(projectToPixel(job.camera, job, point).x - 80);
  assert.ok(across(inWorld(job.set, [job.set.fire.x, 0, job.set.fire.z])) > across([20, 0, 0]) + 14);
});

Deno.test("a detailed set stays as it is while an orbit goes round a wide model", () => {
  const setAt = (yawDeg) => staged({ look: "night", view: { yawDeg, pitchDeg: 8, distance: 3 } }, CRAB).set;
  for (const yawDeg of [10, 100, 275]) assert.deepEqual(setAt(yawDeg), setAt(200));
});

Deno.test("a foreground, a fire and clouds hide little of the subject, all the way round a turntable", async () => {
  using renderer = testRenderer({ threads: 1 });
  const magentaIn = async (job) =>
    (await renderer.render(job)).picture.pixels.filter((red, at, all) =>
      at % 4 === 0 && red === 255 && all[at + 1] === 0
    ).length;
  for (const type of ["glade", "snow", "shore", "desert", "ruins", "island", "skylands", "crypt"]) {
    const look = {
      base: "flat",
      suitView: true,
      set: { type, detailed: true, torches: true },
      background: { type: "sky" },
    };
    for (const nodes of [FIGURE, CRAB]) {
      for (const job of await turntable({ look, size: [64, 36], antialias: false, samples: 1 }, nodes, 12)) {
        const [seen, whole] = [await magentaIn(job), await magentaIn({ ...job, set: undefined })];
        assert.ok(whole > 30 && seen >= 0.8 * whole, `${seen} of ${whole} pixels show in ${type}`);
      }
    }
  }
});

Deno.test("sunbeams brighten the sun's side of the picture, and a crop has them as the whole does", async () => {
  const shot = (sunbeams, fields) => ({
    look: { base: "marketplace", air: { sunbeams } },
    size: [64, 36],
    samples: 1,
    ...fields,
  });
  const [plain, lit] = [await shoot(FIGURE, shot(0)), await shoot(FIGURE, shot(1))];
  const gainAt = (x, y) => pixelAt(lit, x, y)[0] - pixelAt(plain, x, y)[0];
  assert.ok(gainAt(1, 1) > 60 && gainAt(62, 34) < 10, `${gainAt(1, 1)} and ${gainAt(62, 34)}`);
  const crop = await shoot(FIGURE, shot(1, { region: { x: 8, y: 4, width: 16, height: 16 } }));
  assert.deepEqual(pixelAt(crop, 3, 5), pixelAt(lit, 11, 9));
});

Deno.test("sunbeams come from the sun where it shows, and never jump in a turntable", async () => {
  const sources = (await turntable({ look: "sunset", size: [160, 90] }, FIGURE, 180))
    .map(({ look, camera }) => sunbeamsOf(look, camera, 16 / 9).source);
  assert.ok(sources[0][0] > 0.4 && sources[0][0] < 0.7 && sources[0][1] < 0.8);
  sources.slice(1).forEach((source, before) => assertNear(source, sources[before], 0.3));
});

Deno.test("a point, a line and a sheet get a detailed set with no broken number in it", () => {
  for (const to of [[0, 0, 0], [0, 16, 0], [16, 0, 0], [16, 0, 16], [16, 16, 0]]) {
    for (const look of ["marketplace", "daylight", "desert", "night", { base: "night", set: { stance: "fly" } }]) {
      const job = staged({ look }, [box([0, 0, 0], to)]),
        shapes = placedShapes({ nodes: [setNode(job.set, setPieces(job.set))] });
      assert.ok(shapes.every(({ matrix }) => matrix.every(Number.isFinite)), `${to} in ${JSON.stringify(look)}`);
      assert.ok(job.look.lights.every(({ strength }) => Number.isFinite(strength)));
    }
  }
});
