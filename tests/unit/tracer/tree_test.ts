import assert from "node:assert/strict";
import { pixelRay } from "../../../core/camera/pixels.ts";
import { compose, transformPoint } from "../../../core/math/matrix.ts";
import { cross, dot, normalize, subtract } from "../../../core/math/vectors.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../../core/scene/shape_corners.ts";
import { pickPoint } from "../../../core/tracer/pick.ts";
import { box, jobOf, paint, seededRandom, WHITE } from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";

/** Turned, mirrored, inverted and flat cubes, and loose triangles. */
function jumble(random, count) {
  const vector = (reach) => [0, 0, 0].map(() => (random() * 2 - 1) * reach);
  const material = paint(WHITE);
  return Array.from({ length: count }, (_, index) => {
    const turn = [...vector(1), random()], size = Math.hypot(...turn);
    const matrix = compose(vector(20), turn.map((part) => part / size), [index % 5 ? 1 : -1, 1.5, 1]);
    const node = box([0, 0, 0], vector(6).map((side, axis) => index % 7 === axis ? 0 : side), material, { matrix });
    const shape = {
      kind: "mesh",
      positions: [vector(5), vector(5), vector(5)].flat(),
      uvs: Array(6).fill(0),
      materials: [material],
    };
    return index % 3 ? node : { ...node, shape };
  });
}

/** Möller and Trumbore's test on every triangle. */
function bruteForce(triangles, { origin, direction }) {
  let nearest = Infinity;
  for (const [a, b, c] of triangles) {
    const ab = subtract(b, a), ac = subtract(c, a), from = subtract(origin, a);
    const p = cross(direction, ac), q = cross(from, ab), volume = dot(ab, p);
    const u = dot(from, p) / volume, v = dot(direction, q) / volume, t = dot(ac, q) / volume;
    if (Math.abs(volume) > 1e-12 && u >= 0 && v >= 0 && u + v <= 1 && t > 0) nearest = Math.min(nearest, t);
  }
  return nearest;
}

Deno.test("the tree finds what brute force finds, along the camera's own rays", () => {
  const random = seededRandom(5);
  const nodes = jumble(random, 150);
  const triangles = placedShapes({ nodes }).flatMap(({ shape, matrix }) => {
    const { positions } = shapeTriangles(shape);
    const corner = (at) => transformPoint(matrix, positions.slice(at, at + 3));
    return Array.from({ length: positions.length / 9 }, (_, index) => [0, 3, 6].map((at) => corner(index * 9 + at)));
  });
  let hits = 0;
  for (const projection of ["perspective", "orthographic"]) {
    const view = { yawDeg: 360 * random(), pitchDeg: 40, projection, distance: 0.55, orthoHeight: 0.4 };
    const job = jobOf(nodes, { view, size: [300, 200], rollDeg: 25, shift: [0.1, -0.2] });
    for (let index = 0; index < 400; index++) {
      const x = 300 * random(), y = 200 * random(), ray = pixelRay(job.camera, job, x, y);
      const expected = bruteForce(triangles, ray), found = pickPoint(job, x, y);
      assert.equal(found !== undefined, expected < Infinity);
      if (!found) continue;
      hits++;
      assertNear(Math.hypot(...subtract(found, ray.origin)), expected, 2e-3);
      assertNear(normalize(subtract(found, ray.origin)), ray.direction, 1e-6);
    }
  }
  assert.ok(hits > 200, `only ${hits} rays hit`);
});
