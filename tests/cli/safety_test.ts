import assert from "node:assert/strict";
import config from "../../deno.json" with { type: "json" };
import { signpost, signpostTexture, withShots } from "../support/signpost.ts";
import { assertRefused, ended, lacks, QUICK, Sandbox, succeeded, taskArguments, until } from "./sandbox.ts";

const [embedded] = JSON.parse(signpost()).textures;
const withTexture = (changes) => signpost({ textures: [{ ...embedded, ...changes }] });

Deno.test("render never writes over a texture, whether it is read, only referred to, or another model's", async () => {
  using box = new Sandbox({
    "read.bbmodel": withTexture({ source: undefined, relative_path: "read.png" }),
    "linked.bbmodel": withTexture({ relative_path: "art\\post.png" }),
    "named.bbmodel": withTexture({ name: "skin" }),
    ...Object.fromEntries(
      ["read.png", "art/post.png", "skin.png", "post.png"].map((name) => [name, signpostTexture()]),
    ),
  });
  Deno.symlinkSync(box.path("art"), box.path("alias"));
  const lines = [
    "read.bbmodel -o .",
    "linked.bbmodel -o alias/post.png",
    "named.bbmodel -o skin.png",
    "post.bbmodel -o .",
  ];
  for (const line of lines) assertRefused(await box.run(`render ${line} ${QUICK}`), 1, /will not write/);
  const batch = await box.run(`render post.bbmodel linked.bbmodel -o art ${QUICK}`);
  assert.match(batch.stderr, /will not write art\/post.png/);
  for (const name of ["read.png", "art/post.png", "skin.png", "post.png"]) {
    assert.deepEqual(box.read(name), signpostTexture());
  }
});

Deno.test("render replaces its own picture beside the model", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel -o post.png");
  await box.render("post.bbmodel -o post.png --size 16");
  assert.equal(box.picture("post.png").width, 16);
});

Deno.test("an atlas replaces an earlier atlas, but no other JSON", async () => {
  using box = new Sandbox({ "walk.json": '{"output": {"sheet": "sprites"}}', "post.json": "{}" });
  assertRefused(await box.run("render post.bbmodel --state walk.json -o walk.png"), 1, /walk.json: it is an input/);
  assertRefused(await box.run("render post.bbmodel --sheet sprites -o ."), 1, /post.json: Blockshot did not make it/);
  for (const directions of [4, 1]) await box.render(`post.bbmodel --directions ${directions} -o sheet.png`);
  assert.deepEqual(Object.keys(box.json("sheet.json").frames), ["post_s_000"]);
});

Deno.test("a place that cannot be written is refused before tracing", async () => {
  using box = new Sandbox();
  assertRefused(await box.run("render post.bbmodel --samples 1000000 -o post.bbmodel/a.png"), 1, /cannot write/);
});

Deno.test("names of shots stay in the output folder, and apart", async () => {
  const names = ["../../up", "/up", "UP", "-y", "..", "兜"];
  using box = new Sandbox({
    "in/a.bbmodel": withShots(...names.map((name) => ({ name }))),
    "in/a.y.bbmodel": signpost(),
  });
  await box.render("in -o out");
  const expected = ["a.UP-3", "a.shot", "a.up-2", "a.up", "a.y-2", "a.y", "a.兜"];
  assert.deepEqual(box.list("out"), expected.map((stem) => `${stem}.png`));
});

Deno.test("names from a model reach the terminal as text", async () => {
  const name = "\x1b[2J\x9b31m%c\nerror: \u202e";
  using box = new Sandbox({ "a.bbmodel": signpost({ animations: [{ name }], textures: [{ name }] }) });
  for (const line of ["inspect a.bbmodel", `render a.bbmodel ${QUICK}`, "render a.bbmodel --animation x"]) {
    const { stdout, stderr } = await box.run(line);
    assert.match(stdout + stderr, /\\u001b\[2J\\u009b31m%c/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
  const { stdout } = await box.run("inspect a.bbmodel --json");
  assert.equal(JSON.parse(stdout).animations[0].name, name);
  assert.doesNotMatch(stdout, /[\x9b\u202e]/);
});

Deno.test("a texture that is no image is named, and its contents are not shown", async () => {
  using box = new Sandbox({
    "notes.txt": "private words",
    "a.bbmodel": withTexture({ source: undefined, path: "notes.txt" }),
  });
  const { stdout, stderr } = await box.render("a.bbmodel --json");
  assert.match(stderr, /warning: .*paint.png.*notes.txt/);
  assert.doesNotMatch(stdout + stderr, /private/);
});

Deno.test("the tasks have no network, and run nothing but ffmpeg and the GPU's Deno", () => {
  assert.deepEqual(Object.keys(config.permissions.render), ["read", "write", "run", "env"]);
  assert.deepEqual(config.permissions.render.run, ["ffmpeg", "deno"]);
  assert.deepEqual(Object.keys(config.permissions.doctor), ["read", "run", "sys", "env"]);
  assert.deepEqual(config.permissions.doctor.run, ["ffmpeg"]);
  assert.deepEqual(Object.keys(config.permissions.inspect), ["read", "env"]);
  for (const task of ["render", "inspect"]) {
    assert.deepEqual(taskArguments(task).filter((word) => /allow|permission|^-[A-Z]/.test(word)), [
      `--permission-set=${task}`,
    ]);
  }
});

Deno.test("a write that fails half way is a clear error, and leaves the earlier file whole", async () => {
  using box = new Sandbox({ "spin.apng": "earlier" });
  // A cap on the size of files fails a write as a full disk does, and needs no privileges.
  // The first run fills Deno's cache.
  const render = `post.bbmodel --turntable --frames 40`;
  await box.render(`${render} --range 1 -o first.apng`);
  const args = [Deno.execPath(), ...taskArguments("render"), ...`${render} ${QUICK} -o spin.apng`.split(" ")];
  const result = await ended(box.spawn("sh", ["-c", 'trap "" XFSZ; ulimit -f 8; exec "$@"', "sh", ...args]));
  assertRefused(result, 1, /cannot write spin.apng: file too large/i);
  assert.deepEqual(box.list("."), ["first.apng", "post.bbmodel", "spin.apng"]);
  assert.equal(new TextDecoder().decode(box.read("spin.apng")), "earlier");
});

for (const [extension, ignore] of [["apng", false], ["mp4", lacks("ffmpeg")]] as const) {
  Deno.test(`Ctrl-C leaves no half ${extension}`, { ignore }, async () => {
    using box = new Sandbox({ [`out/spin.${extension}`]: "earlier" });
    const process = box.start(`render post.bbmodel ${QUICK} --samples 256 --frames 2000 -o out/spin.${extension}`);
    await until(() => box.list("out").some((name) => name.endsWith(".part") && box.read(`out/${name}`).length > 0));
    process.kill("SIGINT");
    assert.equal((await ended(process)).code, 130);
    assert.deepEqual(box.list("out"), [`spin.${extension}`]);
    assert.equal(box.read(`out/spin.${extension}`).length, "earlier".length);
  });
}

Deno.test("without ffmpeg, video is refused at once and a format that works is named", async () => {
  using box = new Sandbox();
  const result = await box.run("render post.bbmodel --samples 1000000 -o a.mp4", { PATH: box.folder });
  assertRefused(result, 1, /ffmpeg, which is not on PATH; \.gif/);
  await succeeded(box.start(`render post.bbmodel ${QUICK} --frames 2 -o a.gif`, { PATH: box.folder }));
});
