/** Packs documents into the buffers that the kernel reads, and keeps what the next pose or view can use again. */
import { mat4 } from "../../math/gl_matrix.ts";
import { framedRadius } from "../../camera/framing.ts";
import { compose, type Mat4, multiply } from "../../math/matrix.ts";
import { scale } from "../../math/vectors.ts";
import type { SceneBounds } from "../../scene/bounds.ts";
import type { SceneDocument } from "../../scene/document.ts";
import { facesViewer } from "../../scene/placed_shapes.ts";
import type { RenderJob } from "../job.ts";
import type { Chunk } from "../kernel_inputs.ts";
import { type Emitters, writeEmitters } from "./emitters.ts";
import { Leaves } from "./leaves.ts";
import { type Shading, shadingOf } from "./materials.ts";
import { addPrimitives, type Part, PartStore } from "./part_store.ts";
import { type Member, type Placement, placementsOf } from "./placements.ts";
import { PlaneCache } from "./texel_planes.ts";
import { nearSubject, type Tree, writeTree } from "./tree.ts";
import { Words } from "./words.ts";

export interface PackedScene {
  /** Those of the parts, then one with the scene's own tree and emitters. */
  chunks: Chunk[];
  texels: Chunk[];
  root: number;
  /** Of a sphere around the origin that holds the tree. */
  radius: number;
  emitters: Emitters;
}

interface Kept {
  key: string;
  store: PartStore;
  /** The store's size after its first scene. */
  firstSize?: number;
  last?: { document: WeakRef<SceneDocument>; key: string; scene: PackedScene };
}

/** A few, so that a row of look thumbnails does not push out the scene being shown. */
const KEPT_STORES = 3;
/** A store is begun anew when it has doubled and grown by this many words: most of it is then out of use. */
const STORE_SLACK = 2 ** 20;
/** A scene of up to this many primitives has them all in its own tree, which rays cross faster than two levels. */
const MAX_FLAT_PRIMITIVES = 16384;

/** From model units to the scene's own, in which the bounds are the unit sphere. */
export function toSceneSpace(bounds: SceneBounds): Mat4 {
  const factor = 1 / framedRadius(bounds);
  return compose(scale(bounds.center, -factor), [0, 0, 0, 1], [factor, factor, factor]);
}

export class ScenePacker {
  readonly #planes = new PlaneCache();
  /** The most recent first. */
  #kept: Kept[] = [];

  /** Yields wherever the work may pause, or be dropped. Two packings must not overlap. */
  *pack(job: RenderJob): Generator<void, PackedScene> {
    const { document, bounds, camera: { position, target } } = job;
    const shading = shadingOf(job), shadingKey = JSON.stringify(shading);
    const viewer = facesViewer(document) ? { position, target } : undefined;
    const key = JSON.stringify([bounds, viewer]);
    const known = this.#kept.find((kept) => kept.key === shadingKey);
    if (known?.last?.document.deref() === document && known.last.key === key) return known.last.scene;

    const placements = placementsOf(document, viewer);
    const kept = known && isWorthKeeping(known, placements) ? known : this.#newStore(shadingKey, shading);
    this.#kept = [kept, ...this.#kept.filter(({ key }) => key !== shadingKey)].slice(0, KEPT_STORES);
    const scene = yield* packScene(kept.store, placements, toSceneSpace(bounds), job.set?.isCutOut === false);
    kept.firstSize ??= kept.store.size;
    kept.last = { document: new WeakRef(document), key, scene };
    return scene;
  }

  #newStore(key: string, shading: Shading): Kept {
    return { key, store: new PartStore(shading, this.#planes) };
  }
}

function isWorthKeeping({ store, firstSize = 0 }: Kept, placements: Placement[]): boolean {
  return store.size <= 2 * firstSize + STORE_SLACK &&
    placements.some(({ members }) => members.some(({ shape }) => store.has(shape)));
}

/** The power of two nearest to a scene radius in a part's space. Undefined where the matrix all but flattens it. */
function unitUnder(matrix: Mat4): number | undefined {
  const longest = Math.max(...[0, 4, 8].map((at) => Math.hypot(matrix[at], matrix[at + 1], matrix[at + 2])));
  return Math.abs(mat4.determinant(matrix)) > 1e-4 * longest ** 3 ? 2 ** -Math.round(Math.log2(longest)) : undefined;
}

function* packScene(
  store: PartStore,
  placements: Placement[],
  toScene: Mat4,
  hasSet: boolean,
): Generator<void, PackedScene> {
  const parts = new Map<Member[], Part>();
  const placed: { part: Part; matrix: Mat4; tree?: Tree }[] = [];
  for (const { members, matrix } of placements) {
    if (!parts.has(members)) parts.set(members, yield* store.partOf(members));
    placed.push({ part: parts.get(members)!, matrix: multiply(toScene, matrix) });
    if (placed.length % 64 === 0) yield;
  }
  if (placed.reduce((sum, { part }) => sum + part.primitives, 0) > MAX_FLAT_PRIMITIVES) {
    for (const each of placed) {
      const unit = each.part.primitives > 1 && unitUnder(each.matrix);
      if (unit) each.tree = yield* store.treeOf(each.part, unit);
    }
  }

  const { chunks, texels, end } = store.contents();
  const words = new Words(end), leaves = new Leaves(words, 1);
  let place = 1;
  for (const { part, matrix, tree } of placed) {
    if (!tree) yield* addPrimitives(leaves, part, matrix, place);
    else if (tree.box[0] <= tree.box[1]) leaves.addInstance(tree.root, tree.box, matrix, place);
    place += part.places;
    if (leaves.links.length % 64 === 0) yield;
  }
  const { root, box } = yield* writeTree(words, leaves, hasSet ? nearSubject : undefined);
  const glowing = placed.filter(({ part }) => part.glowingFaces.power > 0);
  const emitters = writeEmitters(words, glowing.map(({ part, matrix }) => ({ faces: part.glowingFaces, matrix })));
  const radius = Math.hypot(...[0, 2, 4].map((low) => Math.max(-box[low], box[low + 1], 0)));
  return { chunks: [...chunks, words.takeChunk()], texels, root, radius, emitters };
}
