/** Compares a model with the triangles that the real editor drew for it. */
import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { mat4 } from "gl-matrix";
import { transformPoint } from "../../core/math/matrix.ts";
import type { Vec3 } from "../../core/math/vectors.ts";
import type { Model } from "../../core/model/model.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../core/scene/shape_corners.ts";

interface TruthElement {
  uuid: string;
  name: string;
  type: string;
  triangles: number[];
  uvs: (number | null)[];
  textures: number[];
  doubleSided: boolean[];
  layered?: boolean;
}

interface TruthPose {
  /** Null at rest. */
  animation: string | string[] | null;
  time: number;
  elements: TruthElement[];
  cameras?: { fov: number; matrix: number[] }[];
}

export interface Truth {
  camera: { position: Vec3; target: Vec3; height: number; size: number };
  textures: { name: string; width: number; height: number }[];
  poses: TruthPose[];
}

export const readTruth = (path: string | URL): Truth => JSON.parse(gunzipSync(Deno.readFileSync(path)).toString());

const UV_TOLERANCE = 2e-5;

export function assertPoseAgrees(
  model: Model,
  truth: Truth,
  pose: TruthPose,
  tolerance: number,
  hide: string[] = [],
): void {
  const { animation, time } = pose;
  const request = animation === null ? {} : { pose: { animations: [animation].flat(), time } };
  const document = hide.length > 0 ? model.shown.document({ ...request, hide }) : model.scene(request);
  const { position, target } = truth.camera;
  const farAway = position.map((value, axis) => (value - target[axis]) * 1e9) as Vec3;
  const drawn = new Map(
    placedShapes(document, { position: farAway, target }).flatMap(({ node, shape, matrix }) => {
      assert(shape.kind === "box" || shape.kind === "mesh");
      const mesh = shapeTriangles(shape);
      return mesh.materials.length ? [[node.uuid, { mesh, matrix }] as const] : [];
    }),
  );
  assert.deepEqual(new Set(drawn.keys()), new Set(pose.elements.map(({ uuid }) => uuid)));

  for (const element of pose.elements) {
    const { mesh, matrix } = drawn.get(element.uuid)!;
    const label = `${element.name} in ${animation ?? "rest"} at ${time}`;
    assert.equal(mesh.materials.length, element.textures.length, `${label}: triangles`);
    const winding = mat4.determinant(matrix) < 0 ? [0, 2, 1] : [0, 1, 2];
    const triangles = mesh.materials.map((material, index) => {
      const corners = winding.map((corner) => 3 * index + corner);
      const at = (corner: number) => [0, 1, 2].map((axis) => mesh.positions[3 * corner + axis]) as Vec3;
      return {
        material,
        positions: corners.flatMap((corner) => transformPoint(matrix, at(corner))),
        uvs: corners.flatMap((corner) => [mesh.uvs[2 * corner], mesh.uvs[2 * corner + 1]]),
      };
    });
    // The editor gives flat cubes a thickness of 0.001, which grows with a bone's scale.
    const slack = element.type === "cube"
      ? 0.001 * Math.max(0, Math.hypot(...mat4.getScaling([0, 0, 0], matrix)) - 2)
      : 0;
    element.textures.forEach((textureIndex, index) => {
      const positions = element.triangles.slice(9 * index, 9 * index + 9);
      const uvs = element.uvs.slice(6 * index, 6 * index + 6);
      const texture = truth.textures[textureIndex];
      // A texture mesh's walls come in another order, and each shows the middle of the texel that the editor's spans.
      const isWalled = element.type === "texture_mesh";
      const ours = isWalled && triangles.find((ours) => gap(ours.positions, positions) < tolerance) || triangles[index];
      const uvTolerance = isWalled && index >= 4 ? 0.5 / Math.min(texture.width, texture.height) : UV_TOLERANCE;
      assert(gap(ours.positions, positions) <= tolerance + slack, `${label}: ${ours.positions} is not ${positions}`);
      assert(gap(ours.uvs, uvs) <= uvTolerance, `${label}: the UVs ${ours.uvs} are not ${uvs}`);
      assert.equal(ours.material.doubleSided, element.doubleSided[index], `${label}: sides`);
      const materialName = model.textures[textureIndex]?.materialName ?? "untextured";
      if (!element.layered) assert.equal(ours.material.name, materialName, `${label}: texture`);
      if (texture) {
        assert.deepEqual([ours.material.texture.width, ours.material.texture.height], [texture.width, texture.height]);
      }
    });
  }
}

/** Null is where the editor has no number. */
const gap = (ours: number[], theirs: (number | null)[]) =>
  Math.max(...theirs.map((value, index) => value === null ? 0 : Math.abs(value - ours[index])));
