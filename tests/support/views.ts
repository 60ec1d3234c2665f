/** Small scenes, random cameras and comparisons for the tests of cameras and shots. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { orbitDirection } from "../../core/camera/orbit.ts";
import type { SceneCamera } from "../../core/camera/scene_camera.ts";
import { compose, identity } from "../../core/math/matrix.ts";
import { along, type Vec3 } from "../../core/math/vectors.ts";
import { buildModel } from "../../core/model/definition.ts";
import type { Model } from "../../core/model/model.ts";
import { newPart, type Part } from "../../core/model/part.ts";
import type { SceneDocument, SceneMaterial, SceneNode } from "../../core/scene/document.ts";
import { PaintedPoints } from "../../core/scene/painted_points.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";

export const SEEDED = { seed: 8, numRuns: 300 };

export function assertNear(actual: number | ArrayLike<number>, expected: number | ArrayLike<number>, tolerance = 1e-9) {
  const [found, wanted] = [actual, expected].map((value) => typeof value === "number" ? [value] : Array.from(value));
  const isNear = found.length === wanted.length && found.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(isNear, `expected ${wanted} within ${tolerance}, found ${found}`);
}

/** Evenly spread, unlike `fc.double`, which mostly gives numbers near zero. */
export const uniform = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1_000_003 })).map((step) => min + (max - min) * step / 1_000_003);

export const anyPoint = (reach: number) =>
  fc.tuple(...[0, 1, 2].map(() => uniform(-reach, reach))) as fc.Arbitrary<Vec3>;

/** Off centre, tilted, rolled and shifted, in either projection. */
export const anyCamera: fc.Arbitrary<SceneCamera> = fc.record({
  target: anyPoint(50),
  yawDeg: uniform(0, 360),
  pitchDeg: uniform(-85, 85),
  distance: uniform(5, 200),
  up: anyPoint(0.3).map(([x, y, z]): Vec3 => [x, 1 + y, z]),
  rollDeg: uniform(-180, 180),
  shift: fc.tuple(uniform(-0.8, 0.8), uniform(-0.8, 0.8)),
  projection: fc.oneof(
    uniform(5, 140).map((fovYDeg) => ({ kind: "perspective", fovYDeg } as const)),
    uniform(1, 300).map((height) => ({ kind: "orthographic", height } as const)),
  ),
}).map(({ yawDeg, pitchDeg, distance, ...camera }) => ({
  ...camera,
  position: along(camera.target, orbitDirection(yawDeg, pitchDeg), distance),
  near: 0.5,
  far: 900,
}));

/** A material from rows of text, in which `#` is painted and `.` is a hole. */
export function stencil(...rows: string[]): SceneMaterial {
  const pixels = Uint8Array.from([...rows.join("")].flatMap((texel) => [200, 100, 50, texel === "#" ? 255 : 0]));
  const texture = { width: rows[0].length, height: rows.length, pixels };
  return { name: "skin", texture, wrap: "clamp", mode: "default", doubleSided: true };
}

export function groupNode(name: string, children: SceneNode[], fields: Partial<SceneNode> = {}): SceneNode {
  return { uuid: `uuid-${name}`, name, visible: true, matrix: identity(), children, ...fields };
}

export function cubeNode(name: string, from: Vec3, to: Vec3, material = stencil("#")): SceneNode {
  const faces = Array(6).fill({ material, uvs: [0, 0, 1, 0, 0, 1] });
  return groupNode(name, [], { shape: { kind: "box", from, to, faces } });
}

export const moved = (by: Vec3) => compose(by, [0, 0, 0, 1]);

/** In any animation, it moves by `velocity` each second. */
export function modelOf(nodes: SceneNode[], velocity: Vec3 = [0, 0, 0]): Model {
  const root = newPart({ id: "root", name: "root" });
  const add = ({ uuid, matrix, children, camera, ...fields }: SceneNode, parent: Part) => {
    const part = newPart(
      { id: uuid, restMatrix: matrix, ...fields, ...camera && { kind: "camera", ...camera } },
      parent,
    );
    for (const child of children) add(child, part);
  };
  for (const node of nodes) add(node, root);
  const values = velocity.map((speed) => ({ source: `query.anim_time * ${speed}` }));
  const position = [{ time: 0, interpolation: "linear" as const, pre: values, post: values }];
  const readClip = () => ({ length: 0, animators: new Map([[root, { tracks: { position } }]]) });
  return buildModel({
    name: "model",
    roots: [root],
    textures: [{ id: "skin-id", name: "skin", material: stencil("#"), uvSize: [1, 1] }],
    animations: [{ id: "move-id", name: "move", length: 1, loop: "loop", readClip }],
  });
}

export const paintedPointsOf = (document: SceneDocument): number[] =>
  new PaintedPoints().inWorld(placedShapes(document));
