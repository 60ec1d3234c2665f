import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { signpost } from "../support/signpost.ts";
import { drafted } from "./models.ts";
import { coverage, pixelsOf } from "./pictures.ts";

const UUID = "0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f";
const MARKUP = `<img src=x onerror="globalThis.wasRun=1">`;

/** While `isDoomed`, a worker that gets a task reports an error, as after any crash. */
const DOOM_WORKERS = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    if (globalThis.isDoomed) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    else postMessage.apply(this, message);
  };
}`;

editorTest("the plugin says what is wrong, and leaves the model alone", async (t) => {
  await using editor = await Editor.showing(drafted());
  const { page, panel, window, ui } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const modelText = () => editor.modelText();

  await step("keys after a click on anything of ours", async () => {
    await page.evaluate("void Cube.all[0].select()");
    const before = await modelText();
    const keysAfter = async (target) => {
      await target.click();
      await page.evaluate("Prop.active_panel = 'preview'");
      await editor.press("ArrowUp", "Delete", "Control+d", "r");
      assert.equal(await modelText(), before);
    };
    for (const target of [editor.button("Frame to fit"), editor.button("Flat"), editor.frame]) await keysAfter(target);
    await editor.button("Render Shot").click();
    await keysAfter(window.getByAltText("The finished picture"));
    await editor.closeWindow();
    await editor.form("look");
    await editor.button("Studio").click();
    await editor.unfold("Lights");
    for (
      const target of [
        ui.locator(".blockshot-dome"),
        editor.button("Flat"),
        page.locator(".panel_handle[panel_id=blockshot_shots] > span"),
      ]
    ) {
      await keysAfter(target);
    }
    await editor.selectMode("edit");
    await page.evaluate("Prop.active_panel = 'preview'");
    await editor.press("ArrowUp");
    assert.notEqual(await modelText(), before, "the editor has its keys back");
  });

  await step("an icon under the pointer is as light as the text", async () => {
    await editor.button("Frame to fit").hover();
    const colors = await editor.button("Frame to fit").evaluate((it) =>
      [it, it.firstChild].map((it) => getComputedStyle(it).color)
    );
    assert.equal(colors[1], colors[0]);
    assert.ok(Number(colors[1].match(/\d+/)) > 200, colors[1]);
  });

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
    const blockshot = {
      version: 1,
      shots: [{ name: "old", look: "flat", hide: [UUID], pose: { animation: "dance" } }],
    };
    await editor.open("old.bbmodel", signpost({ export_options: { blockshot } }));
    await editor.openShot("old");
    await ui.getByText('No animation is named "dance"; choose from "wave".').waitFor();
    await editor.form("parts");
    assert.equal(await editor.chosen("Pose"), "dance (gone)");
    await editor.choose("Pose", "Rest pose");
    await ui.getByText('Nothing to hide is named "a deleted part".').waitFor();
    assert.doesNotMatch((await ui.allInnerTexts()).join(), new RegExp(UUID));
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
    await editor.openShot(MARKUP);
    await editor.form("parts");
    await ui.getByTitle("Show it again").waitFor();
    await editor.button("Rename shot").click();
    assert.equal(await page.locator("#text_input input").inputValue(), MARKUP);
    await page.keyboard.press("Escape");
    await editor.form("output");
    assert.match((await editor.render()).name, /^[\w-]+\.png$/);
    await editor.choose("Make", "Animation");
    await editor.choose("Animation", MARKUP);
    assert.equal(await page.locator('img[src="x"]').count(), 0);
    assert.equal(await page.evaluate("globalThis.wasRun"), undefined);
  });
});
