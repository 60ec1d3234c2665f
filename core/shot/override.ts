/** Laying one shot over another: a state file, a preset, flags, or a change in the panel. */
import { changeAt, merged } from "../input/merge.ts";
import { type CustomLook, lookFields } from "../look/look_choice.ts";
import { poseFields } from "./figure_schema.ts";
import { type Shot, shotSize, viewFields } from "./shot.ts";

/** A section that says where it starts from owes nothing to the one before. */
function isWhole(path: string, value: Record<string, unknown>): boolean {
  return ["look", "background", "camera"].includes(path) || path === "view" && value.from !== undefined;
}

/** A field that is changed, and those that would win over it and so give way. */
const GIVES_WAY: Record<string, string[]> = {
  "view": ["camera", "output.inventory"],
  "camera": ["output.inventory"],
  "display": ["output.inventory"],
  "view.yawDeg": ["view.headingDeg"],
  "view.distance": ["view.fit"],
  "view.orthoHeight": ["view.fit"],
  "view.target": ["view.fit"],
  "view.frame": ["view.distance", "view.orthoHeight", "view.target", "view.fit"],
  "quality": ["samples"],
  "depthOfField.focusDistance": ["depthOfField.focusPoint", "depthOfField.focusPart"],
  "depthOfField.focusPoint": ["depthOfField.focusPart"],
};

/**
 * Sections change field by field, and lists and plain values are replaced. So are a look, a background, a camera and a
 * view that names its start. A field that is undefined changes nothing.
 */
export function overrideShot(shot: Shot, changes: Shot): Shot {
  let base = merged<Shot>({}, shot);
  if (typeof changes.view === "object") base.view = { ...viewFields(shot) };
  if (changes.pose) base.pose = poseFields(shot);
  if (changes.size && shot.region) base.region = scaledRegion(shot, changes);
  if (shot.display === "gui" && (changes.view || changes.camera)) base = withoutField(base, "display");
  for (const [changed, losers] of Object.entries(GIVES_WAY)) {
    if (valueAt(changes, changed) !== undefined) base = losers.reduce(withoutField, base);
  }
  return merged(base, { ...changes, pose: changes.pose && poseFields(changes) }, isWhole);
}

/** Changes fields of the shot's look, and keeps the rest of it. */
export function changeLook(shot: Shot, changes: CustomLook): Shot {
  return overrideShot(shot, { look: merged(lookFields(shot.look), changes) });
}

/** Sets one field by a path such as `look.finish.exposure`. Undefined takes it out. */
export function withField(shot: Shot, path: string, value: unknown): Shot {
  if (value === undefined) return withoutField(shot, path);
  const changes = changeAt(path, value);
  return path.startsWith("look.") ? changeLook(shot, changes.look as CustomLook) : overrideShot(shot, changes);
}

export const valueAt = (shot: object, path: string): unknown =>
  path.split(".").reduce<unknown>((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], shot);

function withoutField<Holder extends object>(holder: Holder, path: string): Holder {
  if (valueAt(holder, path) === undefined) return holder;
  const [key, ...deeper] = path.split("."), { [key]: inner, ...others } = holder as Record<string, object>;
  return (deeper.length > 0 ? { ...holder, [key]: withoutField(inner, deeper.join(".")) } : others) as Holder;
}

/** A region stays the same part of the picture at another size. */
function scaledRegion(shot: Shot, changes: Shot): Shot["region"] {
  const { x, y, width, height } = shot.region!, [from, to] = [shot, changes].map(shotSize);
  const across = (pixels: number) => Math.round(pixels * to.width / from.width);
  const down = (pixels: number) => Math.round(pixels * to.height / from.height);
  const [left, top] = [across(x), down(y)];
  const [right, bottom] = [across(x + width), down(y + height)];
  // A region of under a pixel keeps one, inside the picture.
  return {
    x: right > left ? left : Math.min(left, to.width - 1),
    y: bottom > top ? top : Math.min(top, to.height - 1),
    width: Math.max(1, right - left),
    height: Math.max(1, bottom - top),
  };
}
