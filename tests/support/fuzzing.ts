/** What every reader's fuzz tests ask of it. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError } from "../../core/input/errors.ts";
import type { Model } from "../../core/model/model.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../core/scene/shape_corners.ts";

export async function resultOrInputError(run: () => unknown) {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export function assertDrawable(model: Model) {
  const poses = model.animations.map(({ name }) => ({ animations: [name], time: 0.5 }));
  for (const pose of [undefined, ...poses]) {
    for (const { shape, matrix } of placedShapes(model.scene({ pose }), { position: [1, 2, 3], target: [0, 0, 0] })) {
      assert(shape.kind === "box" || shape.kind === "mesh");
      const { positions, uvs, normals = [], materials } = shapeTriangles(shape);
      assert.deepEqual([positions.length, uvs.length], [9 * materials.length, 6 * materials.length]);
      for (const numbers of [matrix, positions, uvs, normals]) assert(Array.from(numbers).every(Number.isFinite));
    }
  }
}

export const withBytesChanged = (files: Uint8Array[]) =>
  fc.tuple(fc.nat(files.length - 1), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }), fc.option(fc.nat()))
    .map(([file, changes, cut]) => {
      const bytes = files[file].slice();
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return cut === null || cut % 2 ? bytes : bytes.slice(0, cut % bytes.length);
    });
