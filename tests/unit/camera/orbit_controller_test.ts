import assert from "node:assert/strict";
import * as fc from "fast-check";
import { frameToFit } from "../../../core/camera/framing.ts";
import { ISOMETRIC_PITCH_DEG } from "../../../core/camera/orbit.ts";
import { OrbitController } from "../../../core/camera/orbit_controller.ts";
import { depthOf, projectToPixel } from "../../../core/camera/pixels.ts";
import { cameraProjection, cameraView, viewBasis } from "../../../core/camera/scene_camera.ts";
import { along, length, subtract } from "../../../core/math/vectors.ts";
import { pointBounds } from "../../../core/scene/bounds.ts";
import { assertNear, SEEDED } from "../../support/views.ts";

const BOUNDS = pointBounds([1, 2, 3, 5, 10, 11]);
const SIZE = { width: 600, height: 400 };
const PROJECTIONS = ["perspective", "orthographic"];

const instant = (options) => new OrbitController(BOUNDS, { aspect: 1.5, damping: false, ...options });
const distanceOf = (camera) => length(subtract(camera.position, camera.target));
const pixelOf = (controller, point) => Object.values(projectToPixel(controller.camera(), SIZE, point)).slice(0, 2);

function pixelsPerUnit(controller, point = controller.camera().target) {
  return pixelOf(controller, along(point, viewBasis(controller.camera()).right, 1))[0] - pixelOf(controller, point)[0];
}

Deno.test("OrbitController starts framed to fit, and reset returns there", () => {
  const controller = instant({ yawDeg: 30, pitchDeg: 10, fovYDeg: 50 });
  const fitted = (bounds, yawDeg, pitchDeg) =>
    frameToFit(bounds, { projection: { kind: "perspective", fovYDeg: 50 }, aspect: 1.5, yawDeg, pitchDeg }).position;
  assertNear(controller.camera().position, fitted(BOUNDS, 30, 10));
  controller.zoom(2);
  controller.pan(9, 9, 100);
  controller.setInitialAngles(100, 95);
  controller.setInitialAngles(NaN, 5);
  const other = pointBounds([0, 0, 0, 40, 1, 1]);
  controller.reset(other);
  assertNear(controller.camera().position, fitted(other, 100, 89.5));
});

Deno.test("OrbitController wraps the yaw and clamps the pitch to 89.5", () => {
  const controller = instant({ yawDeg: 350, pitchDeg: 0 });
  const angles = () => [controller.state().yawDeg, controller.state().pitchDeg];
  controller.rotate(30, 500);
  assert.deepEqual(angles(), [20, 89.5]);
  controller.setAngles(-90, -90);
  assert.deepEqual(angles(), [270, -89.5]);
});

Deno.test("OrbitController.zoom stays between 1.05 radii and 8 fits, and never clips the model", () => {
  const controller = instant();
  const fit = distanceOf(controller.camera());
  for (const [factor, distance] of [[0.5, fit / 2], [1e-9, 1.05 * 6], [1e9, 8 * fit]]) {
    controller.zoom(factor);
    const camera = controller.camera();
    assertNear(distanceOf(camera), distance);
    assert.ok(camera.near < distance - 6 && camera.far > distance + 6);
  }
});

Deno.test("OrbitController.zoom keeps an orthographic height between a 16th of the fit and 8 fits", () => {
  const controller = instant({ projection: "orthographic" });
  for (const [factor, height] of [[1e-9, 13.2 / 16], [1e9, 13.2 * 8]]) {
    controller.zoom(factor);
    assertNear(controller.camera().projection.height, height);
  }
});

Deno.test("OrbitController keeps an orthographic camera outside a model whose far side is the target", () => {
  const controller = instant({ projection: "orthographic" });
  controller.setState({ yawDeg: 0, pitchDeg: 0, target: [0, 0, -5] });
  assert.ok(controller.camera().near < depthOf(controller.camera(), BOUNDS.center) - 6);
});

Deno.test("OrbitController.pan moves the model with the pointer, also when rolled", () => {
  for (const projection of PROJECTIONS) {
    for (const rollDeg of [0, 40]) {
      const controller = instant({ projection });
      controller.rollDeg = rollDeg;
      controller.pan(35, -20, SIZE.height);
      const { x, y } = projectToPixel({ ...controller.camera(), rollDeg }, SIZE, BOUNDS.center);
      assertNear([x, y], [335, 180]);
    }
  }
});

Deno.test("OrbitController.setFov and setProjection keep the size at the target, within 10..100 degrees", () => {
  const controller = instant();
  controller.zoom(1.3);
  const size = pixelsPerUnit(controller);
  for (const [asked, got] of [[60, 60], [1, 10], [170, 100]]) {
    controller.setFov(asked);
    assertNear([controller.camera().projection.fovYDeg, pixelsPerUnit(controller)], [got, size]);
  }
  for (const projection of PROJECTIONS.toReversed()) {
    controller.setProjection(projection);
    assert.equal(controller.camera().projection.kind, projection);
    assertNear(pixelsPerUnit(controller), size);
  }
});

Deno.test("OrbitController.isometric is orthographic from yaw 45, framed to fit", () => {
  const controller = instant();
  controller.pan(50, 50, 100);
  controller.zoom(3);
  controller.isometric();
  const projection = { kind: "orthographic" };
  const fitted = frameToFit(BOUNDS, { projection, aspect: 1.5, yawDeg: 45, pitchDeg: ISOMETRIC_PITCH_DEG });
  assertNear([...controller.camera().position, controller.camera().projection.height], [...fitted.position, 13.2]);
});

Deno.test("OrbitController.flatten is an exact plan at the same scale, until the next rotation", () => {
  const controller = instant();
  controller.zoom(0.7);
  const size = pixelsPerUnit(controller);
  controller.flatten();
  assertNear(pixelOf(controller, along(BOUNDS.center, [1, 5, -2], 1)), [300 + size, 200 - 2 * size]);
  controller.zoom(2);
  controller.setState({ fovYDeg: 20 });
  assert.equal(controller.state().pitchDeg, 90);
  controller.rotate(1, 0);
  assert.equal(controller.state().pitchDeg, 89.5);
});

Deno.test("OrbitController.pivotOn centres a point and keeps it as large", () => {
  for (const projection of PROJECTIONS) {
    const controller = instant({ projection });
    const size = pixelsPerUnit(controller, BOUNDS.min);
    controller.pivotOn(BOUNDS.min);
    assertNear([...pixelOf(controller, BOUNDS.min), pixelsPerUnit(controller)], [300, 200, size]);
  }
});

Deno.test("OrbitController.update eases with a time constant of 80 ms, also for an unusable dampingMs", () => {
  for (const [dampingMs, constant] of [[undefined, 80], [NaN, 80], [0, 80], [-5, 80], [Infinity, 80], [200, 200]]) {
    const controller = new OrbitController(BOUNDS, { yawDeg: 0, dampingMs });
    controller.rotate(270, 0);
    assert.equal(controller.state().yawDeg, 270);
    assert.equal(controller.shownState().yawDeg, 0);
    assert.equal(controller.update(constant), true);
    assertNear(controller.shownState().yawDeg, 270 * (1 - 1 / Math.E));
  }
});

Deno.test("OrbitController.setAngles turns the short way round", () => {
  const controller = new OrbitController(BOUNDS, { yawDeg: 350 });
  controller.setAngles(30, 25);
  controller.update(80 * Math.LN2);
  assertNear(controller.shownState().yawDeg, 10);
});

Deno.test("OrbitController.update snaps within 1e-6, and then changes no bit in 10,000 steps", () => {
  const controller = new OrbitController(BOUNDS, { pitchDeg: 0 });
  controller.rotate(0, 1);
  assert.equal(controller.update(80 * Math.log(1 / 2e-6)), true);
  assert.equal(controller.update(80 * Math.log(2.1)), false);
  controller.zoom(0.6);
  controller.pan(3, 4, 50);
  while (controller.update(16));
  assert.deepEqual(controller.shownState(), controller.state());
  const camera = controller.camera();
  for (let step = 0; step < 10_000; step++) assert.equal(controller.update(16), false);
  assert.deepEqual(controller.camera(), camera);
});

Deno.test("OrbitController.update changes nothing when no time passes", () => {
  const controller = new OrbitController(BOUNDS);
  controller.rotate(1e-7, 0);
  const camera = controller.camera();
  for (const dtMs of [0, -3, NaN]) assert.equal(controller.update(dtMs), true);
  assert.deepEqual(controller.camera(), camera);
});

Deno.test("OrbitController ignores input and options that are not finite", () => {
  for (const bad of [NaN, Infinity, -Infinity]) {
    const controller = new OrbitController(BOUNDS, { yawDeg: bad, pitchDeg: bad, fovYDeg: bad, aspect: bad });
    controller.rotate(bad, 1);
    controller.setAngles(1, bad);
    controller.zoom(bad);
    controller.pan(bad, 1, 100);
    controller.pan(1, 1, bad);
    controller.setFov(bad);
    controller.setAspect(bad);
    controller.pivotOn([bad, 0, 0]);
    controller.setState({
      yawDeg: bad,
      pitchDeg: bad,
      fovYDeg: bad,
      distance: bad,
      orthoHeight: bad,
      target: [0, bad, 0],
    });
    controller.setState({ projection: "fisheye", target: [1, 2] });
    assert.deepEqual(controller.camera(), new OrbitController(BOUNDS).camera());
  }
});

Deno.test("OrbitController.setState applies at once, clamped as the setters clamp", () => {
  const controller = new OrbitController(BOUNDS);
  controller.setState({ yawDeg: -10, pitchDeg: 90, fovYDeg: 500, distance: 99, orthoHeight: 0, target: [1, 0, 0] });
  const clamped = { yawDeg: 350, pitchDeg: 89.5, fovYDeg: 100, distance: 8, orthoHeight: 1 / 16, target: [1, 0, 0] };
  assert.deepEqual(controller.state(), { ...clamped, projection: "perspective" });
  assert.equal(controller.update(16), false);
  assertNear(controller.camera().target, [9, 6, 7]);
});

Deno.test("OrbitController.state is a value that restores the view at another scale and viewport", () => {
  const first = instant();
  first.rotate(33, -12);
  first.zoom(0.8);
  first.pan(40, 10, 400);
  const second = new OrbitController(pointBounds([10, 20, 30, 50, 100, 110]), { aspect: 3 });
  second.setState(JSON.parse(JSON.stringify(first.state())));
  assert.deepEqual(second.state(), first.state());
  assertNear(second.camera().position, first.camera().position.map((x) => 10 * x));
  first.state().target[0] = 99;
  assert.deepEqual(second.state(), first.state());
});

Deno.test("OrbitController has a usable camera after any input", async () => {
  const number = fc.oneof(fc.double(), fc.integer({ min: -400, max: 400 }));
  const triple = fc.tuple(number, number, number);
  const state = fc.record({
    ...Object.fromEntries(["yawDeg", "pitchDeg", "fovYDeg", "distance", "orthoHeight"].map((field) => [field, number])),
    projection: fc.oneof(fc.constantFrom(...PROJECTIONS), fc.anything()),
    target: fc.oneof(triple, fc.anything()),
  }, { requiredKeys: [] });
  const numeric = ["rotate", "setAngles", "zoom", "pan", "setFov", "setAspect", "update", "setInitialAngles"];
  const call = fc.oneof(
    fc.tuple(fc.constantFrom(...numeric), triple),
    fc.tuple(fc.constantFrom("setState", "setView"), fc.tuple(state)),
    fc.tuple(fc.constant("pivotOn"), fc.tuple(triple)),
    fc.tuple(fc.constant("setProjection"), fc.tuple(fc.constantFrom(...PROJECTIONS, "other"))),
    fc.tuple(fc.constantFrom("isometric", "flatten", "reset"), fc.constant([])),
  );
  await fc.assert(
    fc.property(fc.constantFrom(BOUNDS, null), fc.array(call, { maxLength: 30, size: "max" }), (bounds, calls) => {
      const controller = new OrbitController(bounds);
      for (const [method, values] of calls) {
        controller[method](...values);
        const camera = controller.camera();
        assert.ok([...cameraView(camera), ...cameraProjection(camera, 1)].every(Number.isFinite));
        assert.ok(controller.state().yawDeg >= 0 && controller.state().yawDeg < 360);
      }
    }),
    SEEDED,
  );
});

Deno.test("OrbitController comes inside the model's sphere only where it may enter", () => {
  const closest = (options) => {
    const controller = new OrbitController(null, options);
    controller.zoom(0.01);
    return controller.state().distance;
  };
  assert.ok(closest({}) > 0.25);
  assert.equal(closest({ mayEnter: true }), 0.01);
});
