import assert from "node:assert/strict";
import { emphasisOf } from "../../../core/place/emphasis.ts";
import { box, jobOf, paint, pixelAt, shoot } from "../../support/studio.ts";

const SIDE = 192;
const FIGURE = [box([-4, 0, -4], [4, 32, 4], paint([[255, 0, 255, 255], [255, 0, 0, 255]]))];
const shotOf = (set, fields) => ({
  look: { base: "flat", set: { type: "meadow", ...set }, sky: { zenith: "#4080c0" }, background: { type: "sky" } },
  view: { from: "default", pitchDeg: 5 },
  size: [SIDE, SIDE],
  samples: 1,
  antialias: false,
  ...fields,
});
const rowOf = (picture, y) => Array.from({ length: picture.width }, (_, x) => pixelAt(picture, x, y));
const isModel = ([red, green]) => red === 255 && green === 0;
const detailOf = (row) => row.slice(1, 60).reduce((sum, pixel, x) => sum + Math.abs(pixel[1] - row[x][1]), 0);

Deno.test("a set's blur softens the distance, and leaves the model and the floor before it alone", async () => {
  const [sharp, soft] = [await shoot(FIGURE, shotOf({})), await shoot(FIGURE, shotOf({ blur: 1 }))];
  assert.ok(detailOf(rowOf(soft, 80)) < 0.5 * detailOf(rowOf(sharp, 80)));
  assert.deepEqual(rowOf(soft, SIDE - 4), rowOf(sharp, SIDE - 4));
  const modelIn = (picture) => rowOf(picture, 80).map((pixel) => isModel(pixel) && pixel);
  assert.ok(modelIn(sharp).some(Boolean));
  assert.deepEqual(modelIn(soft), modelIn(sharp));
});

Deno.test("none of the model's colour bleeds into the blur", async () => {
  const red = [box([-4, 0, -4], [4, 32, 4], paint([255, 0, 0, 255]))];
  const sceneryOf = async (nodes) => rowOf(await shoot(nodes, shotOf({ blur: 1 })), 80).filter((it) => !isModel(it));
  assert.deepEqual(await sceneryOf(red), await sceneryOf(FIGURE));
});

Deno.test("a vignette darkens the corners, and not the model", async () => {
  const shot = (vignette) => shotOf({ vignette }, { view: { from: "default", pitchDeg: 5, margin: 0 } });
  const [even, dark] = [await shoot(FIGURE, shot(0)), await shoot(FIGURE, shot(1))];
  assert.ok(pixelAt(dark, 0, SIDE - 1)[1] < 0.5 * pixelAt(even, 0, SIDE - 1)[1]);
  const modelIn = (picture) => rowOf(picture, SIDE - 10).filter(isModel);
  assert.ok(modelIn(even).length > 0);
  assert.deepEqual(modelIn(dark), modelIn(even));
});

Deno.test("a crop of a blurred set is that part of the whole picture", async () => {
  const set = { blur: 1, vignette: 0.5 }, region = { x: 40, y: 72, width: 48, height: 8 };
  const [whole, crop] = [await shoot(FIGURE, shotOf(set)), await shoot(FIGURE, shotOf(set, { region }))];
  for (const y of [0, 7]) assert.deepEqual(rowOf(crop, y), rowOf(whole, 72 + y).slice(40, 88));
});

Deno.test("a cut-out has no emphasis, and a lens takes the place of the blur", () => {
  const of = (shot) => emphasisOf(jobOf(FIGURE, { look: "daylight", ...shot }));
  assert.ok(of({}).radius > 0);
  assert.equal(of({ depthOfField: { aperture: 0.1 } }).radius, 0);
  assert.deepEqual([of({ view: "isometric" }), of({ background: "transparent" })], [undefined, undefined]);
});

Deno.test("the set is as blurred through the model's glass as round it, and the glass's own texels stay sharp", async () => {
  const pane = [box([-24, 0, 0], [24, 32, 0], paint([[255, 0, 0, 50], [0, 0, 255, 50]]))];
  const view = { from: "default", yawDeg: 180, pitchDeg: 5, margin: 0 };
  const [sharp, soft] = [await shoot(pane, shotOf({}, { view })), await shoot(pane, shotOf({ blur: 1 }, { view }))];
  const behind = (picture) => detailOf(rowOf(picture, 84).slice(16));
  assert.ok(behind(soft) < 0.6 * behind(sharp), `${behind(soft)} of ${behind(sharp)}`);
  const stepIn = (picture) => pixelAt(picture, SIDE / 2 - 1, 50)[0] - pixelAt(picture, SIDE / 2, 50)[0];
  assert.ok(Math.abs(stepIn(sharp)) > 30);
  assert.ok(stepIn(soft) / stepIn(sharp) > 0.9, `${stepIn(soft)} for ${stepIn(sharp)}`);
});

Deno.test("a detailed set is blurred by its own depth, also under the floor", async () => {
  const shot = (blur) => shotOf({ type: "island", detailed: true, blur }, { antialias: true, samples: 4 });
  const [sharp, soft] = [await shoot(FIGURE, shot(0)), await shoot(FIGURE, shot(1))];
  const steepestIn = (picture, y) =>
    Math.max(...rowOf(picture, y).slice(1, 50).map((pixel, x) => Math.abs(pixel[0] - pixelAt(picture, x, y)[0])));
  const meanSteepest = (picture) => [90, 100, 110, 120, 130].reduce((sum, y) => sum + steepestIn(picture, y), 0);
  assert.ok(meanSteepest(soft) < 0.6 * meanSteepest(sharp), `${meanSteepest(soft)} of ${meanSteepest(sharp)}`);
  assert.deepEqual(pixelAt(soft, SIDE / 2 + 6, SIDE - 3), pixelAt(sharp, SIDE / 2 + 6, SIDE - 3));
});

Deno.test("a detailed set's blur leaves no sharp specks where far texels meet", async () => {
  const picture = await shoot(
    FIGURE,
    shotOf({ type: "desert", detailed: true, blur: 1 }, { antialias: true, samples: 4 }),
  );
  const kinks = Array.from({ length: 30 }, (_, row) => rowOf(picture, 45 + row).slice(32, 70).map(([, green]) => green))
    .flatMap((row) => row.slice(2).map((next, x) => Math.abs(next - 2 * row[x + 1] + row[x])));
  const mean = kinks.reduce((sum, kink) => sum + kink) / kinks.length;
  assert.ok(mean < 3, `${mean}`);
});

Deno.test("a glory lights the sky round the model, follows a shift, and leaves the model alone", async () => {
  const shot = (glory, fields) => {
    const { look, ...rest } = shotOf({}, fields);
    return { ...rest, look: { ...look, air: { glory, gloryColor: "#ffffff" } } };
  };
  const [bare, lit] = [await shoot(FIGURE, shot(0)), await shoot(FIGURE, shot(1))];
  const modelIn = (picture) => rowOf(picture, 70).map((pixel) => isModel(pixel) && pixel);
  assert.deepEqual(modelIn(lit), modelIn(bare));
  const beside = modelIn(bare).findIndex(Boolean) - 4;
  assert.ok(pixelAt(lit, beside, 70)[0] > pixelAt(bare, beside, 70)[0] + 40);

  const sourceOf = (fields) => emphasisOf(jobOf(FIGURE, shot(1, fields))).glory.source[0];
  assert.equal(Math.round(sourceOf({ shift: [0.5, 0] }) - sourceOf()), SIDE / 4);

  const crop = await shoot(FIGURE, shot(1, { region: { x: 40, y: 64, width: 48, height: 8 } }));
  assert.deepEqual(rowOf(crop, 6), rowOf(lit, 70).slice(40, 88));
});
