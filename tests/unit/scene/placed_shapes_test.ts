import assert from "node:assert/strict";
import { compose, identity, transformPoint } from "../../../core/math/matrix.ts";
import { fromEuler, noRotation, toEuler } from "../../../core/math/rotation.ts";
import { cross, subtract, type Vec3 } from "../../../core/math/vectors.ts";
import type { BoxFace, BoxShape, SceneNode } from "../../../core/scene/document.ts";
import { facesViewer, placedShapes } from "../../../core/scene/placed_shapes.ts";
import { boxFaceCorners, shapeCorners } from "../../../core/scene/shape_corners.ts";

const face = {} as BoxFace;
const shape: BoxShape = { kind: "box", from: [0, 0, 0], to: [1, 1, 1], faces: [null, null, face, null, null, null] };
const node = (name: string, more: Partial<SceneNode> = {}): SceneNode => ({
  uuid: name,
  name,
  visible: true,
  matrix: identity(),
  children: [],
  shape,
  ...more,
});
const rounded = (values: number[]) => values.map((value) => Math.round(value * 1e6) / 1e6 + 0);

Deno.test("placedShapes multiplies parent by child, in graph order, without hidden subtrees", () => {
  const earth = node("earth", { matrix: compose([5, 0, 0], noRotation()) });
  const sun = node("sun", { matrix: compose([0, 1, 0], fromEuler([0, 90, 0])), children: [earth] });
  const placed = placedShapes({ nodes: [sun, node("hidden", { visible: false, children: [earth] }), node("last")] });
  assert.deepEqual(placed.map(({ node }) => node.name), ["sun", "earth", "last"]);
  assert.deepEqual(rounded(transformPoint(placed[1].matrix, [0, 0, 0])), [0, 1, -5]);
});

Deno.test("placedShapes turns a billboard to the viewer, whatever its parent does", () => {
  const children = [node("sign", { facing: "lookat_y" })];
  const document = { nodes: [node("post", { matrix: compose([0, 0, 0], fromEuler([20, 30, 40])), children })] };
  const [, { matrix }] = placedShapes(document, { position: [9, 4, 0], target: [0, 0, 0] });
  assert.deepEqual(rounded(transformPoint(matrix, [0, 1, 1])), [1, 1, 0]);
  assert.deepEqual([facesViewer(document), facesViewer({ nodes: [node("plain")] })], [true, false]);
});

Deno.test("boxFaceCorners winds each face outwards", () => {
  const normals = [0, 1, 2, 3, 4, 5].map((index) => {
    const [topLeft, topRight, bottomLeft] = boxFaceCorners(shape, index);
    return rounded(cross(subtract(bottomLeft, topLeft), subtract(topRight, topLeft)));
  });
  assert.deepEqual(normals, [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]);
});

Deno.test("shapeCorners gives only the corners of drawn faces", () => {
  assert.deepEqual(shapeCorners(shape), [0, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1]);
});

Deno.test("toEuler undoes fromEuler, also at a pole", () => {
  for (const angles of [[10, -20, 130], [-170, 80, 5], [0, 90, 30]] as Vec3[]) {
    assert.deepEqual(toEuler(fromEuler(angles)).map((angle) => Math.round(angle * 1e3) / 1e3 + 0), angles);
  }
  const turned = toEuler(fromEuler([10, -20, 130], "xyz"), "xyz");
  assert.deepEqual(turned.map((angle) => Math.round(angle * 1e3) / 1e3), [10, -20, 130]);
});
