import assert from "node:assert/strict";
import { memoryAssets } from "../../../core/formats/assets.ts";
import { fullIdOf, readPack } from "../../../core/formats/mod.ts";
import { stageShot } from "../../../core/mod.ts";
import { overrideShot, PRESETS } from "../../../core/shot/mod.ts";
import { placedShapes, sceneBounds } from "../../../core/scene/mod.ts";
import { solidPng } from "../../support/bbmodel.ts";
import { BLUE, cubeAll, GREEN, GREY, packFiles, png, RED, STOVE_MOD } from "../../support/java_pack.ts";
import { testRenderer } from "../../support/renderer.ts";

const CLEAR = [0, 0, 0, 0];
const QUARTERS = png([[RED, GREEN], [BLUE, GREY]]);
const CRISP = { samples: 1, antialias: false, denoise: false };

const assetsOf = (files) => memoryAssets(new Map(Object.entries(files).map(([path, bytes]) => [path, () => bytes])));

/** The entries by their full ids, of the stove's mod with `files` added. */
async function entriesOf(files = {}, { others = {}, beneath = [] } = {}) {
  const own = assetsOf({
    ...packFiles({ ...STOVE_MOD, "textures/block/quarters.png": QUARTERS, ...files }),
    ...others,
  });
  const { entries } = await readPack(own, beneath.map(assetsOf), () => {});
  return Object.fromEntries(entries.map((entry) => [fullIdOf(entry), entry]));
}

const open = async (id, files, state) => (await entriesOf(files))[`mod:${id}`].open(state);
const openBlock = (model, files) => open("block/it", { "models/block/it.json": model, ...files });

async function colorsAt(model, shot, points) {
  using renderer = testRenderer({ threads: 1 });
  const { picture: { pixels, width } } = await renderer.render(stageShot(model, { ...shot, ...CRISP }));
  return points.map(([x, y]) => [...pixels.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)]);
}

/** The four quarters of the block's side, from the top left, seen from outside with north or the sky at the top. */
function quartersOf(model, side, more = {}) {
  const way = { north: [0, 0, -1], south: [0, 0, 1], east: [1, 0, 0], west: [-1, 0, 0], up: [0, 1, 0] }[side];
  const camera = {
    position: way.map((it) => 8 + 40 * it),
    target: [8, 8, 8],
    up: side === "up" ? [0, 0, -1] : [0, 1, 0],
    projection: { kind: "orthographic", height: 16 },
  };
  return colorsAt(model, { camera, size: [2, 2], look: "flat", ...more }, [[0, 0], [1, 0], [0, 1], [1, 1]]);
}

const boundsOf = (model) => {
  const { min, max } = sceneBounds(model.scene());
  return [...min, ...max].map((value) => Number(value.toFixed(3)) + 0);
};
const namesOf = (model) => model.textures.map(({ name }) => name).sort();
const slab = (face, more) => ({
  textures: { it: "mod:block/quarters" },
  elements: [{ from: [0, 0, 0], to: [16, 16, 16], faces: { north: { texture: "#it", ...face } }, ...more }],
});

Deno.test("a Java face takes its default UVs from where it is, and turns them clockwise", async () => {
  const cube = await openBlock(cubeAll("mod:block/quarters"));
  for (const side of ["north", "south", "east", "west", "up"]) {
    assert.deepEqual(await quartersOf(cube, side), [RED, GREEN, BLUE, GREY], side);
  }
  assert.deepEqual(await quartersOf(await openBlock(slab({}, { to: [8, 8, 16] })), "north"), [
    CLEAR,
    CLEAR,
    CLEAR,
    GREY,
  ]);
  assert.deepEqual(await quartersOf(await openBlock(slab({ rotation: 90 })), "north"), [BLUE, RED, GREY, GREEN]);
  assert.deepEqual(await quartersOf(await openBlock(slab({ uv: [16, 0, 0, 16] })), "north"), [GREEN, RED, GREY, BLUE]);
});

Deno.test("a Java element turns about its origin, and rescale stretches it back", async () => {
  const turned = async (rotation) =>
    boundsOf(
      await openBlock(slab({}, { from: [0, 0, 8], to: [16, 16, 8], rotation: { origin: [8, 8, 8], ...rotation } })),
    );
  assert.deepEqual(await turned({ axis: "y", angle: 45 }), [2.343, 0, 2.343, 13.657, 16, 13.657]);
  assert.deepEqual(await turned({ axis: "y", angle: 45, rescale: true }), [0, 0, 0, 16, 16, 16]);
  assert.deepEqual(await turned({ x: 90, y: 90, z: 0 }), [0, 8, 0, 16, 8, 16]);
});

Deno.test("a block state turns its model clockwise, and uvlock keeps the textures as they lie in the world", async () => {
  const turned = (variant) =>
    openBlock(cubeAll("mod:block/quarters"), {
      "blockstates/it.json": { variants: { "": [{ model: "mod:block/it", ...variant }] } },
    });
  assert.deepEqual(await quartersOf(await turned({ y: 90 }), "up"), [BLUE, RED, GREY, GREEN]);
  assert.deepEqual(await quartersOf(await turned({ x: 90 }), "north"), [GREY, BLUE, GREEN, RED]);
  for (const turn of [{ y: 90 }, { x: 90, y: 270 }, { x: 180, y: 90 }]) {
    const model = await turned({ ...turn, uvlock: true });
    for (const side of ["up", "north", "east"]) {
      assert.deepEqual(await quartersOf(model, side), [RED, GREEN, BLUE, GREY]);
    }
  }
});

Deno.test("a block faces north and is unlit unless its state says otherwise", async () => {
  const stove = (await entriesOf())["mod:block/stove"];
  assert.deepEqual(await stove.properties(), { facing: ["north", "east", "south", "west"], lit: ["false", "true"] });
  assert.deepEqual((await quartersOf(await stove.open(), "north"))[0], BLUE);
  assert.deepEqual((await quartersOf(await stove.open({ lit: "true", facing: "east" }), "east"))[0], RED);
  await assert.rejects(stove.open({ lit: "yes" }), /lit cannot be "yes"; choose from false, true/);
  await assert.rejects(stove.open({ hot: "true" }), /no property "hot"; choose from facing, lit/);
});

Deno.test("a multipart block shows each part whose condition holds", async () => {
  const part = (color, when) => ({ when, apply: { model: `mod:block/${color}` } });
  const files = {
    ...Object.fromEntries(
      ["red", "green", "blue", "grey"].map((it) => [`models/block/${it}.json`, cubeAll(`mod:block/${it}`)]),
    ),
    "blockstates/it.json": {
      multipart: [
        part("grey"),
        part("red", { north: true }),
        part("green", { OR: [{ east: "low|tall" }, { north: "true" }] }),
        part("blue", { AND: [{ east: "!low" }, { north: "true" }] }),
      ],
    },
  };
  assert.deepEqual(namesOf(await open("block/it", files)), ["grey"]);
  assert.deepEqual(namesOf(await open("block/it", files, { east: "tall" })), ["green", "grey"]);
  assert.deepEqual(namesOf(await open("block/it", files, { north: "true" })), ["blue", "green", "grey", "red"]);
  assert.deepEqual(namesOf(await open("block/it", files, { north: "true", east: "low" })), ["green", "grey", "red"]);
});

Deno.test("a generated item is its layers, one unit thick, with the later on top and walls around its texels", async () => {
  const item = await open("item/it", {
    "models/item/it.json": { parent: "item/handheld", textures: { layer0: "mod:item/under", layer1: "mod:item/over" } },
    "textures/item/under.png": png([[RED, GREEN], [CLEAR, GREY]]),
    "textures/item/over.png": png([[CLEAR, BLUE], [CLEAR, CLEAR]]),
  });
  assert.deepEqual(boundsOf(item), [0, 0, 7.5, 16, 16, 8.5]);
  assert.deepEqual(await quartersOf(item, "south"), [RED, BLUE, CLEAR, GREY]);
  assert.deepEqual(await quartersOf(item, "north"), [BLUE, RED, GREY, CLEAR]);
  const camera = {
    position: [-40, 8, 8],
    target: [8, 8, 8],
    up: [0, 1, 0],
    projection: { kind: "orthographic", height: 16 },
  };
  assert.deepEqual(await colorsAt(item, { camera, size: [1, 2], look: "flat" }, [[0, 0], [0, 1]]), [RED, GREY]);
});

Deno.test("the icon preset lights a block as the inventory does, and the wiki look as the wiki does", async () => {
  const icon = overrideShot(PRESETS.icon.shot, { size: [32, 32] });
  const greys = async (model, shot) => (await colorsAt(model, shot, [[16, 8], [8, 20], [24, 20]])).map(([red]) => red);
  const files = {
    "models/block/it.json": cubeAll("mod:block/grey"),
    "models/item/it.json": { parent: "mod:block/it" },
  };
  const states = { "blockstates/it.json": { variants: { "": { model: "mod:block/it" } } } };
  for (const id of ["block/it", "item/it"]) {
    const model = await open(id, { ...files, ...states });
    assert.deepEqual(await greys(model, icon), [200, 130, 80]);
    assert.deepEqual(await greys(model, overrideShot(icon, { look: "wiki" })), [196, 160, 122]);
  }
  assert.deepEqual(await colorsAt(await open("item/leaf"), icon, [[0, 0], [31, 31]]), [GREEN, GREEN]);
});

Deno.test("a block heeds shade and light emission, and an item only the light", async () => {
  const files = {
    "models/block/it.json": slab({}, { shade: false, light_emission: 6 }),
    "models/item/it.json": { parent: "mod:block/it" },
  };
  const states = { "blockstates/it.json": { variants: { "": { model: "mod:block/it" } } } };
  for (const [id, shade] of [["block/it", false], ["item/it", undefined]]) {
    const { material } = placedShapes((await open(id, { ...files, ...states })).scene())[0].shape.faces[5];
    assert.deepEqual([material.shade, material.glow], [shade, 0.4]);
  }
});

Deno.test("an item definition chooses by its properties, and tints by index", async () => {
  const model = (name, tints) => ({ type: "minecraft:model", model: `mod:item/${name}`, tints });
  const files = {
    ...Object.fromEntries(
      ["red", "blue", "grey"].map((
        it,
      ) => [`models/item/${it}.json`, { parent: "item/generated", textures: { layer0: `mod:block/${it}` } }]),
    ),
    "items/bow.json": {
      model: {
        type: "select",
        property: "display_context",
        cases: [{
          when: ["gui", "ground"],
          model: {
            type: "condition",
            property: "minecraft:using_item",
            on_false: model("grey", [{ type: "dye", default: 0xff8000 - 2 ** 24 }]),
            on_true: {
              type: "range_dispatch",
              property: "use_duration",
              scale: 0.05,
              fallback: model("red"),
              entries: [{ threshold: 0.5, model: model("blue") }],
            },
          },
        }],
        fallback: { type: "special", base: "mod:item/red", model: { type: "trident" } },
      },
    },
  };
  const entries = await entriesOf(files), bow = entries["mod:item/bow"];
  assert.deepEqual((await quartersOf(await bow.open(), "south"))[0], [200, 100, 0, 255]);
  assert.deepEqual(namesOf(await bow.open({ using_item: "true", use_duration: "9" })), ["red"]);
  assert.deepEqual(namesOf(await bow.open({ using_item: "true", use_duration: "10" })), ["blue"]);
  await assert.rejects(entries["mod:item/blue"].open(), { reason: "part of another id" });
});

Deno.test("an older item takes the last of its overrides that its state reaches", async () => {
  const overrides = [[1, "mod:item/leaf"], [5, "mod:block/stove_on"]].map(([least, model]) => ({
    predicate: { custom_model_data: least },
    model,
  }));
  const files = { "models/item/it.json": { ...cubeAll("mod:block/blue"), overrides } };
  assert.deepEqual(namesOf(await open("item/it", files)), ["blue"]);
  assert.deepEqual(namesOf(await open("item/it", files, { custom_model_data: "4" })), ["green"]);
  assert.deepEqual(namesOf(await open("item/it", files, { custom_model_data: "5" })), ["grey", "red"]);
});

Deno.test("a mod's leaves are tinted green only where they are painted grey", async () => {
  for (const [all, color] of [["grey", [71, 134, 55, 255]], ["red", RED]]) {
    const leaves = await open("block/fir_leaves", {
      "models/block/fir_leaves.json": { parent: "block/leaves", textures: { all: `mod:block/${all}` } },
    });
    assert.deepEqual((await quartersOf(leaves, "north"))[0], color);
  }
});

Deno.test("an .mcmeta animation plays its frames in their order and for their times", async () => {
  const colorsOver = async (animation, times, image = png([[RED], [GREEN], [BLUE]])) => {
    const model = await openBlock(cubeAll("mod:block/it"), {
      "textures/block/it.png": image,
      "textures/block/it.png.mcmeta": { animation },
    });
    return await Array.fromAsync(
      times,
      async (time) => (await quartersOf(model, "north", time ? { pose: { time } } : {}))[3],
    );
  };
  assert.deepEqual(await colorsOver({}, [0, 0.05, 0.1, 0.15]), [RED, GREEN, BLUE, RED]);
  const frames = [2, { index: 0, time: 6 }, 1];
  assert.deepEqual(await colorsOver({ frametime: 2, frames }, [0, 0.1, 0.35, 0.4]), [BLUE, RED, RED, GREEN]);
  assert.deepEqual(await colorsOver({ frametime: 2, interpolate: true }, [0.05]), [[100, 100, 0, 255]]);
  assert.deepEqual(await colorsOver({ width: 1, height: 1 }, [0.05, 0.1], QUARTERS), [GREEN, BLUE]);
  await assert.rejects(
    colorsOver({ height: 2 }, [0]),
    /it.png.mcmeta: its 1x3 image does not divide into frames of 1x2/,
  );
});

Deno.test("a strip with no .mcmeta is played only in a model that the editor wrote", async () => {
  const files = { "textures/block/it.png": png([[RED], [GREEN], [BLUE]]) };
  assert.equal((await openBlock(cubeAll("mod:block/it"), files)).textures[0].flipbook, undefined);
  const exported = await openBlock({ ...cubeAll("mod:block/it"), credit: "Made with Blockbench" }, files);
  assert.equal(exported.textures[0].flipbook.frames, 3);
  assert.match(exported.warnings[0], /the game needs assets\/mod\/textures\/block\/it.png.mcmeta/);
});

Deno.test("Forge's composite and OBJ models take the textures and the visibility of the model that has them", async () => {
  const obj = [
    "mtllib it.mtl",
    "v 0 0 1",
    "v 1 0 1",
    "v 1 1 1",
    "v 0 1 1",
    "vt 0 0",
    "vt 1 0",
    "vt 1 1",
    "vt 0 1",
    "usemtl a",
  ];
  const files = {
    "models/block/it.obj": [...obj, "o shown", "f 1/1 2/2 3/3 4/4", "o hidden", "f 1/4 2/4 3/4 4/4"].join("\n"),
    "models/block/it.mtl": "newmtl a\nmap_Kd #it",
  };
  const mesh = { loader: "neoforge:obj", model: "mod:models/block/it.obj", visibility: { hidden: false } };
  const textures = { it: "mod:block/quarters" };
  assert.deepEqual(await quartersOf(await openBlock({ ...mesh, textures }, files), "south"), [BLUE, GREY, RED, GREEN]);
  const composite = await openBlock({
    loader: "forge:composite",
    textures,
    children: {
      mesh: { ...mesh, flip_v: true },
      moved: { ...cubeAll("#it"), transform: { translation: [0, 1, 0] } },
      gone: cubeAll("mod:block/red"),
    },
    visibility: { gone: false },
  }, files);
  assert.deepEqual(await quartersOf(composite, "south"), [RED, GREEN, BLUE, GREY]);
  assert.deepEqual([boundsOf(composite), namesOf(composite)], [[0, 0, 0, 16, 32, 16], ["quarters"]]);
});

Deno.test("what the files do not draw is passed over with its reason", async () => {
  const reasons = [
    [{ parent: "block/cube_all" }, "template"],
    [{ textures: { particle: "mod:block/red" } }, "drawn by code"],
    [{ parent: "builtin/entity" }, "drawn by code"],
    [{ loader: "other:pipes", ...cubeAll("mod:block/red") }, "unknown loader other:pipes"],
    [{ parent: "block/template_anvil" }, "needs the game's jar"],
  ];
  for (const [model, reason] of reasons) await assert.rejects(openBlock(model), { reason });
});

Deno.test("a Java model that cannot be resolved is refused with the cause", async () => {
  const chain = Object.fromEntries(
    Array.from({ length: 70 }, (_, at) => [`models/block/${at}.json`, { parent: `mod:block/${at + 1}` }]),
  );
  const faults = [
    [{ parent: "mod:block/loop" }, /parents form a cycle: mod:block\/it > mod:block\/loop > mod:block\/it/],
    [
      { parent: "block/cube_all", textures: { all: "#a", a: "#all" } },
      /texture variables form a cycle: .*#all > #a > #all/,
    ],
    [{ parent: "other:block/gone" }, /the model other:block\/gone is missing/],
    [{ parent: "mod:block/0" }, /too large: 65 parents/],
    [{ parent: "mod:../../secret" }, /"mod:..\/..\/secret" is not an id/],
    [
      { loader: "forge:composite", children: { again: { parent: "mod:block/it" } } },
      /composite models inside each other/,
    ],
    ["{ oops", /assets\/mod\/models\/block\/it.json: not valid JSON/],
  ];
  for (const [model, cause] of faults) {
    await assert.rejects(openBlock(model, { "models/block/loop.json": { parent: "mod:block/it" }, ...chain }), cause);
  }
});

Deno.test("the packs beneath give what a pack lacks, and a pack that only repaints has the ids that it changes", async () => {
  const game = packFiles({
    "models/item/stone.json": cubeAll("block/stone"),
    "models/item/dirt.json": cubeAll("block/dirt"),
    "textures/block/stone.png": solidPng(GREY),
    "textures/block/dirt.png": solidPng(RED),
  }, "assets/minecraft/");
  const files = { "models/block/it.json": cubeAll("block/dirt") };
  assert.match(
    (await openBlock(cubeAll("block/dirt"))).warnings[0],
    /\(minecraft:block\/dirt\); pass its jar with --assets/,
  );
  const others = packFiles({ "textures/block/stone.png": solidPng(BLUE) }, "assets/minecraft/");
  const entries = await entriesOf(files, { others, beneath: [game] });
  assert.deepEqual((await quartersOf(await entries["mod:block/it"].open(), "north"))[0], RED);
  assert.deepEqual((await quartersOf(await entries["minecraft:item/stone"].open(), "north"))[0], BLUE);
  await assert.rejects(entries["minecraft:item/dirt"].open(), { reason: "not changed by the pack" });
});

Deno.test("a pack's overlays for its newest format win", async () => {
  const overlays = { entries: [{ directory: "new", formats: [40, 46] }, { directory: "old", formats: [15, 20] }] };
  const others = {
    ...packFiles({ "pack.mcmeta": { pack: { pack_format: 15, supported_formats: [15, 46] }, overlays } }, ""),
    ...packFiles({ "textures/block/green.png": solidPng(BLUE) }, "new/assets/mod/"),
    ...packFiles({ "textures/block/green.png": solidPng(RED) }, "old/assets/mod/"),
  };
  assert.deepEqual(
    (await quartersOf(await (await entriesOf({}, { others }))["mod:item/leaf"].open(), "south"))[0],
    BLUE,
  );
});
