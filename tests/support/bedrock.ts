/** Small Bedrock packs in memory. */
import { encode } from "fast-png";
import { assetsIn, memoryAssets } from "../../core/formats/assets.ts";
import { ModelFile } from "../../core/formats/model_file.ts";
import { readPack } from "../../core/formats/pack_readers.ts";
import { readerOf } from "../../core/formats/readers.ts";
import type { Model, SceneRequest } from "../../core/model/model.ts";
import { boundsOf } from "../../core/scene/bounds.ts";
import { placedShapes } from "../../core/scene/placed_shapes.ts";
import { faceMaterials } from "../../core/scene/shape_corners.ts";

type Files = Record<string, unknown>;

export const RED = [255, 0, 0, 255], GREEN = [0, 255, 0, 255], BLUE = [0, 0, 255, 255], CLEAR = [0, 0, 0, 0];

/** One row of these texels. */
export const png = (...texels: number[][]) =>
  encode({ width: texels.length, height: 1, data: new Uint8Array(texels.flat()), channels: 4 });

export const bytesOf = (file: unknown): Uint8Array =>
  file instanceof Uint8Array ? file : new TextEncoder().encode(typeof file === "string" ? file : JSON.stringify(file));

export const assetsOf = (files: Files) =>
  memoryAssets(new Map(Object.entries(files).map(([path, file]) => [path, () => bytesOf(file)])));

export const under = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

export const manifest = (type: "resources" | "data", uuid: string = type, needs?: string) => (
  { header: { uuid }, modules: [{ type }], dependencies: needs ? [{ uuid: needs }] : [] }
);

export const CUBE = { origin: [0, 0, 0], size: [2, 2, 2], uv: [0, 0] };

export const geometry = (bones: unknown[], identifier = "geometry.mob") => ({
  format_version: "1.12.0",
  "minecraft:geometry": [{ description: { identifier, texture_width: 16, texture_height: 16 }, bones }],
});

/** A resource pack with the entity `test:mob`, a red cube but for what is changed. */
export const mobPack = (description: Files = {}, files: Files = {}): Files => ({
  "manifest.json": manifest("resources"),
  "entity/mob.entity.json": {
    "minecraft:client_entity": {
      description: {
        identifier: "test:mob",
        materials: { default: "entity_alphatest" },
        textures: { default: "textures/mob" },
        geometry: { default: "geometry.mob" },
        render_controllers: ["controller.render.default"],
        ...description,
      },
    },
  },
  "models/mob.geo.json": geometry([{ name: "body", cubes: [CUBE] }]),
  "textures/mob.png": png(RED),
  ...files,
});

export async function readFile(files: Files, path = "entity/mob.entity.json", beneath: Files[] = []): Promise<Model> {
  const file = new ModelFile(path.split("/").at(-1)!, bytesOf(files[path]));
  return await readerOf(file).read(file, assetsIn(assetsOf(files), `${path}/..`), beneath.map(assetsOf));
}

export const entriesOf = async (files: Files, beneath: Files[] = []) =>
  (await readPack(assetsOf(files), beneath.map(assetsOf), () => {})).entries;

export const shapesOf = (model: Model, request?: SceneRequest) => placedShapes(model.scene(request));

/** The least and the greatest corner, to three places. */
export function boxOf(model: Model, request?: SceneRequest): number[][] {
  const { min, max } = boundsOf(shapesOf(model, request))!;
  return [min, max].map((corner) => corner.map((value) => Math.round(value * 1000) / 1000 + 0));
}

/** That of each drawn shape's first face. */
export const materialsOf = (model: Model, request?: SceneRequest) =>
  shapesOf(model, request).map(({ shape }) => faceMaterials(shape)[0]);

export const texelsOf = (model: Model, request?: SceneRequest) =>
  materialsOf(model, request).map(({ texture }) => [...texture.pixels]);
