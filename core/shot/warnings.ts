/** What is probably not as a shot's author means it, one line each. */
import { nameOf } from "../input/names.ts";
import { quoted } from "../input/validation.ts";
import { clipRect, wholeOf } from "../math/rectangles.ts";
import type { Model } from "../model/model.ts";
import { unmatchedReferences } from "../model/visibility.ts";
import type { SceneDocument } from "../scene/document.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { faceMaterials } from "../scene/shape_corners.ts";
import { strayElements } from "../scene/strays.ts";
import { type ResolvedShot, resolveShot } from "./resolve.ts";
import { type Shot, shotSize } from "./shot.ts";
import { isFitted, paintedRect, shotCamera, writtenView } from "./shot_camera.ts";
import { shotScene } from "./shot_scene.ts";

export const BLANK_WARNING = "nothing of the model shows in the picture";

export const shotWarnings = (model: Model, shot: Shot): string[] => warningsOf(resolveShot(model, shot));

export function warningsOf(shot: ResolvedShot): string[] {
  const { document } = shotScene(shot);
  const unmatched = (field: "hide" | "show") =>
    unmatchedReferences(document, shot.scene[field] ?? []).map((it) =>
      `nothing to ${field} is named ${quoted(nameOf(it))}`
    );
  return [
    ...framingWarnings(shot),
    ...viewWarnings(shot),
    ...unmatched("hide"),
    ...unmatched("show"),
    ...materialWarnings(shot),
  ];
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
  const strays = isFitted(shot) ? strayElements(placedShapes(document), shot.model.shown.paint) : [];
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

function materialWarnings(shot: ResolvedShot): string[] {
  const overridden = Object.keys(shot.materials);
  if (overridden.length === 0) return [];
  const own = shot.model.textures.map(({ materialName }) => materialName);
  const names = [...new Set([...own, ...materialNames(shotScene(shot).document)])];
  return overridden.filter((name) => !names.includes(name)).map((name) =>
    `materials: no texture is named ${quoted(name)}; there are ${names.map(quoted).join(", ")}`
  );
}

/** The names by which a shot's `materials` reach what is drawn. */
export function materialNames(document: SceneDocument): string[] {
  return [...new Set(placedShapes(document).flatMap(({ shape }) => faceMaterials(shape)).map(({ name }) => name))];
}
