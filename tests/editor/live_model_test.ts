import assert from "node:assert/strict";
import { basename } from "node:path";
import { readBbmodel } from "../../core/formats/bbmodel/read.ts";
import { bundle } from "../../tools/bundle.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { drawn } from "./drawn.ts";
import { OWN_MODELS, SHARED_MODELS } from "./models.ts";

const TOLERANCES = { positions: 0.01, uvs: 1e-4, normals: 0.01 };

/** A saved skin has no elements to put in order, and OptiFine's formats save removed faces as textured ones. */
const SAVED_OTHERWISE = /(skin-\w+|optifine)\.bbmodel$/;

async function assertAgreesWithSavedFile(editor) {
  const saved = await readBbmodel(new TextEncoder().encode(await editor.savedText()), { name: "saved" });
  const { scenes, isUnchanged } = JSON.parse(await editor.page.evaluate("readLiveModel()"));
  assert.ok(isUnchanged, "the editor was changed");
  for (const [request, shapes] of scenes) {
    const expected = drawn(saved.scene(request));
    assert.equal(shapes.length, expected.length);
    expected.forEach(({ facts, numbers }, index) => {
      assert.deepEqual(shapes[index].facts, facts);
      for (const [kind, values] of Object.entries(numbers)) {
        const found = shapes[index].numbers[kind];
        const gap = values.reduce((gap, value, at) => Math.max(gap, Math.abs(value - found[at])), 0);
        const isNear = found.length === values.length && gap <= TOLERANCES[kind];
        assert.ok(isNear, `the ${kind} of ${facts.name} are ${gap} off in ${JSON.stringify(request)}`);
      }
    });
  }
}

editorTest("liveModel agrees with the saved file in every mode, and leaves the editor as it was", async (t) => {
  await using editor = await Editor.start();
  const { page } = editor;
  await page.addScriptTag({ content: (await bundle("tests/editor/live_model_page.ts")).code });
  for (const path of [...OWN_MODELS, ...SHARED_MODELS].filter((path) => !SAVED_OTHERWISE.test(path))) {
    await t.step(basename(path), async () => {
      await editor.open(path);
      await assertAgreesWithSavedFile(editor);
      if (!await page.evaluate("Format.animation_mode && Animator.animations.length")) return;
      await page.evaluate(`Modes.options.animate.select(); Animator.animations.at(-1).select();
        Timeline.setTime(0.2); Animator.preview()`);
      await assertAgreesWithSavedFile(editor);
    });
    await page.evaluate("Project.close(true)");
  }
});
