/** What the readers of elements share. They take an element's fields, which are the same saved and live. */
import { type Fields, number, oneOf, text } from "../../../input/fields.ts";
import type { Warn } from "../../../input/warnings.ts";
import type { Part, PartKind } from "../../../model/part.ts";
import type { Reserve } from "../../../model/polygons.ts";
import { FULL_LIGHT, gameLighting, type Texture } from "../../../model/textures/texture.ts";
import { FACINGS } from "../../../scene/document.ts";
import type { FormatRules } from "../format_rules.ts";

export interface ElementContext {
  /** Of a face, or of an element that has one texture. */
  textureOf(face: Fields): Texture;
  reserve: Reserve;
  warn: Warn;
}

const KINDS = new Map<string, PartKind>([
  ...["cube", "mesh", "billboard", "texture_mesh", "spline"].map((type) => [type, "element"] as const),
  ["group", "group"],
  ["armature_bone", "bone"],
  ["null_object", "handle"],
  ["camera", "camera"],
  ...["locator", "armature", "bounding_box"].map((type) => [type, "locator"] as const),
]);

const DEFAULT_FOV_DEG = 70;

/** What a part takes from its element, apart from its place and its shape. */
export function partTraits(
  type: string,
  element: Fields,
  rules: FormatRules,
  warn: Warn,
): Pick<Part, "kind" | "lighting" | "facing" | "fovYDeg"> {
  if (!KINDS.has(type)) warn(`elements of the unknown type "${type}" are not drawn`);
  // Hytale's "always lit" cubes count as full light.
  const light = element.shading_mode === "fullbright" ? FULL_LIGHT : number(element.light_emission);
  return {
    kind: KINDS.get(type) ?? "locator",
    lighting: gameLighting(light, !rules.unshadedCubes || element.shade !== false),
    facing: type === "billboard" ? oneOf(element.facing_mode, FACINGS) : undefined,
    fovYDeg: type === "camera" ? number(element.fov, DEFAULT_FOV_DEG) : undefined,
  };
}

/** Ties each handle to the bones that it steers. `elements` has every part. */
export function linkHandles(elements: Map<Part, Fields>): void {
  const byId = new Map([...elements.keys()].map((part) => [part.id, part]));
  for (const [part, { ik_target, ik_source, ik_pole, lock_ik_target_rotation }] of elements) {
    if (part.kind !== "handle") continue;
    const tip = byId.get(text(ik_target)), source = byId.get(text(ik_source));
    if (!tip || !["group", "bone", "locator"].includes(tip.kind) || text(ik_source) && !source) continue;
    // The file's version is the same in 5.1 and 5.2, but only 5.2 has this field.
    const isExact = ik_pole !== undefined;
    part.ik = { tip, source, locksTip: Boolean(lock_ik_target_rotation), isExact, pole: byId.get(text(ik_pole)) };
  }
}
