import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { solidPng } from "../support/bbmodel.ts";
import { BLUE, cubeAll, GREEN, packFiles, RED, STOVE_MOD } from "../support/java_pack.ts";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox, succeeded } from "./sandbox.ts";
import { bedrockPack } from "./small_packs.ts";

const ICONS = ["mod/block/stove.png", "mod/item/leaf.png", "mod/item/stove.png"];
const isGenerated = ([path]) => /^(blockstates|models\/item)/.test(path);
const REPOSITORY = {
  ...packFiles(
    Object.fromEntries(Object.entries(STOVE_MOD).filter(isGenerated)),
    "repo/src/generated/resources/assets/mod/",
  ),
  ...packFiles(
    Object.fromEntries(Object.entries(STOVE_MOD).filter((it) => !isGenerated(it))),
    "repo/src/main/resources/assets/mod/",
  ),
};
const inFolder = (files) => packFiles({ ...STOVE_MOD, ...files }, "pack/assets/mod/");
const centreOf = ({ pixels, width }) => [...pixels.subarray(2 * width * (width + 1), 2 * width * (width + 1) + 4)];

Deno.test("a repository, a jar, a zipped repository and a zip of a jar give the same icons", async () => {
  const jar = zipSync(packFiles(STOVE_MOD));
  using box = new Sandbox({
    ...REPOSITORY,
    "mod.jar": jar,
    "repo.zip": zipSync(REPOSITORY),
    "outer.zip": zipSync({ "mod.jar": jar }),
  });
  for (const [index, input] of ["repo", "mod.jar", "repo.zip", "outer.zip"].entries()) {
    const { stderr } = await box.render(`${input} --preset icon -o out${index}`);
    assert.match(stderr, /^Rendered 3 shots .*, passed over 1 \(part of another id\)\n$/);
    assert.deepEqual(box.list(`out${index}`), ICONS);
    for (const icon of ICONS) assert.deepEqual(box.read(`out${index}/${icon}`), box.read(`out0/${icon}`));
  }
});

Deno.test("a single Java file finds its pack, in every source set", async () => {
  using box = new Sandbox(REPOSITORY);
  await box.render("repo --id mod:item/stove --preset icon -o id.png");
  for (const file of ["models/item/stove.json", "blockstates/stove.json"]) {
    await box.render(`repo/src/generated/resources/assets/mod/${file} --preset icon --strict -o file.png`);
    assert.deepEqual(box.read("file.png"), box.read("id.png"));
  }
});

Deno.test("--id chooses ids and states, and names what is wrong with one", async () => {
  using box = new Sandbox(inFolder());
  await box.render("pack --id mod:stove[lit=true] --view north --look flat -o lit.png");
  assert.deepEqual(centreOf(box.picture("lit.png")), RED);
  await box.render("pack --id stove[lit=true] --id mod:stove --id *eaf -o out");
  assert.deepEqual(box.list("out"), ["mod/block/stove.lit-true.png", ...ICONS]);
  const refusals = [
    ["pack --id mod:stoves", 2, /nothing has that id; there is mod:stove/],
    ["pack --id mod:stove[lit]", 2, /is not an id/],
    ["pack --id mod:stove[lit=yes]", 1, /mod:block\/stove\[lit=yes\]: lit cannot be "yes"/],
    ["pack --id mod:* -o one.png", 2, /-o names one file, and --id names/],
    ["pack -o one.png", 2, /give a folder/],
    ["post.bbmodel --id mod:stove", 2, /the inputs hold none/],
    ["pack --assets gone.jar", 1, /--assets gone.jar: no such file/],
  ];
  for (const [line, code, cause] of refusals) assertRefused(await box.run(`render ${line}`), code, cause);
});

Deno.test("a pack goes on past what is broken, counts what it passes over, and asks for the game's jar once", async () => {
  using box = new Sandbox({
    ...inFolder({
      "models/item/loop.json": { parent: "mod:item/loop" },
      "models/item/a.json": cubeAll("block/dirt"),
      "models/item/b.json": cubeAll("block/stone"),
      "models/item/chest.json": { parent: "builtin/entity" },
    }),
    "pack/sources/post.bbmodel": signpost(),
    "game.jar": zipSync(
      packFiles({ "dirt.png": solidPng(RED), "stone.png": solidPng(RED) }, "assets/minecraft/textures/block/"),
    ),
  });
  const { code, stdout, stderr } = await box.run(`render pack -o out --json ${QUICK}`), report = JSON.parse(stdout);
  assert.deepEqual([code, report.rendered, report.failed], [1, 6, 1]);
  assert.ok(box.has("out/sources/post.png"));
  assert.deepEqual(report.passedOver.at(-1), { reason: "drawn by code", count: 1, names: ["mod:item/chest"] });
  assert.match(stderr, /^error: pack: mod:item\/loop: its parents form a cycle/m);
  assert.equal(stderr.match(/pass its jar with --assets.*\.minecraft/g).length, 1);
  assert.match(stderr, /2 with warnings/);
  await box.render("pack --id mod:a --id mod:b --assets game.jar --strict -o out");
  await box.render("pack/assets/mod/models/item/a.json --assets game.jar --strict -o a.png");
});

Deno.test("an archive that is damaged, nested too deep or no pack is refused, and no name leads out of the output", async () => {
  const jar = zipSync(packFiles(STOVE_MOD));
  using box = new Sandbox({
    "cut.jar": jar.slice(0, 200),
    "deep.zip": zipSync({ "a.zip": zipSync({ "b.jar": jar }) }),
    "in/mod.jar": jar,
    "odd.zip": zipSync({
      ...packFiles({ ...STOVE_MOD, "models/item/a b*.json": cubeAll("mod:block/red") }),
      "../up.json": jar,
    }),
  });
  assert.match(
    (await box.run("render cut.jar")).stderr,
    /^error: cut.jar: it is not a zip archive, or it is cut short\n$/,
  );
  assert.match((await box.run("render deep.zip")).stderr, /archives are opened only one level down/);
  assertRefused(await box.run("render in"), 1, /an archive is opened only when it is named, as in in\/mod.jar/);
  assert.match((await box.render("odd.zip -o out")).stderr, /^warning: odd.zip: left out "..\/up.json"/);
  assert.ok(box.has("out/mod/item/a_b_.png"));
});

Deno.test("a pack with no models of its own leaves a folder's other models to be rendered", async () => {
  const paint = { "pack.mcmeta": {}, "assets/minecraft/textures/block/dirt.png": solidPng(RED) };
  using box = new Sandbox({
    ...packFiles(paint, "paint/"),
    ...packFiles({ ...paint, "post.bbmodel": signpost() }, "mixed/"),
  });
  assertRefused(await box.run("render paint"), 1, /no model in it; if the pack only repaints the game, pass its jar/);
  await box.render("mixed -o out");
  assert.deepEqual(box.list("out"), ["post.png"]);
});

Deno.test("inspect lists a pack's ids and states, or describes one of them", async () => {
  using box = new Sandbox(inFolder());
  const { stdout } = await succeeded(box.start("inspect pack"));
  assert.match(
    stdout,
    /^pack: 3 models\nModels:\n {2}mod:block\/stove\[facing=north\|east\|south\|west,lit=false\|true\]\n/,
  );
  assert.match(stdout, /Passed over:\n {2}mod:block\/stove_on \(part of another id\)/);
  const one = JSON.parse((await succeeded(box.start("inspect pack --id mod:stove[lit=true] --json"))).stdout);
  assert.deepEqual([one.textures, one.bounds.max], [["grey", "red"], [16, 16, 16]]);
});

Deno.test("--skip-unchanged and --shard go by each entry, in a folder and in a jar", async () => {
  for (const input of ["pack", "mod.jar"]) {
    using box = new Sandbox();
    const rendered = async (files, flags = "") => {
      for (const [path, bytes] of Object.entries(inFolder(files))) box.write(path, bytes);
      box.write("mod.jar", zipSync(packFiles({ ...STOVE_MOD, ...files })));
      return (await box.render(`${input} -o out --skip-unchanged${flags}`)).stdout.match(/mod.*png/g) ?? [];
    };
    assert.deepEqual([...await rendered({}, " --shard 1/2"), ...await rendered({}, " --shard 2/2")].sort(), ICONS);
    assert.deepEqual(await rendered({}), []);
    assert.deepEqual(await rendered({ "textures/block/green.png": solidPng(BLUE) }), ["mod/item/leaf.png"]);
  }
});

Deno.test("--watch renders the entries of a pack that a save changes or adds", async () => {
  using box = new Sandbox(inFolder());
  const { stdout } = await box.watch("pack -o out", async (rounds) => {
    await rounds(1);
    box.write("pack/assets/mod/textures/block/green.png", solidPng(GREEN, 4, 4));
    await rounds(2);
    box.write("pack/assets/mod/models/item/new.json", JSON.stringify(cubeAll("mod:block/red")));
    await rounds(3);
  });
  assert.deepEqual(stdout.match(/mod.*png/g), [...ICONS, "mod/item/leaf.png", "mod/item/new.png"]);
});

Deno.test("a damaged pack in an add-on is named, and the others are rendered and not pruned", async () => {
  const [a, b] = ["a", "b"].map((name) => zipSync(packFiles(bedrockPack(name), "")));
  using box = new Sandbox({ "all.mcaddon": zipSync({ "a.mcpack": a, "b.mcpack": b }) });
  await box.render("all.mcaddon -o out");
  const badSum = zipSync({ "a.mcpack": [a, { level: 0 }], "b.mcpack": b }).with(99, 7);
  const badManifest = zipSync(packFiles(bedrockPack("a"), ""), { level: 0 }).with(50, 7);
  for (
    const damaged of [
      badSum,
      ...[a.slice(0, 99), badManifest].map((it) => zipSync({ "a.mcpack": it, "b.mcpack": b })),
    ]
  ) {
    box.write("all.mcaddon", damaged);
    const { code, stdout, stderr } = await box.run(`render all.mcaddon -o out --prune ${QUICK}`);
    assert.deepEqual([code, stdout, box.list("out").length], [1, "out/m/entity/b.png\n", 2]);
    assert.match(stderr, /^error: all.mcaddon.a.mcpack\S*: (the archive is damaged|it is not a zip)/);
  }
});

Deno.test("a pack's JSON files in another case give the same icons, each with a warning", async () => {
  const shouted = Object.entries(packFiles(STOVE_MOD, "loud/assets/mod/"))
    .map(([path, bytes]) => [path.replace(".json", ".JSON"), bytes]);
  using box = new Sandbox({ ...inFolder(), ...Object.fromEntries(shouted) });
  await box.render("pack -o clean");
  const { stderr } = await box.render("loud -o out");
  assert.match(stderr, /will not find assets.mod.blockstates.stove.json: its file is .*stove.JSON, in another case/);
  assert.deepEqual(box.list("out"), ICONS);
  for (const icon of ICONS) assert.deepEqual(box.read(`out/${icon}`), box.read(`clean/${icon}`));
  await box.render("loud/assets/mod/models/item/stove.JSON -o one.png");
  assert.deepEqual(box.picture("one.png"), box.picture("clean/mod/item/stove.png"));
});

Deno.test("inspect of one id has the warnings of its archive", async () => {
  using box = new Sandbox({ "odd.zip": zipSync({ ...packFiles(STOVE_MOD), "../up.json": new Uint8Array() }) });
  const { code, stdout } = await box.run("inspect odd.zip --id mod:stove --strict");
  assert.deepEqual([code, /Warnings:\n {2}left out/.test(stdout)], [1, true]);
});
