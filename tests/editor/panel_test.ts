import assert from "node:assert/strict";
import { encode } from "fast-png";
import { Editor, editorTest } from "../support/editor.ts";
import { signpost } from "../support/signpost.ts";
import { asFormat, drafted, plainTexture } from "./models.ts";
import { BLUE, coverage, GREEN, isSame, pixelsOf, RED } from "./pictures.ts";

const bytesOf = ({ source }) => Uint8Array.fromBase64(source.split(",")[1]);
const GLOW_FILES = {
  "/lamp.png": bytesOf(plainTexture("", [9, 9, 9])),
  "/lamp_e.png": bytesOf(plainTexture("", GREEN)),
};

/** Counts what the page sends to its workers. */
const COUNT_TASKS = `{
  globalThis.tasks = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) { tasks++; postMessage.apply(this, message); };
}`;

editorTest("the panel follows the editor", async (t) => {
  await using editor = await Editor.showing(drafted({ size: [360, 360] }), { files: GLOW_FILES });
  const { page, panel, ui } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const first = await editor.settledPicture();

  await step("shows the model in its painted colours", () => {
    assert.ok(pixelsOf(first, RED) > 500 && pixelsOf(first, BLUE) > 500);
  });

  await step("follows an edit made with the keyboard, and its undo", async () => {
    await page.evaluate("void Cube.all[1].select()");
    await page.evaluate("Prop.active_panel = 'preview'");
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
    await editor.form("parts");
    const inRenderMode = pixelsOf(await editor.settledPicture(), RED);
    await editor.choose("Pose", "Rest pose");
    assert.ok(pixelsOf(await editor.settledPicture(), RED) > 2 * inRenderMode, "Render mode had the editor's pose");
    await editor.selectMode("animate");
    assert.ok(isSame(await editor.settledPicture(), first));
    assert.deepEqual(await page.evaluate("[Timeline.time, Group.all[0].mesh.position.y]"), [0.5, 26]);
    await editor.button("Follow the editor").click();
    assert.equal(coverage(await editor.settledPicture()) < coverage(first), true);
    await editor.selectMode("edit");
    assert.ok(isSame(await editor.settledPicture(), first));
  });

  await step("shows the pose that Paint mode keeps from Animate mode, once", async () => {
    await editor.selectMode("animate");
    await page.evaluate("Timeline.setTime(0.5); Animator.preview()");
    const posed = await editor.settledPicture();
    await editor.selectMode("paint");
    assert.equal(await page.evaluate("Group.all[0].mesh.position.y"), 26);
    const share = (picture) => pixelsOf(picture, RED) / picture.width ** 2;
    assert.ok(Math.abs(share(await editor.settledPicture()) / share(posed) - 1) < 0.1);
    await editor.form("parts");
    await editor.choose("Pose", "Rest pose");
    await editor.selectMode("animate");
    await editor.selectMode("paint");
    assert.ok(Math.abs(share(await editor.settledPicture()) / share(first) - 1) < 0.1);
    await editor.button("Follow the editor").click();
    await editor.selectMode("edit");
  });

  await step("holds a fitted view still while an animation plays", async () => {
    await editor.selectMode("animate");
    await page.evaluate("Timeline.setTime(0); Animator.preview()");
    const post = pixelsOf(await editor.settledPicture(), RED);
    await page.evaluate("Timeline.playing = true; Timeline.loop = () => {}; Timeline.setTime(0.5); Animator.preview()");
    assert.ok(Math.abs(pixelsOf(await editor.settledPicture(), RED) - post) < post / 100);
    await page.evaluate("Timeline.pause()");
    assert.ok(pixelsOf(await editor.settledPicture(), RED) < post / 2);
    await editor.selectMode("edit");
  });

  await step("hides parts by name, by selection and in the list", async () => {
    await page.evaluate("void Cube.all.find(({ name }) => name === 'arm').select()");
    await editor.form("parts");
    const lacks = async (color) => assert.equal(pixelsOf(await editor.settledPicture(), color), 0);
    await editor.fill("Hide by name", "JO*");
    await lacks(BLUE);
    await editor.button("JO*").click();
    await editor.button("Only selected").click();
    await lacks(RED);
    await ui.getByRole("switch", { name: "Show post", checked: false }).click();
    await editor.button("Hide selected").click();
    await lacks(BLUE);
    assert.deepEqual((await editor.draft()).shot.hide.map(({ name }) => name), ["arm"]);
    await editor.button("Show all").click();
    await editor.selectMode("edit");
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
    // Before 5.0.5 the editor then brings the outliner's tab to the front, whichever was there.
    if (await page.evaluate("Blockbench.isOlderThan('5.0.5')")) await editor.selectMode("edit");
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
    assert.ok((await editor.settledPicture()).width > first.width);
    await editor.button("Pop out").click();
    assert.equal((await editor.settledPicture()).width, first.width);
  });

  await step("gives the picture its whole height in Paint mode on a laptop, with every control in reach", async () => {
    const size = page.viewportSize();
    await page.setViewportSize({ width: 1366, height: 650 });
    await editor.selectMode("paint");
    await editor.settled();
    const room = await panel.boundingBox(), { height } = await editor.frame.boundingBox();
    assert.ok(height > 120, `${height} of ${room.height} pixels`);
    for (const name of ["Pop out", "Set up the shot", "Render Shot"]) {
      const box = await editor.button(name).boundingBox();
      assert.ok(box.y + box.height <= room.y + room.height && box.x + box.width <= room.x + room.width, name);
    }
    await page.setViewportSize(size);
    await editor.selectMode("edit");
  });

  await step("says that a hitbox is left out, and can show it", async () => {
    await editor.replace(drafted().replace('"name":"arm"', '"name":"hitbox"'), "render");
    await editor.form("parts");
    assert.equal(pixelsOf(await editor.picture(), BLUE), 0);
    await ui.getByText("hitbox, left out").waitFor();
    await editor.button("Show the hitbox").click();
    await ui.getByRole("switch", { name: "Show hitbox", checked: true }).waitFor();
    assert.ok(pixelsOf(await editor.settledPicture(), BLUE) > 100);
  });

  await step("draws the copy of a texture that is being painted", async () => {
    await editor.replace(drafted({}, asFormat("bedrock")));
    await page.evaluate("Texture.all[0].select(); Prop.active_panel = 'textures'; void BarItems.duplicate.trigger()");
    await page.waitForFunction("Texture.all[1]?.img.complete && Texture.all[1].width");
    await page.evaluate(() => {
      Texture.all[1].select();
      Texture.all[1].edit((canvas) =>
        Object.assign(canvas.getContext("2d"), { fillStyle: "#0f0" }).fillRect(0, 0, 4, 1)
      );
    });
    assert.ok(pixelsOf(await editor.settledPicture(), GREEN) > 1000);
  });

  await step("shows the editor's frame of a flipbook", async () => {
    const data = Uint8Array.from([RED, BLUE, GREEN].flatMap((color) => Array(16).fill([...color, 255])).flat());
    const source = `data:image/png;base64,${encode({ width: 4, height: 12, data }).toBase64()}`;
    await editor.replace(drafted({}, { textures: [{ name: "flip.png", uv_width: 4, uv_height: 4, source }] }));
    assert.ok(pixelsOf(await editor.picture(), RED) > 1000);
    await page.evaluate("Texture.all[0].currentFrame = 2; TextureAnimator.update(Texture.all)");
    assert.ok(pixelsOf(await editor.settledPicture(), GREEN) > 1000);
  });

  await step("finds a glow file beside a texture's file", async () => {
    await editor.replace(drafted({ look: { lights: [] } }));
    assert.equal(pixelsOf(await editor.picture(), [0, 0, 0]) > 1000, true);
    await page.evaluate(
      `Object.assign(Texture.all[0], { path: "/lamp.png", source: "/lamp.png?1" }); Canvas.updateAll()`,
    );
    await page.waitForFunction(() => {
      const canvas = document.querySelector(".blockshot-traced"),
        { data } = canvas.getContext("2d").getImageData(0, 0, 128, 128);
      return data.filter((green, at) => at % 4 === 1 && green > 200 && data[at - 1] < 100).length > 1000;
    });
    assert.ok(
      editor.errors.splice(0).every((error) => /404/.test(error)),
      "only the other names of a glow file are missed",
    );
  });

  await step("shows the slot that Display mode is on", async () => {
    const display = { gui: { scale: [0.25, 0.25, 0.25] }, head: { rotation: [90, 0, 0] } };
    await editor.replace(drafted({}, { ...asFormat("java_block"), display, animations: [] }));
    const plain = await editor.picture();
    await editor.selectMode("display");
    await page.evaluate("DisplayMode.loadGUI()");
    assert.ok(coverage(await editor.settledPicture()) < coverage(plain) / 4);
    await page.evaluate("DisplayMode.loadHead()");
    const onHead = await editor.settledPicture();
    assert.ok(!isSame(onHead, plain));
    await editor.form("parts");
    assert.ok(isSame(await editor.settledPicture(), plain));
    await editor.choose("Display slot", "Head");
    assert.ok(isSame(await editor.settledPicture(), onHead));
  });

  await step("is quiet once the last tab is closed", async () => {
    await page.evaluate("Project.close(true)");
    await editor.frames();
    assert.equal(await page.evaluate("ModelProject.all.length"), 0);
    await panel.waitFor({ state: "hidden" });
  });
});
