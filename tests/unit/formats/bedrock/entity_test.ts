import assert from "node:assert/strict";
import {
  boxOf,
  CLEAR,
  CUBE,
  entriesOf,
  geometry,
  GREEN,
  manifest,
  materialsOf,
  mobPack,
  png,
  readFile,
  RED,
  shapesOf,
  texelsOf,
  under,
} from "../../../support/bedrock.ts";
import { BLUE } from "../../../support/studio.ts";

const controllers = (render_controllers) => ({ "render_controllers/mob.json": { render_controllers } });
const PLAIN = { geometry: "Geometry.default", materials: [{ "*": "Material.default" }], textures: ["Texture.default"] };

Deno.test("alpha is what the material makes of it", async () => {
  const texture = png([200, 100, 50, 255], [200, 100, 50, 64], [200, 100, 50, 0], CLEAR);
  const custom = {
    "glass:entity_alphatest": { "+states": ["Blending"], "-states": ["DisableCulling"] },
    "beam:glass": { blendDst: "One" },
    "loop:loop": {},
  };
  const expected = {
    entity: [[255, 255, 255, 255], "default", false],
    entity_alphatest: [[255, 0, 0, 0], "default", true],
    entity_alphatest_one_sided: [[255, 0, 0, 0], "default", false],
    entity_alphablend: [[255, 64, 0, 0], "default", false],
    entity_emissive: [[255, 64, 3, 3], "emissive", false],
    spider: [[255, 64, 3, 0], "emissive", true],
    sheep: [[255, 255, 0, 0], "default", true],
    glass: [[255, 64, 0, 0], "default", false],
    beam: [[255, 64, 0, 0], "additive", false],
    loop: [[255, 0, 0, 0], "default", true],
  };
  for (const [name, wanted] of Object.entries(expected)) {
    const files = { "textures/mob.png": texture, "materials/entity.material": { materials: custom } };
    const [material] = materialsOf(await readFile(mobPack({ materials: { default: name } }, files)));
    const alphas = [...material.texture.pixels].filter((_, at) => at % 4 === 3);
    assert.deepEqual([alphas, material.mode, material.doubleSided], wanted, name);
  }
});

Deno.test("a dye colours a mask by its alpha", async () => {
  const files = { "textures/mob.png": png([255, 255, 255, 255], [255, 255, 255, 1]) };
  const [entry] = await entriesOf(mobPack({ materials: { default: "sheep" } }, files));
  assert.deepEqual(texelsOf(await entry.open({ color: "red" })), [[0xb0, 0x2e, 0x26, 255, 255, 254, 254, 255]]);
});

const LAYERED = mobPack({
  materials: { default: "entity_multitexture" },
  textures: { red: "textures/mob", green: "textures/moss", none: "textures/none", spots: "textures/spots" },
  render_controllers: ["controller.render.mob", { "controller.render.aura": "q.is_powered" }],
}, {
  "models/mob.geo.json": geometry([{ name: "body", cubes: [CUBE] }, { name: "Saddle1", cubes: [CUBE] }]),
  "textures/mob.png": png(RED, RED),
  "textures/moss.png": png(GREEN, GREEN),
  "textures/none.png": png(CLEAR, CLEAR),
  "textures/spots.png": png(CLEAR, BLUE),
  ...controllers({
    "controller.render.mob": {
      ...PLAIN,
      arrays: {
        textures: { "Array.coats": ["Texture.red", "Texture.green"], "Array.marks": ["Texture.none", "Texture.spots"] },
      },
      textures: ["Array.coats[q.variant]", "Array.marks[q.property('test:mood') == 'sad']"],
      part_visibility: [{ "*": true }, { "saddle*": "q.is_saddled" }],
    },
    "controller.render.aura": {
      ...PLAIN,
      textures: ["Texture.spots"],
      ignore_lighting: true,
      uv_anim: { offset: [0.5, 0], scale: [1, 1] },
      part_visibility: [{ saddle1: false }],
    },
  }),
});

Deno.test("render controllers give an entity's usual look, and its properties the others", async () => {
  const [entry] = await entriesOf(LAYERED), flags = ["false", "true"];
  assert.deepEqual(await entry.properties(), {
    variant: ["0", "1"],
    "test:mood": ["other", "sad"],
    is_saddled: flags,
    is_powered: flags,
  });
  assert.deepEqual(texelsOf(await entry.open()), [[...RED, ...RED]]);
  assert.deepEqual(texelsOf(await entry.open({ variant: "1", "test:mood": "sad" })), [[...GREEN, ...BLUE]]);
  assert.equal(shapesOf(await entry.open({ is_saddled: "true" })).length, 2);
  const powered = await entry.open({ is_powered: "true" }), [body, aura] = shapesOf(powered);
  assert.ok(aura.node.drawOrder > body.node.drawOrder);
  assert.deepEqual([texelsOf(powered)[1], materialsOf(powered)[1].glow], [[...BLUE, ...CLEAR], 1]);
  await assert.rejects(entry.open({ variant: "2" }), /variant cannot be "2"; choose from 0, 1/);
});

Deno.test("a texture variant takes its own layer's place, by its short name or its file's", async () => {
  const model = await readFile(LAYERED);
  for (const texture of ["green", "moss"]) assert.deepEqual(texelsOf(model, { texture }), [[...GREEN, ...GREEN]]);
  assert.deepEqual(texelsOf(model, { texture: "spots" }), [[...RED, ...BLUE]]);
});

Deno.test("the behaviour pack beside it gives an entity its defaults and its size", async () => {
  const description = {
    identifier: "test:mob",
    properties: { "test:mood": { type: "enum", values: ["glad", "sad"], default: "sad" } },
  };
  const components = { "minecraft:variant": { value: 1 }, "minecraft:scale": { value: 2 } };
  const behaviour = {
    "manifest.json": manifest("data"),
    "entities/mob.json": { "minecraft:entity": { description, components } },
  };
  const model = await readFile({ ...under("RP", LAYERED), ...under("BP", behaviour) }, "RP/entity/mob.entity.json");
  assert.deepEqual([texelsOf(model), boxOf(model)[1]], [[[...GREEN, ...BLUE]], [0, 4, 4]]);
});

Deno.test("a texture is found in any case, with its texture set, and in the packs beneath", async () => {
  const set = { color: "Coat", metalness_emissive_roughness: [255, 0, 10], normal: "bumps" };
  const beneath = {
    "textures/deep/mob.texture_set.json": { "minecraft:texture_set": set },
    "textures/Deep/coat.PNG": png(GREEN),
    "textures/deep/bumps.png": png([128, 200, 255, 255]),
  };
  const open = (files) => readFile(mobPack({ textures: { default: "textures\\deep\\mob" } }), undefined, [files]);
  const [{ texture, merMap }] = materialsOf(await open(beneath));
  assert.deepEqual([[...texture.pixels], [...merMap.pixels]], [GREEN, [255, 0, 10, 255]]);
  assert.equal(materialsOf(await open(beneath))[0].normalMap.pixels[1], 55);
});

Deno.test("no texture is read from outside the pack, or from a URL", async () => {
  for (const path of ["../secret", "/secret", "textures/../../secret", "https://example.com/secret"]) {
    const files = { ...under("pack", mobPack({ textures: { default: path } })), "secret.png": png(GREEN) };
    const { warnings } = await readFile(files, "pack/entity/mob.entity.json");
    assert.match(warnings.join(), /not a path inside the pack/, path);
  }
});

Deno.test("a damaged file fails only what needs it, and is named", async () => {
  const [mob, broken] = await entriesOf(mobPack({}, { "entity/bad.json": "{ nope", "models/other.json": "{" }));
  assert.deepEqual((await mob.open()).warnings, []);
  await assert.rejects(broken.open(), /entity\/bad\.json: not valid JSON/);
  await assert.rejects(
    readFile(mobPack({}, { "models/mob.geo.json": "{" })),
    /geometry\.mob may be in a damaged file: models\/mob/,
  );
  await assert.rejects(
    readFile(mobPack({ geometry: { default: "geometry.cow" } })),
    /give the pack that has geometry\.cow with --assets/,
  );
});

Deno.test("of two entities with one id the newer is drawn, and armour needs none of the game's files", async () => {
  const entity = (more) => mobPack(more)["entity/mob.entity.json"]["minecraft:client_entity"];
  const entries = await entriesOf(mobPack({}, {
    "entity/new.json": {
      "minecraft:client_entity": entity({ min_engine_version: "1.10.0", textures: { default: "textures/new" } }),
    },
    "textures/new.png": png(GREEN),
    "attachables/cap.json": {
      "minecraft:attachable": entity({
        item: { "test:cap": "1" },
        geometry: { default: "geometry.humanoid.armor.helmet" },
      }),
    },
  }));
  assert.deepEqual(entries.map(({ kind, id }) => `${kind} ${id}`), ["entity test:mob", "item test:cap"]);
  assert.deepEqual(texelsOf(await entries[0].open()), [GREEN]);
  assert.deepEqual(boxOf(await entries[1].open()), [[-5.5, 22.5, -5.5], [5.5, 33.5, 5.5]]);
});

Deno.test("a pack that only replaces files has the entities beneath it that change, or else its geometry", async () => {
  const other = { description: { identifier: "test:other", textures: { default: "textures/other" } } };
  const game = under("resource_pack", mobPack({}, { "entity/other.json": { "minecraft:client_entity": other } }));
  const pack = { "manifest.json": manifest("resources"), "textures/mob.png": png(GREEN) };
  const remodelled = { ...pack, "models/mobs.json": { "geometry.mob": { bones: [{ name: "a", cubes: [CUBE] }] } } };
  for (
    const [entries, id] of [[await entriesOf(pack, [game]), "test:mob"], [await entriesOf(remodelled), "minecraft:mob"]]
  ) {
    assert.deepEqual(entries.map(({ id }) => id), [id]);
    assert.deepEqual(texelsOf(await entries[0].open()), [GREEN]);
  }
});
