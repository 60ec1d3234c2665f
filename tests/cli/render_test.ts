import assert from "node:assert/strict";
import { signpost, withShots } from "../support/signpost.ts";
import { assertRefused, QUICK, ROOT, Sandbox, succeeded } from "./sandbox.ts";

Deno.test("render writes into renders/ where the user stands, also under deno task", async () => {
  using box = new Sandbox();
  const args = ["task", "--config", `${ROOT}deno.json`, "render", "post.bbmodel", ...QUICK.split(" ")];
  const { stdout, stderr } = await succeeded(box.spawn(Deno.execPath(), args, { INIT_CWD: box.folder }));
  assert.equal(stdout, "renders/post.png\n");
  assert.match(stderr, /Rendered 1 shot in .* \(CPU, \d+ threads?\)/);
  assert.equal(box.picture("renders/post.png").width, 32);
});

Deno.test("render passes over an INIT_CWD that another program left behind", async () => {
  using box = new Sandbox();
  await succeeded(box.start(`render post.bbmodel ${QUICK}`, { INIT_CWD: ROOT }));
  assert(box.has("renders/post.png"));
});

Deno.test("render makes each stored shot, and -o FILE needs --shot", async () => {
  using box = new Sandbox({ "a.bbmodel": withShots({ name: "hero", view: "front" }, { name: "rear", view: "back" }) });
  await box.render("a.bbmodel");
  assert.deepEqual(box.list("renders"), ["a.hero.png", "a.rear.png"]);
  assertRefused(await box.run("render a.bbmodel -o x.png"), 2, /--shot.*"hero", "rear"/);
  assertRefused(await box.run("render a.bbmodel --shot nope"), 1, /"hero", "rear"/);
  await box.render("a.bbmodel --shot hero --view back -o x.png");
  assert.deepEqual(box.read("x.png"), box.read("renders/a.rear.png"));
});

Deno.test("render takes the last view, a bare orbit state and flags alike, on any number of threads", async () => {
  const view = { yawDeg: 90, pitchDeg: -20 };
  using box = new Sandbox({
    "a.bbmodel": signpost({ export_options: { blockshot: { version: 1, view } } }),
    "view.json": `\uFEFF// saved by hand\r\n${JSON.stringify(view)}`,
  });
  await box.render("a.bbmodel -o stored.png");
  await box.render("post.bbmodel --state view.json -o state.png --threads 1");
  await box.render("post.bbmodel --yaw 90 --pitch -20 --distance 1 -o flags.png --threads 3");
  assert.deepEqual(box.read("state.png"), box.read("stored.png"));
  assert.deepEqual(box.read("flags.png"), box.read("stored.png"));
});

Deno.test("render reads a sky from --sky, or from beside the look that names it", async () => {
  const header = new TextEncoder().encode("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n");
  const green = Uint8Array.from([...header, ...Array(8).fill([0, 128, 0, 129]).flat()]);
  using box = new Sandbox({
    "looks/green.hdr": green,
    "looks/look.json": '{"base": "plain", "sky": {"image": "green.hdr"}}',
  });
  await box.render("post.bbmodel --look looks/look.json --pitch -5 -o file.png");
  await box.render("post.bbmodel --look plain --sky looks/green.hdr --pitch -5 -o flag.png");
  // Radiance reads a mantissa of 0 as half a step, 1/256, which is 13 in sRGB.
  assert.deepEqual([...box.picture("file.png").pixels.subarray(0, 4)], [13, 255, 13, 255]);
  assert.deepEqual(box.read("flag.png"), box.read("file.png"));
});

Deno.test("render takes a JSON scene", async () => {
  using box = new Sandbox();
  await box.render(`${ROOT}fixtures/marbles.json -o scene.png`);
  assert(new Set(box.picture("scene.png").pixels).size > 20);
});

Deno.test("render leaves a hitbox out, which --show brings back", async () => {
  using box = new Sandbox({ "a.bbmodel": signpost().replace('"name":"arm"', '"name":"hitbox"') });
  const inspected = async (flags) => JSON.parse((await box.run(`inspect a.bbmodel --json --strict${flags}`)).stdout);
  const [usual, shown] = [await inspected(""), await inspected(" --show hit*")];
  assert.deepEqual([usual.hidden, shown.hidden, shown.elements.length - usual.elements.length], [["hitbox"], [], 1]);
  await box.render("a.bbmodel --strict");
});

Deno.test("render says that a second --view replaces the first", async () => {
  using box = new Sandbox();
  const { stderr } = await box.render("post.bbmodel --view top --view front");
  assert.match(stderr, /--view takes one value a run, so front replaces top/);
});

Deno.test("render names a broken or missing file and its cause on one line, and writes nothing", async () => {
  using box = new Sandbox({ "cut.bbmodel": signpost().slice(0, 200) });
  assertRefused(await box.run("render cut.bbmodel"), 1, /cut.bbmodel: not valid JSON/);
  assertRefused(await box.run("render gone.bbmodel"), 1, /gone.bbmodel: no such file/);
  assertRefused(await box.run("render post.bbmodel --state gone.json"), 1, /gone.json: no such file/);
  assertRefused(await box.run("render post.bbmodel --animation run"), 1, /"run".*"wave"/);
  assert(!box.has("renders"));
});

Deno.test("render answers wrong usage with the valid choices and exit code 2", async () => {
  using box = new Sandbox();
  const cases: [string, RegExp][] = [
    ["--sampels 4", /did you mean --samples/],
    ["--zzz", /choose from --output, .*--strict/],
    ["--look studoi", /choose from studio, /],
    ["--quality best", /draft, standard, final/],
    ["--size 99999", /--size.*at most 16384/],
    ["--samples 1.5", /--samples.*whole number/],
    ["--shard 9/8", /--shard/],
    ["-o a.bmp", /\.png, \.jpg/],
    ["--turntable -o a.jpg", /\.gif, \.apng/],
  ];
  for (const [flags, cause] of cases) assertRefused(await box.run(`render post.bbmodel ${flags}`), 2, cause);
});

Deno.test("--help has examples", async () => {
  using box = new Sandbox();
  for (const task of ["render", "inspect"]) {
    assert.match((await succeeded(box.start(`${task} --help`))).stdout, new RegExp(`Examples:\n +blockshot ${task}`));
  }
});

Deno.test("inspect gives each element's box in the pose, and lists the animations", async () => {
  using box = new Sandbox();
  const { stdout } = await succeeded(box.start("inspect post.bbmodel --json --animation wave --at 0.5"));
  assert.deepEqual(JSON.parse(stdout).elements, [
    { uuid: "post", name: "post", min: [-2, 0, -2], max: [2, 16, 2] },
    { uuid: "arm", name: "arm", min: [8, 24, -1], max: [16, 28, 1] },
  ]);
  assert.match((await succeeded(box.start("inspect post.bbmodel"))).stdout, /Animations:\n {2}wave \(1 s, loop\)/);
});

Deno.test("render says nothing but its summary while it looks for a GPU", async () => {
  using box = new Sandbox();
  const { stderr } = await succeeded(box.start("render post.bbmodel --size 160 --look flat"));
  assert.match(stderr, /^Rendered 1 shot .*\n$/);
});
