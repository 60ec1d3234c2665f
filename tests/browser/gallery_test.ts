import assert from "node:assert/strict";
import { Sandbox } from "../cli/sandbox.ts";
import { openBrowser } from "../support/browser.ts";
import { signpost } from "../support/signpost.ts";

const ODD_NAME = `<img src=x> "é" & #1 50%?`;

Deno.test("a gallery shows names as text, finds them, and turns a turntable under the pointer", async () => {
  using box = new Sandbox({ "in/plain.bbmodel": signpost(), [`in/<i>/${ODD_NAME}.bbmodel`]: signpost() });
  await box.render("in -o out --turntable --frames 4 --index html");
  await using browser = await openBrowser({ root: box.path("out"), viewport: { width: 360, height: 800 } });
  const { page, blocked } = browser;
  assert.deepEqual(await page.locator("h2, figcaption").allTextContents(), ["plain", "<i>", ODD_NAME]);
  const widths = () => Promise.all([...document.images].map((image) => image.decode().then(() => image.naturalWidth)));
  assert.deepEqual(await page.evaluate(widths), [128, 128]);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);

  const view = page.locator(".view").first(), { x, y, width } = await view.boundingBox();
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 5 + width / 4, y + 20);
  await page.mouse.up();
  await page.mouse.move(x + 5 + width / 2, y + 20);
  assert.match(await view.locator("img").getAttribute("style"), /object-position: 100% 0/);

  await page.fill("input", "50% E");
  assert.deepEqual(await page.locator("figcaption:visible").allTextContents(), [ODD_NAME]);
  assert.deepEqual(blocked, []);
});

Deno.test("a browser reads an animated WebP as the frames of the APNG", async () => {
  using box = new Sandbox({ "index.html": "<!doctype html>" });
  for (const background of ["transparent", "336699"]) {
    for (const extension of ["webp", "apng"]) {
      await box.render(
        `post.bbmodel --look flat --no-antialias --animation wave --frames 6 --fps 24 --background ${background} -o ${background}.${extension}`,
      );
    }
  }
  await using browser = await openBrowser({ root: box.folder });
  const decoded = (name, type) =>
    browser.page.evaluate(async ([name, type]) => {
      const decoder = new ImageDecoder({ data: await (await fetch(name)).arrayBuffer(), type });
      await decoder.tracks.ready;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack, frames = [];
      let microseconds = 0;
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex }), canvas = new OffscreenCanvas(32, 32).getContext("2d");
        canvas.drawImage(image, 0, 0);
        frames.push(canvas.getImageData(0, 0, 32, 32).data.join());
        microseconds += image.duration;
      }
      return { frames, microseconds, repetitionCount };
    }, [name, type]);
  for (const name of ["transparent", "336699"]) {
    const { frames } = await decoded(`${name}.apng`, "image/png");
    assert(frames.length === 6 && new Set(frames).size > 2);
    assert.deepEqual(await decoded(`${name}.webp`, "image/webp"), {
      frames,
      microseconds: 250_000,
      repetitionCount: Infinity,
    });
  }
});
