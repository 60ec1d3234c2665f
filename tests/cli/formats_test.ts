/** Every format, read back by ffprobe and ffmpeg. */
import assert from "node:assert/strict";
import { probe } from "../support/probe.ts";
import { assertNear } from "../support/views.ts";
import { lacks, Sandbox, succeeded } from "./sandbox.ts";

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
  for (const dither of ["", " --dither"]) {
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
