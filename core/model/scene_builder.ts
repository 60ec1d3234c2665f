/** From a model's parts to a scene graph. Whatever a pose leaves alone is the rest pose's own object. */
import { LIMITS } from "../input/limits.ts";
import type { Warn } from "../input/warnings.ts";
import { identity, type Mat4, multiply } from "../math/matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import type { BoxShape, SceneDocument, SceneNode, Shape } from "../scene/document.ts";
import type { Part } from "./part.ts";
import { Rig } from "./rig.ts";
import { bent, isBent } from "./skinning.ts";
import type { TextureState, Texturing } from "./textures/texturing.ts";
import { NO_SWAP } from "./textures/variants.ts";

export class SceneBuilder {
  readonly rest: SceneDocument;
  readonly #restNodes = new Map<Part, SceneNode>();

  constructor(private readonly roots: Part[], private readonly texturing: Texturing, private readonly warn: Warn) {
    this.rest = this.build(new Rig(), { swap: NO_SWAP });
  }

  build(rig: Rig, textures: TextureState): SceneDocument {
    return { nodes: this.roots.map((part) => this.#node(part, identity(), rig, textures)) };
  }

  #node(part: Part, parentWorld: Mat4, rig: Rig, textures: TextureState): SceneNode {
    const rest = this.#restNodes.get(part), joint = rig.moved.get(part);
    const matrix = rig.local(part), world = multiply(parentWorld, matrix);
    const children = part.children.map((child) => this.#node(child, world, rig, textures));
    const visible = joint?.visible ?? part.visible;
    let shape = part.shape && this.#shapeOf(part, rig, textures);
    if (shape && !isWithinReach(shape, world)) {
      if (visible) this.warn(`"${part.name}" is not drawn: it reaches past ${LIMITS.distance} units`);
      shape = undefined;
    }
    const isUnchanged = rest && !joint && rest.shape === shape &&
      children.every((child, index) => child === rest.children[index]);
    if (isUnchanged) return rest;

    const { id, name, drawOrder, facing } = part, fovYDeg = joint?.fovYDeg || part.fovYDeg;
    const node: SceneNode = { uuid: id, name, visible, matrix, children, shape, drawOrder, facing };
    if (fovYDeg !== undefined) node.camera = { fovYDeg: Math.min(179, Math.max(1, fovYDeg)) };
    if (part.extent) node.extent = part.extent;
    if (!rest) this.#restNodes.set(part, node);
    return node;
  }

  #shapeOf(part: Part, rig: Rig, textures: TextureState): Shape | undefined {
    const { stretch, uvOffset, morph } = rig.moved.get(part) ?? {};
    let shape = this.texturing.shapeOf(part, textures, uvOffset);
    if (shape?.kind === "mesh" && morph) shape = { ...shape, ...part.morphed?.(morph) };
    if (shape?.kind === "box" && stretch) return stretched(shape, stretch);
    return shape?.kind === "mesh" && part.skin && isBent(part.skin, rig) ? bent(shape, part, rig) : shape;
  }
}

function stretched(box: BoxShape, factors: Vec3): BoxShape {
  const { from, to } = box;
  const corner = (side: number) =>
    factors.map((factor, axis) => (from[axis] + to[axis] + side * factor * (to[axis] - from[axis])) / 2) as Vec3;
  return { ...box, from: corner(-1), to: corner(1) };
}

/** A rough bound, which also catches numbers that have stopped being finite. */
function isWithinReach(shape: Shape, world: Mat4): boolean {
  const extent = shape.kind === "box" ? Math.max(largest(shape.from), largest(shape.to)) : 0;
  const size = shape.kind === "mesh" ? largest(shape.positions) : extent;
  return largest(world.slice(0, 12)) * size + largest(world.slice(12)) <= LIMITS.distance;
}

function largest(values: ArrayLike<number>): number {
  let found = 0;
  for (let index = 0; index < values.length; index++) found = Math.max(found, Math.abs(values[index]));
  return found;
}
