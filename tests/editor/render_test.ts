import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { decodeImage } from "../support/pictures.ts";
import { drafted } from "./models.ts";
import { BLUE, coverage, pixelsOf } from "./pictures.ts";

const ENDLESS = 1_000_000;

editorTest("Render Shot", async (t) => {
  await using editor = await Editor.showing(drafted({ size: undefined }), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page, window, status } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const press = (name) => editor.button(name, window).click();
  const startEndless = async () => {
    await editor.fill("Samples", ENDLESS, window);
    await editor.frames();
    await editor.button("Render").dblclick();
    await window.locator(".blockshot-result canvas").waitFor();
  };

  await step("opens from the View menu, and renders at once", async () => {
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
    await window.getByRole("spinbutton", { name: "Seed" }).pressSequentially("7");
    await editor.press("Escape", "Escape");
    assert.match(await status.textContent(), /^Rendering/, "neither Escape nor a double click ends it");
    assert.equal(await editor.value("Seed"), "");
    await press("Cancel");
    assert.equal((await decodeImage((await editor.download()).bytes)).pixels[3], 255);
  });

  await step("leaves the editor usable, and can be stopped and kept", async () => {
    await startEndless();
    assert.match(await status.textContent(), /^Rendering \d+%/);
    await page.locator("#status_bar").click();
    await page.evaluate("Prop.active_panel = 'preview'; void Cube.all[1].select()");
    await page.keyboard.press("Delete");
    await page.waitForFunction("Cube.all.length === 1");
    await press("Stop and keep");
    assert.ok(pixelsOf(await decodeImage((await editor.download()).bytes), BLUE) > 100);
    assert.match(await status.textContent(), /^Stopped at \d+%/);
    await window.getByText(/^Out of date/).waitFor();
    await page.keyboard.press("Control+z");
  });

  await step("ends at a time limit, saying how long is left", async () => {
    await editor.fill("Time limit (s)", 3, window);
    await startEndless();
    await window.getByText(/about \d+ s left/).waitFor();
    assert.ok(coverage(await decodeImage((await editor.download()).bytes)) > 500);
  });

  await step("takes a picture one pixel wide, and refuses one that is too large", async () => {
    await editor.setSize(1, 16_384);
    await editor.settled();
    await editor.fill("Width", 16_384);
    await page.locator("#quick_message_box", { hasText: /^Too large/ }).waitFor();
    assert.equal(await editor.value("Width"), "1");
    await editor.setSize(64, 64);
  });

  await step(
    "keeps a clip's animation through the playhead and the mode, and lets go of it for a picture",
    async () => {
      const [wave] = JSON.parse(drafted()).animations;
      await editor.replace(drafted({}, { animations: [wave, { ...wave, name: "nod" }] }), "animate");
      await editor.openWindow();
      await editor.choose("Make", "Animation");
      await editor.choose("Animation", "nod");
      await page.evaluate("Timeline.setTime(0.5); Animator.preview(); void Modes.options.edit.select()");
      assert.equal(await editor.chosen("Animation"), "nod");
      await editor.choose("Make", "Picture");
      assert.deepEqual(await editor.draft(), {
        shot: { look: "flat", size: [128, 128], output: {} },
        follows: ["pose", "texture"],
        looks: [],
      });
    },
  );

  await step("makes a clip of the model as it was, and keeps it for its own tab", async () => {
    await editor.choose("Make", "Animation");
    await editor.choose("Format", "APNG");
    await editor.fill("Frames", 6);
    const untouched = await editor.render();
    await editor.button("Render").evaluate((button) => {
      button.click();
      Undo.initEdit({ elements: Cube.all });
      Cube.all[0].to[0] += 9;
      Animator.animations[0].animators[Group.all[0].uuid].position[1].data_points[0].y = 40;
      Canvas.updateAll();
      Undo.finishEdit("Resize");
    });
    await editor.open("second.bbmodel", drafted({ size: [32, 32] }));
    await editor.press("Control+Alt+r");
    assert.equal((await editor.download()).name, "second.png");
    await editor.selectTab(0);
    await editor.press("Control+Alt+r");
    const { name, bytes } = await editor.download();
    assert.deepEqual([name, bytes.toBase64() === untouched.bytes.toBase64()], ["model.apng", true]);
    await window.getByText(/^Out of date/).waitFor();
  });

  await step("keeps the kind and the format through a preset, and says no long numbers", async () => {
    await editor.choose("Size", "Preset: Wiki render");
    assert.deepEqual([await editor.chosen("Make"), await editor.chosen("Format")], ["Animation", "APNG"]);
    await editor.choose("Format", "GIF");
    await page.evaluate("Animator.animations[0].length = 0.75; Canvas.updateAll()");
    await editor.fill("Frames", 40);
    await press("Render");
    await window.getByText(/has 53\.33\.$/).waitFor();
  });

  await step("shows the result in Render mode until something changes", async () => {
    await editor.replace(drafted(), "render");
    await window.waitFor({ state: "detached" });
    await editor.render();
    const result = editor.ui.getByAltText("The finished picture");
    await result.waitFor();
    await editor.button("Wiki").click();
    await result.waitFor({ state: "hidden" });
    await editor.button("Result").click();
    await editor.ui.locator(".blockshot-stale").waitFor();
  });
});
