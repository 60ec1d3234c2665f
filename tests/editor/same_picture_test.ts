import assert from "node:assert/strict";
import { basename } from "node:path";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { drafted, realModel, SHARED_MODELS, SHOWCASE } from "./models.ts";
import { coverage } from "./pictures.ts";

/** Cubes and meshes, cut-outs, glass, glow, flipbooks, and five formats. */
const REAL = [
  "blue-jay",
  "burger",
  "crab",
  "demon-knight",
  "dragon",
  "goblin",
  "necro-wand",
  "penguin",
  "phonograph",
  "rainbow-drill",
  "snow-globe",
  "vending-machine",
];

editorTest("a shot stored in the editor is the same picture from the command line", async (t) => {
  await using editor = await Editor.showing(drafted());
  const { page } = editor;
  for (const path of [SHOWCASE, ...SHARED_MODELS.length ? REAL.map(realModel) : []]) {
    await editor.step(t, basename(path), async () => {
      await page.evaluate("Project.close(true)");
      await editor.open(path);
      const isPosed = await page.evaluate("Format.animation_mode && Animator.animations.length > 0");
      await editor.selectMode(isPosed ? "animate" : "edit");
      if (isPosed) await page.evaluate("Timeline.setTime(0.37 * Animation.selected.length); Animator.preview()");
      await editor.form("output");
      await editor.setSize(160, 120);
      await page.locator(".blockshot-view:not([data-state=blank])").waitFor();
      await editor.drag(15, -5);
      const own = await editor.settledPicture();
      await editor.name("Add shot", "compared");
      assert.equal("pose" in (await editor.stored()).shots.at(-1), isPosed);

      using box = new Sandbox({ "saved.bbmodel": await editor.savedText() });
      await succeeded(box.start("render saved.bbmodel --shot compared --device cpu -o out.png"));
      const rmse = blockRmse(own, box.picture("out.png"));
      console.log(`RMSE ${rmse.toFixed(3)}${isPosed ? ", posed" : ""}`);
      assert.ok(coverage(own) > 200 && rmse < 1);
    });
  }
});
