import assert from "node:assert/strict";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox, until } from "./sandbox.ts";

const scene = (cast, more = {}) => JSON.stringify({ cast, look: "flat", ...more });
const PAIR = [{ name: "a", model: "../post.bbmodel", position: [0, 0, 0] }, {
  name: "b",
  model: "..\\other.bbmodel",
  position: [40, 0, 0],
}];
const embedded = `data:application/json;base64,${new TextEncoder().encode(signpost()).toBase64()}`;
const storing = (cast) =>
  signpost({ export_options: { blockshot: { shots: [{ name: "pair", look: "flat", cast }] } } });

Deno.test("a shot with a cast is an input, and is the same picture as a project that holds its actors", async () => {
  using box = new Sandbox({
    "art/poster.json": scene(PAIR),
    "other.bbmodel": signpost(),
    "holder.bbmodel": storing([{ model: embedded, position: [40, 0, 0] }]),
    "state.json": scene([{ model: "other.bbmodel", position: [40, 0, 0] }]),
  });
  await box.render("art/poster.json --floor 0 -o file.png");
  await box.render("holder.bbmodel --floor 0 -o stored.png");
  await box.render("post.bbmodel --state state.json --floor 0 -o state.png");
  for (const name of ["stored.png", "state.png"]) assert.deepEqual(box.picture(name), box.picture("file.png"));

  const { elements, actors } = JSON.parse((await box.run("inspect art/poster.json --json --hide b/arm")).stdout);
  assert.deepEqual(actors, ["a", "b"]);
  assert.deepEqual(elements.map(({ actor, name }) => `${actor}/${name}`), ["a/post", "a/arm", "b/post"]);
  assert.equal(elements[2].min[0] - elements[0].min[0], 40);
});

Deno.test("a scene's faults name the actor, and a stored shot cannot name a file", async () => {
  using box = new Sandbox({
    "gone.json": scene([{ name: "ghost", model: "gone.bbmodel" }]),
    "self.json": scene([{ name: "mirror", model: "again.json" }]),
    "again.json": scene([{ model: "self.json" }]),
    "nosy.bbmodel": storing([{ name: "spy", model: "post.bbmodel" }]),
  });
  assertRefused(await box.run("render gone.json"), 1, /gone.json: the actor "ghost": gone.bbmodel: no such file/);
  assertRefused(await box.run("render self.json"), 1, /the actor "mirror": .*the scene includes itself/);
  assertRefused(await box.run("render nosy.bbmodel"), 1, /the actor "spy": .*cannot name a file/);
  assertRefused(await box.run("inspect nosy.bbmodel --shot pair"), 1, /cannot name a file/);
});

Deno.test("a scene can be an actor in another", async () => {
  using box = new Sandbox({
    "art/pair.json": scene(PAIR),
    "other.bbmodel": signpost(),
    "both.json": scene([0, 30].map((y) => ({ model: "art/pair.json", position: [0, y, 0] }))),
  });
  assert.equal(JSON.parse((await box.run("inspect both.json --json")).stdout).elements.length, 8);
});

Deno.test("--skip-unchanged and --watch follow every file of the cast", async () => {
  using box = new Sandbox({ "art/poster.json": scene(PAIR), "other.bbmodel": signpost() });
  const line = "art/poster.json -o poster.png --skip-unchanged",
    moved = (x) => signpost().replaceAll("[-2,0,", `[${x},0,`);
  await box.render(line);
  assert.match((await box.render(line)).stderr, /1 up to date/);
  box.write("other.bbmodel", moved(-9));
  assert.doesNotMatch((await box.render(line)).stderr, /up to date/);

  const watcher = box.start(`render ${QUICK} art/poster.json -o watched.png --watch`);
  try {
    await until(() => box.has("watched.png"));
    const first = box.read("watched.png").join();
    box.write("other.bbmodel", moved(-20));
    await until(() => box.read("watched.png").join() !== first);
  } finally {
    watcher.kill();
    await watcher.output();
  }
});

Deno.test("--lineup makes one picture of a folder, and goes on past a bad file", async () => {
  using box = new Sandbox({ "pack/a.bbmodel": signpost(), "pack/deep/a.bbmodel": signpost(), "pack/bad.bbmodel": "{" });
  const { code, stdout, stderr } = await box.run(
    `render pack --lineup ${QUICK} --look flat --view front --size 120x40 -o all.png`,
  );
  assert.deepEqual([code, stdout], [1, "all.png\n"]);
  assert.match(stderr, /error: pack.bad.bbmodel: not valid JSON/);
  const { pixels, width } = box.picture("all.png");
  const columns = Array.from(
    { length: width },
    (_, x) => pixels.some((value, at) => at % (4 * width) === 4 * x + 3 && value > 0) ? "#" : " ",
  );
  assert.equal(columns.join("").trim().split(/ +/).length, 2);
});

Deno.test("a scene in a scene keeps the warnings of its actors", async () => {
  using box = new Sandbox({
    "lost.bbmodel": signpost({ textures: [{ name: "gone.png" }] }),
    "inner.json": scene([{ model: "lost.bbmodel" }]),
    "outer.json": scene([{ model: "inner.json" }]),
  });
  assert.match((await box.render("outer.json")).stderr, /the actor "inner": the actor "lost": the texture "gone.png"/);
});
