import assert from "node:assert/strict";
import {
  boxOf,
  bytesOf,
  CUBE,
  entriesOf,
  geometry,
  GREEN,
  manifest,
  png,
  readFile,
  RED,
  shapesOf,
  texelsOf,
  under,
} from "../../../support/bedrock.ts";
import { BLUE } from "../../../support/studio.ts";
import { encode } from "fast-png";
import { zipSync } from "fflate";

const RESOURCES = {
  "manifest.json": manifest("resources"),
  "textures/terrain_texture.json": {
    texture_data: {
      red: { textures: "textures/red" },
      green: { textures: [{ path: "textures/green.png" }] },
      fire: { textures: "textures/fire" },
    },
  },
  "textures/flipbook_textures.json": [{
    atlas_tile: "fire",
    flipbook_texture: "textures/fire",
    ticks_per_frame: 10,
    blend_frames: false,
  }],
  "textures/red.png": png(RED),
  "textures/green.png": png(GREEN),
  "textures/fire.png": encode({ width: 1, height: 2, data: new Uint8Array([...RED, ...BLUE]), channels: 4 }),
  "blocks.json": { "test:block": { textures: { up: "green", down: "red", side: "red" } } },
  "models/post.geo.json": geometry([
    {
      name: "post",
      cubes: [{ origin: [-1, 0, -8], size: [2, 2, 2], uv: { north: { uv: [0, 0], material_instance: "tip" } } }],
    },
    { name: "lamp", cubes: [{ ...CUBE, origin: [-1, 14, -8] }] },
  ], "geometry.post"),
};

const behaviour = (block) => ({
  "manifest.json": manifest("data", "data", "resources"),
  "blocks/block.json": {
    "minecraft:block": { ...block, description: { identifier: "test:block", ...block.description } },
  },
});

const entryOf = async (block) =>
  (await entriesOf({ ...under("behavior_packs/a", behaviour(block)), ...under("resource_packs/a", RESOURCES) }))[0];

const faceColours = (model) => shapesOf(model)[0].shape.faces.map((face) => face && [...face.material.texture.pixels]);

Deno.test("a block's faces take their material instances, or else the textures in blocks.json", async () => {
  const instances = { "*": { texture: "red" }, north: "front", front: { texture: "green" } };
  const entry = await entryOf({ components: { "minecraft:material_instances": instances } });
  assert.deepEqual(faceColours(await entry.open()), [RED, RED, RED, RED, RED, GREEN]);
  assert.deepEqual(faceColours(await (await entryOf({})).open()), [RED, RED, GREEN, RED, RED, RED]);
});

Deno.test("a block's states pick its permutations and bones, and it starts unturned", async () => {
  const facing = (side, angle) => ({
    condition: `q.block_state('minecraft:cardinal_direction') == '${side}'`,
    components: { "minecraft:transformation": { rotation: [0, angle, 0] } },
  });
  const entry = await entryOf({
    description: {
      states: { "test:lit": [false, true], "test:age": { values: { min: 1, max: 3 } } },
      traits: { "minecraft:placement_direction": { enabled_states: ["minecraft:cardinal_direction"] } },
    },
    components: {
      "minecraft:geometry": { identifier: "geometry.post", bone_visibility: { lamp: "q.block_state('test:lit')" } },
      "minecraft:material_instances": { "*": { texture: "red" }, tip: { texture: "green" } },
    },
    permutations: [facing("north", 180), facing("south", 0), facing("east", 90)],
  });
  assert.deepEqual(await entry.properties(), {
    "test:lit": ["false", "true"],
    "test:age": ["1", "2", "3"],
    "minecraft:cardinal_direction": ["south", "north", "west", "east"],
  });
  assert.deepEqual(texelsOf(await entry.open()), [GREEN]);
  const turned = await entry.open({ "test:lit": "true", "minecraft:cardinal_direction": "east" });
  assert.deepEqual(boxOf(turned), [[-8, 0, -1], [-6, 16, 1]]);
});

Deno.test("a block's flipbook plays", async () => {
  const entry = await entryOf({ components: { "minecraft:material_instances": { "*": { texture: "fire" } } } });
  assert.deepEqual((await entry.open()).textures[0].flipbook, { frames: 2, order: [0, 1], stepsPerSecond: 2 });
});

Deno.test("a block finds its resource pack from its own file, and among the .mcpack files of an add-on", async () => {
  const other = { "manifest.json": manifest("resources", "other") };
  const folders = {
    ...under("behavior_packs/z", behaviour({})),
    ...under("resource_packs/a", other),
    ...under("resource_packs/b", RESOURCES),
  };
  assert.deepEqual(texelsOf(await readFile(folders, "behavior_packs/z/blocks/block.json")), [RED]);
  const zipped = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, bytesOf(it)])));
  const [entry] = await entriesOf({ "b.mcpack": zipped(behaviour({})), "r.mcpack": zipped(under("inner", RESOURCES)) });
  assert.deepEqual(texelsOf(await entry.open()), [RED]);
});
