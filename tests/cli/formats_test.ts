/** Every format, read back by ffprobe and ffmpeg. */
import assert from "node:assert/strict";
import { encode } from "../../core/export/mod.ts";
import { probe } from "../support/probe.ts";
import { assertNear } from "../support/views.ts";
import { CUBE, geometry, GREEN, png } from "../support/bedrock.ts";
import { lacks, ROOT, Sandbox, succeeded } from "./sandbox.ts";

const ignore = lacks("ffprobe") || lacks("ffmpeg");
const FRONT = "--size 49x32 --view front --look flat";
const CLIP = `${FRONT} --animation wave --frames 6 --fps 24`;

const pixelAt = (frame, width, x, y) => [...frame.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];

Deno.test("stills have their size, and alpha where the format has it", { ignore }, async () => {
  using box = new Sandbox();
  for (const name of ["a.png", "a.webp", "a.JPEG"]) await box.render(`post.bbmodel ${FRONT} -o ${name}`);
  const [png, webp, jpeg] = await Promise.all(["a.png", "a.webp", "a.JPEG"].map((name) => probe(box, name)));
  assert.deepEqual([png, webp, jpeg].map(({ codec_name, width, height }) => [codec_name, width, height]), [
    ["png", 49, 32],
    ["webp", 49, 32],
    ["mjpeg", 49, 32],
  ]);
  assert.equal(png.frames[0][3], 0);
  assert.deepEqual(pixelAt(png.frames[0], 49, 31, 20), [250, 220, 60, 255]);
  const seen = (frame) => frame.map((value, i) => frame[i | 3] && value);
  assert.deepEqual(seen(webp.frames[0]), seen(png.frames[0]));
  assertNear(pixelAt(jpeg.frames[0], 49, 0, 0), [255, 255, 255, 255], 1);
  assertNear(pixelAt(jpeg.frames[0], 49, 31, 20), [250, 220, 60, 255], 6);
});

const CLIPS = [
  { name: "a.gif", codec: "gif", width: 49, corner: 0 },
  { name: "a.apng", codec: "apng", width: 49, corner: 0 },
  { name: "a.png", codec: "apng", width: 49, corner: 0 },
  { name: "a.webm", codec: "vp9", width: 49, corner: 0 },
  { name: "./-y:%d.mp4", codec: "h264", width: 50, corner: 255 },
];

for (const { name, codec, width, corner } of CLIPS) {
  Deno.test(`${name} has its size, frames, duration, colour and alpha, the same in two runs`, { ignore }, async () => {
    using box = new Sandbox();
    await box.render(`post.bbmodel ${CLIP} -o ${name}`);
    const clip = await probe(box, name);
    assert.deepEqual([clip.codec_name, clip.width, clip.height, clip.frames.length], [codec, width, 32, 6]);
    assertNear(clip.seconds, 0.25, 0.005);
    assert.equal(clip.frames[5][3], corner);
    assertNear(
      pixelAt(clip.frames[3], width, 31, 24),
      [250, 220, 60, 255],
      codec === "gif" || codec === "apng" ? 0 : 12,
    );
    assert.notDeepEqual(clip.frames[3], clip.frames[0]);
    await box.render(`post.bbmodel ${CLIP} -o ${name}`);
    assert.deepEqual((await probe(box, name)).frames, clip.frames);
  });
}

Deno.test("an APNG holds exactly the numbered PNGs, soft shadow and all", { ignore }, async () => {
  using box = new Sandbox();
  await box.render("post.bbmodel --turntable --frames 3 -o a.apng");
  await box.render("post.bbmodel --turntable --frames 3 --format frames");
  const numbered = box.list("renders");
  assert.deepEqual(numbered, ["post_0001.png", "post_0002.png", "post_0003.png"]);
  assert.deepEqual((await probe(box, "a.apng")).frames, numbered.map((name) => box.picture(`renders/${name}`).pixels));
});

Deno.test("a GIF of many colours keeps black and its background exactly, dithered or not", { ignore }, async () => {
  using box = new Sandbox();
  for (const dither of ["", " --no-dither"]) {
    await box.render(
      `post.bbmodel --look flat --size 96 --samples 64 --pitch 60 --background 030405 --frames 8 -o a.gif${dither}`,
    );
    const { frames } = await probe(box, "a.gif");
    const colors = new Set(frames.flatMap((frame) => [...new Uint32Array(frame.buffer)]));
    assert(colors.size > 64 && colors.size <= 256, `${colors.size} colours`);
    assert(colors.has(0xff000000));
    for (const frame of frames) assert.deepEqual(pixelAt(frame, 96, 1, 0), [3, 4, 5, 255]);
  }
});

for (const name of ["ghost", "bottle"]) {
  Deno.test(`a GIF shows all of the translucent ${name}, and nothing round it`, { ignore }, async () => {
    using box = new Sandbox({ "a.bbmodel": Deno.readFileSync(`${ROOT}/fixtures/faults/${name}.bbmodel`) });
    const line = "a.bbmodel --size 64 --samples 8 --ground none --bloom 0 --pitch 25 --frames 2";
    for (const file of ["a.gif", "a.apng"]) await box.render(`${line} -o ${file}`);
    const alphas = async (file) => [...(await probe(box, file)).frames[1].filter((_, i) => i % 4 === 3)];
    const [gif, full] = [await alphas("a.gif"), await alphas("a.apng")];
    const shown = (isAmong) => gif.filter((alpha, i) => alpha > 0 && isAmong(full[i])).length;
    assert.equal(shown((alpha) => alpha === 0), 0);
    // At the outline, a pixel that the glass hardly covers may go.
    const glass = full.filter(Boolean).sort((a, b) => a - b);
    const isCovered = (alpha) => alpha >= 0.75 * glass[glass.length >> 1];
    assert.equal(shown(isCovered), full.filter(isCovered).length);
  });
}

Deno.test("a GIF is smooth unless --no-dither is given", { ignore }, async () => {
  // A glow of more shades than a palette holds, over a sky's gradient.
  const look = { base: "sunset", set: { type: "none" }, sky: { clouds: 0 } };
  using box = new Sandbox({ "sky.json": JSON.stringify(look) });
  // With these, both formats are given the same picture.
  const line = "post.bbmodel --size 96 --look sky.json --frames 1 --samples 8";
  const pixels = async (rest) => (await probe(box, (await box.render(`${line} ${rest}`)).stdout.trim())).frames[0];
  const exact = await pixels("-o a.apng");
  // The eye averages neighbours: this is the error of 4x4 blocks.
  const errorOf = (frame) => {
    const blocks = new Float64Array(24 * 24 * 4);
    frame.forEach((value, i) => {
      blocks[4 * (24 * Math.floor(i / 384 / 4) + (i % 384 >> 4)) + i % 4] += value - exact[i];
    });
    return Math.hypot(...blocks);
  };
  const dithered = errorOf(await pixels("-o a.gif")), banded = errorOf(await pixels("--no-dither -o a.gif"));
  assert(dithered < banded, `${dithered} against ${banded}`);
});

Deno.test("a GIF keeps a colour exact that only an unscouted frame has", { ignore }, async () => {
  const frames = [[9, 9, 9, 255], [200, 7, 50, 255], [9, 9, 9, 255]].map((color) => Uint8Array.from(color));
  const pictures = frames.map((pixels) => ({ width: 1, height: 1, pixels }));
  const samples = [await encode({ codec: "gifSample", picture: pictures[0], frames: 1 })];
  const task = { codec: "gifFrame", palette: await encode({ codec: "gifPalette", samples }) };
  const pieces = pictures.map((picture, index) => encode({ ...task, picture, index, count: 3, fps: 10, dither: true }));
  using box = new Sandbox({ "a.gif": await new Blob(await Promise.all(pieces)).bytes() });
  assert.deepEqual((await probe(box, "a.gif")).frames, frames);
});

Deno.test("video states its colour space", { ignore }, async () => {
  using box = new Sandbox();
  for (const name of ["a.mp4", "a.webm"]) {
    await box.render(`post.bbmodel --frames 2 -o ${name}`);
    const entries = "stream=color_range,color_space,color_transfer,color_primaries";
    const { stdout } = await succeeded(box.spawn("ffprobe", ["-show_entries", entries, "-of", "csv=p=0", name]));
    assert.equal(stdout.trim(), "tv,bt709,iec61966-2-1,bt709");
  }
});

Deno.test("presets have their sizes and formats", { ignore }, async () => {
  using box = new Sandbox();
  const expected = {
    icon: ["png", 128, 128],
    wiki: ["png", 300, 300],
    "key-art": ["png", 1920, 1080],
    thumbnail: ["mjpeg", 800, 450],
  };
  for (const [preset, facts] of Object.entries(expected)) {
    const line = `render post.bbmodel --preset ${preset} --look flat --samples 1 --no-denoise --device cpu`;
    const { codec_name, width, height } = await probe(box, (await succeeded(box.start(line))).stdout.trim());
    assert.deepEqual([codec_name, width, height], facts);
  }
});

Deno.test("a search of a folder finds a Java model that was saved as UTF-16", async () => {
  const text = '\uFEFF{"elements":[{"from":[0,0,0],"to":[1,1,1],"faces":{"up":{}}}]}';
  using box = new Sandbox({ "in/a.json": new Uint8Array(Uint16Array.from(text, (it) => it.charCodeAt(0)).buffer) });
  assert.match((await box.run("inspect in")).stdout, /1 model\b[^]*a\.json/);
});

Deno.test("renders beside their models are not taken for textures by the next run", async () => {
  const shape = { type: "box", settings: { size: { x: 4, y: 4, z: 4 } }, textureLayout: { front: {} } };
  const pig = JSON.stringify({ nodes: [{ shape }] }), bat = JSON.stringify(geometry([{ name: "a", cubes: [CUBE] }]));
  using box = new Sandbox({
    "in/pig/Pig.blockymodel": pig,
    "in/pig/Piglet.blockymodel": pig,
    "in/pig/skin.png": png(GREEN),
    "in/bat/bat.geo.json": bat,
    "in/bat/bat_big.geo.json": bat,
    "in/bat/bat_big_red.png": png(GREEN),
  });
  const line = "in -o in --look flat --skip-unchanged --strict";
  await box.render(line);
  assert.match((await box.render(line)).stderr, /Rendered 0 shots.* 4 up to date/);
});
