import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { signpost } from "../support/signpost.ts";
import { coverage, pixelsOf } from "./pictures.ts";

const MARKUP = `<img src=x onerror="globalThis.wasRun=1">`;

/** While `isDoomed`, a worker gets a task that it does not know, which ends it as any crash would. */
const DOOM_WORKERS = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    postMessage.apply(this, globalThis.isDoomed ? [null] : message);
  };
}`;

editorTest("the plugin says what is wrong, and leaves the model alone", async (t) => {
  await using editor = await Editor.showing(signpost());
  const { page, panel, window } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const modelText = async () => JSON.stringify({ ...JSON.parse(await editor.savedText()), export_options: null });

  await step("a dead worker", async () => {
    const before = await modelText();
    await page.evaluate(`${DOOM_WORKERS}; isDoomed = true`);
    await editor.drag(20, 0);
    await editor.settled("failed");
    await panel.getByText(/^A render worker stopped/).waitFor();
    await editor.button("Render Shot").click();
    await window.getByText(/^A render worker stopped/).waitFor();
    await page.evaluate("isDoomed = false");
    await editor.setSize(64, 64);
    await editor.render();
    await editor.closeWindow();
    await editor.drag(20, 0);
    assert.ok(coverage(await editor.settledPicture()) > 100);
    assert.equal(await modelText(), before);
  });

  await step("an empty project", async () => {
    await page.evaluate("void newProject(Formats.free)");
    await editor.settled("blank");
    await panel.getByText(/^Nothing to draw/).waitFor();
    await editor.drag(20, 0);
    await editor.button("Render Shot").click();
    await window.getByText(/^Nothing to draw/).waitFor();
    await editor.closeWindow();
    assert.deepEqual(await page.evaluate("[Project.saved, Project.export_options]"), [true, {}]);
    await page.evaluate("void BarItems.add_cube.trigger()");
    assert.ok(coverage(await editor.settledPicture()) > 100);
  });

  await step("a missing texture", async () => {
    await editor.open(
      "missing.bbmodel",
      signpost({ textures: [{ name: "gone.png", source: "data:image/png;base64,AAAA" }] }),
    );
    await editor.button("Flat").click();
    assert.ok(pixelsOf(await editor.settledPicture(), [248, 0, 248]) > 100);
    await panel.getByText(/"gone.png" is missing/).waitFor();
  });

  await step("a stored shot whose animation is gone", async () => {
    const blockshot = { version: 1, shots: [{ name: "old", pose: { animation: "dance" } }] };
    await editor.open("old.bbmodel", signpost({ export_options: { blockshot } }));
    await editor.choose("Shot", "old");
    await panel.getByText('No animation is named "dance"; choose from "wave".').waitFor();
    await editor.unfold("Parts and pose");
    await editor.choose("Pose", "Rest pose");
    await editor.settled();
  });

  await step("names that look like markup stay text", async () => {
    const model = JSON.parse(signpost());
    const shots = [{ name: MARKUP, size: [32, 32], hide: [MARKUP], pose: [MARKUP] }, { name: `${MARKUP}!`, size: 0 }];
    model.animations[0].name = model.textures[0].name = MARKUP;
    model.textures.push({ ...model.textures[0], name: "second" });
    await editor.open(
      "names.bbmodel",
      JSON.stringify({ ...model, name: `../${MARKUP}`, export_options: { blockshot: { shots } } }),
    );
    await editor.choose("Shot", MARKUP);
    await editor.button(MARKUP).waitFor();
    await editor.button("Rename shot").click();
    assert.equal(await page.locator("#text_input input").inputValue(), MARKUP);
    await page.keyboard.press("Escape");
    await editor.button("Render Shot").click();
    assert.match((await editor.download()).name, /^[\w-]+\.png$/);
    await editor.choose("Make", "Animation", window);
    await editor.choose("Animation", MARKUP, window);
    assert.equal(await page.locator('img[src="x"]').count(), 0);
    assert.equal(await page.evaluate("globalThis.wasRun"), undefined);
  });
});
