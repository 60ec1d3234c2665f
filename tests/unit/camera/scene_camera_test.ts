import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mat4 } from "gl-matrix";
import { pixelRay, projectToPixel, unprojectPixel, unprojectToPlane } from "../../../core/camera/pixels.ts";
import { cameraRay, rayBasis } from "../../../core/camera/rays.ts";
import { cameraProjection, cameraView, viewBasis } from "../../../core/camera/scene_camera.ts";
import { multiply, transformPoint } from "../../../core/math/matrix.ts";
import { along, cross, dot, length, normalize, subtract } from "../../../core/math/vectors.ts";
import { anyCamera, anyPoint, assertNear, SEEDED, uniform } from "../../support/views.ts";

const PERSPECTIVE = {
  position: [30, 22, -41],
  target: [1, 6, 2],
  up: [0.1, 1, 0],
  projection: { kind: "perspective", fovYDeg: 40 },
  near: 1,
  far: 200,
};
const ORTHOGRAPHIC = { ...PERSPECTIVE, projection: { kind: "orthographic", height: 24 } };
const anySize = fc.record({ width: fc.integer({ min: 50, max: 2000 }), height: fc.integer({ min: 50, max: 2000 }) });

const toNdc = (camera, aspect, point) =>
  transformPoint(multiply(cameraProjection(camera, aspect), cameraView(camera)), point);

Deno.test("cameraView and cameraProjection are OpenGL's matrices", () => {
  assertNear(cameraView(PERSPECTIVE), mat4.lookAt([], PERSPECTIVE.position, PERSPECTIVE.target, PERSPECTIVE.up));
  assertNear(cameraProjection(PERSPECTIVE, 1.5), mat4.perspectiveNO([], 40 * Math.PI / 180, 1.5, 1, 200));
  assertNear(cameraProjection(ORTHOGRAPHIC, 1.5), mat4.orthoNO([], -18, 18, -12, 12, 1, 200));
});

Deno.test("cameraProjection puts near at -1 and far at 1", async () => {
  await fc.assert(
    fc.property(anyCamera, (camera) => {
      const depths = [camera.near, camera.far].map((depth) => along(camera.position, viewBasis(camera).forward, depth));
      assertNear(depths.map((point) => toNdc(camera, 1.3, point)[2]), [-1, 1]);
    }),
    SEEDED,
  );
});

Deno.test("cameraRay projects back to its pixel's centre, at three aspects in both projections", () => {
  for (const camera of [PERSPECTIVE, ORTHOGRAPHIC]) {
    for (const [width, height] of [[8, 8], [16, 9], [5, 12]]) {
      for (let pixel = 0; pixel < width * height; pixel++) {
        const [x, y] = [pixel % width + 0.5, Math.floor(pixel / width) + 0.5];
        const ndc = [x / width * 2 - 1, 1 - y / height * 2];
        const ray = cameraRay(camera, width / height, ...ndc);
        for (const distance of [2, 50, 190]) {
          assertNear(toNdc(camera, width / height, along(ray.origin, ray.direction, distance)).slice(0, 2), ndc);
        }
        assertNear(pixelRay(camera, { width, height }, x, y).direction, ray.direction, 1e-15);
        assertNear(length(ray.direction), 1, 1e-15);
      }
    }
  }
});

Deno.test("cameraRay starts at the camera, or on the plane through it", () => {
  assert.deepEqual(cameraRay(PERSPECTIVE, 2, 0.3, -0.7).origin, PERSPECTIVE.position);
  const { origin, direction } = cameraRay(ORTHOGRAPHIC, 2, 0.5, -1);
  const { forward, right, up } = viewBasis(ORTHOGRAPHIC);
  const offset = subtract(origin, ORTHOGRAPHIC.position);
  assertNear([dot(offset, right), dot(offset, up), dot(offset, forward)], [12, -12, 0]);
  assertNear(direction, forward);
});

Deno.test("cameraProjection and cameraRay throw a RangeError for what makes no picture", () => {
  const projections = [
    ...[0, -5, 180, 200, NaN, Infinity].map((fovYDeg) => ({ kind: "perspective", fovYDeg })),
    ...[0, -1, NaN, Infinity].map((height) => ({ kind: "orthographic", height })),
    { kind: "fisheye", fovYDeg: 40 },
  ];
  const cases = [
    ...projections.map((projection) => [{ ...PERSPECTIVE, projection }, 1]),
    ...[0, -1, NaN, Infinity].flatMap((aspect) => [[PERSPECTIVE, aspect], [ORTHOGRAPHIC, aspect]]),
  ];
  for (const [camera, aspect] of cases) {
    assert.throws(() => cameraProjection(camera, aspect), RangeError);
    assert.throws(() => cameraRay(camera, aspect, 0, 0), RangeError);
  }
  for (const [near, far] of [[0, 1], [2, 2], [3, 2], [1, Infinity], [NaN, 1]]) {
    assert.throws(() => cameraProjection({ ...PERSPECTIVE, near, far }, 1), RangeError);
  }
});

Deno.test("viewBasis is orthonormal and right-handed", async () => {
  await fc.assert(
    fc.property(anyCamera, (camera) => {
      const { forward, right, up } = viewBasis(camera);
      assertNear(forward, normalize(subtract(camera.target, camera.position)));
      assertNear([length(right), length(up), dot(right, up), dot(right, forward), dot(up, forward)], [1, 1, 0, 0, 0]);
      assertNear(cross(up, right), forward);
    }),
    SEEDED,
  );
});

Deno.test("viewBasis replaces a parallel up with +z, then +x", () => {
  const upOf = (position, up) => viewBasis({ position, target: [0, 0, 0], up }).up;
  assertNear(upOf([0, 9, 0], [0, 1, 0]), [0, 0, 1]);
  assertNear(upOf([0, 0, 9], [0, 0, -3]), [1, 0, 0]);
  assertNear(upOf([9, 0, 0], [0, 0, 0]), [0, 0, 1]);
  assertNear(upOf([9, 0, 0], [0, 1e-20, 0]), [0, 1, 0]);
});

Deno.test("viewBasis rolls right towards up, and leaves forward alone", () => {
  const level = viewBasis(PERSPECTIVE);
  const rolled = viewBasis({ ...PERSPECTIVE, rollDeg: 90 });
  assert.deepEqual(rolled.forward, level.forward);
  assertNear(rolled.right, level.up);
  assertNear(rolled.up, level.right.map((x) => -x));
});

Deno.test("the matrix, the ray and projectToPixel agree", async () => {
  await fc.assert(
    fc.property(anyCamera, anySize, uniform(0, 1), uniform(0, 1), uniform(1, 500), (camera, size, u, v, distance) => {
      const aspect = size.width / size.height;
      const ray = cameraRay(camera, aspect, 2 * u - 1, 1 - 2 * v);
      const point = along(ray.origin, ray.direction, distance);
      assertNear(toNdc(camera, aspect, point).slice(0, 2), [2 * u - 1, 1 - 2 * v]);
      const { x, y, depth } = projectToPixel(camera, size, point);
      assertNear([x / size.width, y / size.height, depth], [u, v, -transformPoint(cameraView(camera), point)[2]]);
    }),
    SEEDED,
  );
});

Deno.test("rayBasis keeps every direction 1 long along forward", async () => {
  await fc.assert(
    fc.property(anyCamera, (camera) => {
      const { direction, directionX, directionY, forward } = rayBasis(camera, 1.7);
      assertNear([direction, directionX, directionY].map((step) => dot(step, forward)), [1, 0, 0]);
    }),
    SEEDED,
  );
});

Deno.test("projectToPixel puts the target where the shift says", () => {
  for (const camera of [PERSPECTIVE, ORTHOGRAPHIC]) {
    const { x, y } = projectToPixel({ ...camera, shift: [0.5, -0.2] }, { width: 200, height: 100 }, camera.target);
    assertNear([x, y], [150, 60]);
  }
});

Deno.test("unprojectPixel and unprojectToPlane are inverses of projectToPixel", async () => {
  await fc.assert(
    fc.property(anyCamera, anySize, anyPoint(2), anyPoint(1), (camera, size, offset, normal) => {
      const point = along(camera.target, offset, 1);
      const pixel = projectToPixel(camera, size, point);
      assertNear(unprojectPixel(camera, size, pixel), point);
      fc.pre(Math.abs(dot(normal, pixelRay(camera, size, pixel.x, pixel.y).direction)) > 0.01);
      const elsewhere = along(point, cross(normal, [1, 2, 3]), 7);
      assertNear(unprojectToPlane(camera, size, pixel.x, pixel.y, { point: elsewhere, normal }), point);
    }),
    SEEDED,
  );
});

Deno.test("projectToPixel and unprojectToPlane give nothing behind the camera, edge on or above the horizon", () => {
  const size = { width: 100, height: 100 };
  const level = { ...PERSPECTIVE, position: [0, 5, 10], target: [0, 5, 0], up: [0, 1, 0] };
  const ground = { point: [0, 0, 0], normal: [0, 1, 0] };
  assert.equal(projectToPixel(level, size, [0, 5, 11]), undefined);
  assert.equal(unprojectToPlane(level, size, 50, 10, ground), undefined);
  assert.equal(unprojectToPlane({ ...level, projection: ORTHOGRAPHIC.projection }, size, 50, 90, ground), undefined);
  assertNear(unprojectToPlane(level, size, 50, 90, ground)[1], 0);
});

Deno.test("a zero roll and shift change no bit", async () => {
  const size = { width: 300, height: 200 };
  const everything = (camera) => [
    cameraView(camera),
    cameraProjection(camera, 1.5),
    rayBasis(camera, 1.5),
    projectToPixel(camera, size, along(camera.target, [1, 2, -1], 1)),
  ];
  await fc.assert(
    fc.property(anyCamera, fc.constantFrom(0, -0), ({ rollDeg: _roll, shift: _shift, ...plain }, zero) => {
      assert.deepEqual(everything({ ...plain, rollDeg: zero, shift: [zero, zero] }), everything(plain));
    }),
    SEEDED,
  );
});

Deno.test("cameraRay gives a ray or a RangeError, whatever the projection and aspect", async () => {
  await fc.assert(
    fc.property(fc.constantFrom("perspective", "orthographic", ""), fc.double(), fc.double(), (kind, size, aspect) => {
      try {
        const ray = cameraRay({ ...PERSPECTIVE, projection: { kind, fovYDeg: size, height: size } }, aspect, 0.5, 0.5);
        assert.equal(ray.direction.length, 3);
      } catch (error) {
        assert.match(String(error), /^RangeError: The .* found/);
      }
    }),
    SEEDED,
  );
});
