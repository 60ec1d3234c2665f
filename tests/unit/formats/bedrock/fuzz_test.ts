import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CUBE, entriesOf, geometry, manifest, mobPack, readFile, under } from "../../../support/bedrock.ts";
import { assertDrawable, resultOrInputError } from "../../../support/fuzzing.ts";
import { anyMutationOf } from "../../../support/mutations.ts";

const uv = { north: { uv: [0, 0], uv_size: [2, 2], uv_rotation: 90, material_instance: "tip" } };
const poly_mesh = {
  positions: [[0, 0, 0], [1, 0, 0], [0, 1, 0]],
  normals: [[0, 0, 1]],
  uvs: [[0, 0]],
  polys: [[[0, 0, 0], [1, 0, 0], [2, 0, 0]]],
};
const keyframes = {
  "0": [0, "this + 1", 0],
  "1": { pre: [0, 1, 0], post: { vector: [1, 1, 1] }, lerp_mode: "catmullrom", easing: "easeInBack" },
};

const RESOURCES = mobPack({
  materials: { default: "own" },
  textures: { default: "textures/mob", other: "textures/mob" },
  animations: { walk: "animation.walk", all: "controller.animation.all" },
  scripts: {
    scale: "1.5",
    initialize: ["v.a = 1;"],
    pre_animation: ["v.b = v.a || q.is_baby;"],
    animate: [{ all: "v.b" }],
  },
  render_controllers: [{ "controller.render.mob": "v.a" }],
}, {
  "models/mob.geo.json": {
    ...geometry([
      {
        name: "body",
        pivot: [0, 1, 0],
        bind_pose_rotation: [9, 0, 0],
        cubes: [CUBE, { ...CUBE, uv, rotation: [1, 2, 3], inflate: 1 }],
      },
      {
        name: "head",
        parent: "body",
        poly_mesh,
        locators: { a: { offset: [1, 1, 1] } },
        texture_meshes: [{ position: [0, 0, 0] }],
      },
    ], "geometry.mob:geometry.old"),
    "geometry.old": { texturewidth: 16, bones: [{ name: "body", cubes: [CUBE] }] },
  },
  "animations/mob.json": {
    animations: {
      "animation.walk": {
        loop: true,
        animation_length: 1,
        blend_weight: 1,
        anim_time_update: "q.life_time",
        timeline: { 0: ["v.c = 1;"] },
        bones: { body: { rotation: keyframes, scale: 2 } },
      },
    },
  },
  "animation_controllers/mob.json": {
    animation_controllers: {
      "controller.animation.all": {
        initial_state: "a",
        states: { a: { on_entry: ["v.d = 1;"], transitions: [{ b: "1" }] }, b: { animations: ["walk"] } },
      },
    },
  },
  "render_controllers/mob.json": {
    render_controllers: {
      "controller.render.mob": {
        arrays: { textures: { "Array.all": ["Texture.default", "Texture.other"] } },
        geometry: "Geometry.default",
        materials: [{ "*": "Material.default" }],
        textures: ["Array.all[q.variant]", "Texture.other"],
        part_visibility: [{ "h*": true }],
        color: { r: 1 },
        overlay_color: { a: 0.5 },
        uv_anim: { offset: [0.5, 0], scale: [1, 0.5] },
      },
    },
  },
  "materials/entity.material": { materials: { "own:sheep": { "+defines": ["USE_MULTITEXTURE"] } } },
  "textures/mob.texture_set.json": {
    "minecraft:texture_set": { color: "mob", metalness_emissive_roughness: "#102030" },
  },
  "textures/terrain_texture.json": { texture_data: { mob: { textures: ["textures/mob"] } } },
  "textures/flipbook_textures.json": [{ atlas_tile: "mob", frames: [0], ticks_per_frame: 2 }],
});

const BEHAVIOUR = {
  "manifest.json": manifest("data", "data", "resources"),
  "entities/mob.json": {
    "minecraft:entity": {
      description: { identifier: "test:mob", properties: { "a:b": { type: "int", range: [0, 3], default: 1 } } },
      components: {
        "minecraft:color": { value: 3 },
        "minecraft:scale": { value: 2 },
        "minecraft:variant": { value: 1 },
      },
    },
  },
  "blocks/a.json": {
    "minecraft:block": {
      description: {
        identifier: "test:a",
        states: { on: [false, true], age: { values: { min: 0, max: 2 } } },
        traits: { a: { enabled_states: ["minecraft:block_face"] } },
      },
      components: {
        "minecraft:geometry": { identifier: "geometry.mob", bone_visibility: { head: true } },
        "minecraft:material_instances": { "*": { texture: "mob" }, tip: "*" },
      },
      permutations: [{
        condition: "!q.block_state('on')",
        components: { "minecraft:transformation": { rotation: [0, 90, 0], scale: [1, 2, 1], translation: [0, 1, 0] } },
      }],
    },
  },
};

const { "RP/textures/mob.png": image, ...JSON_FILES } = { ...under("RP", RESOURCES), ...under("BP", BEHAVIOUR) };

async function openAll(files, attempt = (run) => run()) {
  const all = { ...files, "RP/textures/mob.png": image }, entries = await entriesOf(all);
  for (const entry of entries) {
    await attempt(async () => {
      await entry.properties?.();
      assertDrawable(await entry.open());
    });
  }
  const path = "RP/models/mob.geo.json";
  if (path in all) await attempt(async () => assertDrawable(await readFile(all, path)));
  return entries;
}

Deno.test("an add-on gives drawable models or InputErrors for any changed values", async () => {
  for (const entry of await openAll(JSON_FILES)) assert.deepEqual((await entry.open()).warnings, []);
  const check = (files) => resultOrInputError(() => openAll(files, resultOrInputError));
  await fc.assert(fc.asyncProperty(anyMutationOf(JSON_FILES), check), { seed: 1, numRuns: 400 });
});

Deno.test("any text as Molang gives a drawable entity or an InputError", async () => {
  const word = fc.constantFrom(
    ..."( ) { } [ ] ? : ?? || && ; , = ' - -> return v.a q.b Array.all texture.default 1 .5 loop( this".split(" "),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 14 }).map((words) => words.join("")), (source) => {
      const controller = {
        arrays: { textures: { "Array.all": [source] } },
        textures: [source, "Array.all[0]"],
        geometry: source,
      };
      const files = { "render_controllers/a.json": { render_controllers: { a: controller } } };
      const pack = mobPack({ scripts: { pre_animation: [source], scale: source }, render_controllers: ["a"] }, files);
      return resultOrInputError(async () => assertDrawable(await readFile(pack)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("an entity that multiplies its work is refused", async () => {
  const cubes = new Array(1000).fill(CUBE), models = { "models/mob.geo.json": geometry([{ name: "a", cubes }]) };
  const layers = (count) => ({ render_controllers: new Array(count).fill("controller.render.default") });
  await assert.rejects(readFile(mobPack(layers(257))), /too large: 257 render controllers/);
  await assert.rejects(readFile(mobPack(layers(256), models)), /too large: 200001 elements/);
  const doubling = Array.from({ length: 40 }, (_, at) => [`Array.a${at + 1}`, [`Array.a${at}`, `Array.a${at}`]]);
  const controller = { arrays: { textures: Object.fromEntries(doubling) } };
  const files = { "render_controllers/a.json": { render_controllers: { a: controller } } };
  await assert.rejects(readFile(mobPack({ render_controllers: ["a"] }, files)), /too large: 8192 items in one array/);
});
