import assert from "node:assert/strict";
import { lightOf } from "../../../core/look/color.ts";
import { resolveLook } from "../../../core/look/mod.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { hasNoFooting } from "../../../core/place/footing.ts";
import { LANDSCAPES } from "../../../core/place/landscapes.ts";
import { setNode, setPieces } from "../../../core/place/set.ts";
import { columnUnder } from "../../../core/place/terrain.ts";
import { boundsOf, feetOf, pointBounds } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { boxCorners } from "../../../core/scene/shape_corners.ts";
import { box, paint } from "../../support/studio.ts";
import { groupNode, modelOf } from "../../support/views.ts";

const AIRCRAFT = [[[-2, 0, -16], [2, 4, 16]], [[-20, 2, -4], [20, 3, 3]]];
const BIRD = [[[-1, 0, 0], [1, 3, 1]], [[-2, 3, -6], [2, 8, 6]], [[-14, 6, -2], [14, 7, 1]]];
const FISH = [[[-1, 0, -8], [1, 5, 8]], [[-4, 2, -3], [4, 2, 0]]];
const CAR = [[[-8, 0, -14], [8, 3, 14]], [[-8, 3, -18], [8, 10, 18]]];

function flies(boxes, names = [], isPosed = false) {
  const points = boxes.flatMap(([from, to]) => boxCorners({ from, to }));
  return hasNoFooting({ points, bounds: pointBounds(points), feet: feetOf(points), names, isPosed });
}

Deno.test("an aircraft flies by its shape, and a fish or a bird by its names too", () => {
  assert.ok(flies(AIRCRAFT) && flies(AIRCRAFT, [], true));
  assert.deepEqual([[], ["leftFin"], ["animation.cod.swim"], ["finger"]].map((names) => flies(FISH, names)), [
    false,
    true,
    true,
    false,
  ]);
  assert.deepEqual([false, true].map((isPosed) => flies(BIRD, ["left_wing", "rLeg"], isPosed)), [true, false]);
});

Deno.test("cars, tables, rugs, crabs, statues and lying swords stand", () => {
  const standing = {
    car: flies(CAR, ["rear_wing"]),
    table: flies([[[-3, 0, -3], [3, 8, 3]], [[-16, 8, -16], [16, 10, 16]]]),
    rug: flies([[[-16, 0, -16], [16, 0, 16]]]),
    crab: flies([[[-9, 0, -4], [9, 8, 4]], [[-20, 5, -4], [20, 9, 0]]], ["leg1", "swim"]),
    statue: flies([[[-4, 0, -4], [4, 40, 4]], [[-12, 20, 3], [12, 36, 4]]], ["wings"]),
    sword: flies([[[-1, 1, -20], [1, 2, 10]], [[-5, 0, 3], [5, 3, 5]]]),
  };
  assert.deepEqual(Object.keys(standing).filter((name) => standing[name]), []);
});

const nodesOf = (boxes) => boxes.map(([from, to]) => box(from, to));
const staged = (shot, boxes = AIRCRAFT) => stageShot(modelOf(nodesOf(boxes)), parseShot({ size: [160, 90], ...shot }));
const isBanked = ({ bounds }) => bounds.max[1] - bounds.min[1] > 8;

Deno.test("a flier banks over open water, and has no island", () => {
  for (const type of ["meadow", "snow", "shore"]) {
    const job = staged({ look: { base: "daylight", set: { type } } }),
      { columnAt, waterLevel } = LANDSCAPES[type](job.set);
    assert.ok(isBanked(job), type);
    for (const x of [-job.set.halfX, 0, job.set.halfX]) {
      assert.ok(columnUnder(columnAt, x, 0).height < waterLevel, type);
    }
  }
  const { set, bounds: { center, radius } } = staged({ look: "marketplace" });
  const isNear = ({ min, max }) => center.every((at, axis) => min[axis] < at + radius && max[axis] > at - radius);
  assert.ok(!placedShapes({ nodes: [setNode(set, setPieces(set))] }).some((shape) => isNear(boundsOf([shape]))));
});

Deno.test("a model stays level and on the ground where there is no open air, or the shot says so", () => {
  const look = "daylight", { set, sky, background } = resolveLook(look);
  const shots = [
    {},
    { look: { base: "dungeon", set: { type: "cave", detailed: false } } },
    { look, view: "front" },
    { look, background: "transparent" },
    { look, floor: 0 },
    { look: { base: look, set: { stance: "stand" } } },
    { look: { set: { type: set.type, suitModel: true }, sky, background } },
  ];
  for (const job of shots.map((shot) => staged(shot))) assert.ok(!job.set?.isFlying && !isBanked(job));
});

Deno.test("any model flies when it is told to, and is level for a camera of the shot's own or a turntable", () => {
  assert.ok(staged({ look: { base: "daylight", set: { stance: "fly" } } }, CAR).set.isFlying);
  const job = staged({ look: "daylight", camera: { position: [40, 30, -40], target: [0, 0, 0] } });
  assert.ok(job.set.isFlying && !isBanked(job));
  assert.ok(!isBanked(staged({ look: "daylight", output: { turntable: true } })));
});

Deno.test("a flat swimmer on show in the crypt has no hoard behind it, and a bird or an upright fish has", () => {
  const lowShapesOf = (name, stance, shape = AIRCRAFT) => {
    const model = modelOf([groupNode(name, nodesOf(shape))]);
    const { set } = stageShot(model, parseShot({ look: { base: "dungeon", set: { stance } }, size: [160, 90] }));
    const boxes = placedShapes({ nodes: [setNode(set, setPieces(set))] }).map((shape) => boundsOf([shape]));
    // Outside the camera's circle, where no splash is, and under the model's back.
    const isFar = ([x, , z]) => Math.hypot(x - set.origin[0], z - set.origin[2]) > set.clearing * set.blockSize;
    return boxes.filter(({ center, max }) => isFar(center) && max[1] < set.origin[1] + set.height * set.blockSize);
  };
  const [swimmer, unstaged, bird] = [["fin", "show"], ["fin", "auto"], ["wing", "show"]].map(([name, stance]) =>
    lowShapesOf(name, stance).length
  );
  assert.ok(swimmer < 100 && unstaged > 1000 && bird > 1000, `${[swimmer, unstaged, bird]}`);
  assert.ok(lowShapesOf("fin", "show", [[[-1, 0, -8], [1, 12, 8]], FISH[1]]).length > 1000);
});

Deno.test("only a grey swimmer takes the colour of the crypt's water", () => {
  const keyOf = (color, stance) => {
    const fish = [groupNode("fin", AIRCRAFT.map(([from, to]) => box(from, to, paint([...color, 255]))))];
    return stageShot(modelOf(fish), parseShot({ look: { base: "dungeon", set: { stance } } })).look.lights[0];
  };
  for (const color of [[240, 120, 40], [30, 60, 160]]) assert.deepEqual(keyOf(color, "show"), keyOf(color, "auto"));
  const [red, , blue] = lightOf(keyOf([70, 70, 70], "show").color, resolveLook("dungeon").gamma);
  assert.ok(blue > 1.3 * red);
});

Deno.test("a flier's scene is kept while the view changes", () => {
  const model = modelOf(nodesOf(AIRCRAFT));
  const [first, second] = [10, 80].map((yawDeg) => stageShot(model, { look: "daylight", view: { yawDeg } }));
  assert.ok(isBanked(first) && first.document === second.document);
});
