import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { signpost } from "../support/signpost.ts";
import { coverage, isSame, pixelsOf } from "./pictures.ts";

const RED = [200, 40, 40], BLUE = [40, 60, 220], GREEN = [0, 255, 0];

/** Counts what the page sends to its workers. */
const COUNT_TASKS = `{
  globalThis.tasks = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) { tasks++; postMessage.apply(this, message); };
}`;

editorTest("the panel follows the editor", async (t) => {
  await using editor = await Editor.showing(signpost());
  const { page, panel } = editor;
  const step = (name, run) => editor.step(t, name, run);
  await editor.button("Flat").click();
  const first = await editor.settledPicture();

  await step("shows the model in its painted colours", () => {
    assert.ok(pixelsOf(first, RED) > 500 && pixelsOf(first, BLUE) > 500);
  });

  await step("follows an edit made with the keyboard, and its undo", async () => {
    await page.evaluate("void Cube.all[1].select()");
    await page.locator("#preview").hover();
    await page.evaluate("document.activeElement.blur(); Prop.active_panel = 'preview'");
    await page.keyboard.press("Delete");
    assert.equal(pixelsOf(await editor.settledPicture(), BLUE), 0);
    await page.keyboard.press("Control+z");
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("follows a cube that is being dragged, before the edit is finished", async () => {
    const stretch = (by) =>
      page.evaluate(`Cube.all[1].to[0] += ${by}; Cube.preview_controller.updateGeometry(Cube.all[1])`);
    await stretch(6);
    assert.ok(pixelsOf(await editor.settledPicture(), BLUE) > pixelsOf(first, BLUE));
    await stretch(-6);
  });

  await step("follows unsaved paint, and its undo", async () => {
    await page.evaluate(() =>
      Texture.all[0].edit((canvas) => {
        Object.assign(canvas.getContext("2d"), { fillStyle: "#0f0" }).fillRect(1, 0, 1, 1);
      }, { edit_name: "Paint" })
    );
    assert.equal(pixelsOf(await editor.settledPicture(), GREEN), pixelsOf(first, BLUE));
    await page.keyboard.press("Control+z");
    await page.waitForFunction("Texture.all[0].ctx.getImageData(1, 0, 1, 1).data[1] !== 255");
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("draws textures whatever the editor's view mode", async () => {
    for (const mode of ["solid", "uv", "textured"]) {
      await page.evaluate(`BarItems.view_mode.set("${mode}"); BarItems.view_mode.onChange(); Canvas.updateAll()`);
      assert.ok(isSame(await editor.settledPicture(), first));
    }
  });

  await step("follows the pose, and shows another without changing the editor's", async () => {
    await editor.selectMode("animate");
    await page.evaluate("Timeline.setTime(0.5); Animator.preview()");
    const posed = await editor.settledPicture();
    assert.ok(!isSame(posed, first));
    await editor.unfold("Parts and pose");
    await editor.choose("Pose", "Rest pose");
    assert.equal(coverage(await editor.settledPicture()) > coverage(posed), true);
    assert.deepEqual(await page.evaluate("[Timeline.time, Group.all[0].mesh.position.y]"), [0.5, 26]);
    await page.evaluate("Timeline.setTime(0.25); Animator.preview(); ");
    await editor.frames();
    await page.evaluate("Timeline.setTime(0.5); Animator.preview()");
    assert.ok(isSame(await editor.settledPicture(), posed));
    await editor.selectMode("edit");
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("hides parts, and shows the selection only", async () => {
    await editor.fill("Hide by name", "JO*");
    assert.equal(pixelsOf(await editor.settledPicture(), BLUE), 0);
    await editor.button("JO*").click();
    await page.evaluate("void Cube.all.find(({ name }) => name === 'arm').select()");
    await panel.getByLabel("Selection only").check();
    assert.equal(pixelsOf(await editor.settledPicture(), RED), 0);
    await panel.getByLabel("Selection only").uncheck();
    await editor.button("Hide selected").click();
    assert.equal(pixelsOf(await editor.settledPicture(), BLUE), 0);
    await editor.button("Show all").click();
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("keeps each tab's own shot, also when one is closed", async () => {
    await editor.open(
      "other.bbmodel",
      signpost({ outliner: ["post"], elements: JSON.parse(signpost()).elements.slice(0, 1) }),
    );
    await editor.settled();
    assert.equal(await editor.button("Studio").getAttribute("aria-pressed"), "true");
    await page.locator(".project_tab").first().click();
    assert.ok(isSame(await editor.settledPicture(), first));
    await page.locator(".project_tab").nth(1).click();
    await page.locator(".project_tab.selected .project_tab_close_button").click();
    await page.waitForFunction("ModelProject.all.length === 1 && Project");
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("gives the workers nothing to do once it has converged, or while it is hidden", async () => {
    await editor.thumbnails();
    await page.evaluate(COUNT_TASKS);
    const tasksSoon = async () => {
      await page.evaluate("tasks = 0");
      for (let frame = 0; frame < 3; frame++) await editor.frames();
      return page.evaluate("tasks");
    };
    while (await tasksSoon() > 0);
    await page.evaluate("Canvas.updateAll(); updateSelection()");
    assert.equal(await tasksSoon(), 0);
    await page.locator(".panel_handle[panel_id=outliner] > span").click();
    await editor.frames();
    await page.evaluate("Cube.all[0].to[1] += 8; Canvas.updateAll()");
    assert.equal(await tasksSoon(), 0);
    await editor.selectMode("edit");
    assert.ok(!isSame(await editor.settledPicture(), first));
  });

  await step("pops out, and goes back", async () => {
    await editor.button("Pop out").click();
    assert.ok((await editor.settledPicture()).width > 400);
    await editor.button("Pop out").click();
    assert.equal((await editor.settledPicture()).width, first.width);
  });

  await step("is quiet once the last tab is closed", async () => {
    await page.evaluate("Project.close(true)");
    await editor.frames();
    assert.equal(await page.evaluate("ModelProject.all.length"), 0);
    await panel.waitFor({ state: "hidden" });
  });
});
