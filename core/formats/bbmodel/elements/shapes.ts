/** Each element's shape. It is made once, and again only when its textures or its own form change. */
import { limitCounter } from "../../../input/limits.ts";
import type { Shape } from "../../../scene/document.ts";
import type { Part } from "../outliner.ts";
import type { Project } from "../project.ts";
import { Rig } from "../rig.ts";
import type { Texture } from "../textures/texture.ts";
import type { Dress, Outfit, Wardrobe } from "../textures/wardrobe.ts";
import { billboardShape, cubeShape } from "./cube.ts";
import { meshShape, readMesh } from "./mesh.ts";
import type { Reserve } from "./polygons.ts";
import { deform, readSkin } from "./skinning.ts";
import { splineShape } from "./spline.ts";
import { textureMeshShape } from "./texture_mesh.ts";

const DRAWN_TYPES = ["cube", "mesh", "billboard", "texture_mesh", "spline"];
const UNDRAWN_TYPES = ["group", "locator", "null_object", "armature", "armature_bone", "bounding_box", "camera"];

export const isDrawnType = (type: string): boolean => DRAWN_TYPES.includes(type);
export const isKnownType = (type: string): boolean => isDrawnType(type) || UNDRAWN_TYPES.includes(type);

export const triangleCounter = (): Reserve => limitCounter("triangles", "triangles");

interface Form {
  make(dress: Dress, rig: Rig, reserve: Reserve): Shape | undefined;
  /** Whether the pose changes the shape itself. */
  isBent?(rig: Rig): boolean;
}

interface Made {
  form: Form;
  /** Those of its faces, before any variant. */
  textures: Texture[];
  rest: Shape | undefined;
  /** The latest with other textures or frames, and the key to which those were. */
  dressed?: { key: string; shape: Shape | undefined };
}

export class Shapes {
  /** How many faces have each texture. */
  readonly faceCounts = new Map<Texture, number>();
  readonly #made = new Map<Part, Made>();
  readonly #rest: Rig;
  readonly #reserve = triangleCounter();
  readonly #countWeights = limitCounter("boneWeights", "bone weights");

  constructor(private readonly project: Project, private readonly wardrobe: Wardrobe) {
    this.#rest = new Rig(project.rules);
  }

  of(part: Part, rig: Rig, outfit: Outfit): Shape | undefined {
    const made = this.#made.get(part) ?? this.#makeAtRest(part);
    const make = () => made.form.make(this.#dress(part, outfit), rig, triangleCounter());
    if (made.form.isBent?.(rig)) return make();
    const key = made.textures.map((texture) => this.wardrobe.changeOf(texture, outfit)).join("");
    if (!key) return made.rest;
    if (made.dressed?.key !== key) made.dressed = { key, shape: make() };
    return made.dressed.shape;
  }

  isTextured = (part: Part): boolean => Boolean(this.#made.get(part)?.textures.length);

  #makeAtRest(part: Part): Made {
    const form = this.#formOf(part);
    const textures: Texture[] = [];
    const dress = this.#dress(part, {});
    const countingDress: Dress = (choice) => {
      const worn = dress(choice), { texture } = worn.sheet;
      if (texture) this.faceCounts.set(texture, (this.faceCounts.get(texture) ?? 0) + 1);
      if (texture && !textures.includes(texture)) textures.push(texture);
      return worn;
    };
    const made = { form, textures, rest: form.make(countingDress, this.#rest, this.#reserve) };
    this.#made.set(part, made);
    return made;
  }

  #dress(part: Part, outfit: Outfit): Dress {
    return (choice) => {
      const sheet = this.wardrobe.sheetOf(this.wardrobe.textureOf(part, choice), outfit);
      return { sheet, material: this.wardrobe.materialOf(sheet, part.saved) };
    };
  }

  #formOf(part: Part): Form {
    switch (part.type) {
      case "mesh": {
        const mesh = readMesh(part, this.#reserve, this.project),
          skin = readSkin(part, mesh.vertices, this.#countWeights);
        const isBent = (rig: Rig) => Boolean(skin?.bones.some((bone) => rig.moved.has(bone)));
        const verticesIn = (rig: Rig) =>
          isBent(rig) ? deform(part, mesh.vertices, skin!, rig, this.#rest) : mesh.vertices;
        return { make: (dress, rig) => meshShape(mesh, verticesIn(rig), dress), isBent };
      }
      case "billboard":
        return { make: (dress) => billboardShape(part, dress) };
      case "texture_mesh":
        return { make: (dress, _, reserve) => textureMeshShape(part, dress, reserve) };
      case "spline":
        return { make: (dress, _, reserve) => splineShape(part, dress, reserve) };
      default:
        return {
          make: (dress, rig) => cubeShape(part, dress, this.project, rig.moved.get(part)),
          isBent: (rig) => Boolean(rig.moved.get(part)?.stretch ?? rig.moved.get(part)?.uvOffset),
        };
    }
  }
}
