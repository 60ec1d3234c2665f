/** Small .bbmodel files, made in memory. */
import { encode } from "fast-png";
import { readBbmodel } from "../../core/formats/bbmodel/read.ts";
import type { Model } from "../../core/model/model.ts";
import { BOX_FACES, type BoxShape, type SceneDocument, type SceneMaterial } from "../../core/scene/document.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";

type Saved = Record<string, unknown>;

export const FIXTURES = new URL("../../fixtures/editor/", import.meta.url);

export const solidPng = (rgba: number[], width = 2, height = 2): Uint8Array =>
  encode({ width, height, data: Uint8Array.from({ length: 4 * width * height }, (_, index) => rgba[index % 4]) });

export const dataUrl = (bytes: Uint8Array) => `data:image/png;base64,${bytes.toBase64()}`;

export const texture = (name: string, rgba = [255, 0, 0, 255], more: Saved = {}): Saved => ({
  name,
  uuid: name,
  source: dataUrl(solidPng(rgba)),
  ...more,
});

export const cube = (name: string, more: Saved = {}, textureIndex: unknown = 0): Saved => ({
  name,
  uuid: name,
  from: [0, 0, 0],
  to: [4, 4, 4],
  faces: Object.fromEntries(BOX_FACES.map((face) => [face, { uv: [0, 0, 16, 16], texture: textureIndex }])),
  ...more,
});

/** One textured cube, unless `saved` says otherwise. */
export const project = (saved: Saved = {}, format = "free", version = "5.0"): Saved => ({
  meta: { format_version: version, model_format: format, box_uv: false },
  elements: [cube("box")],
  textures: [texture("skin.png")],
  ...saved,
});

/** The cube "box" in a group whose x position is `expression`, beside a cube "still". */
export const movingBy = (expression: unknown, saved: Saved = {}): Saved =>
  project({
    elements: [cube("box"), cube("still")],
    outliner: [{ name: "bone", uuid: "bone", children: ["box"] }, "still"],
    animations: [{
      name: "animation.test.move",
      length: 2,
      animators: { bone: { keyframes: [{ channel: "position", time: 0, data_points: [{ x: expression }] }] } },
    }],
    ...saved,
  });

/** `files` are those beside the model. */
export function read(saved: Saved | string, files: Record<string, Uint8Array> = {}): Promise<Model> {
  const bytes = new TextEncoder().encode(typeof saved === "string" ? saved : JSON.stringify(saved));
  return readBbmodel(bytes, { name: "test", readFile: (path) => Promise.resolve(files[path]) });
}

/** Of each cube's first face. */
export const materialsOf = (document: SceneDocument): SceneMaterial[] =>
  placedShapes(document).map(({ shape }) => (shape as BoxShape).faces[0]!.material);
