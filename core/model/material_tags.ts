/** The tracer changes materials by name, so those of one part or one actor get names of their own. */
import type { SceneDocument, SceneMaterial, SceneNode, Shape } from "../scene/document.ts";

export interface MaterialTag {
  /** The id of the part whose shapes get it, down to another tag. Of every shape when absent. */
  part?: string;
  tag: string;
}

export const taggedName = (name: string, tag: string): string => `${name} @ ${tag}`;

/** The same material or shape with the same tag is always the same object. */
export class MaterialTagger {
  readonly #made = new Map<string, WeakMap<object, object>>();

  tagged(document: SceneDocument, tags: MaterialTag[]): SceneDocument {
    if (tags.length === 0) return document;
    const byPart = new Map(tags.map(({ part, tag }) => [part, tag]));
    const visit = (node: SceneNode, inherited: string | undefined): SceneNode => {
      const tag = byPart.get(node.uuid) ?? inherited, children = node.children.map((child) => visit(child, tag));
      return { ...node, children, shape: node.shape && tag !== undefined ? this.#shape(node.shape, tag) : node.shape };
    };
    return { nodes: document.nodes.map((node) => visit(node, byPart.get(undefined))) };
  }

  #shape(shape: Shape, tag: string): Shape {
    const renamed = (material: SceneMaterial) =>
      this.#once(material, tag, () => ({ ...material, name: taggedName(material.name, tag) }));
    return this.#once(shape, tag, (): Shape => {
      if (shape.kind === "mesh") return { ...shape, materials: shape.materials.map(renamed) };
      if (shape.kind !== "box") return { ...shape, material: renamed(shape.material) };
      return { ...shape, faces: shape.faces.map((face) => face && { ...face, material: renamed(face.material) }) };
    });
  }

  #once<Value extends object>(original: Value, tag: string, make: () => Value): Value {
    const made = this.#made.get(tag) ?? this.#made.set(tag, new WeakMap()).get(tag)!;
    if (!made.has(original)) made.set(original, make());
    return made.get(original) as Value;
  }
}
