/** Packs a document into the flat buffers that the kernel reads. */
import { framedRadius } from "../../camera/framing.ts";
import { LIGHT_OF_BYTE } from "../../look/color.ts";
import { compose, type Mat4, multiply } from "../../math/matrix.ts";
import { scale } from "../../math/vectors.ts";
import type { SceneBounds } from "../../scene/bounds.ts";
import { facesViewer, placedShapes } from "../../scene/placed_shapes.ts";
import type { RenderJob } from "../job.ts";
import { FACE_SIZE } from "../layout.ts";
import { type Emitters, writeEmitters } from "./emitters.ts";
import { MaterialTable } from "./materials.ts";
import { PrimitiveWriter } from "./primitive_writer.ts";
import { rankCount, writeShape } from "./shapes.ts";
import { writeTree } from "./tree.ts";
import { Words } from "./words.ts";

export interface PackedScene {
  words: Int32Array<ArrayBuffer>;
  texels: Int32Array<ArrayBuffer>;
  root: number;
  emitters: Emitters;
}

/** From model units to the scene's own, in which the bounds are the unit sphere. */
export function toSceneSpace(bounds: SceneBounds): Mat4 {
  const factor = 1 / framedRadius(bounds);
  return compose(scale(bounds.center, -factor), [0, 0, 0, 1], [factor, factor, factor]);
}

/** The last few, so that a row of look thumbnails does not push out the scene being shown. */
const recent: { document: WeakRef<object>; key: string; scene: PackedScene }[] = [];
const REMEMBERED = 3;

/** Yields wherever the work may pause. */
export function* packScene(job: RenderJob): Generator<void, PackedScene> {
  const { document, bounds, look: { surfaces, gamma, faceShading }, materials, camera: { position, target } } = job;
  const viewer = facesViewer(document) ? { position, target } : undefined;
  const key = JSON.stringify([
    bounds,
    surfaces.glow,
    surfaces.pbr,
    surfaces.gloss,
    gamma,
    faceShading?.game,
    materials,
    viewer,
  ]);
  const known = recent.find((entry) => entry.document.deref() === document && entry.key === key);
  if (known) return known.scene;

  const words = new Words();
  words.reserve(FACE_SIZE); // ABSENT_FACE
  const table = new MaterialTable(words, job);
  const writer = new PrimitiveWriter(words, table);
  const toScene = toSceneSpace(bounds);
  const shapes = placedShapes(document, viewer).sort((a, b) => (a.node.drawOrder ?? 0) - (b.node.drawOrder ?? 0));
  let rank = 1;
  for (const { shape, matrix } of shapes) {
    yield* writeShape(writer, shape, multiply(toScene, matrix), rank);
    rank += rankCount(shape);
    yield;
  }
  const root = yield* writeTree(words, writer.links, writer.boxes);
  const emitters = yield* writeEmitters(words, writer.glowingFaces, LIGHT_OF_BYTE[gamma]);
  const scene = { words: words.finish(), texels: table.texels(), root, emitters };
  recent.unshift({ document: new WeakRef(document), key, scene });
  recent.splice(REMEMBERED);
  return scene;
}
