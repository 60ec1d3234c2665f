/** Which of two coplanar faces the editor shows. */
import type { Vec3 } from "../../math/vectors.ts";

export interface DrawnElement {
  /** "behind", "default" or "in_front". */
  render_order?: unknown;
  origin: Vec3;
  /** False when it shows only its marker colour. */
  textured: boolean;
}

/** Towards the camera that the editor opens with. */
const TO_CAMERA = [-1, 1, -1];

/**
 * A `drawOrder` for each element, given in the order of the file's (or the editor's) list of elements.
 *
 * The editor draws by render order, then from the farthest pivot to the nearest, and what it draws last wins. Its
 * opening view stands in for the camera, so that the winner never changes during a clip.
 */
export function drawOrders(elements: DrawnElement[]): number[] {
  const keys = elements.map(({ render_order, origin, textured }, index) => ({
    index,
    layer: 2 * (render_order === "in_front" ? 1 : render_order === "behind" ? -1 : 0) + Number(textured),
    nearness: origin[0] * TO_CAMERA[0] + origin[1] * TO_CAMERA[1] + origin[2] * TO_CAMERA[2],
  }));
  keys.sort((a, b) => a.layer - b.layer || a.nearness - b.nearness || a.index - b.index);
  const orders = new Array<number>(keys.length);
  keys.forEach(({ index }, order) => orders[index] = order);
  return orders;
}
