/** Which of two coplanar faces the editor shows. */
import type { Fields } from "../../input/fields.ts";
import { dot, type Vec3 } from "../../math/vectors.ts";
import type { Part } from "../../model/part.ts";
import type { Texture } from "../../model/textures/texture.ts";
import { faceMaterials } from "../../scene/shape_corners.ts";

/** Towards the camera that the editor opens with. */
const TO_CAMERA: Vec3 = [-1, 1, -1];

/**
 * Sets the `drawOrder` of `elements`, which are in the order of the file's (or the editor's) list.
 *
 * The editor draws by render order, then from the farthest pivot to the nearest, and what it draws last wins. Its
 * opening view stands in for the camera, so that the winner never changes during a clip.
 */
export function setDrawOrders(elements: Map<Part, Fields>, textures: Texture[]): void {
  const materials = new Set(textures.map(({ material }) => material));
  const keys = [...elements].filter(([{ shape }]) => shape).map(([part, { render_order }]) => ({
    part,
    layer: 2 * (render_order === "in_front" ? 1 : render_order === "behind" ? -1 : 0) +
      Number(faceMaterials(part.shape!).some((material) => materials.has(material))),
    nearness: dot(part.pivot, TO_CAMERA),
  }));
  keys.sort((a, b) => a.layer - b.layer || a.nearness - b.nearness);
  keys.forEach(({ part }, order) => part.drawOrder = order);
}
