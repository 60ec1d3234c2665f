import assert from "node:assert/strict";
import { encode } from "fast-png";
import { project, solidPng, texture } from "../support/bbmodel.ts";
import { skinPicture } from "../support/skins.ts";
import { BLUE, colorsIn, RED } from "../support/studio.ts";
import { assertRefused, QUICK, Sandbox } from "./sandbox.ts";
import { signpost } from "../support/signpost.ts";

const FLAT = "--look flat --no-antialias --background transparent";
const picture = skinPicture({ ink: RED }), skin = encode({ ...picture, data: picture.pixels });

Deno.test("a PNG is a skin where it is named, and is never written over", async () => {
  using box = new Sandbox({
    "art/me.png": skin,
    "cape.png": solidPng(BLUE, 64, 32),
    "icon.png": solidPng(RED, 16, 16),
  });
  await box.render(`art/me.png --cape cape.png --view back ${FLAT} --animation wave --at 0 -o me.png`);
  assert.deepEqual(colorsIn(box.picture("me.png")), ["0,0,0,0", BLUE.join(), RED.join()]);
  assertRefused(await box.run("render art"), 1, /there is no model in it/);
  assertRefused(await box.run("render icon.png"), 1, /icon.png: not a player skin: it is 16 x 16/);
  assertRefused(await box.run("render art/me.png --cape icon.png"), 1, /not a cape/);
  for (const output of ["art/", "art/me.png", "cape.png"]) {
    assert.equal((await box.run(`render ${QUICK} art/me.png --cape cape.png -o ${output}`)).code, 1, output);
  }
  assert.deepEqual(box.read("art/me.png"), skin);
});

Deno.test("--skip-unchanged notices --arms, and inspect lists the bones", async () => {
  using box = new Sandbox({ "me.png": skin });
  await box.render("me.png --skip-unchanged");
  const wide = box.read("renders/me.png");
  await box.render("me.png --skip-unchanged --arms slim");
  assert.notDeepEqual(box.read("renders/me.png"), wide);
  assert.match((await box.run("inspect me.png")).stdout, /Groups and bones:\n {2}player\n {4}waist\n/);
  const { bones } = JSON.parse((await box.run("inspect me.png --json")).stdout);
  assert.equal(bones.find(({ name }) => name === "left_hand").parent, "left_arm");
  assert.match((await box.run("inspect post.bbmodel --arms slim")).stdout, /for a player skin/);
});

Deno.test("--texture NAME=FILE replaces a texture, also a missing one or a variant", async () => {
  const textures = [{ name: "lost.png" }, texture("other.png")];
  using box = new Sandbox({ "box.bbmodel": JSON.stringify(project({ textures })), "a=b.png": solidPng(BLUE) });
  for (const flags of ["--texture lost=a=b.png", "--texture other --texture other=a=b.png --texture lost=a=b.png"]) {
    await box.render(`box.bbmodel ${flags} ${FLAT} --strict -o box.png`);
    assert.deepEqual(colorsIn(box.picture("box.png")), ["0,0,0,0", BLUE.join()]);
  }
  assertRefused(await box.run("render box.bbmodel --texture fur=a=b.png"), 1, /no texture is named "fur"; choose/);
  assertRefused(await box.run("render box.bbmodel --texture lost=gone.png"), 1, /gone.png: no such file/);
  assertRefused(await box.run("render box.bbmodel --texture lost="), 2, /NAME=FILE/);
});

Deno.test("an actor wears arms, a cape and texture files as a lone model does, but not in a stored shot", async () => {
  const outfit = { arms: "slim", cape: "cape.png", textureFiles: { skin: "other.png" } };
  const scene = (...cast) =>
    JSON.stringify({ cast: cast.map((it) => ({ model: "me.png", position: [0, 0, 0], ...it })) });
  const storing = (actor) => signpost({ export_options: { blockshot: { shots: [{ cast: [actor] }] } } });
  using box = new Sandbox({
    "art/me.png": skin,
    "art/other.png": solidPng([0, 255, 0, 255], 64, 64),
    "art/cape.png": solidPng(BLUE, 64, 32),
    "art/one.json": scene(outfit),
    "art/two.json": scene(outfit, { position: [20, 0, 0] }),
    "art/lost.json": scene({ name: "hero", cape: "gone.png" }),
    "art/nested.json": scene({ model: "one.json", arms: "slim" }),
    "own.bbmodel": storing({ textureFiles: { paint: "art/cape.png" } }),
    "nosy.bbmodel": storing({ model: "art/me.png", cape: "art/cape.png" }),
  });
  const flags = `--view back ${FLAT}`;
  await box.render(`art/me.png --arms slim --cape art/cape.png --texture skin=art/other.png ${flags} -o lone.png`);
  await box.render(`art/one.json ${flags} -o actor.png`);
  assert.deepEqual(box.picture("actor.png"), box.picture("lone.png"));
  await box.render(`art/two.json ${flags} -o two.png`);
  assert.equal(colorsIn(box.picture("two.png")).length, 4);
  assertRefused(await box.run("render art/lost.json"), 1, /the actor "hero": .*gone.png: no such file/);
  assertRefused(await box.run("render art/nested.json"), 1, /it is a scene/);
  assertRefused(await box.run("render own.bbmodel"), 1, /for an actor whose "model" is a path/);
  assertRefused(await box.run("render nosy.bbmodel"), 1, /cannot name a file/);
});
