/** Cameras that ride in the scene graph. */
import { pickByName } from "../names.ts";
import type { Mat4, SceneDocument, SceneNode, Vec3 } from "../scene/document.ts";
import { identity, multiply, translationOf } from "../scene/matrix.ts";
import type { SceneCamera } from "./scene_camera.ts";
import { along, normalize } from "./vectors.ts";

type Aim = Pick<SceneCamera, "position" | "target" | "up" | "projection">;

/** Where the named camera is in this pose, hidden or not. Its target is one unit ahead. */
export function nodeCamera(document: SceneDocument, name: string): Aim {
  return pickByName("camera", name, camerasAmong(document.nodes, identity())).aim;
}

function camerasAmong(nodes: SceneNode[], parent: Mat4): { name: string; aim: Aim }[] {
  return nodes.flatMap(({ name, camera, children, matrix: local }) => {
    if (!camera && children.length === 0) return [];
    const matrix = multiply(parent, local);
    const below = camerasAmong(children, matrix);
    if (!camera) return below;
    const axis = (column: number) => normalize(matrix.slice(4 * column, 4 * column + 3) as Vec3);
    const position = translationOf(matrix);
    const projection = { kind: "perspective", fovYDeg: camera.fovYDeg } as const;
    return [{ name, aim: { position, target: along(position, axis(2), -1), up: axis(1), projection } }, ...below];
  });
}
