import assert from "node:assert/strict";
import { decodePicture } from "../../core/formats/mod.ts";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox, until } from "./sandbox.ts";
import { bedrockPack, javaPack } from "./small_packs.ts";

const textOf = (box, name) => Deno.readTextFileSync(box.path(name));
const sourcesIn = (box) => [...textOf(box, "out/index.html").matchAll(/<img src="(.*?)"/g)].map(([, url]) => url);

Deno.test("a gallery lists what was skipped, and the last picture of what has failed", async () => {
  using box = new Sandbox({ "in/a.bbmodel": signpost(), "in/mobs/b.bbmodel": signpost() });
  await box.render("in -o out --skip-unchanged --format jpeg");
  await box.render("in -o out --skip-unchanged");
  box.write("in/a.bbmodel", "{");
  box.write("in/never.bbmodel", "{");
  const report = JSON.parse((await box.run(`render ${QUICK} in -o out --skip-unchanged --index html --json`)).stdout);
  assert.deepEqual([report.rendered, report.skipped, report.failed, report.gallery], [0, 1, 2, ["out/index.html"]]);
  assert.deepEqual(sourcesIn(box), ["a.png", "mobs/b.png"]);
  assert.match(textOf(box, "out/index.html"), /<h2>mobs<\/h2>/);
});

Deno.test("a gallery replaces only a page of ours, whatever its lines end in", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel -o out --index markdown");
  const page = textOf(box, "out/index.md");
  box.write("out/index.md", page.replaceAll("\n", "\r\n"));
  await box.render("post.bbmodel -o out --index markdown");
  assert.equal(textOf(box, "out/index.md"), page);
  box.write("out/index.md", `Mine\n${page}`);
  assertRefused(await box.run("render post.bbmodel -o out --index markdown"), 1, /index.md: .*edited since/);
});

Deno.test("a pack's names come from its language files, and stay text in Markdown", async () => {
  using box = new Sandbox({
    ...javaPack("stove", "nameless"),
    ...bedrockPack("ant"),
    "mod/assets/m/lang/en_us.json": JSON.stringify({ "block.m.stove": "§6Stove | [hot](x)\n<b>" }),
    "rp/texts/en_US.lang": "\ufeffentity.m:ant.name=Fire Ant\t## red\r\n",
  });
  await box.render("mod rp -o out --index markdown");
  const page = textOf(box, "out/index.md");
  assert.deepEqual(page.match(/^#.*/gm), ["# Gallery", "## m: blocks", "## m: entities"]);
  assert.deepEqual([...page.matchAll(/!\[(.*?)\]\((.*?)\)/g)].map((it) => it.slice(1)), [
    ["nameless", "m/block/nameless.png"],
    ["Stove &#124; &#91;hot&#93;(x) &#60;b&#62;", "m/block/stove.png"],
    ["Fire Ant", "m/entity/ant.png"],
  ]);
});

Deno.test("a contact sheet shows stills and clips, and gives way to a model of its name", async () => {
  using box = new Sandbox({
    "in/contact.bbmodel": signpost(),
    "in/spin.bbmodel": signpost(),
    "in/blockshot.settings.json": '{ "shots": { "spin": { "output": { "turntable": true, "frames": 2 } } } }',
  });
  await box.render("in -o out --look flat --sheet contact");
  assert.deepEqual(box.list("out"), ["contact-2.png", "contact.png", "spin.gif", "spin.gif.preview.webp"]);
  const { width, height, pixels } = box.picture("out/contact-2.png");
  const countOf = (color, half) => {
    let count = 0;
    for (let at = 0; at < width * height; at++) {
      if (Math.floor(2 * (at % width) / width) === half && pixels.subarray(4 * at, 4 * at + 3).join() === color) {
        count++;
      }
    }
    return count;
  };
  // The sign's yellow, and the labels' ink.
  for (const half of [0, 1]) assert(countOf("250,220,60", half) > 50 && countOf("28,29,33", half) > 50);

  assert.equal((await box.render("in --sheet contact -o all.jpg")).stdout, "all.jpg\n");
  assert.equal((await decodePicture(box.read("all.jpg"))).width, width);
});

Deno.test("a watch follows a new settings file, and keeps its gallery whole", async () => {
  using box = new Sandbox({ "in/a.bbmodel": signpost(), "in/b.bbmodel": signpost() });
  const watch = box.start(`render ${QUICK} in -o out --watch --index html --prune`);
  const shows = (...urls) => until(() => box.has("out/index.html") && sourcesIn(box).join() === urls.join());
  try {
    await shows("a.png", "b.png");
    box.write("in/blockshot.settings.json", '{ "shots": { "b": { "output": { "format": "jpeg" } } } }');
    await shows("a.png", "b.jpg");
    Deno.renameSync(box.path("in/a.bbmodel"), box.path("in/c.bbmodel"));
    await shows("b.jpg", "c.png");
    await until(() => !box.has("out/a.png"));
  } finally {
    watch.kill();
    await watch.output();
  }
});
