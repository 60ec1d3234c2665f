/** Writes the leaves of a tree, primitives and instances, and keeps their boxes. */
import { mat4 } from "../../math/gl_matrix.ts";
import * as layout from "../layout.ts";
import type { Mat4 } from "../../math/matrix.ts";
import { cross, length, scale, type Vec3 } from "../../math/vectors.ts";
import type { PackedShape } from "./shapes.ts";
import type { Words } from "./words.ts";

// In scene radii.
/** Closes the crack that rounding could leave between touching cubes. */
const SWELL = 2e-7;
/** Covers rounding to 32 bits, and the overlap that closes cracks. */
const BOX_PADDING = 2e-5;
const ENDLESS = 1e5;

/** Up to this many leaves in one place are not worth looking into. */
const SMALL_PILE = 16;

const columnOf = (frame: Mat4, axis: number): Vec3 => [frame[4 * axis], frame[4 * axis + 1], frame[4 * axis + 2]];
const columnLength = (m: Mat4, axis: number) =>
  Math.sqrt(m[4 * axis] ** 2 + m[4 * axis + 1] ** 2 + m[4 * axis + 2] ** 2);

/** A scale of zero flattens a primitive. This gives an axis a little length again, across the other two. */
function thicken(frame: Mat4, axis: number, thickness: number): void {
  const normal = cross(columnOf(frame, (axis + 1) % 3), columnOf(frame, (axis + 2) % 3));
  frame.splice(4 * axis, 3, ...scale(normal, thickness / length(normal)));
}

export interface Rank {
  drawOrder: number;
  /** In the graph. */
  place: number;
}

/** A whole number that fits beside the kind, and grows with the draw order. It tells whole orders apart up to a million. */
function orderBits(drawOrder: number): number {
  if (drawOrder === 0) return 0;
  const exponent = Math.max(-32, Math.min(Math.floor(Math.log2(Math.abs(drawOrder))), 64));
  return Math.sign(drawOrder) *
    Math.round((exponent + 32 + Math.min(Math.abs(drawOrder) / 2 ** exponent, 2)) * 2 ** 20);
}

export class Leaves {
  readonly links: number[] = [];
  /** Six numbers a leaf: low x, high x, low y, ... */
  readonly boxes: number[] = [];
  readonly #shapes: (PackedShape | undefined)[] = [];
  readonly #inverse = new Float64Array(16);

  /** `unit` is about how long a scene radius is in the tree's own space. */
  constructor(private readonly words: Words, private readonly unit: number) {}

  /** Leaves out what has no area or no painted texel. */
  addPrimitive(shape: PackedShape, primitive: number, matrix: Mat4, rank: Rank): void {
    const { kind, faces, facesEach } = shape, first = primitive * facesEach;
    let anyFace = 0;
    for (let slot = 0; slot < facesEach; slot++) anyFace |= faces[first + slot];
    if (!anyFace) return;
    const frame = shape.frameOf(primitive);
    mat4.multiply(frame, matrix, frame);
    if (kind === layout.BOX) this.#swell(frame);
    else if (kind >= layout.QUAD && Math.abs(mat4.determinant(frame)) < 1e-20 * this.unit ** 3) {
      thicken(frame, 2, this.unit);
    }
    const link = this.#addLeaf(kind, frame, rank, facesEach, shape);
    if (!link) return;
    for (let slot = 0; slot < facesEach; slot++) {
      this.words.setInt(link, layout.PRIMITIVE_FACES + slot, faces[first + slot]);
    }
    if (kind === layout.TRIANGLE) this.#addTriangleBox(frame);
    else this.#addBox(frame, shape.extent, kind === layout.PLANE ? ENDLESS : BOX_PADDING);
  }

  /** Places the tree at `root`, whose box is `extent`. */
  addInstance(root: number, extent: ArrayLike<number>, matrix: Mat4, place: number): void {
    const link = this.#addLeaf(layout.INSTANCE, matrix, { drawOrder: 0, place }, 1);
    if (!link) return;
    this.words.setInt(link, layout.INSTANCE_ROOT, root);
    this.#addBox(matrix, extent, BOX_PADDING);
  }

  /** The indices of the leaves, but for those that no light reaches under others in exactly the same place. */
  unburied(): Int32Array {
    const { links, boxes, words } = this;
    // The exact comparison is costly, so it waits until a cheap one has seen a pile.
    const spotOf = (index: number) => boxes[6 * index] + Math.E * boxes[6 * index + 3] + Math.PI * boxes[6 * index + 4];
    const piles = new Map<number, number>(), all = Int32Array.from(links.keys());
    for (const index of all) piles.set(spotOf(index), (piles.get(spotOf(index)) ?? 0) + 1);
    const tagOf = (index: number) => words.intsAt(links[index], layout.PRIMITIVE_TAG, 1)[0];
    const piled = all.filter((index) => piles.get(spotOf(index))! > SMALL_PILE && this.#shapes[index]);
    const light = new Map<string, number>(), buried = new Set<number>();
    for (const index of piled.sort((a, b) => tagOf(b) - tagOf(a) || b - a)) {
      const { kind, sides, clarity } = this.#shapes[index]!;
      const key = `${words.intsAt(links[index], layout.PRIMITIVE_MATRIX, 16)} ${kind} ${sides}`;
      const left = light.get(key) ?? 1;
      if (left < layout.DARK) buried.add(index);
      light.set(key, left * clarity);
    }
    return all.filter((index) => !buried.has(index));
  }

  #addLeaf(kind: number, frame: Mat4, rank: Rank, links: number, shape?: PackedShape): number {
    const { words } = this, inverse = this.#inverse;
    const isPlaced = Number.isFinite(frame[12] + frame[13] + frame[14]);
    if (!isPlaced || !(Math.abs(mat4.determinant(frame)) > 1e-24 * this.unit ** 3)) return layout.NONE;
    mat4.invert(inverse, frame);
    const link = words.add(layout.PRIMITIVE_FACES + links);
    words.setFloats(link, layout.PRIMITIVE_MATRIX, inverse);
    words.setInt(link, layout.PRIMITIVE_TAG, orderBits(rank.drawOrder) << layout.KIND_BITS | kind);
    words.setInt(link, layout.PRIMITIVE_PLACE, rank.place);
    this.links.push(link);
    this.#shapes.push(shape);
    return link;
  }

  #swell(frame: Mat4): void {
    const swell = SWELL * this.unit;
    for (let axis = 0; axis < 3; axis++) {
      if (columnLength(frame, axis) < swell / 2) thicken(frame, axis, swell);
      const share = swell / columnLength(frame, axis);
      for (let row = 0; row < 3; row++) {
        frame[12 + row] -= share * frame[4 * axis + row];
        frame[4 * axis + row] *= 1 + 2 * share;
      }
    }
  }

  #addBox(frame: Mat4, extent: ArrayLike<number>, padding: number): void {
    for (let row = 0; row < 3; row++) {
      let low = frame[12 + row], high = low;
      for (let axis = 0; axis < 3; axis++) {
        const one = frame[4 * axis + row] * extent[2 * axis], other = frame[4 * axis + row] * extent[2 * axis + 1];
        low += Math.min(one, other);
        high += Math.max(one, other);
      }
      this.#addEnds(low, high, padding);
    }
  }

  #addTriangleBox(frame: Mat4): void {
    for (let row = 0; row < 3; row++) {
      const origin = frame[12 + row], a = frame[row], b = frame[4 + row];
      this.#addEnds(origin + Math.min(0, a, b), origin + Math.max(0, a, b), BOX_PADDING);
    }
  }

  #addEnds(low: number, high: number, padding: number): void {
    const margin = padding * this.unit + 2e-7 * Math.max(-low, high);
    this.boxes.push(low - margin, high + margin);
  }
}
