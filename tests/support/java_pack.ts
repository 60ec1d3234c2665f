/** Small Java packs, made in memory. */
import { encode } from "fast-png";
import { solidPng } from "./bbmodel.ts";

export const [RED, GREEN, BLUE, GREY] = [[200, 0, 0], [0, 200, 0], [0, 0, 200], [200, 200, 200]].map((
  rgb,
) => [...rgb, 255]);

/** From rows of colours. */
export const png = (rows: number[][][]): Uint8Array =>
  encode({ width: rows[0].length, height: rows.length, data: Uint8Array.from(rows.flat(2)) });

export const cubeAll = (all: string) => ({ parent: "minecraft:block/cube_all", textures: { all } });

/** By their paths from `assets/mod/`. A stove that faces four ways and can be lit, its item, and a flat item. */
export const STOVE_MOD = {
  "blockstates/stove.json": {
    variants: Object.fromEntries(
      ["east", "south", "west", "north"].flatMap((facing, turns) =>
        [true, false].map((lit) => [
          `facing=${facing},lit=${lit}`,
          { model: lit ? "mod:block/stove_on" : "mod:block/stove", y: 90 * (turns + 1) % 360 },
        ])
      ),
    ),
  },
  "models/block/stove.json": {
    parent: "block/orientable",
    textures: { top: "mod:block/grey", side: "mod:block/grey", front: "mod:block/blue" },
  },
  "models/block/stove_on.json": { parent: "mod:block/stove", textures: { front: "mod:block/red" } },
  "models/item/stove.json": { parent: "mod:block/stove" },
  "models/item/leaf.json": { parent: "item/generated", textures: { layer0: "mod:block/green" } },
  "textures/block/red.png": solidPng(RED),
  "textures/block/green.png": solidPng(GREEN),
  "textures/block/blue.png": solidPng(BLUE),
  "textures/block/grey.png": solidPng(GREY),
};

/** As bytes, under `folder`. An object is written as JSON. */
export function packFiles(files: object, folder = "assets/mod/"): Record<string, Uint8Array> {
  const bytesOf = (data: unknown) =>
    data instanceof Uint8Array
      ? data
      : new TextEncoder().encode(typeof data === "string" ? data : JSON.stringify(data));
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [folder + path, bytesOf(data)]));
}
