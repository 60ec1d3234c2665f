import assert from "node:assert/strict";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox } from "./sandbox.ts";
import { bedrockPack, javaPack } from "./small_packs.ts";

const models = (...names) => Object.fromEntries(names.map((name) => [`${name}.bbmodel`, signpost()]));
const remove = (box, ...names) => names.forEach((name) => Deno.removeSync(box.path(name), { recursive: true }));

Deno.test("--prune removes what a plain run made of models that are gone, and nothing else", async () => {
  using box = new Sandbox({
    ...models("a/kept", "a/deep/gone", "a/edited", "a/broken", "a/texture", "b/other", "b/gone-too", "drive/linked"),
    "out/mine.png": "mine",
  });
  Deno.symlinkSync(box.path("drive"), box.path("a/link"));
  await box.render("a -o out --sheet sprites --directions 1 --skip-unchanged");
  await box.render("b -o out");
  remove(box, "a/deep", "a/edited.bbmodel", "a/texture.bbmodel", "b/gone-too.bbmodel", "drive");
  box.write("a/broken.bbmodel", "{");
  box.write("out/edited.json", "{}");
  const user = JSON.parse(signpost());
  user.textures[0].relative_path = "../out/texture.png";
  box.write("a/kept.bbmodel", JSON.stringify(user));
  const before = box.list("out");

  const { code, stdout, stderr } = await box.run(`render ${QUICK} a -o out --sheet sprites --prune --json`);
  assert.equal(code, 1);
  assert.deepEqual(JSON.parse(stdout).pruned, ["out/deep/gone.png", "out/deep/gone.json"]);
  assert.match(stderr, /kept out\/edited.png/);
  assert.deepEqual(box.list("out"), before.filter((name) => !name.startsWith("deep")));
  assert(!box.has("out/deep"));
});

Deno.test("--prune leaves a picture that a later run has made of another model", async () => {
  using box = new Sandbox(models("a/post", "a/kept"));
  await box.render("a -o out");
  await box.render("post.bbmodel --look clay -o out/post.png");
  remove(box, "a/post.bbmodel");
  await box.render("a -o out --prune");
  assert.deepEqual(box.list("out"), ["kept.png", "post.png"]);
});

Deno.test("shards divide the pruning, and keep each other's pictures", async () => {
  using box = new Sandbox(models(..."abcdefgh".split("").map((name) => `in/${name}`)));
  await box.render("in -o out");
  remove(box, ..."cdefgh".split("").map((name) => `in/${name}.bbmodel`));
  const pruned = [];
  for (const part of [1, 2]) {
    pruned.push(JSON.parse((await box.render(`in -o out --prune --shard ${part}/2 --json`)).stdout).pruned.length);
  }
  assert(pruned.every((count) => count > 0), `${pruned}`);
  assert.deepEqual(box.list("out"), ["a.png", "b.png"]);
});

Deno.test("in a pack, --prune keeps to --id", async () => {
  using box = new Sandbox(javaPack("oak_crate", "fir_crate", "stove", "pot"));
  await box.render("mod -o out");
  remove(box, "mod/assets/m/models/block/fir_crate.json", "mod/assets/m/models/block/stove.json");
  await box.render("mod -o out --prune --id *_crate");
  assert.deepEqual(box.list("out/m/block"), ["oak_crate.png", "pot.png", "stove.png"]);
  await box.render("mod -o out --prune");
  assert.deepEqual(box.list("out/m/block"), ["oak_crate.png", "pot.png"]);
});

Deno.test("an entity whose file is damaged is not gone", async () => {
  using box = new Sandbox(bedrockPack("ant", "bee"));
  await box.render("rp -o out");
  box.write("rp/entity/bee.json", "{");
  const { stderr } = await box.run(`render ${QUICK} rp -o out --prune`);
  assert.match(stderr, /--prune keeps all of its pictures/);
  assert.deepEqual(box.list("out/m/entity"), ["ant.png", "bee.png"]);
});

Deno.test("--prune needs a folder on both sides", async () => {
  using box = new Sandbox();
  assertRefused(await box.run("render post.bbmodel --prune"), 2, /needs a folder or a pack as its input/);
  assertRefused(await box.run("render post.bbmodel --prune -o a.png"), 2, /needs a folder, and -o a.png is a file/);
});
