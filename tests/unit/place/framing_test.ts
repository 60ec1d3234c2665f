import assert from "node:assert/strict";
import { orbitAngles, orbitDirection } from "../../../core/camera/orbit.ts";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { compose } from "../../../core/math/matrix.ts";
import { aboutAxis } from "../../../core/math/rotation.ts";
import { along, subtract } from "../../../core/math/vectors.ts";
import { parseShot, stageShot } from "../../../core/mod.ts";
import { boxCorners } from "../../../core/scene/shape_corners.ts";
import { paintedRect } from "../../../core/shot/shot_camera.ts";
import { box } from "../../support/studio.ts";
import { modelOf } from "../../support/views.ts";

const SHAPES = { carpet: [32, 0.5, 32], plate: [16, 3, 16], crab: [40, 12, 12], fish: [6, 8, 40], figure: [8, 32, 8] };
const ISLAND = { base: "marketplace", set: { type: "island" } };
const SIZES = [[640, 360], [400, 400], [300, 500], [900, 300]];
const staged = (shot, nodes) => stageShot(modelOf(nodes), parseShot(shot));
const solid = (to) => [box([0, 0, 0], to)];
const anglesOf = ({ camera }) => orbitAngles(subtract(camera.position, camera.target));
const rectOf = (job, to) => paintedRect(boxCorners({ from: [0, 0, 0], to }), job.camera, job);
const farPixel = (job, yawDeg, pitchDeg) =>
  projectToPixel(job.camera, job, along(job.camera.position, orbitDirection(yawDeg, pitchDeg), 1000));

function* landscapes(look) {
  for (const [name, to] of Object.entries(SHAPES)) {
    for (const size of SIZES) yield { job: staged({ look, size }, solid(to)), to, label: `${name} at ${size}` };
  }
}

Deno.test("a landscape has a fifth of sky over any shape, which it shows whole and large", () => {
  for (const { job, to, label } of landscapes("daylight")) {
    assert.ok(farPixel(job, anglesOf(job).yawDeg + 180, 0).y > 0.19 * job.height, label);
    const { x, y, width, height } = rectOf(job, to);
    assert.ok(x > 0 && y > 0 && x + width < job.width && y + height < 0.95 * job.height, label);
    assert.ok(Math.max(width, height) > 0.6 * Math.min(job.width, job.height), label);
  }
});

Deno.test("the sun of sunset and the moon are in the picture of any shape", () => {
  for (const { job, label } of [...landscapes("sunset"), ...landscapes("night")]) {
    if (job.width < job.height) continue;
    const { x, y } = farPixel(job, job.daySky.yawDeg, job.daySky.pitchDeg);
    assert.ok(y > 0.05 * job.height && x < 0.95 * job.width, label);
  }
});

Deno.test("a flat thing is seen from above in a landscape, and is centred once the shot has a pitch", () => {
  const shot = { look: "sunset", size: [640, 360] }, { camera, bounds } = staged(shot, solid(SHAPES.plate));
  assert.ok(orbitAngles(subtract(camera.position, bounds.center)).pitchDeg > 20);
  const job = staged({ ...shot, view: { from: "default", pitchDeg: 40 } }, solid(SHAPES.carpet));
  const { y, height } = rectOf(job, SHAPES.carpet);
  assert.ok(Math.abs(anglesOf(job).pitchDeg - 40) < 1e-6 && Math.abs(y + height / 2 - 180) < 2);
});

Deno.test("in a place the view turns to the side of a long thing and the front of a wide one, and the set with it", () => {
  const yawOf = (shot, to) => Math.round(anglesOf(staged(shot, solid(to))).yawDeg);
  const turnOf = (shot, to) => yawOf(shot, to) - yawOf(shot, SHAPES.figure);
  assert.deepEqual(["daylight", ISLAND, "studio"].map((look) => turnOf({ look }, SHAPES.fish)), [18, 14, 0]);
  assert.equal(turnOf({ look: "daylight" }, SHAPES.crab), -11);
  assert.equal(turnOf({ look: "daylight", front: "west" }, SHAPES.crab), 18);
  const [fitted, orbited] = ["default", { yawDeg: 20 }].map((view) =>
    staged({ look: "daylight", view }, solid(SHAPES.fish))
  );
  assert.equal(orbited.set.yawDeg, fitted.set.yawDeg);
});

Deno.test("an island takes no room from a slender or a low subject", () => {
  for (const to of Object.values(SHAPES)) {
    const job = staged({ look: ISLAND, size: [640, 360] }, solid(to)), { width, height } = rectOf(job, to);
    assert.ok(Math.max(width / 640, height / 360) > 0.83);
  }
});

Deno.test("the default view tilts to show more of thin wings, and not for thick arms", () => {
  const pitchWith = (limb) => Math.round(anglesOf(staged({}, [box([-2, 0, -2], [2, 16, 2]), limb])).pitchDeg);
  const arms = pitchWith(box([-20, 8, -4], [20, 12, 4]));
  assert.ok(pitchWith(box([-20, 12, -4], [20, 12, 4])) > arms);
  // These slope down to the back, so that the usual view sees them edge-on.
  const sloping = {
    ...box([-20, 0, -4], [20, 0, 4]),
    matrix: compose([0, 12, 0], aboutAxis([1, 0, 0], 27), [1, 1, 1]),
  };
  assert.ok(pitchWith(sloping) <= arms - 10);
});
