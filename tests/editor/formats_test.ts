/** Every kind of file that Render Shot makes, read back by ffprobe and ffmpeg. */
import assert from "node:assert/strict";
import { recognizeOwnFile } from "../../core/export/mod.ts";
import { lacks, Sandbox, succeeded } from "../cli/sandbox.ts";
import { IS_FIREFOX } from "../support/browser.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { probe } from "../support/probe.ts";
import { drafted } from "./models.ts";
import { coverage, isSame, pixelsOf } from "./pictures.ts";

const STILLS = [["PNG", "png", 0], ["WebP", "webp", 0], ["JPEG", "mjpeg", 255]];
const CLIPS = [["GIF", "gif", 0], ["APNG", "apng", 0], ["WebM", "vp9", 0], ["MP4", "h264", 255]];

editorTest("rendered files", async (t) => {
  await using editor = await Editor.showing(drafted());
  using box = new Sandbox();
  const { page, ui } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const choose = (name, label) => editor.choose(name, label);
  const rendered = async () => {
    const { name, bytes } = await editor.render();
    box.write(name, bytes);
    return name;
  };
  const probed = async () => {
    const name = await rendered();
    assert.deepEqual(await recognizeOwnFile(box.read(name)), {}, "it has our mark");
    return probe(box, name);
  };
  /** The entries of an archive, unpacked by the editor's own JSZip. */
  const unzipped = async () => {
    const entries = await page.evaluate(async (base64) => {
      const { files } = await JSZip.loadAsync(base64, { base64: true });
      return Promise.all(Object.values(files).map(async (file) => [file.name, await file.async("base64")]));
    }, box.read(await rendered()).toBase64());
    for (const [name, base64] of entries) box.write(name, Uint8Array.fromBase64(base64));
    return entries.map(([name]) => name);
  };
  await editor.choose("View", "Front");
  await editor.form("output");
  await editor.setSize(96, 64);

  for (const [format, codec, corner] of STILLS) {
    await step(`a ${format} has its size and alpha`, async () => {
      await choose("Format", format);
      const { codec_name, width, height, frames } = await probed();
      assert.deepEqual([codec_name, width, height, frames[0][3]], [codec, 96, 64, corner]);
    });
  }

  await choose("Make", "Animation");
  await editor.fill("Frames", 6);
  await editor.fill("Frame rate", 24);
  for (const [format, codec, corner] of CLIPS) {
    await step(`a ${format} has its size, frames, duration, colour and alpha, the same in two runs`, async () => {
      await choose("Format", format);
      const { codec_name, width, height, frames, seconds } = await probed();
      assert.deepEqual([codec_name, width, height, frames.length], [codec, 96, 64, 6]);
      if (format === "MP4") {
        const show = "-v error -show_entries stream=pix_fmt,color_range,color_space -of csv=p=0 model.mp4";
        assert.equal((await succeeded(box.spawn("ffprobe", show.split(" ")))).stdout.trim(), "yuv420p,tv,bt709");
      }
      assert.ok(Math.abs(seconds - 0.25) <= 0.005, `${seconds} s`);
      assert.ok(Math.abs(frames[5][3] - corner) <= 1, `an alpha of ${frames[5][3]}`);
      const post = frames[3].subarray(4 * (48 * 96 + 62)), yellow = [250, 220, 60, 255];
      assert.ok(yellow.every((value, i) => Math.abs(value - post[i]) <= 12), String(post.subarray(0, 4)));
      assert.ok(!isSame({ pixels: frames[0] }, { pixels: frames[3] }));
      (await probed()).frames.forEach((pixels, index) => assert.ok(isSame({ pixels }, { pixels: frames[index] })));
    });
  }

  await step("a transparent WebM may have odd sides, or the browser's need of even ones is named", async () => {
    await choose("Format", "WebM");
    await editor.setSize(95, 63);
    if (!IS_FIREFOX) return assert.partialDeepStrictEqual(await probed(), { width: 95, height: 63 });
    await editor.frames();
    await editor.button("Render").click();
    await ui.getByText(/needs even sides, and this one is 95x63/).waitFor();
  });

  await editor.setSize(192, 128);
  for (const format of ["GIF", "Animated WebP", "WebM", "MP4"]) {
    await step(`a ${format} is made to fit a limit, and says what it gave up`, async () => {
      await choose("Format", format);
      const limit = Math.floor(0.9 * (await editor.render()).bytes.length);
      await editor.fill("Limit (MB)", limit / 1e6);
      const { bytes } = await editor.render();
      assert.ok(bytes.length <= limit, `${bytes.length} bytes`);
      assert.deepEqual(await recognizeOwnFile(bytes), {});
      assert.match(await editor.status.textContent(), /It is .* to fit in/);
      await editor.press("Control+z");
    });
  }

  await editor.setSize(96, 64);
  await step("a turntable's numbered PNGs are those of the command line", async () => {
    await choose("Make", "Animated turntable");
    await choose("Format", "Numbered PNGs");
    const names = await unzipped();
    assert.deepEqual(names, [1, 2, 3, 4, 5, 6].map((frame) => `model_000${frame}.png`));
    await editor.name("Add shot", "spin");
    box.write("saved.bbmodel", await editor.savedText());
    await succeeded(box.start("render saved.bbmodel --device cpu -o cli/"));
    const own = box.list("cli").map((name) => box.picture(`cli/${name}`));
    names.forEach((name, index) => assert.ok(isSame(box.picture(name), own[index]), name));
    await editor.button("Delete shot").click();
  });

  await step("a sprite sheet comes with its atlas", async () => {
    await choose("Make", "Animated sprite sheet");
    await editor.button("4").click();
    assert.deepEqual(await unzipped(), ["model.png", "model.json"]);
    const { frames, meta } = box.json("model.json"), { width, height } = box.picture("model.png");
    assert.deepEqual([Object.keys(frames).length, meta.image, width * height], [24, "model.png", 24 * 96 * 64]);
  });

  await step("a picture is trimmed and upscaled", async () => {
    await choose("Make", "Picture");
    await editor.unfold("Pixel art");
    await ui.getByLabel("Trim").check();
    const trimmed = await probed();
    await editor.fill("Upscale", 3);
    const { width, height } = await probed();
    assert.ok(trimmed.width < 60);
    assert.deepEqual([width, height], [3 * trimmed.width, 3 * trimmed.height]);
  });

  await step("presets set the size and the format", async () => {
    await editor.press("Control+z", "Control+z");
    await choose("Size", "Preset: Inventory icon");
    assert.equal((await probed()).width, 128);
    await choose("Size", "Preset: Store thumbnail");
    assert.equal(await editor.chosen("Format"), "JPEG");
    await editor.button("Draft").click();
    const { codec_name, width, height } = await probed();
    assert.deepEqual([codec_name, width, height], ["mjpeg", 800, 450]);
  });

  await step("a transparent background takes a look's ground along, and is white in a JPEG", async () => {
    await editor.setSize(64, 64);
    await choose("Background", "Transparent");
    assert.ok((await probed()).frames[0].subarray(0, 3).every((value) => value > 250));
    await editor.replace(drafted({ look: "daylight", background: "transparent", size: [64, 64] }), "render");
    assert.ok(coverage(await editor.picture()) < 64 * 64 / 3);
    await editor.form("output");
  });

  await step("an inventory icon is one for a model with no GUI transform too", async () => {
    await choose("Make", "Inventory icon");
    assert.partialDeepStrictEqual((await editor.draft()).shot, {
      look: { base: "wiki" },
      size: [128, 128],
      view: { from: "wiki" },
    });
    assert.equal(await editor.chosen("Make"), "Inventory icon");
  });

  await step("sprites say their size, go by the model's front, and keep their names through a drag", async () => {
    await editor.replace(drafted({ size: undefined }), "render");
    await editor.form("output");
    await choose("Make", "Sprite sheet");
    assert.equal(await editor.value("Width"), "128");
    const frontShows = async () => pixelsOf(await editor.settledPicture(), [250, 220, 60]) > 0;
    assert.ok(await frontShows());
    await editor.ui.locator("select[aria-label='Model faces']").last().selectOption("south");
    assert.ok(!await frontShows());
    await editor.drag(40, 5);
    await editor.setSize(16, 16);
    await unzipped();
    assert.deepEqual(Object.keys(box.json("model.json").animations).slice(0, 2), ["model_s", "model_sw"]);
  });

  await step("a video that cannot be encoded here is refused, with a format that works", async () => {
    await page.evaluate("VideoEncoder.isConfigSupported = async () => ({ supported: false })");
    await choose("Make", "Turntable");
    await choose("Format", "MP4");
    await editor.button("Render").click();
    await ui.getByText(/cannot write .* MP4 here; GIF and APNG work/).waitFor();
  });
}, lacks("ffprobe") || lacks("ffmpeg"));
