/** Cameras that ride in the scene graph. */
import { type Named, pickByName, type Reference } from "../input/names.ts";
import { identity, type Mat4, multiply, translationOf } from "../math/matrix.ts";
import { along, normalize, type Vec3 } from "../math/vectors.ts";
import type { SceneDocument, SceneNode } from "../scene/document.ts";
import type { SceneCamera } from "./scene_camera.ts";

type Aim = Pick<SceneCamera, "position" | "target" | "up" | "projection">;

/** Where the named camera is in this pose, hidden or not. Its target is one unit ahead. */
export function nodeCamera(document: SceneDocument, reference: Reference): Aim {
  return pickByName("camera", reference, camerasAmong(document.nodes, identity())).aim;
}

function camerasAmong(nodes: SceneNode[], parent: Mat4): (Named & { aim: Aim })[] {
  return nodes.flatMap(({ uuid, name, camera, children, matrix: local }) => {
    if (!camera && children.length === 0) return [];
    const matrix = multiply(parent, local);
    const below = camerasAmong(children, matrix);
    if (!camera) return below;
    const axis = (column: number) => normalize(matrix.slice(4 * column, 4 * column + 3) as Vec3);
    const position = translationOf(matrix);
    const projection = { kind: "perspective", fovYDeg: camera.fovYDeg } as const;
    return [
      { id: uuid, name, aim: { position, target: along(position, axis(2), -1), up: axis(1), projection } },
      ...below,
    ];
  });
}
