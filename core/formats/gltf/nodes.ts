/** From glTF's nodes to parts. */
import type { Mesh, Node, Skin as GltfSkin } from "@gltf-transform/core";
import type { InstancedMesh, Visibility } from "@gltf-transform/extensions";
import { InputError } from "../../input/errors.ts";
import { list, number, positive, text, vec3 } from "../../input/fields.ts";
import { checkLimit, limitCounter } from "../../input/limits.ts";
import { numberingRepeats } from "../../input/names.ts";
import { toDegrees } from "../../math/angles.ts";
import { identity, type Quat } from "../../math/matrix.ts";
import { anglesOfQuaternion } from "../../math/rotation.ts";
import { scale, type Vec3 } from "../../math/vectors.ts";
import { boxOf } from "../../model/box_recovery.ts";
import { newPart, type Part, type Transform } from "../../model/part.ts";
import { triangleCounter } from "../../model/polygons.ts";
import type { Shape } from "../../scene/document.ts";
import { UNITS_PER_METRE } from "../conventions.ts";
import { elementAt, elementsOf } from "./accessors.ts";
import { type GltfMeshes, targetCount, triangleCount } from "./meshes.ts";

/** Stands in for a scale of 0, which an animation could not multiply up again. */
const LEAST_SCALE = 1e-9;

export const positionOf = (translation: unknown): Vec3 => scale(vec3(translation), UNITS_PER_METRE);

export function anglesOf(rotation: unknown): Vec3 {
  const given = [0, 0, 0, 1].map((absent, index) => number(list(rotation)[index], absent)) as Quat;
  return anglesOfQuaternion(given);
}

function transformFrom(translation: unknown, rotation: unknown, factors: unknown): Transform {
  const nonZero = vec3(factors, 1).map((factor) => Math.abs(factor) < LEAST_SCALE ? LEAST_SCALE : factor) as Vec3;
  return { position: positionOf(translation), rotation: anglesOf(rotation), scale: nonZero };
}

/** `nodes` and all that is under them, parents first. */
export function withDescendants(nodes: Node[]): Node[] {
  const all: Node[] = [];
  for (let level = nodes, depth = 1; level.length > 0; level = level.flatMap((node) => node.listChildren())) {
    checkLimit("nesting", 2 * depth++, "levels of nesting");
    for (const node of level) all.push(node);
  }
  return all;
}

export class GltfNodes {
  readonly parts: Map<Node, Part> = new Map();
  readonly #shapes = new Map<Mesh, Map<string, Shape | undefined>>();
  readonly #skinned = new Map<Part, [Mesh, GltfSkin]>();
  readonly #uniqueId = numberingRepeats();
  readonly #reserve = triangleCounter();
  readonly #countMorphed = limitCounter("morphedCorners", "corners of morph targets");
  readonly #countParts = limitCounter("elements", "nodes and instances");

  constructor(private readonly meshes: GltfMeshes, private readonly joints: Set<Node>) {}

  read(roots: Node[]): Part[] {
    const parts = roots.map((node) => this.#node(node));
    const countWeights = limitCounter("boneWeights", "bone weights");
    for (const [part, [mesh, skin]] of this.#skinned) {
      countWeights(100 * skin.listJoints().length);
      this.#bind(part, mesh, skin);
    }
    return parts;
  }

  #part(fields: Omit<Parameters<typeof newPart>[0], "id">, parent?: Part): Part {
    this.#countParts(1);
    return newPart({ id: this.#uniqueId(fields.name), ...fields }, parent);
  }

  #node(node: Node, parent?: Part): Part {
    const mesh = node.getMesh(), camera = node.getCamera(), children = node.listChildren();
    const name = text(node.getName()) || text((mesh ?? camera)?.getName()) || `node ${this.parts.size + 1}`;
    const instances = node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing");
    const part = this.#part({
      name,
      kind: this.joints.has(node) ? "bone" : "group",
      rest: transformFrom(node.getTranslation(), node.getRotation(), node.getScale()),
      visible: node.getExtension<Visibility>("KHR_node_visibility")?.getVisible() !== false,
    }, parent);
    this.parts.set(node, part);
    if (camera?.getType() === "perspective") {
      Object.assign(part, { kind: "camera", fovYDeg: toDegrees(positive(camera.getYFov(), 1)) });
    }
    if (mesh) {
      const isAlone = part.kind === "group" && children.length === 0 && !instances;
      const places = isAlone ? [] : instances ? instancesOf(instances) : [undefined];
      for (const holder of isAlone ? [part] : places.map((rest) => this.#part({ name, rest }, part))) {
        this.#giveShape(holder, node, mesh);
      }
    }
    for (const child of children) this.#node(child, part);
    return part;
  }

  #giveShape(part: Part, node: Node, mesh: Mesh): void {
    for (const primitive of mesh.listPrimitives()) {
      this.#reserve(triangleCount(primitive) || 1);
      this.#countMorphed(3 * triangleCount(primitive) * primitive.listTargets().length);
    }
    const canMorph = targetCount(mesh) > 0;
    const skin = node.getSkin(), own = list(node.getWeights());
    const morph = (own.length > 0 ? own : list(mesh.getWeights())).map((weight) => number(weight));
    const shapes = this.#shapes.get(mesh) ?? this.#shapes.set(mesh, new Map()).get(mesh)!, key = `${!skin} ${morph}`;
    if (!shapes.has(key)) {
      const shape = this.meshes.shapeOf(mesh, morph);
      shapes.set(key, shape && !skin && !canMorph && boxOf(shape) || shape);
    }
    Object.assign(part, { kind: "element", shape: shapes.get(key) });
    if (canMorph && part.shape) {
      part.morphed = (weights) => {
        const { positions, normals } = this.meshes.shapeOf(mesh, weights)!;
        return { positions, normals };
      };
    }
    if (skin && part.shape) this.#skinned.set(part, [mesh, skin]);
  }

  #bind(part: Part, mesh: Mesh, skin: GltfSkin): void {
    const binds = elementsOf(skin.getInverseBindMatrices(), 16);
    const bones = skin.listJoints().map((joint) => this.parts.get(joint)!);
    if (!bones.every(Boolean)) throw new InputError("a damaged glTF file: a skin has a joint that is not in the scene");
    const inverseBinds = bones.map((_, bone) =>
      binds && bone < binds.count
        ? elementAt(binds, bone, 16).map((value, cell) => cell >= 12 && cell < 15 ? value * UNITS_PER_METRE : value)
        : identity()
    );
    if (bones.length > 0) part.skin = { bones, inverseBinds, ...this.meshes.pullsOf(mesh, bones.length) };
  }
}

function instancesOf(instances: InstancedMesh): Transform[] {
  const sizes = { TRANSLATION: 3, ROTATION: 4, SCALE: 3 };
  const attributes = Object.entries(sizes).map(([name, size]) => elementsOf(instances.getAttribute(name), size));
  const count = Math.max(...attributes.map((elements) => elements?.count ?? 0));
  checkLimit("elements", count, "instances");
  return Array.from({ length: count }, (_, index) => {
    const [translation, rotation, factors] = attributes.map((it) => it && elementAt(it, index, it.size));
    return transformFrom(translation, rotation, factors);
  });
}
