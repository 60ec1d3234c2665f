/** The start of the scene's buffer: materials, faces and the trees of rigid parts. It is only ever added to. */
import { LIGHT_OF_BYTE } from "../../look/color.ts";
import { type Mat4, multiply } from "../../math/matrix.ts";
import type { Shape } from "../../scene/document.ts";
import type { Chunk } from "../kernel_inputs.ts";
import { NONE } from "../layout.ts";
import { type Emitters, writeGlowingFaces } from "./emitters.ts";
import { FaceWriter } from "./faces.ts";
import { Leaves } from "./leaves.ts";
import { MaterialTable, type Shading } from "./materials.ts";
import type { Member } from "./placements.ts";
import { type PackedShape, packShape, placesEach, primitiveCount } from "./shapes.ts";
import type { PlaneCache } from "./texel_planes.ts";
import { type Tree, writeTree } from "./tree.ts";
import { Words } from "./words.ts";

/** A rigid group of shapes, wherever it is placed. */
export interface Part {
  members: (Member & { packed: PackedShape })[];
  primitives: number;
  places: number;
  glowingFaces: Emitters;
  /** Its own trees, by the `unit` of their leaves. They are built when it is first made an instance. */
  trees: Map<number, Tree>;
}

const isSame = (a: Member, b: Member) =>
  a.shape === b.shape && a.drawOrder === b.drawOrder &&
  (a.matrix === b.matrix || a.matrix.every((value, at) => value === b.matrix[at]));

/** Writes a part's primitives into a tree's leaves, through `matrix` and from `place` in the graph on. */
export function* addPrimitives(leaves: Leaves, part: Part, matrix: Mat4 | undefined, place: number): Generator<void> {
  for (const member of part.members) {
    const placed = matrix ? multiply(matrix, member.matrix) : member.matrix;
    for (let primitive = 0; primitive < member.packed.count; primitive++) {
      leaves.addPrimitive(member.packed, primitive, placed, { drawOrder: member.drawOrder, place });
      place += placesEach(member.shape);
      if (leaves.links.length % 64 === 63) yield;
    }
  }
}

export class PartStore {
  readonly #words = new Words();
  readonly #chunks: Chunk[] = [];
  readonly #materials: MaterialTable;
  readonly #faces: FaceWriter;
  readonly #shapes = new Map<Shape, { id: number; packed: PackedShape }>();
  /** By a hash of their members. */
  readonly #parts = new Map<number, Part[]>();
  #memberCount = 0;

  constructor(shading: Shading, planes: PlaneCache) {
    this.#words.add(256);
    this.#words.setFloats(NONE, 0, LIGHT_OF_BYTE[shading.gamma]);
    this.#materials = new MaterialTable(this.#words, planes, shading);
    this.#faces = new FaceWriter(this.#words, this.#materials, shading);
  }

  /** About how many words it keeps. */
  get size(): number {
    return 4 * this.#words.end + this.#materials.texelCount + 64 * this.#memberCount;
  }

  has(shape: Shape): boolean {
    return this.#shapes.has(shape);
  }

  /** The part that has the same shapes under the same matrices, if there is one. */
  *partOf(group: Member[]): Generator<void, Part> {
    let hash = 0;
    for (const { shape, matrix } of group) {
      if (!this.has(shape)) {
        this.#shapes.set(shape, { packed: yield* packShape(this.#faces, shape), id: this.#shapes.size });
        yield;
      }
      hash = Math.imul(hash, 31) + this.#shapes.get(shape)!.id | 0;
      for (const value of matrix) hash = Math.imul(hash, 31) + value * 1024 | 0;
    }
    const alike = this.#parts.get(hash) ?? [];
    const known = alike.find(({ members }) =>
      members.length === group.length && members.every((member, at) => isSame(member, group[at]))
    );
    if (known) return known;

    const members = group.map((member) => ({ ...member, packed: this.#shapes.get(member.shape)!.packed }));
    const part = {
      members,
      primitives: members.reduce((sum, { shape }) => sum + primitiveCount(shape), 0),
      places: members.reduce((sum, { shape }) => sum + primitiveCount(shape) * placesEach(shape), 0),
      glowingFaces: writeGlowingFaces(this.#words, members),
      trees: new Map(),
    };
    this.#parts.set(hash, [...alike, part]);
    this.#memberCount += members.length;
    return part;
  }

  *treeOf(part: Part, unit: number): Generator<void, Tree> {
    if (!part.trees.has(unit)) {
      const leaves = new Leaves(this.#words, unit);
      yield* addPrimitives(leaves, part, undefined, 0);
      part.trees.set(unit, yield* writeTree(this.#words, leaves));
    }
    return part.trees.get(unit)!;
  }

  /** All that it holds now, and the link at which a picture's own records can follow. */
  contents(): { chunks: Chunk[]; texels: Chunk[]; end: number } {
    const chunk = this.#words.takeChunk();
    if (chunk.length > 0) this.#chunks.push(chunk);
    return { chunks: [...this.#chunks], texels: [...this.#materials.texels], end: this.#words.end };
  }
}
