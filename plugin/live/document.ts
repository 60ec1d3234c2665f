/** What the editor draws now, as a scene graph. */
import { dequal } from "dequal";
import {
  drawOrders,
  type Dress,
  isDrawnType,
  isWithinReach,
  nodeCamera,
  type Outfit,
  type Texture as CoreTexture,
} from "../../core/formats/bbmodel/mod.ts";
import { type Fields, oneOf, vec3 } from "../../core/input/mod.ts";
import { compose, identity, invert, type Mat4, multiply } from "../../core/math/mod.ts";
import { FACINGS, type SceneDocument, type SceneNode, type Shape } from "../../core/scene/mod.ts";
import type { PosedObject } from "./pose.ts";
import { liveShape } from "./shapes.ts";
import type { LiveTextures } from "./textures.ts";

/** Later steps remember their work by a shape's identity, and the frames of a clip share what does not bend. */
const latestShapes = new WeakMap<OutlinerNode, Shape | undefined>();

export interface Reading {
  document: SceneDocument;
  /** How many faces have each texture, before any variant. */
  faceCounts: Map<CoreTexture, number>;
  /** The elements that have a texture at rest. */
  textured: Set<OutlinerNode>;
}

/** A pose takes the draw order of `rest`, so that no face changes places during a clip. */
export function readDocument({ wardrobe, records, facts }: LiveTextures, outfit: Outfit, rest?: Reading): Reading {
  const faceCounts = new Map<CoreTexture, number>();
  const textured = new Set<OutlinerNode>();
  const nodes = new Map<OutlinerNode, SceneNode>();

  function shapeOf(element: OutlinerNode): Shape | undefined {
    const dress: Dress = (choice) => {
      const drawn = records.get(choice);
      if (drawn) {
        faceCounts.set(drawn, (faceCounts.get(drawn) ?? 0) + 1);
        textured.add(element);
      }
      const sheet = wardrobe.sheetOf(drawn, outfit);
      return { sheet, material: wardrobe.materialOf(sheet, fieldsOf(element)) };
    };
    const shape = liveShape(element, dress, facts, outfit.time !== undefined);
    if (!dequal(shape, latestShapes.get(element))) latestShapes.set(element, shape);
    return latestShapes.get(element);
  }

  function read(part: OutlinerNode, parent: THREE.Object3D): SceneNode {
    const { uuid, name, type } = part;
    const object: PosedObject = part.mesh;
    // Without bones, groups only sort the outliner.
    const space = part instanceof Group && !Format.bone_rig ? parent : object;
    const node: SceneNode = {
      uuid,
      name,
      visible: !isDrawnType(type) || object.visible,
      matrix: space === parent ? identity() : matrixIn(parent, object),
      children: childrenOf(part).map((child) => read(child, space)),
    };
    if (node.visible) node.shape = shapeOf(part);
    if (node.shape && !isWithinReach(node.shape, object.matrixWorld.toArray())) {
      facts.warn(`"${name}" is too far away to be drawn`);
      node.visible = false;
    }
    if (type === "camera") node.camera = nodeCamera(object.fov ?? fieldsOf(part).fov);
    if (type === "billboard") {
      node.facing = oneOf(fieldsOf(part).facing_mode, FACINGS);
      node.matrix = compose(object.position.toArray(), [0, 0, 0, 1], object.scale.toArray());
    }
    nodes.set(part, node);
    return node;
  }

  Project.model_3d.updateMatrixWorld();
  const document = { nodes: Outliner.root.map((part) => read(part, Project.model_3d)) };
  const drawn = Outliner.elements.filter((element) => isDrawnType(element.type) && nodes.has(element));
  const orders = drawOrders(drawn.map((element) => ({
    render_order: fieldsOf(element).render_order,
    origin: vec3(fieldsOf(element).origin),
    textured: (rest?.textured ?? textured).has(element),
  })));
  drawn.forEach((element, index) => nodes.get(element)!.drawOrder = orders[index]);
  return { document, faceCounts, textured };
}

export const childrenOf = (part: OutlinerNode): OutlinerNode[] => fieldsOf(part).children as OutlinerNode[] ?? [];

const fieldsOf = (part: OutlinerNode) => part as unknown as Fields;

/** An attachment's bones hang from another model's, not from their own parents in the outliner. */
function matrixIn(parent: THREE.Object3D, object: THREE.Object3D): Mat4 {
  if (object.parent === parent) return object.matrix.toArray();
  return multiply(invert(parent.matrixWorld.toArray()), object.matrixWorld.toArray());
}
