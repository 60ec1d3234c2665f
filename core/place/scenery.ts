/** Adds a set or a tiled ground to documents, and keeps what it built for the next frame. */
import { dequal } from "dequal";
import type { Look } from "../look/look.ts";
import type { SceneDocument, SceneNode } from "../scene/document.ts";
import type { Picture } from "../scene/picture.ts";
import { placed, sheet } from "./blocks.ts";
import { GROUND_GAP, type SetPlan, type Subject } from "./plan.ts";
import { setNode, setPieces } from "./set.ts";
import { sceneryMaterial, TEXELS } from "./textures.ts";

/** How far a tiled ground reaches, in the subject's radii. */
const GROUND_REACH = 500;
/** Enough for the editor's thumbnails of every look and set, and the one being shown. */
const KEPT = 16;

interface Built {
  key: unknown;
  picture?: Picture;
  node: SceneNode;
}

export class Scenery {
  /** The most recent first. */
  #built: Built[] = [];
  #last?: { subject: SceneDocument; built: Built; whole: SceneDocument };

  /** Yields wherever the work may pause, or be dropped. */
  *withSet(document: SceneDocument, plan: SetPlan): Generator<void, SceneDocument> {
    const pieces: SceneNode[] = [];
    if (!this.#find(plan)) { for (const piece of setPieces(plan)) yield void pieces.push(piece); }
    return this.#added(document, plan, undefined, () => setNode(plan, pieces));
  }

  /** The tiles lie on the model's own grid. */
  withTiles(
    document: SceneDocument,
    ground: Look["ground"],
    tile: Picture,
    { bounds, floorY }: Subject,
  ): SceneDocument {
    const { type, roughness, tileSize } = ground, { center, radius } = bounds;
    return this.#added(document, [type, roughness, tileSize, bounds, floorY], tile, () => {
      const material = sceneryMaterial(tile, type === "glossy" ? { roughness } : {});
      const block = tileSize * TEXELS / tile.width, tileDepth = tileSize * tile.height / tile.width;
      const x = Math.round(center[0] / tileSize) * tileSize, z = Math.round(center[2] / tileDepth) * tileDepth;
      const reach = (GROUND_REACH * radius + tileSize) / block;
      return placed([sheet(reach, 0, material)], [x, floorY - GROUND_GAP * radius, z], 0, block);
    });
  }

  #find(key: unknown, picture?: Picture): Built | undefined {
    return this.#built.find((it) => it.picture === picture && dequal(it.key, key));
  }

  /** The same document gives the same result, by which the tracer knows that nothing has changed. */
  #added(document: SceneDocument, key: unknown, picture: Picture | undefined, build: () => SceneNode): SceneDocument {
    const built = this.#find(key, picture) ??
      { key, picture, node: build() };
    this.#built = [built, ...this.#built.filter((it) => it !== built)].slice(0, KEPT);
    if (this.#last?.subject !== document || this.#last.built !== built) {
      this.#last = { subject: document, built, whole: { nodes: [built.node, ...document.nodes] } };
    }
    return this.#last.whole;
  }
}
