import type { Mat4 } from "../math/matrix.ts";
import type { SceneDocument } from "../scene/document.ts";

export interface Pose {
  /** Several are stacked, as in the editor. */
  animations: string[];
  /** In seconds. */
  time: number;
}

export interface AnimationInfo {
  name: string;
  /** In seconds. */
  length: number;
  loop: "once" | "hold" | "loop";
}

export interface SceneRequest {
  /** The rest pose when absent. */
  pose?: Pose;
  /** The name of the texture variant to wear. */
  texture?: string;
}

/** Something that can be photographed: a file that was read, or the editor's open project. */
export interface Model {
  name: string;
  animations: AnimationInfo[];
  textures: string[];
  /** The names of the cameras in the scene graph. */
  cameras: string[];
  /** Where the model faces: north (-z) when absent. */
  front?: "north" | "south";
  /** How the game turns, moves and scales the model for an inventory slot, to be seen from +z. */
  guiTransform?: Mat4;
  /** `export_options.blockshot` as stored, not yet validated. */
  storedShots?: unknown;
  /** Grows as poses are made. Each is there once. */
  warnings: string[];
  /** Throws an `InputError` that lists the right names when given a wrong one. */
  scene(request?: SceneRequest): SceneDocument;
}
