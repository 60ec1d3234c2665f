import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { signpost, signpostTexture, withShots } from "../support/signpost.ts";
import { pixelsOf } from "./pictures.ts";

editorTest("stored shots", async (t) => {
  await using editor = await Editor.showing(signpost());
  const { page, panel } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const shots = async () => (await editor.frames(), (await editor.stored())?.shots ?? []);
  const names = async () => (await shots()).map(({ name }) => name);

  await step("are added, renamed, duplicated, updated and deleted, each as one step of undo", async () => {
    const history = [await shots()];
    const edits = [
      () => editor.name("Add shot", "hero"),
      () => editor.name("Rename shot", "key art"),
      () => editor.button("Duplicate shot").click(),
      async () => (await editor.button("Flat").click(), editor.button("Update shot").click()),
      async () => (await editor.choose("Shot", "key art"), editor.button("Delete shot").click()),
    ];
    for (const edit of edits) history.push((await edit(), await shots()));
    assert.deepEqual(history.at(-1), [{ version: 2, name: "key art-2", look: "flat" }]);
    assert.equal(await page.evaluate("Project.saved"), false);
    await editor.drag(30, 0);
    const { view } = await editor.stored();
    for (const expected of history.toReversed().slice(1)) {
      await page.keyboard.press("Control+z");
      assert.deepEqual(await shots(), expected);
    }
    for (const expected of history.slice(1)) {
      await page.keyboard.press("Control+y");
      assert.deepEqual(await shots(), expected);
    }
    assert.deepEqual((await editor.stored()).view, view);
  });

  await step("are saved in the project, with an edited look, and open as they were", async () => {
    await editor.unfold("Light and finish");
    await editor.unfold("Finish", panel.locator(".blockshot-look-editor"));
    await editor.fill("Exposure", -1);
    await editor.unfold("Textures");
    await panel.getByLabel("Set metal").check();
    await editor.name("Add shot", "dusk");
    const picture = await editor.settledPicture();
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+Alt+s")]);
    const text = Deno.readTextFileSync(await download.path());
    const { look, materials } = JSON.parse(text).export_options.blockshot.shots[1];
    assert.equal(look.finish.exposure, -1);
    assert.deepEqual(Object.keys(materials["paint.png"]), ["metal"]);
    await editor.open("saved.bbmodel", text);
    await editor.choose("Shot", "dusk");
    assert.ok(blockRmse(await editor.settledPicture(), picture) < 1);
    assert.equal(await editor.button("Update shot").isDisabled(), true);
  });

  await step("record the pose and the selected texture", async () => {
    const { textures: [paint] } = JSON.parse(signpost()), green = [0, 255, 0];
    const source = `data:image/png;base64,${signpostTexture(Array(4).fill([...green, 255])).toBase64()}`;
    const meta = { format_version: "5.0", model_format: "bedrock", box_uv: false };
    await editor.open(
      "entity.bbmodel",
      signpost({ meta, textures: [paint, { ...paint, uuid: "moss", name: "moss.png", source }] }),
    );
    await editor.selectMode("animate");
    await editor.button("Flat").click();
    await page.evaluate("Texture.all[1].select(); Timeline.setTime(0.25); Animator.preview()");
    await editor.name("Add shot", "moss");
    const [{ pose, texture }] = await shots();
    assert.deepEqual([pose.animation[0].name, pose.time, texture], ["wave", 0.25, { id: "moss", name: "moss.png" }]);
    await page.evaluate("void Texture.all[0].select()");
    assert.equal(pixelsOf(await editor.settledPicture(), green), 0);
    await editor.button("Revert to the stored shot").click();
    assert.ok(pixelsOf(await editor.settledPicture(), green) > 500);
    assert.equal(await page.evaluate("Texture.selected.name"), "paint.png");
    assert.equal(await editor.button("Save as .bbmodel").isVisible(), false);
  });

  await step("come with an offer to save a .bbmodel, where the model is a game's own file", async () => {
    const model = { elements: [{ from: [0, 0, 0], to: [16, 8, 16], faces: { up: { uv: [0, 0, 16, 16] } } }] };
    await page.evaluate((model) => void Codecs.java_block.load(model, { path: "slab.json" }), model);
    await editor.name("Add shot", "slab");
    assert.doesNotMatch(await page.evaluate("Codecs.java_block.compile()"), /blockshot/);
    const [download] = await Promise.all([page.waitForEvent("download"), editor.button("Save as .bbmodel").click()]);
    assert.match(Deno.readTextFileSync(await download.path()), /"blockshot"/);
    await editor.button("Save as .bbmodel").waitFor({ state: "hidden" });
  });

  await step("that cannot be read are kept as they are", async () => {
    const strange = [{ version: 3, name: "future", hologram: true }, { name: "broken", size: "big" }];
    await editor.open("mixed.bbmodel", withShots(strange[0], { name: "fine" }, strange[1]));
    await editor.name("Add shot", "future");
    assert.deepEqual((await names()).sort(), ["broken", "fine", "future", "future-2"]);
    assert.deepEqual((await shots()).filter(({ name }) => ["future", "broken"].includes(name)), strange);
    await panel.getByText(/"future" cannot be read.*kept as it is/s).waitFor();
  });

  await step("of a newer Blockshot are never written to", async () => {
    const blockshot = { version: 3, shots: { hero: 1 } };
    await editor.open("newer.bbmodel", signpost({ export_options: { blockshot } }));
    await editor.settled();
    await editor.drag(30, 0);
    await editor.settled();
    assert.equal(await editor.button("Add shot").isDisabled(), true);
    assert.deepEqual(JSON.parse(await editor.savedText()).export_options.blockshot, blockshot);
  });
});
