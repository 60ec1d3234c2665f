import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { signpost } from "../support/signpost.ts";
import { SHOWCASE } from "./models.ts";
import { coverage, isSame, pixelsOf, strayPixels } from "./pictures.ts";

const assertNear = (found, expected, within) =>
  assert.ok(Math.abs(found - expected) <= within, `${found} is not ${expected}`);

editorTest("the panel's camera", async (t) => {
  await using editor = await Editor.showing(signpost());
  const { page, panel } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const view = async () => (await editor.settled(), (await editor.stored()).view);
  const clickAt = async (x, y, clickCount = 1) => {
    const { width, height } = await editor.frame.boundingBox();
    await editor.frame.click({ position: { x: x * width, y: y * height }, clickCount });
  };
  await editor.button("Flat").click();

  await step("orbits on a drag, and keeps the view without asking for a save", async () => {
    const before = await editor.settledPicture();
    assert.equal(await editor.stored(), undefined);
    await editor.drag(40, 10);
    assert.ok(!isSame(await editor.settledPicture(), before));
    const { yawDeg } = await view();
    assert.ok(yawDeg < 200);
    assert.deepEqual(await page.evaluate("[Project.saved, Undo.history.length]"), [true, 0]);
    // The editor saves five decimals.
    assertNear(JSON.parse(await editor.savedText()).export_options.blockshot.view.yawDeg, yawDeg, 1e-5);
  });

  await step("opens a saved model at its last view", async () => {
    const before = await editor.settledPicture();
    await editor.open("again.bbmodel", await editor.savedText());
    await editor.button("Flat").click();
    assert.ok(blockRmse(await editor.settledPicture(), before) < 1);
  });

  await step("keeps its keys from the editor's tools", async () => {
    await page.evaluate("void Cube.all[0].select()");
    const state = () =>
      page.evaluate("[Cube.all[0].from, Toolbox.selected.id, Project.view_mode, Undo.history.length]");
    const before = await state(), { yawDeg } = await view();
    await editor.frame.focus();
    for (const key of ["ArrowLeft", "Shift+ArrowUp", "+", "-", "o"]) await page.keyboard.press(key);
    assertNear((await view()).yawDeg, yawDeg + 10, 1e-6);
    for (const key of ["i", "Home"]) await page.keyboard.press(key);
    await editor.unfold("Camera");
    await panel.getByRole("slider", { name: "Pitch" }).focus();
    await page.keyboard.press("ArrowRight");
    assert.equal((await view()).pitchDeg, 26);
    assert.deepEqual(await state(), before);
  });

  await step("has exact views from above and below, and isometric ones from each corner", async () => {
    const views = [["Top", 0, 90], ["Bottom", 180, -90], ["Right", 90, 0], ["2:1, back left, below", 315, -30]];
    for (const [label, yaw, pitch] of views) {
      await editor.choose("View", label);
      const { yawDeg, pitchDeg, projection } = await view();
      assert.deepEqual([yawDeg, pitchDeg, projection], [yaw, pitch, "orthographic"]);
    }
    await editor.button("Flatten to a plan").click();
    assert.equal((await view()).pitchDeg, 90);
    await editor.fill("Heading", 90);
    assert.equal((await view()).yawDeg, 270);
  });

  await step("takes the editor's view, and frames to fit", async () => {
    await page.evaluate(
      `Preview.selected.camPers.position.set(0, 8, 200); Preview.selected.controls.target.set(0, 8, 0)`,
    );
    await editor.button("Take the editor's view").click();
    const { yawDeg, pitchDeg, fovYDeg } = await view(), small = coverage(await editor.picture());
    assertNear(Math.sin(yawDeg * Math.PI / 180) + pitchDeg, 0, 1e-6);
    assert.equal(fovYDeg, await page.evaluate("Preview.selected.camPers.fov"));
    await editor.button("Frame to fit").click();
    assert.ok(coverage(await editor.settledPicture()) > 10 * small);
  });

  await step("pivots on the point that is double-clicked", async () => {
    await editor.choose("View", "Back");
    await editor.settled();
    await clickAt(0.7, 0.29, 2);
    const radius = Math.hypot(6, 8, 2), [, y, z] = (await view()).target.map((radii) => radii * radius);
    assertNear(y + 8, 12, 0.2);
    assertNear(z, 1, 0.01);
  });

  await step("sets an exact scale, and cuts away what is near", async () => {
    await editor.choose("View", "Back");
    await editor.fill("Pixels per unit", 32);
    const picture = await editor.settledPicture();
    assertNear(Math.sqrt(pixelsOf(picture, [40, 60, 220]) / 32), 32 * picture.width / 1024, 0.3);
    await editor.fill("Cut away", 500);
    assert.equal(coverage(await editor.settledPicture()), 0);
    await editor.fill("Cut away", 0);
    await editor.button("Perspective").click();
  });

  await step("focuses on the point that is clicked", async () => {
    await editor.choose("View", "Back");
    await panel.getByLabel("Depth of field").check();
    await editor.settled();
    await clickAt(0.7, 0.29);
    await editor.name("Add shot", "close");
    assertNear((await editor.stored()).shots[0].depthOfField.focusPoint[2], 1, 0.01);
  });

  await step("frames the raster and the traced picture alike, to within a pixel", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // The raster picture looks only at each pixel's centre.
    const blockshot = { version: 1, shots: [{ name: "sharp", look: "flat", antialias: false, size: [1200, 1000] }] };
    const showcase = JSON.parse(Deno.readTextFileSync(SHOWCASE));
    await editor.open(SHOWCASE, JSON.stringify({ ...showcase, export_options: { blockshot } }));
    await editor.choose("Shot", "sharp");
    await editor.button("Pop out").click();
    const changes = [
      () => editor.drag(30, 20),
      () => editor.button("Orthographic").click(),
      () => editor.fill("Roll", 20),
      () => editor.fill("Shift right", 0.3),
      () => editor.button("Orthographic").click(),
      () => editor.choose("View", "Top"),
    ];
    for (const change of changes) {
      await editor.settled();
      await change();
      const traced = await editor.settledPicture(), raster = await editor.picture("raster");
      assert.ok(coverage(traced) > 10_000);
      assert.equal(raster.width, traced.width);
      assert.equal(strayPixels(raster, traced) + strayPixels(traced, raster), 0, String(change));
    }
  });
});
