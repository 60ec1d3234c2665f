/** Finds all that a shot names in one model. */
import { type Named, pickAnimation, pickPart, pickTexture, referenceTo, stemOf } from "../input/names.ts";
import type { MaterialOverride } from "../look/look.ts";
import type { Vec3 } from "../math/vectors.ts";
import { type MaterialTag, taggedName } from "../model/material_tags.ts";
import type { Model } from "../model/model.ts";
import type { ShownRequest } from "../model/shown_scenes.ts";
import type { SceneDocument } from "../scene/document.ts";
import { placedShapes } from "../scene/placed_shapes.ts";
import { faceMaterials } from "../scene/shape_corners.ts";
import { type Actor, type Figure, shotPose } from "./figure_schema.ts";

export interface ResolvedFigure {
  scene: ShownRequest;
  /** By the names of the scene's materials. */
  materials: Record<string, MaterialOverride>;
}

export const scaleFactors = (scale: Actor["scale"] = 1): Vec3 =>
  typeof scale === "number" ? [scale, scale, scale] : scale;

/** An `actor`'s changed materials get its name, since others may have textures of the same names. */
export function resolveFigure(model: Model, figure: Figure, actor?: string): ResolvedFigure {
  const { texture, hide, show } = figure, pose = shotPose(figure);
  const bones = Object.entries(figure.bones ?? {}).map(([name, { id, scale, ...change }]) => [
    pickPart("bone", id === undefined ? name : { id, name }, model.parts).id,
    { ...change, scale: scaleFactors(scale) },
  ]);
  const { materials, materialTags } = resolveMaterials(model, figure, actor);
  return {
    scene: {
      pose: pose &&
        { ...pose, animations: pose.animations.map((it) => referenceTo(pickAnimation(it, model.animations))) },
      bones: bones.length > 0 ? Object.fromEntries(bones) : undefined,
      texture: texture === undefined ? undefined : referenceTo(pickTexture(texture, model.textures)),
      hide,
      show,
      materialTags,
    },
    materials,
  };
}

/** A name alone reaches every texture that has it, or else every part. One that is neither may still be a material's. */
function resolveMaterials(model: Model, { materials = {} }: Figure, actor: string | undefined) {
  const ofTextures = new Map<string, MaterialOverride>(), ofParts = new Map<string, MaterialOverride>();
  const add = (overrides: typeof ofParts, keys: string[], override: MaterialOverride) => {
    for (const key of keys) overrides.set(key, { ...overrides.get(key), ...override });
    return keys.length > 0;
  };
  for (const [name, { id, ...override }] of Object.entries(materials)) {
    const textures = (test: (it: Named) => boolean) =>
      add(ofTextures, model.textures.filter(test).map((it) => it.materialName), override);
    const parts = (test: (it: Named) => boolean) => add(ofParts, model.parts.filter(test).map((it) => it.id), override);
    const hasId = (it: Named) => it.id === id, hasName = (it: Named) => it.name === name;
    const isFound = textures(hasId) || parts(hasId) || textures(hasName) || textures((it) =>
      stemOf(it.name) === stemOf(name)
    ) ||
      parts((it) => it.name.toLowerCase() === name.toLowerCase());
    if (!isFound) add(ofTextures, [name], override);
  }

  const isTagged = actor !== undefined && ofTextures.size > 0;
  const materialTags: MaterialTag[] = isTagged ? [{ tag: actor }] : [];
  const resolved = [...ofTextures].map(([name, override]) =>
    [isTagged ? taggedName(name, actor) : name, override] as const
  );
  const names = ofParts.size > 0 ? allMaterialNames(model) : [];
  for (const [part, override] of ofParts) {
    const tag = `${actor ?? ""}/${part}`;
    materialTags.push({ part, tag });
    resolved.push(...names.map((name) => [taggedName(name, tag), { ...ofTextures.get(name), ...override }] as const));
  }
  return { materials: Object.fromEntries(resolved), materialTags };
}

/** Those of its textures, drawn or not, and those that no texture has. */
export function allMaterialNames(model: Model): string[] {
  return [...new Set([...model.textures.map(({ materialName }) => materialName), ...materialNames(model.scene())])];
}

/** The names by which a shot's `materials` reach what is drawn. */
export function materialNames(document: SceneDocument): string[] {
  return [...new Set(placedShapes(document).flatMap(({ shape }) => faceMaterials(shape)).map(({ name }) => name))];
}
