/** A model's scenes as shots show them: posed, less what is hidden, and measured. */
import { identity, type Mat4 } from "../math/matrix.ts";
import type { Vec3 } from "../math/vectors.ts";
import { boundsOf, feetOf, pointBounds, type SceneBounds } from "../scene/bounds.ts";
import type { SceneDocument } from "../scene/document.ts";
import { hasFlatTop } from "../scene/flat_top.ts";
import { type PaintTone, toneOf } from "../scene/paint_tone.ts";
import { PaintedPoints } from "../scene/painted_points.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { platesOf } from "../scene/plates.ts";
import type { ActorRequest } from "./cast/actor.ts";
import { type MaterialTag, MaterialTagger } from "./material_tags.ts";
import type { SceneRequest } from "./model.ts";
import { type Visibility, withVisibility } from "./visibility.ts";

export interface ShownRequest extends SceneRequest, Visibility {
  /** Moves the whole model, as a display slot does. */
  placement?: Mat4;
  materialTags?: MaterialTag[];
  /** Makes it a scene of these actors, whose clock `pose` then is. The model must be from `withCast`. */
  cast?: ActorRequest[];
  floor?: number;
}

export const atRest = (request: ShownRequest): ShownRequest => ({ ...request, pose: undefined, bones: undefined });

/** Bounds are null where there is nothing in them. */
export interface ShownScene {
  document: SceneDocument;
  /** Of all that is drawn, painted or not. */
  bounds: SceneBounds | null;
  /** In a cast: the mean radius of its standing subjects. */
  actorRadius?: number;
  /** Of the elements that have any paint. */
  elementBounds: SceneBounds | null;
  /** In world space, three numbers each. Whatever is painted lies within their convex hull. */
  paintedPoints: readonly number[];
  paintedBounds: SceneBounds | null;
  /** See `platesOf`. A scene of actors has none. */
  plates?: Vec3[];
  /** See `feetOf`. A scene of actors has none. */
  feet?: SceneBounds;
  /** See `hasFlatTop`. A scene of actors has none. */
  hasFlatTop?: boolean;
  /** A scene of actors has none. */
  tone?: PaintTone;
  /** Where the floor is, if it need not lie under the lowest painted point. */
  floorY?: number;
}

/** Asking again gives the same objects, until something else is asked. */
export interface Scenes {
  readonly paint: PaintedPoints;
  document(request: ShownRequest): SceneDocument;
  measured(request: ShownRequest): ShownScene;
}

interface Entry {
  key: string;
  document: SceneDocument;
  measured?: ShownScene;
}

/** Keeps the latest rest scene, with and without a placement or a held pose, and the latest posed one. */
export class ShownScenes implements Scenes {
  readonly #tagger = new MaterialTagger();
  readonly #latest: { rest?: Entry; placed?: Entry; posed?: Entry } = {};

  constructor(
    private readonly sceneOf: (request: SceneRequest) => SceneDocument,
    readonly paint: PaintedPoints = new PaintedPoints(),
  ) {}

  document(request: ShownRequest): SceneDocument {
    return this.#entry(request).document;
  }

  measured(request: ShownRequest): ShownScene {
    const entry = this.#entry(request);
    return entry.measured ??= this.#measure(entry.document);
  }

  #entry({ pose, texture, bones, held, hide = [], show = [], placement, materialTags = [] }: ShownRequest): Entry {
    const key = JSON.stringify([pose, texture, bones, held, hide, show, placement, materialTags]),
      kind = pose || bones ? "posed" : placement || held ? "placed" : "rest";
    if (this.#latest[kind]?.key === key) return this.#latest[kind];
    const visible = withVisibility(this.sceneOf({ pose, texture, bones, held }), { hide, show }, this.paint);
    const shown = this.#tagger.tagged(visible, materialTags);
    const root = { uuid: "", name: "", visible: true, matrix: placement ?? identity(), children: shown.nodes };
    return this.#latest[kind] = { key, document: placement ? { nodes: [root] } : shown };
  }

  #measure(document: SceneDocument): ShownScene {
    const { paint } = this, shapes = placedShapes(document);
    const painted = shapes.filter(({ shape }) => paint.of(shape).length > 0);
    const paintedPoints = paint.inWorld(painted);
    let bounds: SceneBounds | null | undefined, elementBounds: SceneBounds | null | undefined;
    let plates: Vec3[] | undefined, feet: SceneBounds | undefined, tone: PaintTone | undefined;
    let isFlat: boolean | undefined;
    // Only the rest pose is usually asked for its boxes.
    return {
      document,
      paintedPoints,
      paintedBounds: pointBounds(paintedPoints),
      get plates() {
        return plates ??= platesOf(painted);
      },
      get feet() {
        return feet ??= feetOf(paintedPoints);
      },
      get hasFlatTop() {
        return isFlat ??= this.paintedBounds !== null && hasFlatTop(painted, this.paintedBounds);
      },
      get tone() {
        return tone ??= toneOf(painted, this.paintedBounds?.min[1] ?? 0);
      },
      get bounds() {
        return bounds ??= boundsOf(shapes);
      },
      get elementBounds() {
        return elementBounds ??= painted.length === shapes.length ? this.bounds : boundsOf(painted);
      },
    };
  }
}
