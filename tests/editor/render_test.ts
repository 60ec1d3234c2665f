import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { decodeImage } from "../support/pictures.ts";
import { signpost } from "../support/signpost.ts";
import { coverage, pixelsOf } from "./pictures.ts";

const ENDLESS = 1_000_000;

editorTest("Render Shot", async (t) => {
  await using editor = await Editor.showing(signpost(), { permissions: ["clipboard-read", "clipboard-write"] });
  const { page, window } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const status = window.locator(".blockshot-render-status");
  const press = (name) => editor.button(name, window).click();
  const startEndless = async () => {
    await editor.fill("Samples", ENDLESS, window);
    await editor.frames();
    await press("Render");
    await window.locator(".blockshot-result canvas").waitFor();
  };

  await step("opens from the View menu, and renders at once", async () => {
    await editor.button("Flat").click();
    await page.locator("#menu_bar li", { hasText: "View" }).click();
    await page.locator(".contextMenu li", { hasText: "Render Shot" }).click();
    const { name, bytes } = await editor.download(), picture = await decodeImage(bytes);
    assert.deepEqual([name, picture.width, picture.height, picture.pixels[3]], ["model.png", 1024, 1024, 0]);
    assert.ok(pixelsOf(picture, [200, 40, 40]) > 10_000);
    assert.match(await status.textContent(), / on CPU, \d+ thread/);
  });

  await step("copies the picture", async () => {
    await press("Copy");
    await page.getByText("Copied").waitFor();
    const width = await page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      return (await createImageBitmap(await item.getType("image/png"))).width;
    });
    assert.equal(width, 1024);
  });

  await step("closes on Escape, and opens on its key", async () => {
    await page.keyboard.press("Escape");
    await window.waitFor({ state: "detached" });
    await page.keyboard.press("Control+Alt+r");
    await window.waitFor();
  });

  await step("takes a size and a background, and the panel takes that frame", async () => {
    await editor.setSize(160, 80);
    await editor.choose("Background", "Colour", window);
    const { width, height, pixels } = await decodeImage((await editor.render()).bytes);
    assert.deepEqual([width, height, ...pixels.slice(0, 4)], [160, 80, 255, 255, 255, 255]);
    const frame = await editor.frame.boundingBox();
    assert.ok(Math.abs(frame.width / frame.height - 2) < 0.01);
    await editor.choose("Background", "Transparent", window);
  });

  await step("keeps the last picture when a render is cancelled", async () => {
    await editor.unfold("Advanced", window);
    await startEndless();
    await press("Cancel");
    assert.equal((await decodeImage((await editor.download()).bytes)).pixels[3], 255);
  });

  await step("leaves the editor usable, and can be stopped and kept", async () => {
    await startEndless();
    assert.match(await status.textContent(), /^Rendering \d+%/);
    await page.evaluate("document.activeElement.blur(); Prop.active_panel = 'preview'; void Cube.all[1].select()");
    await page.keyboard.press("Delete");
    await page.waitForFunction("Cube.all.length === 1");
    await press("Stop and keep");
    assert.ok(pixelsOf(await decodeImage((await editor.download()).bytes), [40, 60, 220]) > 100);
    await page.keyboard.press("Control+z");
  });

  await step("ends at a time limit, saying how long is left", async () => {
    await editor.fill("Time limit (s)", 3, window);
    await startEndless();
    await window.getByText(/about \d+ s left/).waitFor();
    assert.ok(coverage(await decodeImage((await editor.download()).bytes)) > 500);
  });

  await step("refuses a picture that is too large", async () => {
    await editor.setSize(16_384, 16_384);
    await press("Render");
    await window.getByText(/^Too large/).waitFor();
    await editor.setSize(64, 64);
  });

  await step("says so when the project is closed before a clip's poses have been read", async () => {
    await editor.open("brief.bbmodel", signpost());
    await editor.choose("Make", "Animation", window);
    await editor.choose("Format", "APNG", window);
    await editor.fill("Frames", 600, window);
    await editor.frames();
    await editor.button("Render", window).evaluate((button) => (button.click(), Project.close(true)));
    await window.getByText(/project was left before/).waitFor();
    await editor.frames();
  });

  await step("finishes a clip of a project that has been closed", async () => {
    await editor.choose("Make", "Animation", window);
    await editor.fill("Time limit (s)", 1000, window);
    await editor.choose("Format", "APNG", window);
    await editor.frames();
    await press("Render");
    // Progress shows that every pose has been read, but until the next frame the bar holds the last run's.
    await editor.frames();
    await page.waitForFunction("document.querySelector('.blockshot-report progress').value > 0");
    await page.evaluate("Project.close(true)");
    await press("Stop and keep");
    assert.equal((await editor.download()).name, "model.apng");
  });
});
