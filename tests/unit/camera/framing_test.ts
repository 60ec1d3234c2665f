import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fitClipPlanes, frameToFit } from "../../../core/camera/framing.ts";
import {
  ISOMETRIC_PITCH_DEG,
  ISOMETRIC_YAW_DEG,
  orbitAngles,
  orbitBasis,
  orbitDirection,
  yawOfHeading,
} from "../../../core/camera/orbit.ts";
import { DEFAULT_ORBIT_STATE, orbitCamera, orbitStateOf } from "../../../core/camera/orbit_state.ts";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { TightFit } from "../../../core/camera/tight_fit.ts";
import { compose } from "../../../core/math/matrix.ts";
import { length, subtract } from "../../../core/math/vectors.ts";
import { pointBounds, sceneBounds } from "../../../core/scene/bounds.ts";
import { boxFaceCorners } from "../../../core/scene/shape_corners.ts";
import { anyPoint, assertNear, cubeNode, groupNode, moved, SEEDED, stencil, uniform } from "../../support/views.ts";

const BOUNDS = pointBounds([1, 2, 3, 5, 10, 11]);
const ANGLES = { yawDeg: 70, pitchDeg: 20 };
const anyView = fc.record({
  yawDeg: uniform(0, 359),
  pitchDeg: uniform(-89, 89),
  fovYDeg: uniform(10, 100),
  projection: fc.constantFrom("perspective", "orthographic"),
}).map((view) => ({ ...DEFAULT_ORBIT_STATE, ...view }));

const distanceOf = (camera) => length(subtract(camera.position, camera.target));
const cornersOf = ({ min, max }) => [0, 1].flatMap((face) => boxFaceCorners({ from: min, to: max }, face));

Deno.test("orbitDirection has yaw 0 on +z, yaw 90 on +x, and a positive pitch above", () => {
  assert.deepEqual([orbitDirection(0, 0), orbitDirection(90, 0), orbitDirection(180, 90)], [[0, 0, 1], [1, 0, 0], [
    0,
    1,
    0,
  ]]);
  assertNear(orbitDirection(ISOMETRIC_YAW_DEG, ISOMETRIC_PITCH_DEG), Array(3).fill(Math.sqrt(1 / 3)));
  assertNear(ISOMETRIC_PITCH_DEG, 35.264, 1e-3);
  assertNear(Object.values(orbitAngles(orbitDirection(-50, 31))), [310, 31]);
});

Deno.test("orbitBasis at a pole is the limit of the views near it", () => {
  for (const [yawDeg, sign] of [[0, 1], [73, 1], [200, -1]]) {
    const [pole, nearly] = [90, 89.5].map((pitchDeg) => orbitBasis({ yawDeg, pitchDeg: sign * pitchDeg }));
    assertNear(pole.right, nearly.right);
    assertNear(pole.up, nearly.up, 0.01);
  }
});

Deno.test("yawOfHeading faces clockwise from north", () => {
  const facing = (heading) => orbitBasis({ yawDeg: yawOfHeading(heading), pitchDeg: 0 }).forward;
  assertNear([0, 90, 180, 270].flatMap(facing), [0, 0, -1, 1, 0, 0, 0, 0, 1, -1, 0, 0]);
});

Deno.test("sceneBounds is the world box and the sphere round it, with parent times child", () => {
  const quarterTurn = compose([10, 0, 0], [0, Math.SQRT1_2, 0, Math.SQRT1_2]);
  const cube = { ...cubeNode("cube", [0, 0, 0], [2, 4, 4]), matrix: moved([1, 0, 0]) };
  const { min, max, center, radius } = sceneBounds({ nodes: [groupNode("arm", [cube], { matrix: quarterTurn })] });
  assertNear([...min, ...max, ...center, radius], [10, 0, -3, 14, 4, -1, 12, 2, -2, 3]);
});

Deno.test("sceneBounds leaves out hidden subtrees and vertices that are not finite, and is null for nothing", () => {
  const hidden = groupNode("hidden", [cubeNode("far", [90, 90, 90], [99, 99, 99])], { visible: false });
  const positions = [0, 0, 0, 1, 2, 3, NaN, 50, 50, Infinity, 50, 50, 1, 1, 1, 1, 1, 1];
  const mesh = groupNode("mesh", [], { shape: { kind: "mesh", positions, uvs: [], materials: [] } });
  const plane = groupNode("plane", [], { shape: { kind: "plane", material: stencil("#") } });
  assert.deepEqual(sceneBounds({ nodes: [hidden, mesh] }).max, [1, 2, 3]);
  assert.equal(sceneBounds({ nodes: [hidden, plane] }), null);
  assert.equal(sceneBounds({ nodes: [] }), null);
});

Deno.test("frameToFit stands at 1.1 r / sin(f / 2), with f the narrower field of view", () => {
  const fit = (aspect, margin) =>
    distanceOf(frameToFit(BOUNDS, { ...ANGLES, projection: { kind: "perspective", fovYDeg: 90 }, aspect, margin }));
  assertNear([fit(2), fit(0.75), fit(2, 0)], [6.6 * Math.SQRT2, 6.6 / 0.6, 6 * Math.SQRT2]);
});

Deno.test("frameToFit shows 2.2 r across the narrower axis from twice the radius, when orthographic", () => {
  for (const [aspect, height] of [[2, 13.2], [0.5, 26.4]]) {
    const camera = frameToFit(BOUNDS, { ...ANGLES, projection: { kind: "orthographic" }, aspect });
    assertNear([camera.projection.height, distanceOf(camera)], [height, 12]);
    assert.deepEqual(camera.target, BOUNDS.center);
  }
});

Deno.test("frameToFit frames a point as a sphere of radius 0.5", () => {
  const camera = frameToFit(pointBounds([4, 4, 4]), { ...ANGLES, projection: { kind: "orthographic" }, aspect: 1 });
  assertNear([camera.projection.height, distanceOf(camera), camera.near, camera.far], [1.1, 1, 0.495, 1.515]);
});

Deno.test("frameToFit keeps every corner in the frustum, and is what an OrbitState of 1 means", async () => {
  await fc.assert(
    fc.property(anyPoint(99), anyPoint(99), anyView, uniform(0.2, 5), (from, to, view, aspect) => {
      const bounds = pointBounds([...from, ...to]);
      const camera = frameToFit(bounds, {
        ...view,
        projection: { kind: view.projection, fovYDeg: view.fovYDeg },
        aspect,
      });
      for (const corner of cornersOf(bounds)) {
        const { x, y, depth } = projectToPixel(camera, { width: aspect, height: 1 }, corner);
        assert.ok(x > 0 && x < aspect && y > 0 && y < 1 && depth > camera.near && depth < camera.far);
      }
      assertNear(orbitCamera(view, bounds, aspect).position, camera.position);
    }),
    SEEDED,
  );
});

Deno.test("fitClipPlanes encloses the sphere with 1% to spare, and keeps near above far / 10,000", () => {
  const from = (z) => Object.values(fitClipPlanes([3, 6, 7 + z], [0, 0, -1], BOUNDS));
  assertNear(from(20), [14 * 0.99, 26 * 1.01]);
  assertNear(from(2), [8.08e-4, 8.08]);
  const [near, far] = from(-50);
  assert.ok(near > 0 && near < far);
});

Deno.test("orbitStateOf is the inverse of orbitCamera", async () => {
  await fc.assert(
    fc.property(anyView, uniform(0.5, 4), anyPoint(2), uniform(0.3, 3), (view, zoom, target, aspect) => {
      const camera = orbitCamera({ ...view, distance: zoom, orthoHeight: zoom, target }, BOUNDS, aspect);
      const state = orbitStateOf(camera, BOUNDS, aspect);
      assertNear(orbitDirection(state.yawDeg, state.pitchDeg), orbitDirection(view.yawDeg, view.pitchDeg));
      assertNear([view.projection === "perspective" ? state.distance : state.orthoHeight, ...state.target], [
        zoom,
        ...target,
      ]);
    }),
    SEEDED,
  );
});

Deno.test("TightFit holds every batch of points, centred, and reaches the margin on one axis", async () => {
  const anyBox = fc.tuple(anyPoint(4), anyPoint(4)).map(([low, high]) =>
    cornersOf({ min: low.map((x) => x - 9), max: high.map((x) => x + 9) })
  );
  const boxes = fc.array(anyBox, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(boxes, anyView, uniform(0.4, 2.5), uniform(-90, 90), (batches, view, aspect, rollDeg) => {
      const bounds = pointBounds(batches[0].flat());
      const fit = new TightFit({ ...view, fovYDeg: Math.min(view.fovYDeg, 60) }, bounds, {
        aspect,
        margin: 0.1,
        rollDeg,
      });
      for (const points of batches) fit.add(points.flat());
      const camera = { ...orbitCamera(fit.state(), bounds, aspect), rollDeg };
      const pixels = batches.flat().map((point) => projectToPixel(camera, { width: aspect, height: 1 }, point));
      const { min, center } = pointBounds(pixels.flatMap(({ x, y }) => [x / aspect, y, 0]));
      assertNear(Math.min(min[0], min[1]), 0.1);
      assertNear(center, [0.5, 0.5, 0], 0.02);
    }),
    SEEDED,
  );
});

Deno.test("TightFit backs away as far as it takes, and gives a usable view of one point or none", () => {
  const fit = () => new TightFit(DEFAULT_ORBIT_STATE, BOUNDS, { aspect: 1, margin: 0 });
  assert.ok(fit().add([0, -900, 0, 0, 900, 0]).state().distance > 8);
  assert.deepEqual(fit().state(), DEFAULT_ORBIT_STATE);
  assertNear(distanceOf(orbitCamera(fit().add([1, 1, 1]).state(), BOUNDS, 1)), 1.05 * 6);
});
