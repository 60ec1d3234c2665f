/** Gives each part's shape its materials: the texture variant, the flipbook frame and the part's own lighting. */
import { numberingRepeats } from "../../input/names.ts";
import type { Warn } from "../../input/warnings.ts";
import type { Vec2 } from "../../math/vectors.ts";
import type { BoxFace, SceneMaterial, Shape } from "../../scene/document.ts";
import { faceMaterials } from "../../scene/shape_corners.ts";
import type { Part } from "../part.ts";
import { frameAt, imageUv, type Lighting, type Texture } from "./texture.ts";
import type { TextureSwap } from "./variants.ts";

/** What a request changes about the textures. */
export interface TextureState {
  swap: TextureSwap;
  /** In seconds. Without it, flipbooks show the top of their image. */
  time?: number;
}

/** What stands in for one of a shape's materials. */
interface Change {
  material: SceneMaterial;
  moveUv(u: number, v: number): Vec2;
}

export class Texturing {
  /** What a shot's `materials` know each texture by: its name, numbered where two have the same. */
  readonly materialNames: Map<Texture, string>;
  readonly #byMaterial: Map<SceneMaterial, Texture>;
  readonly #materials = new Map<SceneMaterial, Map<string, SceneMaterial>>();
  /** Each part's textures, and its latest shape with the key to the state that it is for. */
  readonly #parts = new Map<Part, { textures: Texture[]; key?: string; shape?: Shape }>();

  /** `redrawn` has what always shows in place of a texture. */
  constructor(textures: Texture[], private readonly warn: Warn, private readonly redrawn: Map<Texture, Texture>) {
    const numbered = numberingRepeats();
    this.materialNames = new Map(textures.map((texture) => [texture, numbered(texture.material.name)]));
    this.#byMaterial = new Map(textures.map((texture) => [texture.material, texture]));
    for (const [texture, { material }] of redrawn) this.#byMaterial.set(material, texture);
  }

  /** How many faces of these parts have each texture. */
  faceCounts(parts: Part[]): Map<Texture, number> {
    const counts = new Map<Texture, number>();
    for (const { shape, visible } of parts) {
      for (const material of shape && visible ? faceMaterials(shape) : []) {
        const texture = this.#byMaterial.get(material);
        if (texture) counts.set(texture, (counts.get(texture) ?? 0) + 1);
      }
    }
    return counts;
  }

  /** The same object as last time while the state does the same to it, and the part's own where it does nothing. */
  shapeOf(part: Part, state: TextureState, uvOffset: Vec2 = [0, 0]): Shape | undefined {
    const known = this.#parts.get(part) ?? this.#learn(part);
    const shown = known.textures.map(state.swap).map((texture) => this.redrawn.get(texture) ?? texture);
    const frames = shown.map((texture) => state.time === undefined ? 0 : frameAt(texture, state.time));
    for (const { fault } of part.visible ? shown : []) if (fault) this.warn(fault);
    const key = `${shown.map(({ id }) => id)} ${frames} ${uvOffset}`;
    if (key === known.key) return known.shape;

    const isOwn = shown.every((texture, index) => texture === known.textures[index] && frames[index] === 0);
    const shape = part.reshape && !isOwn ? part.reshape(shown[0], frames[0]) : part.shape;
    const changeOf = (material: SceneMaterial): Change => {
      const drawn = this.#byMaterial.get(material), index = known.textures.indexOf(drawn!);
      return !drawn || part.reshape
        ? { material: this.#materialOf(material, part.lighting), moveUv: (u, v) => [u, v] }
        : {
          material: this.#materialOf(shown[index].material, part.lighting),
          moveUv: uvMover(drawn, shown[index], frames[index], uvOffset),
        };
    };
    const keepsMaterials = !part.lighting && shown.every(({ material }) => this.#materialOf(material) === material);
    const isUnchanged = isOwn && keepsMaterials && !uvOffset.some(Boolean);
    known.key = key;
    return known.shape = !shape || isUnchanged ? shape : changed(shape, changeOf);
  }

  #learn(part: Part) {
    const materials = [...new Set(faceMaterials(part.shape!))];
    this.#parts.set(part, { textures: materials.flatMap((material) => this.#byMaterial.get(material) ?? []) });
    return this.#parts.get(part)!;
  }

  /** The same question always gets the same object, by which the tracer knows it. */
  #materialOf(own: SceneMaterial, { glow, shade }: Lighting = {}): SceneMaterial {
    const name = this.materialNames.get(this.#byMaterial.get(own)!) ?? own.name;
    if (name === own.name && !glow && shade === undefined) return own;
    const made = this.#materials.get(own) ?? new Map<string, SceneMaterial>(), key = `${glow} ${shade}`;
    this.#materials.set(own, made);
    if (!made.has(key)) made.set(key, { ...own, name, shade, glow: glow ? Math.max(glow, own.glow ?? 0) : own.glow });
    return made.get(key)!;
  }
}

function uvMover(drawn: Texture, shown: Texture, frame: number, offset: Vec2): Change["moveUv"] {
  const [du, dv] = imageUv(drawn, ...offset);
  const [drawnFrames, frames] = [drawn, shown].map(({ flipbook }) => flipbook?.frames ?? 1);
  return (u, v) => [u + du, ((v + dv) * drawnFrames + frame) / frames];
}

function changed(shape: Shape, changeOf: (material: SceneMaterial) => Change): Shape {
  const changes = new Map([...new Set(faceMaterials(shape))].map((material) => [material, changeOf(material)]));
  const movedUvs = (uvs: ArrayLike<number>, changeAt: (corner: number) => Change) => {
    const moved: number[] = [];
    for (let at = 0; at < uvs.length; at += 2) moved.push(...changeAt(at / 2).moveUv(uvs[at], uvs[at + 1]));
    return moved;
  };
  if (shape.kind === "box") {
    const changedFace = ({ material, uvs }: BoxFace): BoxFace => {
      const change = changes.get(material)!;
      return { material: change.material, uvs: movedUvs(uvs, () => change) as BoxFace["uvs"] };
    };
    return { ...shape, faces: shape.faces.map((face) => face && changedFace(face)) };
  }
  if (shape.kind !== "mesh") return { ...shape, material: changes.get(shape.material)!.material };
  return {
    ...shape,
    uvs: movedUvs(shape.uvs, (corner) => changes.get(shape.materials[Math.floor(corner / 3)])!),
    materials: shape.materials.map((material) => changes.get(material)!.material),
  };
}
