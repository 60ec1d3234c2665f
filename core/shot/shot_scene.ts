/** The scene that a shot shows. A model is taken to be immutable: an editor makes a new one for each change. */
import { InputError } from "../input/errors.ts";
import { quoted } from "../input/validation.ts";
import type { Model } from "../model/model.ts";
import { EMPTY_BOUNDS, pointBounds, type SceneBounds, sceneBounds } from "../scene/bounds.ts";
import type { SceneDocument } from "../scene/document.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { visiblePoints } from "../scene/visible_points.ts";
import { hideNodes, likelyHitbox, unmatchedPatterns } from "./hide.ts";
import { type Shot, shotPose } from "./shot.ts";

export interface ShotScene {
  /** Posed, in its texture, less what is hidden. */
  document: SceneDocument;
  /** Of the rest pose, less what is hidden: what views and lights are relative to. */
  bounds: SceneBounds;
  /** Of what is painted in this pose. */
  paintedBounds: SceneBounds;
  /** Nothing is painted, or it has no size. */
  isBlank: boolean;
}

interface RestScene {
  document: SceneDocument;
  bounds: SceneBounds | null;
}

type Latest<Value> = WeakMap<Model, { key: string; value: Value }>;

const latestRest: Latest<RestScene> = new WeakMap();
const latestPosed: Latest<SceneDocument> = new WeakMap();
const latestScene: Latest<ShotScene> = new WeakMap();

function remembered<Value>(latest: Latest<Value>, model: Model, inputs: unknown[], make: () => Value): Value {
  const key = JSON.stringify(inputs);
  if (latest.get(model)?.key !== key) latest.set(model, { key, value: make() });
  return latest.get(model)!.value;
}

function restScene(model: Model, { texture, hide = [] }: Shot): RestScene {
  return remembered(latestRest, model, [texture, hide], () => {
    const document = hideNodes(model.scene({ texture }), hide);
    return { document, bounds: sceneBounds(document) };
  });
}

/** The same object as last time while the pose, the texture and `hide` are the same, so the renderer keeps its work. */
export function shotDocument(model: Model, shot: Shot): SceneDocument {
  const { texture, hide = [] } = shot, pose = shotPose(shot), rest = restScene(model, shot);
  if (!pose) return rest.document;
  return remembered(latestPosed, model, [texture, hide, pose], () => hideNodes(model.scene({ pose, texture }), hide));
}

export function shotScene(model: Model, shot: Shot): ShotScene {
  const { texture, hide = [] } = shot;
  const scene = remembered(latestScene, model, [texture, hide, shotPose(shot)], () => {
    const document = shotDocument(model, shot), rest = restScene(model, shot);
    const bounds = rest.bounds ?? sceneBounds(document) ?? EMPTY_BOUNDS;
    const painted = pointBounds(visiblePoints(document));
    return { document, bounds, paintedBounds: painted ?? bounds, isBlank: !painted?.radius };
  });
  // A camera of the shot's own needs nothing to aim at: it may be there for the planes, or the sky.
  if (scene.bounds === EMPTY_BOUNDS && typeof shot.camera !== "object") {
    const isAllHidden = hide.length > 0 && sceneBounds(model.scene({ texture })) !== null;
    throw new InputError(
      `nothing to draw: ${isAllHidden ? "the shot hides everything" : "the model has no visible faces"}`,
    );
  }
  return scene;
}

/** What is probably not as the shot's author means it, one line each. */
export function shotWarnings(model: Model, shot: Shot): string[] {
  const { document, isBlank } = shotScene(model, shot);
  const hitbox = likelyHitbox(document);
  const overridden = Object.keys(shot.materials ?? {});
  const textures = overridden.length > 0 ? [...new Set([...model.textures, ...materialNames(document)])] : [];
  const showsNothing = isBlank && typeof shot.camera !== "object";
  return [
    ...showsNothing ? ["nothing of the model shows: its faces are transparent, or have no size"] : [],
    ...hitbox ? [`${quoted(hitbox)} looks like a hitbox, and may cover the model; hide it (--hide in a terminal)`] : [],
    ...unmatchedPatterns(document, shot.hide ?? []).map((pattern) => `nothing to hide is named ${quoted(pattern)}`),
    ...overridden.filter((name) => !textures.includes(name)).map((name) =>
      `materials: no texture is named ${quoted(name)}; there are ${textures.map(quoted).join(", ")}`
    ),
  ];
}

/** The names by which a shot's `materials` reach what is drawn. */
export function materialNames(document: SceneDocument): string[] {
  const materials = placedShapes(document).flatMap(({ shape }) => {
    if (shape.kind === "box") return shape.faces.flatMap((face) => face?.material ?? []);
    return shape.kind === "mesh" ? shape.materials : shape.material;
  });
  return [...new Set(materials.map(({ name }) => name))];
}
