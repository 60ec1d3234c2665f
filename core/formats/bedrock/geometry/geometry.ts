/** Geometry of every version as one kind of value, with what it inherits. */
import { InputError } from "../../../input/errors.ts";
import { type Fields, fields, positive, records, text } from "../../../input/fields.ts";
import { checkLimit } from "../../../input/limits.ts";
import { quoted } from "../../../input/wording.ts";
import type { Vec2 } from "../../../math/vectors.ts";
import type { Picture } from "../../../scene/picture.ts";

export interface Geometry {
  id: string;
  /** Before 1.12, the geometry that it adds to. */
  parent?: string;
  isOld: boolean;
  uvWidth?: number;
  uvHeight?: number;
  bones: Fields[];
  /** `item_display_transforms`. */
  display: Fields;
}

/** Of old geometry that states none. */
const OLD_UV_WIDTH = 64;

export function geometriesIn(json: Fields): Geometry[] {
  const size = (value: unknown) => positive(value, 0) || undefined;
  const current = records([json["minecraft:geometry"]].flat()).map((saved): Geometry => {
    const { identifier, texture_width, texture_height } = fields(saved.description);
    const [id, parent] = splitId(text(identifier, "geometry.unknown"));
    const [uvWidth, uvHeight] = [texture_width, texture_height].map(size);
    const display = fields(saved.item_display_transforms);
    return { id, parent, isOld: false, uvWidth, uvHeight, bones: records(saved.bones), display };
  });
  const old = Object.keys(json).filter((key) => key.startsWith("geometry.")).map((key): Geometry => {
    const { texturewidth, textureheight, bones } = fields(json[key]), [id, parent] = splitId(key);
    const [uvWidth, uvHeight] = [texturewidth, textureheight].map(size);
    return { id, parent, isOld: true, uvWidth, uvHeight, bones: records(bones), display: {} };
  });
  return [...current, ...old];
}

const splitId = (id: string): string[] => id.split(/:(?=geometry\.)/);

/** `find` gives a geometry by its id. What inherits from one that it lacks has only its own bones. */
export function withInheritance(geometry: Geometry, find: (id: string) => Geometry | undefined): Geometry {
  const line = [geometry];
  for (let parent; line[0].parent && (parent = find(line[0].parent)); line.unshift(parent)) {
    if (line.includes(parent)) throw new InputError(`the geometry ${quoted(parent.id)} inherits from itself`);
    checkLimit("nesting", line.length, "levels of inheritance");
  }
  const bones = line.reduce((sum, { bones }) => sum + bones.length, 0);
  checkLimit("boneSteps", bones * line.length, "inherited bones");
  return line.reduce((parent, child) => ({
    ...child,
    uvWidth: child.uvWidth ?? parent.uvWidth,
    uvHeight: child.uvHeight ?? parent.uvHeight,
    bones: mergedBones(parent.bones, child.bones),
  }));
}

/** A bone of the same name keeps the cubes that it had, unless it is `reset`, and they take its `inflate`. */
function mergedBones(inherited: Fields[], own: Fields[]): Fields[] {
  const keyOf = (bone: Fields) => text(bone.name).toLowerCase();
  const bones = new Map(inherited.map((bone) => [keyOf(bone), bone]));
  for (const bone of own) {
    const base = bones.get(keyOf(bone)) ?? {};
    const kept = records(bone.reset === true ? [] : base.cubes)
      .map((cube) => ({ mirror: base.mirror, ...cube, inflate: bone.inflate ?? cube.inflate }));
    const cubes = [...kept, ...records(bone.cubes)];
    checkLimit("elements", cubes.length, "elements");
    bones.set(keyOf(bone), { ...base, ...bone, cubes });
  }
  return [...bones.values()];
}

/** The size that its UVs take `picture` to have. */
export function uvSizeOf({ uvWidth, uvHeight, isOld }: Geometry, picture?: Picture): Vec2 {
  const width = uvWidth ?? (isOld || !picture ? OLD_UV_WIDTH : picture.width);
  return [width, uvHeight ?? (picture ? width * picture.height / picture.width : width)];
}
