import assert from "node:assert/strict";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox } from "./sandbox.ts";
import { javaPack } from "./small_packs.ts";

const FILE = "in/blockshot.settings.json";
const settings = (shots) => JSON.stringify({ shots });
const MODELS = { "in/a.bbmodel": signpost(), "in/mobs/b.bbmodel": signpost(), "in/mobs/old.bbmodel": signpost() };

Deno.test("rules lie over each other and under the flags, for a folder and for one of its files", async () => {
  using box = new Sandbox({
    ...MODELS,
    [FILE]: settings({
      "B": { front: "south" },
      "*": { look: "flat", size: [9, 9] },
      "mobs/": { front: "east" },
      "ol?": false,
      "typo": {},
    }),
  });
  const { stderr } = await box.render("in -o out");
  assert.match(stderr, /no model fits "typo"[^]*passed over 1 \(left out by the settings file\)/);
  assert.deepEqual(box.list("out"), ["a.png", "mobs/b.png"]);
  await box.render("in/mobs/b.bbmodel -o alone.png");
  await box.render("in/mobs/b.bbmodel --no-settings --look flat --front south -o flags.png");
  assert.deepEqual([box.read("out/mobs/b.png"), box.read("alone.png")], [box.read("flags.png"), box.read("flags.png")]);
  assert.notDeepEqual(box.read("out/a.png"), box.read("flags.png"));
});

Deno.test("--skip-unchanged renders only the models whose rules have changed", async () => {
  using box = new Sandbox({ ...MODELS, [FILE]: settings({}) });
  await box.render("in -o out --skip-unchanged");
  box.write(FILE, settings({ "mobs/b.bbmodel": { front: "south" } }));
  assert.equal((await box.render("in -o out --skip-unchanged")).stdout, "out/mobs/b.png\n");
});

Deno.test("a model that lacks the animation takes the pose of its rule", async () => {
  const renamed = JSON.parse(signpost());
  renamed.animations[0].name = "sway";
  using box = new Sandbox({
    "in/a.bbmodel": signpost(),
    "in/statue.bbmodel": JSON.stringify({ ...renamed, animations: [] }),
    "in/tree.bbmodel": JSON.stringify(renamed),
    [FILE]: settings({ statue: { pose: [] }, tree: { pose: ["sway"] } }),
  });
  await box.render("in -o out --animation wave");
  assert.deepEqual(box.list("out"), ["a.gif", "statue.png", "tree.gif"]);
  assert.deepEqual(box.read("out/tree.gif"), box.read("out/a.gif"));
  await box.render("in -o clips --animation wave --format gif --frames 2");
  assert.deepEqual(box.list("clips"), ["a.gif", "statue.gif", "tree.gif"]);
});

Deno.test("rules go by a pack's ids, and a settings file is never a model", async () => {
  const cast = [{ model: "post.bbmodel" }];
  using box = new Sandbox({
    ...javaPack("oak_crate", "stove", "pot"),
    "own.json": settings({ "*_crate": false, "m:block/pot": false, "post": { cast } }),
    "blockshot.settings.json": settings({ "none": { cast } }),
  });
  await box.render(". -o out --settings own.json --strict");
  assert.deepEqual(box.list("out"), ["m/block/stove.png", "post.png"]);
  assertRefused(await box.run("render blockshot.settings.json"), 2, /holds settings, and is no model/);
});

Deno.test("a fault in a settings file is named by its field, before anything is rendered", async () => {
  using box = new Sandbox(MODELS);
  for (
    const [text, cause] of [
      [
        settings({ "mobs/*": { view: { yawDeg: "x" } } }),
        /settings.json: shots\["mobs\/\*"\].view.yawDeg: expected a number/,
      ],
      [settings({ a: true }), /shots\["a"\]: expected an object, found true/],
      ['{ "*": {} }', /unknown field "\*"; write \{ "shots"/],
    ]
  ) {
    box.write(FILE, text);
    assertRefused(await box.run(`render ${QUICK} in`), 1, cause);
  }
});
