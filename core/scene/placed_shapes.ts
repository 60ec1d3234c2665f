/** The scene graph, flattened into world space. */
import { compose, identity, type Mat4, multiply, transformPoint, translationOf } from "../math/matrix.ts";
import { combine, pointing, reverse, rotationOf, scaleOf } from "../math/rotation.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { Facing, SceneDocument, SceneNode, Shape } from "./document.ts";

export interface Viewer {
  position: Vec3;
  target: Vec3;
}

export interface PlacedNode {
  node: SceneNode;
  /** From the node's space to the world's. Where it mirrors, a face's front is still its outside. */
  matrix: Mat4;
}

export interface PlacedShape extends PlacedNode {
  shape: Shape;
}

/** From a node's space to that of its parent, which `parent` places. A billboard turns to `viewer`. */
export const localMatrix = ({ matrix, facing }: SceneNode, parent: Mat4, viewer?: Viewer): Mat4 =>
  viewer && facing ? turnedToViewer(matrix, facing, parent, viewer) : matrix;

/** The visible nodes in graph order, parents first. Billboards turn to `viewer` where there is one. */
export function placedNodes(document: SceneDocument, viewer?: Viewer): PlacedNode[] {
  const placed: PlacedNode[] = [];
  const visit = (nodes: SceneNode[], parent: Mat4) => {
    for (const node of nodes) {
      if (!node.visible) continue;
      const matrix = multiply(parent, localMatrix(node, parent, viewer));
      placed.push({ node, matrix });
      visit(node.children, matrix);
    }
  };
  visit(document.nodes, identity());
  return placed;
}

/** The visible shapes in graph order. */
export function placedShapes(document: SceneDocument, viewer?: Viewer): PlacedShape[] {
  return placedNodes(document, viewer).flatMap(({ node, matrix }) =>
    node.shape ? { node, shape: node.shape, matrix } : []
  );
}

/** The nodes from a root down to the one of this id, hidden or not. */
export function pathTo({ nodes }: SceneDocument, id: string): SceneNode[] | undefined {
  for (const node of nodes) {
    const below = node.uuid === id ? [] : pathTo({ nodes: node.children }, id);
    if (below) return [node, ...below];
  }
}

/** Whether where the shapes are depends on the camera. */
export function facesViewer(document: SceneDocument): boolean {
  const faces = (node: SceneNode): boolean => node.visible && (node.facing !== undefined || node.children.some(faces));
  return document.nodes.some(faces);
}

function turnedToViewer(local: Mat4, facing: Facing, parent: Mat4, viewer: Viewer): Mat4 {
  const position = translationOf(local);
  const from = facing.startsWith("lookat") ? transformPoint(parent, position) : viewer.target;
  const direction = viewer.position.map((value, axis) => value - from[axis]) as Vec3;
  if (facing.endsWith("_y")) direction[1] = 0;
  return compose(position, combine(reverse(rotationOf(parent)), pointing(direction)), scaleOf(local));
}
