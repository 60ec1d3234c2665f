/** Cuts a document into rigid groups of shapes, each with the matrix that places it. */
import { identity, type Mat4, multiply } from "../../math/matrix.ts";
import type { SceneDocument, SceneNode, Shape } from "../../scene/document.ts";
import { facesViewer, localMatrix, placedShapes, type Viewer } from "../../scene/placed_shapes.ts";
import { primitiveCount } from "./shapes.ts";

export interface Member {
  shape: Shape;
  /** Into the group's space. */
  matrix: Mat4;
}

export interface Placement {
  /** In graph order. */
  members: Member[];
  /** From the group's space into the world. */
  matrix: Mat4;
  drawOrder: number;
}

type Group = Omit<Placement, "matrix">;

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

/** A whole subtree as one group for each draw order. Undefined where it is not rigid, or too large. */
function subtreeGroups(nodes: SceneNode[]): Group[] | undefined {
  if (facesViewer({ nodes })) return undefined;
  const shapes = placedShapes({ nodes });
  if (shapes.reduce((sum, { shape }) => sum + primitiveCount(shape), 0) > MAX_SUBTREE_PRIMITIVES) return undefined;
  return [...Map.groupBy(shapes, ({ node }) => node.drawOrder ?? 0)].map(([drawOrder, members]) => ({
    members,
    drawOrder,
  }));
}

/**
 * A group is a subtree that is repeated, or else the shapes that follow each other under one node: a bone's cubes.
 * They come in the order in which they are drawn.
 */
export function placementsOf(document: SceneDocument, viewer?: Viewer): Placement[] {
  const subtrees = new Map([...repeatedSubtrees(document)].map((nodes) => [nodes, subtreeGroups(nodes)]));
  const placements: Placement[] = [];
  const unmoved = identity();
  const visit = (nodes: SceneNode[], parent: Mat4) => {
    const groups = subtrees.get(nodes);
    if (groups) return void placements.push(...groups.map((group) => ({ ...group, matrix: parent })));
    let run: Placement | undefined;
    for (const node of nodes) {
      if (!node.visible) continue;
      const { shape, children, drawOrder = 0 } = node;
      if (shape && children.length === 0 && !node.facing && primitiveCount(shape) <= MAX_GROUPED_TRIANGLES) {
        if (run?.drawOrder !== drawOrder) placements.push(run = { members: [], matrix: parent, drawOrder });
        run.members.push({ shape, matrix: node.matrix });
      } else if (shape || children.length > 0) {
        run = undefined;
        const matrix = multiply(parent, localMatrix(node, parent, viewer));
        if (shape) placements.push({ members: [{ shape, matrix: unmoved }], matrix, drawOrder });
        visit(children, matrix);
      }
    }
  };
  visit(document.nodes, unmoved);
  return placements.sort((a, b) => a.drawOrder - b.drawOrder);
}
