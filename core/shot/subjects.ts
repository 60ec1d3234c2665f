/** The parts and actors that a shot frames or focuses on. */
import { attempt, InputError } from "../input/errors.ts";
import { nameOf, pickPart, type Reference } from "../input/names.ts";
import { quoted } from "../input/wording.ts";
import { atRest } from "../model/shown_scenes.ts";
import { namedShapes } from "../model/visibility.ts";
import { daisDepth } from "../place/dais.ts";
import { standCorners } from "../place/set.ts";
import { pointBounds, type SceneBounds } from "../scene/bounds.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { scoped } from "./cast/actors.ts";
import { namedView } from "./named_views.ts";
import { figuresOf, type ResolvedShot } from "./resolve.ts";
import { shotScene } from "./shot_scene.ts";

/** The painted points of what `reference` names, in this pose. Throws an `InputError` where no part has that name. */
export function subjectPoints(shot: ResolvedShot, reference: Reference): number[] {
  const { model, scene } = shot, { nodes } = model.shown.document(scene), figures = figuresOf(shot);
  const { actor, inner } = scoped(reference, scene.cast ?? []);
  const searched = figures.flatMap((figure, index) =>
    actor !== undefined && figure.actor !== actor
      ? []
      : { ...figure, document: { nodes: scene.cast ? [nodes[index]] : nodes } }
  );
  const named = searched.flatMap(({ model, document }) => {
    const exact = inner === undefined ? placedShapes(document) : namedShapes(document, [inner]);
    const bone = exact.length === 0 && inner !== undefined && attempt(() => pickPart("part", inner, model.parts));
    return model.shown.paint.inWorld(bone && !(bone instanceof InputError) ? namedShapes(document, [bone]) : exact);
  });
  if (named.length > 0) return named;
  if (inner !== undefined && searched.length === 1) pickPart("part", inner, searched[0].model.parts);
  throw new InputError(`nothing that shows is named ${quoted(nameOf(reference))}`);
}

/** What a fitted view holds. */
export function framedPoints(shot: ResolvedShot): readonly number[] {
  if (shot.view.frame?.length) return shot.view.frame.flatMap((it) => subjectPoints(shot, it));
  const scene = shotScene(shot), { look: { set }, view } = shot;
  const isParallel = (view.projection ?? namedView(view.from ?? "default").projection) === "orthographic";
  const hasPlinth = set.type === "plinth" || (set.type !== "none" && isParallel);
  if (hasPlinth) return [...scene.paintedPoints, ...standCorners("plinth", set, scene)];
  if (shot.daisSpot) return [...scene.paintedPoints, ...daisDepth(scene.bounds, shot.daisSpot)];
  if (shot.isFlying || set.type !== "island" || !set.suitModel) return scene.paintedPoints;
  const { feet } = shot.model.shown.measured(atRest(shot.scene));
  return feet ? [...scene.paintedPoints, ...standCorners("island", set, { ...scene, feet })] : scene.paintedPoints;
}

/** What a fitted view and a lens are relative to. It is the same throughout a clip. */
export function framedBounds(shot: ResolvedShot): SceneBounds {
  const { bounds } = shotScene(shot);
  if (!shot.view.frame?.length) return bounds;
  const points = attempt(() => framedPoints({ ...shot, scene: atRest(shot.scene) }));
  // A part may show only in its pose.
  return pointBounds(points instanceof InputError ? framedPoints(shot) : points)!;
}
