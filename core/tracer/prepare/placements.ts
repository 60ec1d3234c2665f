/** Cuts a document into rigid groups of shapes, each with the matrix that places it. */
import { identity, type Mat4, multiply } from "../../math/matrix.ts";
import type { SceneDocument, SceneNode, Shape } from "../../scene/document.ts";
import { facesViewer, localMatrix, placedShapes, type Viewer } from "../../scene/placed_shapes.ts";
import { primitiveCount } from "./shapes.ts";

export interface Member {
  shape: Shape;
  /** Into the group's space. */
  matrix: Mat4;
  drawOrder: number;
}

export interface Placement {
  /** In graph order. */
  members: Member[];
  /** From the group's space into the world. */
  matrix: Mat4;
}

/** A larger mesh is a group by itself, so that it is shared whatever lies beside it. */
const MAX_GROUPED_TRIANGLES = 64;
/** A larger subtree is not made one group, since it may itself repeat something many times. */
const MAX_SUBTREE_PRIMITIVES = 65536;

/** The lists of children that the document has in more than one place. */
function repeatedSubtrees(document: SceneDocument): Set<SceneNode[]> {
  const seen = new Set<SceneNode[]>(), repeated = new Set<SceneNode[]>();
  const visit = ({ visible, children }: SceneNode) => {
    if (!visible || children.length === 0) return;
    if (seen.has(children)) return void repeated.add(children);
    seen.add(children);
    children.forEach(visit);
  };
  document.nodes.forEach(visit);
  return repeated;
}

/** A whole subtree as one group. Undefined where it is not rigid, or too large. */
function subtreeMembers(nodes: SceneNode[]): Member[] | undefined {
  if (facesViewer({ nodes })) return undefined;
  const shapes = placedShapes({ nodes });
  if (shapes.reduce((sum, { shape }) => sum + primitiveCount(shape), 0) > MAX_SUBTREE_PRIMITIVES) return undefined;
  return shapes.map(({ shape, matrix, node }) => ({ shape, matrix, drawOrder: node.drawOrder ?? 0 }));
}

/**
 * A group is a subtree that is repeated, or else the shapes that follow each other under one node: a bone's cubes.
 * They come in graph order.
 */
export function placementsOf(document: SceneDocument, viewer?: Viewer): Placement[] {
  const subtrees = new Map([...repeatedSubtrees(document)].map((nodes) => [nodes, subtreeMembers(nodes)]));
  const placements: Placement[] = [];
  const unmoved = identity();
  const visit = (nodes: SceneNode[], parent: Mat4) => {
    const members = subtrees.get(nodes);
    if (members) return void placements.push({ members, matrix: parent });
    let run: Placement | undefined;
    for (const node of nodes) {
      if (!node.visible) continue;
      const { shape, children, drawOrder = 0 } = node;
      if (shape && children.length === 0 && !node.facing && primitiveCount(shape) <= MAX_GROUPED_TRIANGLES) {
        if (!run) placements.push(run = { members: [], matrix: parent });
        run.members.push({ shape, matrix: node.matrix, drawOrder });
      } else if (shape || children.length > 0) {
        run = undefined;
        const matrix = multiply(parent, localMatrix(node, parent, viewer));
        if (shape) placements.push({ members: [{ shape, matrix: unmoved, drawOrder }], matrix });
        visit(children, matrix);
      }
    }
  };
  visit(document.nodes, unmoved);
  return placements;
}
