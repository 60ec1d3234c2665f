/** What a run may replace, and which files change together. */
import assert from "node:assert/strict";
import { signpost, signpostTexture, withShots } from "../support/signpost.ts";
import { assertRefused, ended, lacks, QUICK, Sandbox, succeeded, taskArguments, until } from "./sandbox.ts";

const ignore = lacks("ffmpeg");
const earlier = (extension) =>
  Deno.readFileSync(new URL(`../../fixtures/outputs-0.1/post.${extension}`, import.meta.url));
const contents = (box, folder) =>
  Object.fromEntries(box.list(folder).map((name) => [name, box.read(`${folder}/${name}`)]));
const FORMATS = { png: "png", jpeg: "jpg", webp: "webp", gif: "gif", apng: "apng", mp4: "mp4", webm: "webm" };

for (const [format, extension] of Object.entries(FORMATS)) {
  Deno.test(`in a folder, a ${format} of any release is replaced and an edited one is kept`, { ignore }, async () => {
    const name = `out/post.${extension}`;
    using box = new Sandbox({ [name]: earlier(extension) });
    const line = `post.bbmodel -o out --format ${format}${/^(png|jpeg|webp)/.test(format) ? "" : " --frames 2"}`;
    await box.render(line);
    await box.render(line);
    assert.notDeepEqual(box.read(name), earlier(extension));
    const edit = ["-v", "error", "-i", name, "-vf", "negate", "-lossless", "1", `edited.${extension}`];
    assert.equal((await succeeded(box.spawn("ffmpeg", edit))).stderr, "");
    box.write(name, box.read(`edited.${extension}`));
    assertRefused(await box.run(`render ${line} ${QUICK}`), 1, /will not write out.post.*did not make it/);
    assert.deepEqual(box.read(name), box.read(`edited.${extension}`));
  });
}

Deno.test("a file is replaced where it is named in full, but not as a numbered frame or in renders/", async () => {
  const theirs = signpostTexture();
  using box = new Sandbox({ "a.png": theirs, "f2.png": theirs, "renders/post.png": theirs });
  assertRefused(await box.run(`render post.bbmodel ${QUICK} --frames 3 -o f%d.png`), 1, /f2.png/);
  assertRefused(await box.run(`render post.bbmodel ${QUICK}`), 1, /renders.post.png/);
  await box.render("post.bbmodel -o a.png");
  assert.equal(box.picture("a.png").width, 32);
  assert.deepEqual(box.list("."), ["a.png", "f2.png", "post.bbmodel", "renders/post.png"]);
});

Deno.test("a shorter clip removes the old one's last frames, and nothing else", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel --frames 7 -o out/f%d.png");
  await box.render("post.bbmodel --frames 2 -o out/f2%d.png");
  box.write("out/f5.png", signpostTexture());
  Deno.removeSync(box.path("out/f6.png"));
  await box.render("post.bbmodel --frames 3 -o out/f%d.png --range 1-2");
  assert.equal(box.list("out").length, 8);
  await box.render("post.bbmodel --frames 3 -o out/f%d.png --shard 1/2");
  assert.deepEqual(box.list("out"), [1, 2, 21, 22, 3, 5].map((number) => `f${number}.png`));
});

Deno.test("frames of version 0.1 are removed where they follow the clip's end without a gap", async () => {
  using box = new Sandbox(Object.fromEntries([1, 2, 3, 4, 2024].map((n) => [`out/f${n}.png`, earlier("png")])));
  await box.render("post.bbmodel --frames 2 -o out/f%d.png");
  assert.deepEqual(box.list("out"), ["f1.png", "f2.png", "f2024.png"]);
});

Deno.test("a sheet and its atlas change together", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel --directions 1 -o out/a.png");
  const before = contents(box, "out");
  // The sheet fits under this cap on a file's size, and its atlas does not.
  const line = `post.bbmodel ${QUICK} --size 2 --directions 16 --animation wave --frames 4 -o out/a.png`;
  const args = [Deno.execPath(), ...taskArguments("render"), ...line.split(" ")];
  const result = await ended(box.spawn("sh", ["-c", 'trap "" XFSZ; ulimit -f 16; exec "$@"', "sh", ...args]));
  assertRefused(result, 1, /cannot write out.a.json/);
  assert.deepEqual(contents(box, "out"), before);
  await box.render("post.bbmodel -o out/a.png");
  assert.deepEqual(box.list("out"), ["a.png"]);
});

const hasDraft = (box) =>
  box.has("out") && [...Deno.readDirSync(box.path("out"))].filter(({ name }) => name.endsWith(".part")).length > 2;

Deno.test("Ctrl-C leaves every frame of the earlier clip", async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel --frames 4 -o out/f%d.png");
  const before = contents(box, "out");
  const process = box.start(`render post.bbmodel ${QUICK} --samples 64 --frames 2000 -o out/f%d.png`);
  await until(() => hasDraft(box));
  process.kill("SIGINT");
  assert.equal((await ended(process)).code, 130);
  assert.deepEqual(contents(box, "out"), before);
});

/** Starts a long render, and does `act` while it is held still in the middle of it. */
async function during(box, line, act) {
  const process = box.start(`render ${QUICK} --frames 60 --format frames -o out ${line}`);
  await until(() => hasDraft(box));
  process.kill("SIGSTOP");
  act();
  process.kill("SIGCONT");
  return process;
}

Deno.test("a file that the user saves during the render is kept", async () => {
  using box = new Sandbox();
  const process = await during(box, "post.bbmodel", () => box.write("out/post_0002.png", "theirs"));
  assertRefused(await ended(process), 1, /post_0002.png/);
  assert.deepEqual(box.list("out"), ["post_0002.png"]);
});

const LINKED = {
  "a.bbmodel": signpost({ textures: [{ name: "skin.png", uv_width: 4, uv_height: 1 }] }),
  "skin.png": signpostTexture(),
};
const GREEN = signpostTexture(Array(4).fill([0, 255, 0, 255]));

Deno.test("--skip-unchanged stamps what was rendered, not what was saved meanwhile", async () => {
  // The second shot starts after the save, from the model as it was read before.
  const shots = JSON.parse(withShots({ name: "one" }, { name: "two" }));
  const model = JSON.stringify({ ...shots, textures: JSON.parse(LINKED["a.bbmodel"]).textures });
  using box = new Sandbox({ ...LINKED, "a.bbmodel": model });
  await succeeded(await during(box, "a.bbmodel --skip-unchanged", () => box.write("skin.png", GREEN)));
  const again = async () =>
    JSON.parse((await box.render("--frames 60 --format frames -o out a.bbmodel --skip-unchanged --json")).stdout);
  assert.equal((await again()).rendered, 2);
  assert.equal((await again()).skipped, 2);
});

Deno.test("--watch sees a texture that is saved during the first render", async () => {
  using box = new Sandbox(LINKED);
  const process = await during(box, "a.bbmodel --watch --look flat", () => box.write("skin.png", GREEN));
  try {
    await until(() => box.has("out/a_0060.png") && box.picture("out/a_0060.png").pixels.join().includes("0,255,0,255"));
  } finally {
    process.kill("SIGINT");
    await ended(process);
  }
});

Deno.test("what cannot be read in a folder is named, and the rest is rendered", async () => {
  using box = new Sandbox({ "in/a.bbmodel": signpost(), "in/locked/b.bbmodel": signpost(), "in/c.json": "{}" });
  Deno.symlinkSync("nowhere", box.path("in/gone.bbmodel"));
  // Modes would not stop a test that runs as root.
  const [run, ...task] = taskArguments("render").filter((word) => !word.startsWith("--permission-set"));
  const args = [run, "-RWE", "--deny-read=in/locked,in/c.json", ...task, ...`in -o out ${QUICK}`.split(" ")];
  const { code, stdout, stderr } = await ended(box.spawn(Deno.execPath(), args));
  assert.deepEqual([code, stdout], [1, "out/a.png\n"]);
  assert.match(stderr, /in.c.json: permission denied\n.*in.gone.bbmodel: no such.*\n.*in.locked: permission denied/);
});

Deno.test("wildcards that the shell left are expanded", async () => {
  using box = new Sandbox({ "a/x[1].bbmodel": signpost(), "b/y.BBMODEL": signpost(), "b/.z.bbmodel": "" });
  await box.render("?/*.bbmodel -o out");
  assert.deepEqual(box.list("out"), ["a/x[1].png", "b/y.png"]);
});

Deno.test("with --strict, a warning that comes up while tracing leaves no file", { ignore }, async () => {
  using box = new Sandbox();
  const { code, stderr } = await box.run(`render post.bbmodel ${QUICK} --size 33 --frames 2 --strict -o a.mp4`);
  assert.match(stderr, /warning: .*even/);
  assert.deepEqual([code, box.list(".")], [1, ["post.bbmodel"]]);
});
