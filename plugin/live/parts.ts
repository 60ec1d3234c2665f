/** The open project's outliner as a model's parts. */
import { dequal } from "dequal";
import {
  billboardShape,
  bindSkins,
  type ElementContext,
  type FormatRules,
  linkHandles,
  type Mesh as SavedMesh,
  meshShape,
  partTraits,
  readMesh,
  setDrawOrders,
  splineReshaper,
} from "../../core/formats/bbmodel/mod.ts";
import { type Fields, fields, vec3, type Warn } from "../../core/input/mod.ts";
import { invert, multiply, toDegrees, type Vec3 } from "../../core/math/mod.ts";
import { newPart, type Part, textureMeshShape, triangleCounter } from "../../core/model/mod.ts";
import type { MeshShape, Shape } from "../../core/scene/mod.ts";
import { type Choice, drawnShape } from "./shapes.ts";
import type { LiveTextures } from "./textures.ts";

export const childrenOf = (node: OutlinerNode): OutlinerNode[] =>
  "children" in node ? node.children as OutlinerNode[] : [];

export class LiveParts {
  /** Later steps remember their work by a shape's identity, so one that an edit has left alone stays the same object. */
  #latestShapes = new WeakMap<OutlinerNode, Shape | undefined>();
  #latestTextures: LiveTextures["project"] | undefined;

  /** The editor must be at rest. `parts` are in the order that it works in. */
  read(textures: LiveTextures, rules: FormatRules, warn: Warn): { roots: Part[]; parts: Part[] } {
    Project.model_3d.updateMatrixWorld();
    // A shape names its texture by holding that very material, so an equal one of earlier textures will not do.
    if (textures.project !== this.#latestTextures) this.#latestShapes = new WeakMap();
    this.#latestTextures = textures.project;
    const made = new Map<OutlinerNode, [Part, Fields]>(), skinned = new Map<Part, SavedMesh>();
    const held = heldNodes(), reserve = triangleCounter();

    const readNode = (node: OutlinerNode, parent: Part | undefined, space: THREE.Object3D): Part => {
      const element = fields(node);
      const traits = partTraits(node.type, element, rules, warn);
      // Without bones, groups only sort the outliner.
      const object = node instanceof Group && !Format.bone_rig ? space : node.mesh;
      const visible = traits.kind !== "element" || object.visible || isOuterSkinLayer(node);
      const place = object === space ? {} : placeOf(object, space, Boolean(traits.facing));
      const part = newPart({
        id: node.uuid,
        name: node.name,
        ...traits,
        ...place,
        pivot: vec3(element.position ?? element.origin),
        visible,
      }, parent);
      made.set(node, [part, element]);

      const textureOf = (choice: Choice) => textures.byEditors.get(choice) ?? textures.project.markerOf(element);
      const context: ElementContext = {
        textureOf: (face) => textureOf(face instanceof Face ? face.getTexture() : Texture.getDefault()),
        reserve,
        warn: visible ? warn : () => {},
      };
      let shape: Shape | undefined;
      if (node instanceof Mesh && node.getArmature()) {
        // The editor's geometry holds only the pose on show, and not which vertex is which.
        shape = meshShape(skinned.set(part, readMesh(element, context)).get(part)!, context);
      } else if (node.type === "billboard") shape = billboardShape(element, context);
      else if (node instanceof TextureMesh) {
        shape = textureMeshShape(element, context.textureOf(element), reserve);
        const frozen = { scale: vec3(element.scale, 1), local_pivot: vec3(element.local_pivot) };
        part.reshape = (texture) => textureMeshShape(frozen, texture);
      } else shape = drawnShape(node, textureOf);
      if (!dequal(shape, this.#latestShapes.get(node))) this.#latestShapes.set(node, shape);
      part.shape = this.#latestShapes.get(node);
      if (node instanceof SplineMesh && shape) part.reshape = splineReshaper(part.shape as MeshShape);

      for (const child of held.get(node) ?? []) readNode(child, part, object);
      return part;
    };

    const roots = (held.get(undefined) ?? []).map((node) => readNode(node, undefined, Project.model_3d));
    const elements = new Map(
      [...Group.all, ...Outliner.elements].flatMap((node) => made.has(node) ? [made.get(node)!] : []),
    );
    linkHandles(elements);
    bindSkins(skinned, elements);
    setDrawOrders(elements, textures.project.list);
    return { roots, parts: [...elements.keys()] };
  }
}

/** What each node carries. An attachment's bones hang from another model's, not from their parents in the outliner. */
function heldNodes(): Map<OutlinerNode | undefined, OutlinerNode[]> {
  const groups = new Map<unknown, OutlinerNode>(Format.bone_rig ? Group.all.map((group) => [group.mesh, group]) : []);
  const under = (parent: OutlinerNode | undefined, nodes: OutlinerNode[]): [OutlinerNode | undefined, OutlinerNode][] =>
    nodes.flatMap((
      node,
    ) => [[node instanceof Group && groups.get(node.mesh.parent) || parent, node], ...under(node, childrenOf(node))]);
  const held = Map.groupBy(under(undefined, Outliner.root), ([holder]) => holder);
  return new Map([...held].map(([holder, pairs]) => [holder, pairs.map(([, node]) => node)]));
}

/** A billboard's turn is the editor's camera's, and no part of the model. */
function placeOf(object: THREE.Object3D, space: THREE.Object3D, isBillboard: boolean): Partial<Part> {
  if (object.parent !== space) {
    return { restMatrix: multiply(invert(space.matrixWorld.toArray()), object.matrixWorld.toArray()) };
  }
  const { position, scale, rotation: { x, y, z, order } } = object;
  const rotation = [x, y, z].map((radians) => isBillboard ? 0 : toDegrees(radians)) as Vec3;
  return {
    rest: { position: position.toArray(), rotation, scale: scale.toArray() },
    rotationOrder: order === "XYZ" ? "xyz" : "zyx",
  };
}

/** The editor hides these for painting and saves no such flag, so a picture of the file has them. */
const isOuterSkinLayer = ({ name }: OutlinerNode): boolean =>
  Format.id === "skin" && / Layer$/.test(name) && Texture.all.length > 0;
