import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { drafted, SHOWCASE } from "./models.ts";
import { coverage, isSame, pixelsOf, RED, strayPixels, touchesEdge } from "./pictures.ts";

const assertNear = (found, expected, within) =>
  assert.ok(Math.abs(found - expected) <= within, `${found} is not ${expected}`);

editorTest("the camera", async (t) => {
  await using editor = await Editor.showing(drafted({ size: [256, 256] }));
  const { page, ui } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const view = async () => (await editor.settled(), (await editor.stored()).view);
  const clickAt = async (x, y, clickCount = 1) => {
    const { width, height } = await editor.frame.boundingBox();
    await editor.frame.click({ position: { x: x * width, y: y * height }, clickCount });
  };

  await step("orbits on a drag, and keeps the view without asking for a save", async () => {
    const before = await editor.settledPicture();
    await editor.drag(40, 10);
    assert.ok(!isSame(await editor.settledPicture(), before));
    const { yawDeg } = await view();
    assert.ok(yawDeg < 200);
    assert.deepEqual(await page.evaluate("[Project.saved, Undo.history.length]"), [true, 1]);
    // The editor saves five decimals.
    assertNear(JSON.parse(await editor.savedText()).export_options.blockshot.view.yawDeg, yawDeg, 1e-5);
  });

  await step("opens a saved model at its last view", async () => {
    const before = await editor.settledPicture();
    await editor.open("again.bbmodel", await editor.savedText());
    assert.ok(blockRmse(await editor.settledPicture(), before) < 1);
  });

  await step("keeps a fitted view fitted until it is zoomed or panned", async () => {
    const [post] = JSON.parse(drafted()).elements, long = { ...post, from: [-2, 0, -60], to: [2, 4, 60] };
    await editor.replace(drafted({ view: "front" }, { elements: [long], outliner: ["post"] }));
    for (let drag = 0; drag < 3; drag++) {
      await editor.drag(45, 5);
      assert.ok(!touchesEdge(await editor.settledPicture()));
      assert.equal((await view()).fit, true);
    }
    const fitted = coverage(await editor.picture());
    await editor.press("-");
    assertNear(coverage(await editor.settledPicture()) / fitted, 1 / 1.15 ** 2, 0.1);
    await editor.drag(20, 0);
    assert.equal((await view()).fit, false);
  });

  await step("has keys that orbit, show the front, and level the picture", async () => {
    await editor.replace(drafted({ size: [256, 256], rollDeg: 20, shift: [0.5, 0] }), "render");
    await editor.frame.press("ArrowLeft");
    assertNear((await view()).yawDeg, 225, 1e-6);
    await editor.press("i");
    assert.ok(pixelsOf(await editor.settledPicture(), [250, 220, 60]) > 500, "the front is yellow");
    await editor.button("Frame to fit").click();
    assert.deepEqual(Object.keys((await editor.draft()).shot).sort(), ["look", "size", "view"]);
    await editor.press("Control+z");
    await editor.frame.press("Home");
    assert.deepEqual((await editor.draft()).shot, { look: "flat", size: [256, 256] });
    await ui.getByRole("slider", { name: "Pitch" }).focus();
    await editor.press("ArrowRight");
    assert.equal((await view()).pitchDeg, 26);
  });

  await step("has exact views from above and below, and isometric ones from each corner", async () => {
    const views = [["Top", 0, 90], ["Bottom", 180, -90], ["Right", 270, 0], ["2:1, back left, below", 45, -30]];
    for (const [label, heading, pitch] of views) {
      await editor.choose("View", label);
      await editor.settled();
      assert.deepEqual([await editor.value("Heading"), await editor.value("Pitch")], [`${heading}`, `${pitch}`]);
    }
    await editor.unfold("Shift and crop");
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

  await step("comes as close as the editor does, and so does the wheel", async () => {
    await page.evaluate(
      `Preview.selected.camPers.position.set(0, 4, 4); Preview.selected.controls.target.set(0, 4, 0)`,
    );
    await editor.button("Take the editor's view").click();
    assert.equal(pixelsOf(await editor.settledPicture(), RED), 256 * 256);
    const { distance } = await view();
    await editor.frame.hover();
    await page.mouse.wheel(0, -300);
    assertNear((await view()).distance / distance, Math.exp(-0.3), 0.01);
  });

  await step("holds a framed view still when a part is hidden, in the shot or in the editor", async () => {
    await page.evaluate(
      `Preview.selected.camPers.position.set(0, 3, 18); Preview.selected.controls.target.set(0, 2, 0)`,
    );
    await editor.button("Take the editor's view").click();
    const framed = await editor.settledPicture(),
      isFramed = async () => blockRmse(await editor.settledPicture(), framed) < 0.5;
    await editor.form("parts");
    await ui.getByRole("switch", { name: "Show joint" }).click();
    assert.ok(await isFramed());
    await editor.name("Add shot", "framed");
    assert.ok(await isFramed());
    await editor.button("Show all").click();
    assert.ok(await isFramed());
    await page.evaluate("Cube.all[1].visibility = false; Canvas.updateVisibility(); Canvas.updateAll()");
    assert.ok(await isFramed());
    await editor.replace(drafted({ size: [256, 256] }), "render");
    await editor.form("camera");
    await editor.unfold("Shift and crop");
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
    await editor.fill("Pixels per unit", 8);
    const picture = await editor.settledPicture();
    assertNear(Math.sqrt(pixelsOf(picture, [40, 60, 220]) / 32), 8, 0.3);
    await editor.fill("Cut away", 500);
    assert.equal(coverage(await editor.settledPicture()), 0);
    await editor.fill("Cut away", 0);
    await editor.button("Perspective").click();
  });

  await step("focuses on the point that is clicked", async () => {
    await editor.choose("View", "Back");
    await ui.getByLabel("Depth of field").check();
    await editor.settled();
    await clickAt(0.7, 0.29);
    await editor.name("Add shot", "close");
    assertNear((await editor.stored()).shots[0].depthOfField.focusPoint[2], 1, 0.01);
  });

  await step("frames the raster and the traced picture alike, to within a pixel", async () => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // The raster picture looks only at each pixel's centre.
    const blockshot = { version: 1, shots: [{ name: "sharp", look: "flat", antialias: false, size: [360, 300] }] };
    const showcase = JSON.parse(Deno.readTextFileSync(SHOWCASE));
    await editor.open(SHOWCASE, JSON.stringify({ ...showcase, export_options: { blockshot } }));
    await editor.openShot("sharp");
    await editor.unfold("Shift and crop");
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
