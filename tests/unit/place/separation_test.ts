/** What sets a subject off from a detailed set. */
import assert from "node:assert/strict";
import { orbitDirection } from "../../../core/camera/orbit.ts";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { along } from "../../../core/math/vectors.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { addBacklights, backlightsOf } from "../../../core/place/backlight.ts";
import { hasLava } from "../../../core/place/cave.ts";
import { swims } from "../../../core/place/footing.ts";
import { flames } from "../../../core/place/plan.ts";
import { blurSet } from "../../../core/place/set_blur.ts";
import { splash } from "../../../core/place/splash.ts";
import { boundsOf } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { box, paint, pixelAt, shoot } from "../../support/studio.ts";
import { assertNear, modelOf } from "../../support/views.ts";

const figure = (color = [120, 120, 120]) => [box([-4, 0, -4], [4, 32, 4], paint([...color, 255]))];
const staged = (shot, nodes = figure()) => stageShot(modelOf(nodes), parseShot({ size: [160, 90], ...shot }));
const BLUE = [30, 60, 160], ORANGE = [250, 150, 50], BLACK = [25, 25, 25];

const SIDE = 200;
/** From each pixel's grey, mask and pane. */
function maskedPixels(pixelOf) {
  const data = new Int32Array(3 * SIDE * SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [grey, mask, pane] = pixelOf(at % SIDE, Math.floor(at / SIDE));
    data.set([0xff000000 | grey * 0x10101, mask << 24, pane << 24], 3 * at);
  }
  const rect = { x: 0, y: 0, width: SIDE, height: SIDE };
  return { rect, data, stride: 3, color: 0, mask: 1, pane: 2, greyAt: (x, y) => data[3 * (y * SIDE + x)] & 255 };
}

Deno.test("a backlight lines the outline on its own side, and spares the set, thin parts and glass", () => {
  const isIn = (at, from, to) => at >= from && at < to;
  const pixels = maskedPixels((x, y) => {
    const isGlass = isIn(x, 150, 190), isThere = isIn(y, 50, 150) && (isIn(x, 20, 80) || x === 110 || isGlass);
    return [40, isThere ? 255 : 0, isThere && !isGlass ? 0 : 200];
  });
  addBacklights(pixels, [{ across: 1, down: -1, color: [1, 1, 1] }], pixels.rect);
  assert.ok(pixels.greyAt(79, 100) > 140, `${pixels.greyAt(79, 100)}`);
  assert.deepEqual([20, 50, 80, 189].map((x) => pixels.greyAt(x, 100)), [40, 40, 40, 40]);
  assert.ok(pixels.greyAt(110, 100) < 70, `${pixels.greyAt(110, 100)}`);
});

Deno.test("the backlight never jumps as the view goes round, and only a detailed set has it", () => {
  const { look, camera } = staged({ look: "sunset" });
  const colorsAt = (yawDeg) =>
    backlightsOf(look, { ...camera, position: along(camera.target, orbitDirection(yawDeg, 5), 60) }, false)
      .flatMap(({ color }) => color);
  assert.ok(Math.max(...colorsAt(215)) > 0.5);
  for (let yawDeg = 0; yawDeg < 360; yawDeg += 2) assertNear(colorsAt(yawDeg), colorsAt(yawDeg + 2), 0.1);
  assert.deepEqual(backlightsOf({ ...look, set: { ...look.set, detailed: false } }, camera, false), []);
});

Deno.test("a crop of a detailed set is that part of the whole picture, at the subject's edge too", async () => {
  const shot = { look: "sunset", size: [480, 400], quality: "draft" };
  const strip = { x: 200, y: 0, width: 120, height: 120 }, region = { x: 240, y: 40, width: 40, height: 8 };
  const [wide, crop] = [await shoot(figure(), { ...shot, region: strip }), await shoot(figure(), { ...shot, region })];
  for (let x = 0; x < 40; x++) assert.deepEqual(pixelAt(crop, x, 0), pixelAt(wide, 40 + x, 40));
});

Deno.test("a blur by depth leaves what is near sharp, and lets little of it into the distance", () => {
  const pixels = maskedPixels((x) => x < 100 ? [x % 2 * 255, 0, 0] : [x > 150 ? x % 2 * 100 : 0, 0, 255]);
  const blur = { radius: 5, nearness: [1, 0, 0], hasDepth: true, onset: 1, sideBlur: 0, cornerBlur: 0 };
  blurSet(pixels, blur, pixels.rect, [0, 0]);
  assert.deepEqual([98, 99].map((x) => pixels.greyAt(x, 100)), [0, 255]);
  assert.ok(pixels.greyAt(103, 100) < 20, `${pixels.greyAt(103, 100)}`);
  assertNear([pixels.greyAt(170, 100)], [pixels.greyAt(171, 100)], 8);
});

Deno.test("the moon steps out from behind a broad model, and clouds keep clear of it", async () => {
  const broad = [box([-14, 0, -14], [14, 36, 14])];
  // On show it would be seen from over its top, and so lie under the horizon.
  const lookOf = (base, detailed) => ({ base, set: { stance: "auto", detailed } });
  const hides = async (look) => {
    const job = staged({ look }, broad), { yawDeg, pitchDeg } = job.daySky;
    const { x, y } = projectToPixel(job.camera, job, along(job.camera.position, orbitDirection(yawDeg, pitchDeg), 1e4));
    const alone = await shoot(broad, { look: "flat", size: [160, 90], camera: job.camera });
    return pixelAt(alone, Math.floor(x) - 5, Math.floor(y))[3] > 0;
  };
  assert.deepEqual([await hides(lookOf("night", true)), await hides(lookOf("night", false))], [false, true]);
  assert.equal(await hides("night"), false);
  const gapOf = (look, nodes) => staged({ look }, nodes).daySky.cloudGap;
  const gaps = [figure(), broad].map((nodes) => gapOf(lookOf("daylight", true), nodes).halfDeg);
  assert.ok(gaps[0] > 5 && gaps[1] > gaps[0] + 5, `${gaps}`);
  assert.ok(gapOf("daylight", figure()).halfDeg > 5);
  assert.equal(gapOf("daylight", broad), undefined);
});

Deno.test("a warm model gets a bluer sunset than a blue one, and a cave has lava only for what shows against it", () => {
  const rednessOf = (color) => {
    const [red, , blue] = staged({ look: "sunset" }, figure(color)).daySky.zenith;
    return red / blue;
  };
  assert.ok(rednessOf(ORANGE) < 0.6 * rednessOf(BLUE));
  const lavaFor = (color, look = { base: "dungeon", set: { type: "cave" } }) =>
    hasLava(staged({ look }, figure(color)).set);
  assert.deepEqual([BLUE, BLACK, ORANGE].map((color) => lavaFor(color)), [true, true, false]);
  assert.ok(!lavaFor(BLUE, "night") && !lavaFor(BLUE, { base: "dungeon", set: { type: "cave", detailed: false } }));
});

Deno.test("a camp fire takes the place of torches", () => {
  const [camp, plain] = [true, false].map((detailed) => staged({ look: { base: "night", set: { detailed } } }).set);
  assert.deepEqual([flames(camp).length, flames(plain).length, Boolean(camp.fire)], [0, 3, true]);
});

Deno.test("a swimmer is known by its names, and its splash lies on the water and stays out of it", () => {
  assert.deepEqual([["body", "leftFin"], ["swim_fast"], ["wing", "finger"]].map(swims), [true, true, false]);
  for (const to of [[60, 6, 30], [8, 16, 40]]) {
    const { set } = staged({ look: { base: "daylight", set: { stance: "fly" } } }, [box([0, 0, 0], to)]);
    const drops = placedShapes({ nodes: [splash(set, -1)] }).map((shape) => boundsOf([shape]));
    assertNear([Math.min(...drops.map(({ min }) => min[1]))], [-1], 1e-9);
    const isInside = ({ center: [x, y, z] }) => y > 0 && Math.abs(x) < set.halfX && Math.abs(z) < set.halfZ;
    assert.deepEqual(drops.filter(isInside), []);
  }
});
