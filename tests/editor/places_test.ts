import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { encode } from "fast-png";
import { Editor, editorTest } from "../support/editor.ts";

const PROJECT = fileURLToPath(new URL("../../fixtures/version-1/project.bbmodel", import.meta.url));
const RED = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) }));

editorTest("a set, a time, a backdrop and a logo are chosen in the look editor", async (t) => {
  await using editor = await Editor.start();
  const { page } = editor, root = page.locator("#panel_blockshot_look");
  await editor.open(PROJECT);
  await editor.loadPlugin();
  await editor.openShot("hero");
  await editor.settled();
  const look = async () => (await editor.draft()).shot.look;
  async function load(button) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), editor.button(button).click()]);
    await chooser.setFiles({ name: "red.png", mimeType: "image/png", buffer: RED });
  }

  await t.step("a set's tile brings its look, whose hour can be changed", async () => {
    await editor.unfold(/Set$/, root);
    await root.getByRole("group", { name: "Set" }).getByRole("button", { name: "Shore" }).click();
    await editor.unfold("Sky", root);
    await editor.fill("Hour", 12, root);
    assert.partialDeepStrictEqual(await look(), { base: "sunset", set: { type: "shore" }, sky: { time: 12 } });
    assert.ok((await editor.settledPicture()).pixels.every((value, at) => at % 4 < 3 || value === 255));
  });

  await t.step("the set's contrast, checkboxes and stance change the look and the picture", async () => {
    let before = await editor.settledPicture();
    const changes = async (act) => {
      await act();
      const after = await editor.settledPicture();
      assert.ok(after.pixels.some((value, at) => value !== before.pixels[at]));
      before = after;
    };
    await changes(() => editor.fill("Contrast", 0.25, root));
    await changes(() => root.getByLabel("Suit the model").click());
    await changes(() => root.getByLabel("Detailed").click());
    await changes(() => editor.choose("Stance", "Flies", root));
    assert.partialDeepStrictEqual(await look(), {
      set: { contrast: 0.25, suitModel: false, detailed: false, stance: "fly" },
    });
  });

  await t.step("the aurora and the glass's clarity have sliders", async () => {
    await editor.fill("Aurora", 0.5, root);
    await editor.unfold("Surfaces", root);
    await editor.fill("Clarity", 0.25, root);
    assert.partialDeepStrictEqual(await look(), { sky: { aurora: 0.5 }, surfaces: { clarity: 0.25 } });
  });

  await t.step("a backdrop replaces the place, and a logo is laid over it", async () => {
    await editor.unfold("Background", root);
    await load("Load backdrop");
    await editor.button("Remove the image").waitFor();
    assert.deepEqual([...(await editor.settledPicture()).pixels.subarray(0, 4)], [255, 0, 0, 255]);
    await editor.button("Remove the image").click();
    await editor.unfold("Logo", root);
    await load("Load logo");
    await editor.choose("Place", "Top left", root);
    assert.partialDeepStrictEqual(await look(), { background: { type: "transparent" }, logo: { place: "top-left" } });
  });
});
