/** From geometry to a model's parts. Each geometry has its bones once, however many layers draw it. */
import { type Fields, fields, list, records, text, vec3 } from "../../../input/fields.ts";
import { checkLimit, limitCounter } from "../../../input/limits.ts";
import { numberingRepeats } from "../../../input/names.ts";
import { isRecord } from "../../../input/records.ts";
import type { Warn } from "../../../input/warnings.ts";
import { listed, quoted } from "../../../input/wording.ts";
import { subtract, type Vec3 } from "../../../math/vectors.ts";
import { newPart, type Part } from "../../../model/part.ts";
import { triangleCounter } from "../../../model/polygons.ts";
import { textureMeshShape } from "../../../model/texture_mesh.ts";
import type { Geometry } from "./geometry.ts";
import { cubeCentre, cubeShape, polyMeshShape, readPoint, readRotation, type TextureOf } from "./shapes.ts";

/** How one layer draws a bone. */
export interface BoneStyle {
  textureOf: TextureOf;
  visible: boolean;
}

type PartFields = Omit<Parameters<typeof newPart>[0], "id">;

const MOST_NAMED = 3;

export class Skeleton {
  readonly roots: Part[] = [];
  /** By their names in lower case. */
  readonly bones: Map<string, Part[]> = new Map();
  readonly #built = new Map<string, Map<Fields, Part>>();
  readonly #uniqueId = numberingRepeats();
  readonly #count = limitCounter("elements", "elements");
  readonly #reserve = triangleCounter();
  #layers = 0;
  #showsAny = false;

  /** `holder` carries the whole model, where that is scaled or turned. It stands at the origin of the bones. */
  constructor(private readonly warn: Warn, private readonly holder?: Part) {
    if (holder) this.roots.push(holder);
  }

  /** Whether a layer has drawn anything that is visible. */
  get showsAny(): boolean {
    return this.#showsAny;
  }

  /** Adds a layer, which wins over those before it where their faces meet. */
  draw(geometry: Geometry, styleOf: (bone: string) => BoneStyle): void {
    checkLimit("elements", geometry.bones.reduce((sum, { cubes }) => sum + 1 + list(cubes).length, 0), "elements");
    if (!this.#built.has(geometry.id)) this.#built.set(geometry.id, this.#build(geometry.bones));
    const drawOrder = this.#layers++;
    for (const [saved, bone] of this.#built.get(geometry.id)!) {
      if (!saved.cubes && !saved.poly_mesh && !saved.texture_meshes) continue;
      const style = styleOf(bone.name), visible = style.visible && saved.neverRender !== true;
      const elements = this.#elements(saved, bone.pivot, style.textureOf),
        rotation = readRotation(saved.bind_pose_rotation);
      this.#showsAny ||= visible && elements.length > 0;
      // A bind pose turns the bone's own cubes, and not its children.
      const parent = rotation.some(Boolean)
        ? this.#add({ name: `${bone.name}.bind_pose`, kind: "locator", rest: { rotation } }, bone)
        : bone;
      elements.forEach((element, index) => {
        this.#add({ ...element, name: `${bone.name}.${index + 1}`, visible, drawOrder }, parent);
      });
    }
  }

  #add(fields: PartFields, parent?: Part): Part {
    this.#count(1);
    return newPart({ ...fields, id: this.#uniqueId(fields.name) }, parent);
  }

  #build(savedBones: Fields[]): Map<Fields, Part> {
    const byName = new Map(savedBones.toReversed().map((saved) => [text(saved.name).toLowerCase(), saved]));
    const parentOf = (saved: Fields) => text(saved.parent) ? byName.get(text(saved.parent).toLowerCase()) : undefined;
    const made = new Map<Fields, Part>(), depths = new Map<Part | undefined, number>();
    const orphans: string[] = [], circular: string[] = [];
    for (const last of savedBones) {
      // Up to a bone that is made.
      const line = new Set<Fields>();
      let above: Fields | undefined = last;
      for (; above && !made.has(above) && !line.has(above); above = parentOf(above)) line.add(above);
      let parent = above && made.get(above);
      for (const saved of [...line].reverse()) {
        if (!parent && above) circular.push(quoted(saved.name));
        else if (!parent && text(saved.parent)) orphans.push(`${quoted(saved.name)} (in ${quoted(saved.parent)})`);
        const depth = (depths.get(parent) ?? 0) + 1;
        checkLimit("boneDepth", depth, "bones inside each other");
        made.set(saved, parent = this.#bone(saved, parent));
        depths.set(parent, depth);
      }
    }
    if (orphans.length > 0) this.warn(`a bone whose parent is missing stands alone: ${listed(orphans, MOST_NAMED)}`);
    if (circular.length > 0) this.warn(`a bone that is inside itself stands alone: ${listed(circular, MOST_NAMED)}`);
    return made;
  }

  #bone(saved: Fields, parent?: Part): Part {
    const name = text(saved.name) || "bone", pivot = readPoint(saved.pivot);
    const rest = { position: parent ? subtract(pivot, parent.pivot) : pivot, rotation: readRotation(saved.rotation) };
    const bone = this.#add({ name, pivot, rest }, parent ?? this.holder);
    if (!bone.parent) this.roots.push(bone);
    if (!this.bones.get(name.toLowerCase())?.push(bone)) this.bones.set(name.toLowerCase(), [bone]);
    for (const [name, locator] of Object.entries(fields(saved.locators))) {
      const { offset = locator, rotation } = fields(locator);
      const rest = { position: subtract(readPoint(offset), pivot), rotation: readRotation(rotation) };
      this.#add({ name, kind: "locator", rest }, bone);
    }
    return bone;
  }

  #elements(bone: Fields, bonePivot: Vec3, textureOf: TextureOf): Omit<PartFields, "name">[] {
    const cubes = records(bone.cubes).map((cube) => {
      const pivot = cube.pivot ? readPoint(cube.pivot) : cubeCentre(cube);
      const rest = { position: subtract(pivot, bonePivot), rotation: readRotation(cube.rotation) };
      return { pivot, rest, shape: cubeShape(cube, bone, pivot, textureOf) };
    });
    const meshes = [bone.poly_mesh].filter(isRecord)
      .map((mesh) => ({ shape: polyMeshShape(mesh, bonePivot, textureOf(), this.#reserve) }));
    const sprites = records(bone.texture_meshes).map((saved) => {
      const [x, y, z] = readPoint(saved.position), [pivotX, pivotY, pivotZ] = vec3(saved.local_pivot);
      const settings = { scale: saved.scale, local_pivot: [pivotX, pivotY, -pivotZ] };
      return {
        rest: { position: subtract([x, bonePivot[1] - y, z], bonePivot), rotation: readRotation(saved.rotation) },
        shape: textureMeshShape(settings, textureOf(), this.#reserve),
      };
    });
    return [...cubes, ...meshes, ...sprites];
  }
}
