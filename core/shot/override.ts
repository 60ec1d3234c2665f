import { poseFields, type Shot, type ShotView, viewFields } from "./shot.ts";

/**
 * `changes` (flags, a preset, the panel) laid over a shot. `pose`, `output`, `depthOfField`, `materials` and a `view`
 * that names none change field by field; everything else is replaced. A field that is undefined changes nothing.
 */
export function overrideShot(shot: Shot, changes: Shot): Shot {
  const next: Shot = { ...shot, ...defined(changes) };
  if (changes.view) next.view = mergedView(viewFields(shot), changes.view);
  if (changes.pose) next.pose = { ...poseFields(shot), ...defined(poseFields(changes)) };
  if (changes.output) next.output = { ...shot.output, ...defined(changes.output) };
  if (changes.materials) next.materials = { ...shot.materials, ...changes.materials };
  if (changes.depthOfField) next.depthOfField = { ...shot.depthOfField, ...defined(changes.depthOfField) };

  // What would win over a change gives way to it.
  if (changes.view && !changes.camera) delete next.camera;
  if (changes.quality && !changes.samples) delete next.samples;
  if (changes.depthOfField?.focusDistance && !changes.depthOfField.focusPoint) delete next.depthOfField?.focusPoint;
  return next;
}

function mergedView(view: ShotView, changes: NonNullable<Shot["view"]>): Shot["view"] {
  if (typeof changes === "string") return changes;
  if (changes.from) return defined(changes);
  const { headingDeg, fit, ...kept } = view;
  const placesCamera = [changes.distance, changes.orthoHeight, changes.target].some((field) => field !== undefined);
  return defined({
    ...kept,
    headingDeg: changes.yawDeg === undefined ? headingDeg : undefined,
    fit: placesCamera ? undefined : fit,
    ...defined(changes),
  });
}

function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
