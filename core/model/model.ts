/** Something that can be photographed: a file that was read, or the editor's open project. It never changes. */
import type { Named, Reference } from "../input/names.ts";
import type { Mat4 } from "../math/matrix.ts";
import type { SceneDocument } from "../scene/document.ts";
import type { AnimationInfo } from "./animation/clip.ts";
import type { Display } from "./display.ts";
import type { PartKind, Transform } from "./part.ts";
import type { Scenes } from "./shown_scenes.ts";
import type { Dressing } from "./textures/dressing.ts";
import type { Flipbook } from "./textures/texture.ts";

export const FRONTS = ["north", "west", "south", "east"] as const;
export type Front = typeof FRONTS[number];

export interface Pose {
  /** Several are stacked, as in the editor. */
  animations: Reference[];
  /** In seconds. */
  time: number;
  /** The game's movement queries are those of a mob that is walking, and not 0. */
  walking?: boolean;
}

export interface SceneRequest {
  /** The rest pose when absent. */
  pose?: Pose;
  /** The texture variant to wear. */
  texture?: Reference;
  /** By the ids of parts: changes made by hand, on top of the pose. */
  bones?: Record<string, Partial<Transform>>;
  /** Takes the rest pose's place. `pose` then gives only the flipbooks' time. */
  held?: HeldPose;
}

export type HeldPose = Pick<SceneRequest, "pose" | "bones">;

export interface TextureInfo extends Named {
  /** The name of its materials in a scene, which no other texture has. */
  materialName: string;
  flipbook?: Flipbook;
}

/** With forward slashes, absolute or from the model's folder. The likeliest come first. */
export interface TexturePaths {
  /** Those that the model names. They win over the image in the model, as in the desktop editor. */
  linked: string[];
  /** Files of the same name near the model. */
  guessed: string[];
}

export interface Model {
  name: string;
  animations: AnimationInfo[];
  textures: TextureInfo[];
  parts: (Named & { kind: PartKind })[];
  /** Where it faces. */
  front: Front;
  /** Only the game's items and blocks have one. */
  display?: Display;
  /** `export_options.blockshot` as stored, not yet validated. */
  storedShots?: unknown;
  /** Where the files of its textures may be, embedded or not, so that a host can keep from writing over them. */
  texturePaths?: TexturePaths;
  /** Grows as poses are made. Each is there once. */
  warnings: string[];
  /** Throws an `InputError` that lists the right names when given a wrong one. */
  scene(request?: SceneRequest): SceneDocument;
  /** The `bones` that move parts so in the world from their rest pose. No part may hold another. */
  bonesFor(moves: Map<string, Mat4>): SceneRequest["bones"];
  /** The same model in other pictures. Throws an `InputError` for a texture that it does not have. */
  dressed(dressing: Dressing): Model;
  /** Its scenes as shots show them. It keeps the latest, so the renderer can keep its work. */
  shown: Scenes;
  /** The other models that its shots can put beside it, by what their actors call them. See `withCast`. */
  cast?: Map<string, Model>;
}
