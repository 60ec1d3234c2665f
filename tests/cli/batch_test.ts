import assert from "node:assert/strict";
import { signpost, signpostTexture, withShots } from "../support/signpost.ts";
import { ended, lacks, QUICK, Sandbox, succeeded, taskArguments } from "./sandbox.ts";

const MODELS = {
  "in/a.bbmodel": withShots({ name: "one" }, { name: "two", view: "top" }),
  "in/deep/er/a.bbmodel": signpost(),
  "in/兜 b.BBMODEL": signpost(),
  "in/pack.json": "{}",
  "in/.backup/a.bbmodel": signpost(),
};
const OUTPUTS = ["a.one.png", "a.two.png", "deep/er/a.png", "兜 b.png"];

function assertSameFiles(box, ours, theirs) {
  assert.deepEqual(box.list(ours), box.list(theirs));
  for (const name of box.list(theirs)) {
    assert.deepEqual(box.read(`${ours}/${name}`), box.read(`${theirs}/${name}`), name);
  }
}

Deno.test("a batch keeps the folders, goes on past a bad file, and reports", async () => {
  using box = new Sandbox({ ...MODELS, "in/bad.bbmodel": "{" });
  const { code, stdout, stderr } = await box.run(`render in -o out --json ${QUICK}`);
  assert.equal(code, 1);
  assert.deepEqual(box.list("out"), OUTPUTS);
  assert.match(stderr, /Rendered 4 shots .*, 1 failed\n$/);
  const { rendered, failed, results } = JSON.parse(stdout);
  assert.deepEqual([rendered, failed], [4, 1]);
  assert.deepEqual(results.flatMap(({ files }) => files), OUTPUTS.map((name) => `out/${name}`));
  assert.match(results.find(({ input }) => input === "in/bad.bbmodel").error, /not valid JSON/);
});

Deno.test("--skip-unchanged renders again only after a flag, a model, a texture or the output has changed", async () => {
  const linked = signpost({ textures: [{ name: "skin.png", uv_width: 4, uv_height: 1 }] });
  using box = new Sandbox({ "in/a.bbmodel": signpost(), "in/b.bbmodel": linked, "in/skin.png": signpostTexture() });
  const rendered = async (flags = "") =>
    (await box.render(`in -o out --skip-unchanged${flags}`)).stdout.match(/\w(?=\.png)/g);
  assert.deepEqual(await rendered(), ["a", "b"]);
  box.write("in/a.bbmodel", signpost());
  assert.equal(await rendered(), null);
  box.write("in/skin.png", signpostTexture(Array(4).fill([1, 2, 3, 255])));
  assert.deepEqual(await rendered(), ["b"]);
  box.write("out/a.png", box.read("out/b.png"));
  assert.deepEqual(await rendered(), ["a"]);
  assert.deepEqual(await rendered(" --seed 2"), ["a", "b"]);
});

Deno.test("--watch renders what is saved, and outlives a broken save", async () => {
  using box = new Sandbox({ "in/a.bbmodel": withShots({ name: "s" }), "in/b.bbmodel": signpost() });
  const { log, stdout } = await box.watch("in -o out", async (rounds) => {
    await rounds(1);
    box.write("in/a.bbmodel", "{");
    await rounds(2);
    box.write("in/a.bbmodel", withShots({ name: "s", output: { upscale: 2 } }));
    await rounds(3);
    box.write("in/c.bbmodel", signpost());
    await rounds(4);
    Deno.removeSync(box.path("in/c.bbmodel"));
    await rounds(5);
    box.write("in/c.bbmodel", signpost());
    await rounds(6);
  });
  assert.match(log, /error: in\/a.bbmodel: not valid JSON/);
  assert.equal(
    stdout,
    "out/a.s.png\nout/b.png\nout/a.s.png\nout/c.png\nout/c.png\n",
  );
  assert.equal(box.picture("out/a.s.png").width, 64);
});

Deno.test("shards under GNU parallel give exactly the files of one run", { ignore: lacks("parallel") }, async () => {
  using box = new Sandbox(MODELS);
  const command = [Deno.execPath(), ...taskArguments("render"), ...QUICK.split(" ")];
  for (const [index, line] of ["in", "post.bbmodel --animation wave --frames 7 --format frames --trim"].entries()) {
    await box.render(`${line} -o whole${index}`);
    const args = ["--quote", ...command, ...`${line} -o parts${index} --shard {}/3 ::: 1 2 3`.split(" ")];
    const { stdout } = await succeeded(box.spawn("parallel", args));
    assertSameFiles(box, `parts${index}`, `whole${index}`);
    assert.equal(stdout.trim().split("\n").length, box.list(`whole${index}`).length, "nothing is made twice");
  }
});

Deno.test("frame ranges give exactly the files of one run", async () => {
  using box = new Sandbox();
  const line = "post.bbmodel --turntable --animation wave --frames 5";
  await box.render(`${line} -o whole/f%02d.png`);
  await box.render(`${line} -o parts/f##.png --range 1-2`);
  assert.deepEqual(box.list("parts"), ["f01.png", "f02.png"]);
  await box.render(`${line} -o parts/f##.png --range 3-`);
  assertSameFiles(box, "parts", "whole");
  assert.match((await ended(box.start(`render ${line} --range 6`))).stderr, /the clip has 5/);
});

Deno.test("--hide takes the list that PowerShell makes of a,b", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel --hide joint,arm -o commas.png");
  const args = [...taskArguments("render"), ...`post.bbmodel ${QUICK} -o spaces.png --hide`.split(" "), "joint arm"];
  await succeeded(box.spawn(Deno.execPath(), args));
  assert.deepEqual(box.read("spaces.png"), box.read("commas.png"));
});
