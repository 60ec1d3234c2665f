/** What is probably not as a shot's author means it, one line each. */
import { nameOf } from "../input/names.ts";
import { quoted } from "../input/wording.ts";
import { clipRect, wholeOf } from "../math/rectangles.ts";
import { taggedName } from "../model/material_tags.ts";
import type { Model } from "../model/model.ts";
import type { ShownRequest } from "../model/shown_scenes.ts";
import { unmatchedReferences } from "../model/visibility.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { strayElements } from "../scene/strays.ts";
import { allMaterialNames } from "./figure.ts";
import { figuresOf, type ResolvedShot, resolveShot } from "./resolve.ts";
import { type Shot, shotSize } from "./shot.ts";
import { isFitted, paintedRect, shotCamera, writtenView } from "./shot_camera.ts";
import { shotScene } from "./shot_scene.ts";

export const BLANK_WARNING = "nothing of the model shows in the picture";

export const shotWarnings = (model: Model, shot: Shot): string[] => warningsOf(resolveShot(model, shot));

export function warningsOf(shot: ResolvedShot): string[] {
  return [...framingWarnings(shot), ...viewWarnings(shot), ...figureWarnings(shot)];
}

/** Of each model in the shot, and of the names that the shot looks for in it. */
export function figureWarnings(shot: ResolvedShot): string[] {
  const seen = new Set<Model>();
  return figuresOf(shot).flatMap(({ model, scene, actor }) => {
    // The shot's own model keeps its own warnings.
    const own = model === shot.model || seen.has(model) ? [] : model.warnings;
    seen.add(model);
    const found = [
      ...own,
      ...unmatchedWarnings(model, scene, "hide"),
      ...unmatchedWarnings(model, scene, "show"),
      ...materialWarnings(shot, model, actor),
    ];
    return found.map((warning) => actor === undefined ? warning : `the actor ${quoted(actor)}: ${warning}`);
  });
}

function unmatchedWarnings(model: Model, scene: ShownRequest, field: "hide" | "show"): string[] {
  const unmatched = scene[field]?.length ? unmatchedReferences(model.scene(), scene[field]) : [];
  return unmatched.map((it) => `nothing to ${field} is named ${quoted(nameOf(it))}`);
}

function framingWarnings(shot: ResolvedShot): string[] {
  // A camera of the shot's own may be there for the planes, or the sky.
  if (shot.camera && !shot.scene.placement) return [];
  const { document, isBlank, paintedPoints } = shotScene(shot), size = shotSize(shot);
  if (isBlank) return ["nothing of the model shows: its faces are transparent, or have no size"];
  if (shot.camera) {
    const rect = paintedRect(paintedPoints, shotCamera(shot), size);
    return rect && clipRect(rect, wholeOf(size))
      ? []
      : [`${BLANK_WARNING}: its display transform moves it out of the slot`];
  }
  const strays = isFitted(shot) && !shot.scene.cast && !shot.view.frame
    ? strayElements(placedShapes(document), shot.model.shown.paint)
    : [];
  return strays.map(({ node }) =>
    `${quoted(node.name)} lies far from the rest, which makes the model a speck; ` +
    `move it, or hide it (--hide ${node.uuid} in a terminal)`
  );
}

const RANGED_FIELDS = { pitchDeg: "pitch", fovYDeg: "field of view", distance: "distance", orthoHeight: "height" };

function viewWarnings(shot: ResolvedShot): string[] {
  if (shot.camera || shot.modelCamera) return [];
  const used = writtenView(shot),
    unused = used.projection === "perspective" ? ["orthoHeight"] : ["distance", "fovYDeg"];
  return (Object.keys(RANGED_FIELDS) as (keyof typeof RANGED_FIELDS)[])
    .filter((field) => !unused.includes(field) && Math.abs((shot.view[field] ?? used[field]) - used[field]) > 1e-9)
    .map((field) =>
      `the view's ${RANGED_FIELDS[field]} of ${shot.view[field]} is out of range, so it is ${
        Number(used[field].toPrecision(3))
      }`
    );
}

function materialWarnings({ materials }: ResolvedShot, model: Model, actor: string | undefined): string[] {
  const tag = actor === undefined ? "" : taggedName("", actor), partTag = taggedName("", `${actor ?? ""}/`);
  const overridden = Object.keys(materials).filter((name) => name.endsWith(tag) && !name.includes(partTag))
    .map((name) => name.slice(0, name.length - tag.length));
  const names = overridden.length > 0 ? allMaterialNames(model) : [];
  return overridden.filter((name) => !names.includes(name)).map((name) =>
    `materials: no texture or part is named ${quoted(name)}; the textures are ${names.map(quoted).join(", ")}`
  );
}
