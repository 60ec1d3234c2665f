/** The scene that a shot shows, and the bounds that its view and lights go by. */
import { InputError } from "../input/errors.ts";
import { atRest, type ShownScene } from "../model/shown_scenes.ts";
import { EMPTY_BOUNDS, type SceneBounds, sceneBounds } from "../scene/bounds.ts";
import type { ResolvedShot } from "./resolve.ts";

export interface ShotScene extends Pick<ShownScene, "document" | "paintedPoints" | "actorRadius"> {
  /** Of the elements that have any paint, at rest or in a held pose: what fits, lights and the ground go by. */
  bounds: SceneBounds;
  /** Of all that the rest pose draws: what a stored orbit is relative to, which painting must not move. */
  orbitBounds: SceneBounds;
  /** Of what is painted in this pose. */
  paintedBounds: SceneBounds;
  floorY: number;
  /** Nothing is painted, or it has no size. */
  isBlank: boolean;
}

/** Cheap while the pose, the texture and what is hidden stay the same. Throws where there is nothing to draw. */
export function shotScene({ model, scene, camera }: ResolvedShot): ShotScene {
  const rest = model.shown.measured(atRest(scene)), posed = model.shown.measured(scene);
  const unheld = scene.held ? model.shown.measured({ ...atRest(scene), held: undefined }) : rest;
  const orbitBounds = unheld.bounds ?? posed.bounds ?? EMPTY_BOUNDS, bounds = rest.elementBounds ?? orbitBounds;
  // A camera of the shot's own needs nothing to aim at: it may be there for the planes, or the sky.
  if (orbitBounds === EMPTY_BOUNDS && (!camera || scene.placement)) {
    const isAllHidden = scene.cast?.length || sceneBounds(model.scene({ texture: scene.texture })) !== null;
    throw new InputError(
      `nothing to draw: ${isAllHidden ? "the shot hides everything" : "the model has no visible faces"}`,
    );
  }
  const { document, paintedPoints, paintedBounds } = posed;
  return {
    document,
    paintedPoints,
    bounds,
    orbitBounds,
    actorRadius: rest.actorRadius,
    paintedBounds: paintedBounds ?? bounds,
    floorY: scene.floor ?? posed.floorY ?? (paintedBounds ?? bounds).min[1],
    isBlank: !paintedBounds?.radius,
  };
}
