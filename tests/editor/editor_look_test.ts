import assert from "node:assert/strict";
import { basename } from "node:path";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse, decodeImage } from "../support/pictures.ts";
import { realModel, SHARED_MODELS, SHOWCASE } from "./models.ts";

/** Turned cubes, meshes and cut-outs. */
const REAL = ["crab", "globe", "penguin", "phonograph"];
/** The editor's glass hides what is drawn after it, and the twin faces of its flat cubes flicker. The showcase has both. */
const LEAST_SHARE = { real: 0.995, showcase: 0.96 };
const LEVELS = 2;

/** Runs in the page: the editor's own viewport, shaded and without its grid, from one side of the model. */
function viewportPicture(side) {
  const preview = Preview.selected;
  settings.shading.set(true);
  let url;
  Canvas.withoutGizmos(() => {
    const box = new THREE.Box3();
    for (const { mesh, visibility } of Outliner.elements) if (visibility && mesh.geometry) box.expandByObject(mesh);
    const { center, radius } = box.getBoundingSphere(new THREE.Sphere());
    preview.controls.target.copy(center);
    preview.camPers.position.fromArray(side).setLength(2.6 * radius).add(center);
    preview.controls.update();
    preview.render();
    url = preview.canvas.toDataURL();
  });
  return url.split(",")[1];
}

/** Of the pixels that either picture covers whole, how many there are and the share that agrees. */
function agreement(a, b) {
  let covered = 0, agreeing = 0;
  for (let at = 0; at < a.pixels.length; at += 4) {
    if (a.pixels[at + 3] < 255 && b.pixels[at + 3] < 255) continue;
    covered++;
    agreeing += Number(
      [0, 1, 2, 3].every((channel) => Math.abs(a.pixels[at + channel] - b.pixels[at + channel]) <= LEVELS),
    );
  }
  return { covered, share: agreeing / covered };
}

editorTest("the editor look is the editor's own shaded picture", async (t) => {
  await using editor = await Editor.start();
  const { page, window } = editor;
  // The editor smooths edges in a way of its own, so both pictures are made without.
  await page.evaluate("settings.antialiasing.set(false); Settings.saveLocalStorages()");
  await editor.reload();
  await editor.loadPlugin();
  for (const path of [SHOWCASE, ...SHARED_MODELS.length ? REAL.map(realModel) : []]) {
    await editor.step(t, basename(path), async () => {
      await editor.open(path);
      await editor.selectMode("edit");
      await editor.button("Editor").click();
      await editor.settled();
      const smoothAtOnce =
        `BarItems.blockshot_render.click(), [...document.querySelectorAll("#blockshot_render_window label")]
        .some((label) => label.textContent.includes("Smooth edges"))`;
      assert.equal(await page.evaluate(smoothAtOnce), false, "the window opens with the last project's form");
      await editor.window.locator("[aria-label=Cancel]").dispatchEvent("click");
      await editor.unfold("Pixel art", window);
      await window.getByLabel("Smooth edges").uncheck();
      for (const side of [[-5, 4, -7], [7, -3, 5]]) {
        const expected = await decodeImage(Uint8Array.fromBase64(await page.evaluate(viewportPicture, side)));
        await editor.setSize(expected.width, expected.height);
        await editor.frames();
        // The window lies over the panel.
        await editor.button("Take the editor's view").dispatchEvent("click");
        const own = await decodeImage((await editor.render()).bytes), { covered, share } = agreement(own, expected);
        console.log(
          `${(100 * share).toFixed(2)}% of ${covered} pixels agree, RMSE ${blockRmse(own, expected).toFixed(2)}`,
        );
        assert.ok(covered > 5000 && share > LEAST_SHARE[path === SHOWCASE ? "showcase" : "real"]);
      }
      await editor.closeWindow();
      await page.evaluate("Project.close(true)");
    });
  }
});
