/** The tree of a model: its bones, and the shapes that they carry. */
import type { Named } from "../input/names.ts";
import { toRadians } from "../math/angles.ts";
import { compose, type Mat4, translationOf } from "../math/matrix.ts";
import { type EulerOrder, fromEuler, rotationOf, scaleOf, toEuler } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { Facing, MeshShape, SceneNode, Shape } from "../scene/document.ts";
import type { Skin } from "./skinning.ts";
import type { Lighting, Texture } from "./textures/texture.ts";

/** Where a part stands in its parent. */
export interface Transform {
  position: Vec3;
  /** In degrees. */
  rotation: Vec3;
  scale: Vec3;
}

/** A `group` carries its children, and a `bone` bends a skin. A `handle` steers inverse kinematics. */
export type PartKind = "group" | "bone" | "element" | "locator" | "handle" | "camera";

/** What a handle steers: the bones from `source`, or else from below the handle's parent, down to `tip`. */
export interface IkTarget {
  tip: Part;
  source?: Part;
  /** The tip keeps its rotation in the world. */
  locksTip: boolean;
  /** Blockbench 5.1 stops within a unit of the goal. From 5.2 the tip reaches it. */
  isExact?: boolean;
  /** What the chain bends towards, where it is exact. */
  pole?: Part;
}

export interface Part extends Named {
  kind: PartKind;
  parent?: Part;
  children: Part[];
  rest: Transform;
  /** The same as a matrix. */
  restMatrix: Mat4;
  rotationOrder: EulerOrder;
  /** As its author typed it, for Molang and inverse kinematics. */
  pivot: Vec3;
  /** Of its own shape, not of its children. A shot can show what is hidden. */
  visible: boolean;
  /** At rest, in the `material`s of the model's textures, with UVs in a flipbook's first frame. */
  shape?: Shape;
  /** Makes the shape anew for another texture or frame, where it depends on more than their UVs. */
  reshape?(texture: Texture, frame: number): Shape | undefined;
  extent?: SceneNode["extent"];
  /** Its mesh with these weights for its morph targets, before any skin bends it. */
  morphed?(weights: number[]): Pick<MeshShape, "positions" | "normals">;
  skin?: Skin;
  lighting?: Lighting;
  drawOrder?: number;
  facing?: Facing;
  /** Of a camera. */
  fovYDeg?: number;
  ik?: IkTarget;
}

type PartFields = Named & Partial<Omit<Part, "rest" | "parent" | "children">> & { rest?: Partial<Transform> };

/** An empty group at its parent's origin, but for `fields`. Give `rest` or `restMatrix`, and the other follows. */
export function newPart(fields: PartFields, parent?: Part): Part {
  const { rotationOrder = "zyx", restMatrix } = fields;
  const { position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] } = restMatrix
    ? transformOf(restMatrix)
    : fields.rest ?? {};
  const rest = { position, rotation, scale };
  const part: Part = {
    kind: fields.shape ? "element" : "group",
    visible: true,
    pivot: position,
    ...fields,
    parent,
    children: [],
    rest,
    restMatrix: restMatrix ?? matrixOf(rest, rotationOrder),
    rotationOrder,
  };
  parent?.children.push(part);
  return part;
}

export function matrixOf(
  { position = [0, 0, 0], rotation = [0, 0, 0], scale }: Partial<Transform>,
  order?: EulerOrder,
): Mat4 {
  return compose(position, fromEuler(rotation, order), scale);
}

export function transformOf(matrix: Mat4): Transform {
  return { position: translationOf(matrix), rotation: toEuler(rotationOf(matrix)), scale: scaleOf(matrix) };
}

/** Minecraft stretches a turned cube back out to the block's sides. */
export function rescaling(rotation: Vec3): Vec3 {
  const [x, y, z] = rotation.map((angle) => Math.abs(angle) % 90)
    .map((angle) => 1 / Math.cos(toRadians(Math.min(angle, 90 - angle))));
  return [y * z, x * z, x * y];
}
