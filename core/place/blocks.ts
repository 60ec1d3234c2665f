/** The nodes that sets are built of. Lengths are in blocks. */
import { compose, identity } from "../math/matrix.ts";
import { aboutAxis } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { BoxFace, BoxShape, SceneMaterial, SceneNode } from "../scene/document.ts";
import { TEXELS } from "./textures.ts";

/** What a box is made of. */
export interface Block {
  top: SceneMaterial;
  side: SceneMaterial;
  bottom?: SceneMaterial;
}

export const allOver = (material: SceneMaterial): Block => ({ top: material, side: material, bottom: material });

const UNMOVED = identity();

const nodeOf = (fields: Partial<SceneNode>): SceneNode => ({
  uuid: "",
  name: "",
  visible: true,
  matrix: UNMOVED,
  children: [],
  ...fields,
});

export const shapeNode = (shape: BoxShape): SceneNode => nodeOf({ shape });

/** The tracer keeps one copy of `children`, however often they are placed. */
export function placed(children: SceneNode[], position: Vec3, turnDeg = 0, size = 1): SceneNode {
  return nodeOf({ children, matrix: compose(position, aboutAxis([0, 1, 0], turnDeg), [size, size, size]) });
}

/** Tipped back, away from +z. */
export const leaning = (children: SceneNode[], degrees: number): SceneNode =>
  nodeOf({ children, matrix: compose([0, 0, 0], aboutAxis([1, 0, 0], -degrees), [1, 1, 1]) });

function tiledFace(material: SceneMaterial, left: number, top: number, right: number, bottom: number): BoxFace {
  const across = TEXELS / material.texture.width, down = TEXELS / material.texture.height;
  return { material, uvs: [left * across, top * down, right * across, top * down, left * across, bottom * down] };
}

/** One box for any number of blocks. Textures run on from box to box, and hang from the top of its sides. */
export function box(from: Vec3, to: Vec3, { top, side, bottom }: Block): SceneNode {
  const wall = (left: number, right: number) => tiledFace(side, left, 0, right, to[1] - from[1]);
  const up = tiledFace(top, from[0], from[2], to[0], to[2]);
  const down = bottom ? tiledFace(bottom, from[0], to[2], to[0], from[2]) : null;
  const faces = [wall(-to[2], -from[2]), wall(from[2], to[2]), up, down, wall(from[0], to[0]), wall(-to[0], -from[0])];
  return shapeNode({ kind: "box", from, to, faces });
}

/** A box that is centred on the y axis. */
export const post = (width: number, bottom: number, top: number, block: Block, depth = width): SceneNode =>
  box([-width / 2, bottom, -depth / 2], [width / 2, top, depth / 2], block);

/** Only a top face, such as water has. */
export function sheet(reach: number, y: number, material: SceneMaterial): SceneNode {
  const faces = [null, null, tiledFace(material, -reach, -reach, reach, reach), null, null, null];
  return shapeNode({ kind: "box", from: [-reach, y, -reach], to: [reach, y, reach], faces });
}

/** A picture that lies on the ground, with texels `size` times as wide as a block's. */
export function lying(material: SceneMaterial, size: number, y = 0.01): SceneNode {
  const [x, z] = [material.texture.width, material.texture.height].map((side) => size * side / TEXELS / 2);
  const face: BoxFace = { material, uvs: [0, 0, 1, 0, 0, 1] };
  return shapeNode({ kind: "box", from: [-x, y, -z], to: [x, y, z], faces: [null, null, face, null, null, null] });
}

/** A picture that stands across the x axis and faces +z. */
export function upright(material: SceneMaterial, width: number, bottom: number, top: number): SceneNode {
  const faces = [null, null, null, null, { material, uvs: [0, 0, 1, 0, 0, 1] } satisfies BoxFace, null];
  return shapeNode({ kind: "box", from: [-width / 2, bottom, 0], to: [width / 2, top, 0], faces });
}

/** A plant: its picture on two upright sheets that cross. */
export function crossed(material: SceneMaterial): SceneNode[] {
  const half = material.texture.width / TEXELS / 2, height = material.texture.height / TEXELS;
  const face: BoxFace = { material, uvs: [0, 0, 1, 0, 0, 1] };
  return [
    upright(material, 2 * half, 0, height),
    shapeNode({ kind: "box", from: [0, 0, -half], to: [0, height, half], faces: [face, null, null, null, null, null] }),
  ];
}
