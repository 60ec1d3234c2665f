/** The files of the least packs that render. */
import { encode } from "fast-png";

const RED = encode({ width: 1, height: 1, data: Uint8Array.of(200, 0, 0, 255) });

/** In `mod/`, with the namespace `m`. */
export function javaPack(...blocks: string[]) {
  const faces = Object.fromEntries(["north", "east", "west", "up"].map((side) => [side, { texture: "#all" }]));
  const model = { textures: { all: "m:block/red" }, elements: [{ from: [0, 0, 0], to: [16, 16, 16], faces }] };
  return {
    "mod/pack.mcmeta": "{}",
    "mod/assets/m/textures/block/red.png": RED,
    ...Object.fromEntries(blocks.map((name) => [`mod/assets/m/models/block/${name}.json`, JSON.stringify(model)])),
  };
}

/** In `rp/`, with the namespace `m`. */
export function bedrockPack(...entities: string[]) {
  const bones = [{ name: "body", cubes: [{ origin: [0, 0, 0], size: [4, 4, 4], uv: [0, 0] }] }];
  const looks = { textures: { default: "textures/red" }, geometry: { default: "geometry.box" } };
  const entity = (name: string) => ({
    "minecraft:client_entity": { description: { identifier: `m:${name}`, ...looks } },
  });
  return {
    "rp/manifest.json": JSON.stringify({ header: { uuid: "1" }, modules: [{ type: "resources" }] }),
    "rp/textures/red.png": RED,
    "rp/models/entity/box.geo.json": JSON.stringify({
      "minecraft:geometry": [{ description: { identifier: "geometry.box" }, bones }],
    }),
    ...Object.fromEntries(entities.map((name) => [`rp/entity/${name}.json`, JSON.stringify(entity(name))])),
  };
}
