import assert from "node:assert/strict";
import { orbitAngles } from "../../../core/camera/orbit.ts";
import { subtract } from "../../../core/math/vectors.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { daySky } from "../../../core/place/day.ts";
import { isCreature } from "../../../core/place/footing.ts";
import { LANDSCAPES } from "../../../core/place/landscapes.ts";
import { boxCorners } from "../../../core/scene/shape_corners.ts";
import { paintedRect } from "../../../core/shot/shot_camera.ts";
import { box } from "../../support/studio.ts";
import { modelOf } from "../../support/views.ts";

const BEAST = [12, 11, 24], WALL = [48, 14, 8];
const named = (name, ...nodes) => [{ ...nodes[0], name }, ...nodes.slice(1)];
const solid = (to, name = "box") => named(name, box([0, 0, 0], to));
const staged = (shot, nodes) => {
  // Only the names of groups and animations count.
  const model = modelOf(nodes);
  model.parts.forEach((part) => part.kind = "group");
  return stageShot(model, parseShot({ look: "daylight", size: [640, 360], ...shot }));
};
const usual = (base) => ({ look: { base, suitView: true } });
const eyeDegOf = ({ camera, bounds }) => orbitAngles(subtract(camera.position, bounds.center)).pitchDeg;

Deno.test("a creature is known by its names, and a table or a motorbike is not one", () => {
  const names = [["h_head"], ["rClaw"], ["animation.cow.walk"], ["leg1", "top"], ["armour"], ["SwingArm", "Wheel2"]];
  assert.deepEqual(names.map(isCreature), [true, true, true, false, false, false]);
});

Deno.test("a heroic view is level with a creature, and still looks down on a thing", () => {
  assert.ok(eyeDegOf(staged({}, solid(BEAST, "head"))) < 3);
  assert.ok(eyeDegOf(staged({}, solid(BEAST))) > 5);
  assert.ok(eyeDegOf(staged(usual("daylight"), solid(BEAST, "head"))) > 7);
});

Deno.test("a long creature keeps its face to the viewer, and a long thing shows its side", () => {
  const yawOf = (name) => staged({}, solid(BEAST, name)).set.yawDeg;
  assert.deepEqual(["head", "box"].map(yawOf), [219, 233]);
});

Deno.test("a wide creature gets a longer lens than a long one", () => {
  const fovOf = (to) => staged({}, solid(to, "claw")).camera.projection.fovYDeg;
  assert.deepEqual([WALL, WALL.toReversed()].map(fovOf), [40, 48]);
});

Deno.test("a heroic view stays over the floor, from however far", () => {
  const winged = named("neck", box([-3, 0, -8], [3, 16, 8]), box([-16, 12, -6], [16, 12, 6]));
  const shots = [
    {},
    { size: [100, 900] },
    ...[{ margin: 0.44 }, { fovYDeg: 2 }].map((view) => ({
      view: { from: "default", ...view },
    })),
  ];
  for (const nodes of [winged, solid([8, 32, 8], "head")]) {
    for (const shot of shots) assert.ok(staged(shot, nodes).camera.position[1] > 2, JSON.stringify(shot));
  }
});

Deno.test("a heroic view leaves the sides of a wide picture to the scenery, and none of a square one", () => {
  const shareOf = (shot) => {
    const job = staged(shot, solid(WALL));
    return paintedRect(boxCorners({ from: [0, 0, 0], to: WALL }), job.camera, job).width / job.width;
  };
  assert.ok(shareOf({}) < 0.83 && shareOf(usual("daylight")) > 0.85 && shareOf({ size: [400, 400] }) > 0.85);
});

Deno.test("the moon rises over a subject that it cannot get past, and its light stays", () => {
  const frame = { sideDeg: 36, topDeg: 26, outline: [[-30, 10], [5, 10], [17, 10], [30, 10]] };
  const [low, risen] = [false, true].map((isHeroic) => daySky(0, 164, { ...frame, isHeroic }));
  assert.deepEqual([low.pitchDeg, risen.pitchDeg, risen.lightPitchDeg], [11, 14.5, low.lightPitchDeg]);
});

Deno.test("a winged beast is seen from its side and from under its wings, and a winged figure is not", () => {
  const [beast, figure] = [[30, 18, 34], [30, 32, 8]].map((to) => staged({}, solid(to, "left_wing")));
  assert.deepEqual([beast.set.yawDeg, figure.set.yawDeg], [227, 215]);
  const { position, target, projection } = beast.camera;
  assert.deepEqual([Math.round(orbitAngles(subtract(position, target)).pitchDeg), projection.fovYDeg], [-7, 54]);
  assert.ok(position[1] > 0);
});

Deno.test("a swimmer in the skylands has a sea under it, and a bird only clouds", () => {
  const isOverWater = (name) => {
    const { set } = staged({ look: { base: "marketplace", set: { stance: "fly" } } }, solid(BEAST, name));
    return LANDSCAPES.skylands(set).waterLevel < 0;
  };
  assert.deepEqual(["fin", "wing"].map(isOverWater), [true, false]);
});
