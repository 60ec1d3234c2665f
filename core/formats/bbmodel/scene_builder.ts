/** From a project's parts to a scene graph. Whatever a pose leaves alone is the rest pose's own object. */
import { number, oneOf } from "../../input/fields.ts";
import { LIMITS } from "../../input/limits.ts";
import { identity, type Mat4, multiply } from "../../math/matrix.ts";
import { FACINGS, type NodeCamera, type SceneDocument, type SceneNode, type Shape } from "../../scene/document.ts";
import { drawOrders } from "./draw_order.ts";
import { isDrawnType, isKnownType, type Shapes } from "./elements/shapes.ts";
import type { Outliner, Part } from "./outliner.ts";
import type { Project } from "./project.ts";
import { Rig } from "./rig.ts";
import type { Outfit } from "./textures/wardrobe.ts";

const DEFAULT_FOV_DEG = 70;

export class SceneBuilder {
  readonly rest: SceneDocument;
  readonly #restNodes = new Map<Part, SceneNode>();

  constructor(private readonly project: Project, private readonly outliner: Outliner, private readonly shapes: Shapes) {
    for (const { type } of outliner.parts) {
      if (!isKnownType(type)) project.warn(`elements of the unknown type "${type}" are not drawn`);
    }
    this.rest = this.build(new Rig(project.rules), {});
    const drawn = outliner.parts.filter(({ type }) => isDrawnType(type));
    const orders = drawOrders(drawn.map((part) => ({
      render_order: part.saved.render_order,
      origin: part.origin,
      textured: shapes.isTextured(part),
    })));
    drawn.forEach((part, index) => this.#restNodes.get(part)!.drawOrder = orders[index]);
  }

  build(rig: Rig, outfit: Outfit): SceneDocument {
    return { nodes: this.outliner.roots.map((part) => this.#node(part, identity(), rig, outfit)) };
  }

  #node(part: Part, parentWorld: Mat4, rig: Rig, outfit: Outfit): SceneNode {
    const rest = this.#restNodes.get(part), joint = rig.moved.get(part);
    const matrix = rest && !joint ? rest.matrix : rig.local(part);
    const world = multiply(parentWorld, matrix);
    const children = part.children.map((child) => this.#node(child, world, rig, outfit));
    // Only an element's own flag hides it: a group's is a summary of its children's.
    let visible = !isDrawnType(part.type) || (joint?.visible ?? part.saved.visibility !== false);
    const shape = visible && isDrawnType(part.type) ? this.shapes.of(part, rig, outfit) : undefined;
    if (shape && !isWithinReach(shape, world)) {
      this.project.warn(`"${part.name}" is not drawn: it reaches past ${LIMITS.distance} units`);
      visible = false;
    }
    const isUnchanged = rest && !joint && rest.visible === visible && rest.shape === shape &&
      children.every((child, index) => child === rest.children[index]);
    if (isUnchanged) return rest;

    const { uuid, name, type, saved } = part;
    const node: SceneNode = { uuid, name, visible, matrix, children, shape, drawOrder: rest?.drawOrder };
    if (type === "billboard") node.facing = oneOf(saved.facing_mode, FACINGS);
    if (type === "camera") node.camera = nodeCamera(joint?.fov || saved.fov);
    if (!rest) this.#restNodes.set(part, node);
    return node;
  }
}

/** From a Cameras plugin's `fov`. */
export const nodeCamera = (fov: unknown): NodeCamera => ({
  fovYDeg: Math.min(179, Math.max(1, number(fov, DEFAULT_FOV_DEG))),
});

/** A rough bound, which also catches numbers that have stopped being finite. */
export function isWithinReach(shape: Shape, world: Mat4): boolean {
  const extent = shape.kind === "box" ? Math.max(largest(shape.from), largest(shape.to)) : 0;
  const size = shape.kind === "mesh" ? largest(shape.positions) : extent;
  return largest(world.slice(0, 12)) * size + largest(world.slice(12)) <= LIMITS.distance;
}

function largest(values: ArrayLike<number>): number {
  let found = 0;
  for (let index = 0; index < values.length; index++) found = Math.max(found, Math.abs(values[index]));
  return found;
}
