/** A model's scenes as shots show them: posed, less what is hidden, and measured. */
import { identity, type Mat4 } from "../math/matrix.ts";
import { boundsOf, pointBounds, type SceneBounds } from "../scene/bounds.ts";
import type { SceneDocument } from "../scene/document.ts";
import { PaintedPoints } from "../scene/painted_points.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import type { SceneRequest } from "./model.ts";
import { type Visibility, withVisibility } from "./visibility.ts";

export interface ShownRequest extends SceneRequest, Visibility {
  /** Moves the whole model, as a display slot does. */
  placement?: Mat4;
}

/** Bounds are null where there is nothing in them. */
export interface ShownScene {
  document: SceneDocument;
  /** Of all that is drawn, painted or not. */
  bounds: SceneBounds | null;
  /** Of the elements that have any paint. */
  elementBounds: SceneBounds | null;
  /** In world space, three numbers each. Whatever is painted lies within their convex hull. */
  paintedPoints: readonly number[];
  paintedBounds: SceneBounds | null;
}

interface Entry {
  key: string;
  document: SceneDocument;
  measured?: ShownScene;
}

/** Keeps the latest rest scene and the latest posed one: asking again gives the same objects. */
export class ShownScenes {
  readonly #latest: { rest?: Entry; posed?: Entry } = {};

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

  #entry({ pose, texture, hide = [], show = [], placement }: ShownRequest): Entry {
    const key = JSON.stringify([pose, texture, hide, show, placement]), kind = pose ? "posed" : "rest";
    if (this.#latest[kind]?.key === key) return this.#latest[kind];
    const shown = withVisibility(this.sceneOf({ pose, texture }), { hide, show }, this.paint);
    const root = { uuid: "", name: "", visible: true, matrix: placement ?? identity(), children: shown.nodes };
    return this.#latest[kind] = { key, document: placement ? { nodes: [root] } : shown };
  }

  #measure(document: SceneDocument): ShownScene {
    const { paint } = this, shapes = placedShapes(document);
    const painted = shapes.filter(({ shape }) => paint.of(shape).length > 0);
    const paintedPoints = paint.inWorld(painted);
    let bounds: SceneBounds | null | undefined, elementBounds: SceneBounds | null | undefined;
    // Only the rest pose is usually asked for its boxes.
    return {
      document,
      paintedPoints,
      paintedBounds: pointBounds(paintedPoints),
      get bounds() {
        return bounds ??= boundsOf(shapes);
      },
      get elementBounds() {
        return elementBounds ??= painted.length === shapes.length ? this.bounds : boundsOf(painted);
      },
    };
  }
}
