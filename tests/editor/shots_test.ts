import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { signpost, withShots } from "../support/signpost.ts";
import { asFormat, drafted, plainTexture, QUICK } from "./models.ts";
import { GREEN, isSame, pixelsOf } from "./pictures.ts";

editorTest("stored shots and the draft", async (t) => {
  await using editor = await Editor.showing(drafted());
  const { page, ui } = editor;
  const step = (name, run) => editor.step(t, name, run);
  const shots = async () => (await editor.frames(), (await editor.stored())?.shots ?? []);
  const names = async () => (await shots()).map(({ name }) => name);
  const click = (name) => () => editor.button(name).click();
  const expose = async (stops) => (await editor.unfold("Finish"), editor.fill("Exposure", stops));

  await step("change by steps of undo, each of which restores all", async () => {
    await editor.form("look");
    const history = [await editor.stored()];
    const edits = [
      () => editor.name("Add shot", "hero"),
      () => editor.name("Rename shot", "key art"),
      click("Duplicate shot"),
      () => editor.drag(30, 0),
      click("Clay"),
      async () => (await editor.unfold("Lights"), editor.button("Remove this light").click()),
      click("Revert to the stored shot"),
      click("Wiki"),
      click("Update shot"),
      () => editor.openShot("key art"),
      () => editor.button("Delete shot").dblclick(),
    ];
    for (const edit of edits) history.push((await edit(), await editor.frames(), await editor.stored()));
    assert.deepEqual(await shots(), [{ version: 2, name: "key art-2", ...QUICK, look: "wiki" }]);
    assert.deepEqual(await page.evaluate("[Project.saved, Undo.index, Boolean(Dialog.open)]"), [
      false,
      edits.length,
      false,
    ]);
    for (const [key, states] of [["Control+z", history.toReversed()], ["Control+y", history]]) {
      for (const expected of states.slice(1)) {
        await editor.press(key);
        assert.deepEqual(await editor.stored(), expected);
      }
    }
  });

  await step("leave an undone edit of the model there to be redone", async () => {
    await page.evaluate(
      "Undo.initEdit({ elements: Cube.all }); Cube.all[0].to[1] = 20; void Undo.finishEdit('Resize')",
    );
    await editor.press("Control+z");
    await editor.drag(20, 0);
    await editor.press("Control+y");
    assert.equal(await page.evaluate("Cube.all[0].to[1]"), 20);
  });

  await step("keep every edited look, and ask before unstored work is left", async () => {
    await editor.replace(drafted({}, {}, [{ name: "other", ...QUICK }]), "render");
    await expose(-1);
    const dark = await editor.settledPicture();
    await editor.button("Wiki").click();
    await expose(1);
    await editor.button("other").click();
    await editor.answer("Cancel");
    assert.equal((await editor.draft()).source, undefined);
    await editor.button("other").click();
    await editor.answer("Add it as a shot");
    assert.deepEqual((await shots())[1].look, { base: "wiki", finish: { exposure: 1 } });
    await editor.button("My flat").click();
    assert.ok(isSame(await editor.settledPicture(), dark));

    const [download] = await Promise.all([page.waitForEvent("download"), editor.press("Control+Alt+s")]);
    await editor.replace(Deno.readTextFileSync(await download.path()), "render");
    assert.ok(blockRmse(await editor.picture(), dark) < 1);
    assert.equal(await editor.button("other").getAttribute("aria-pressed"), "true");
    await editor.button("My wiki").waitFor();
  });

  await step("keep their pose through a visit to Animate, and through renames", async () => {
    const textures = [...JSON.parse(signpost()).textures, plainTexture("moss.png", GREEN)];
    const animations = [{ ...JSON.parse(signpost()).animations[0], uuid: "the wave" }];
    await editor.replace(drafted({}, { ...asFormat("bedrock"), textures, animations }), "animate");
    await page.evaluate("Texture.all[1].select(); Timeline.setTime(0.25); Animator.preview()");
    await editor.name("Add shot", "moss");
    const [{ pose, texture }] = await shots(), picture = await editor.settledPicture();
    assert.deepEqual([pose.animation[0].name, pose.time, texture.name], ["wave", 0.25, "moss.png"]);
    await editor.selectMode("animate");
    await page.evaluate(`Texture.all[0].select(); Timeline.setTime(0.5); Animator.preview();
      Texture.all[1].name = "mould.png"; Animator.animations[0].name = "flap"`);
    await editor.selectMode("edit");
    await editor.form("parts");
    assert.ok(isSame(await editor.settledPicture(), picture));
    assert.deepEqual([await editor.chosen("Pose"), await editor.chosen("Texture")], ["flap", "mould.png"]);
    await editor.button("Wiki").click();
    await editor.button("Update shot").click();
    assert.deepEqual((await shots())[0].pose, { animation: [{ id: "the wave", name: "flap" }], time: 0.25 });
  });

  await step("of version 1 take ids for their names when they are updated", async () => {
    const animations = [{ ...JSON.parse(signpost()).animations[0], uuid: "the wave" }];
    await editor.replace(drafted({}, { animations }, [{ name: "old", ...QUICK, pose: ["wave"] }]));
    await editor.openShot("old");
    assert.equal(await editor.button("Update shot").isDisabled(), true);
    await editor.button("Wiki").click();
    await editor.button("Update shot").click();
    assert.deepEqual((await shots())[0].pose, { animation: [{ id: "the wave", name: "wave" }] });
  });

  await step("keep their skin when a second texture is added and selected", async () => {
    const textures = [...JSON.parse(signpost()).textures, plainTexture("moss.png", GREEN)];
    await editor.replace(drafted({}, { ...asFormat("bedrock"), textures }, [{ name: "older", ...QUICK }]));
    await page.evaluate("void Texture.all[1].select()");
    assert.ok(pixelsOf(await editor.settledPicture(), GREEN) > 500);
    await editor.openShot("older");
    assert.equal(pixelsOf(await editor.settledPicture(), GREEN), 0);
  });

  await step("do not leak into another tab", async () => {
    await editor.replace(drafted(), "render");
    await expose(-1);
    await editor.open("second.bbmodel", drafted({ depthOfField: { aperture: 0 } }));
    await editor.form("camera");
    const second = await editor.stored();
    await editor.selectTab(0);
    await ui.getByLabel("Depth of field").check();
    await editor.form("parts");
    await ui.getByRole("textbox", { name: "Hide by name" }).pressSequentially("po");
    await editor.selectTab(1);
    await editor.settled();
    assert.equal(await ui.getByRole("textbox", { name: "Hide by name" }).inputValue(), "");
    assert.equal(await editor.button("My flat").count(), 0);
    await editor.frame.click();
    assert.deepEqual([await editor.stored(), await page.evaluate("Undo.index")], [second, 0]);
  });

  await step("of a game's own file keep the tab unsaved until there is a .bbmodel", async () => {
    const model = { elements: [{ from: [0, 0, 0], to: [16, 8, 16], faces: { up: { uv: [0, 0, 16, 16] } } }] };
    await page.evaluate((model) => void Codecs.java_block.load(model, { path: "slab.json" }), model);
    await editor.name("Add shot", "slab");
    const saved = async (action) => {
      const [download] = await Promise.all([page.waitForEvent("download"), action()]);
      return Deno.readTextFileSync(await download.path());
    };
    assert.doesNotMatch(await saved(() => editor.press("Control+s")), /blockshot/);
    assert.equal(await page.evaluate("Project.saved"), false);
    assert.match(await saved(() => editor.answer("Save as .bbmodel")), /"blockshot"/);
    await editor.button("Save as .bbmodel").waitFor({ state: "hidden" });
    assert.equal(await page.evaluate("Project.saved"), true);
  });

  await step("of version 1, which go by names, follow a rename and its undo", async () => {
    const old = { name: "old", ...QUICK, pose: { animation: "wave", time: 0.5 }, texture: "moss" };
    const shots = [{ ...old, materials: { "moss.png": { glow: 1 } } }, { name: "plain" }];
    const textures = [...JSON.parse(signpost()).textures, plainTexture("moss.png", GREEN)];
    const blockshot = { version: 1, shots };
    const animations = [{ ...JSON.parse(signpost()).animations[0], uuid: crypto.randomUUID() }];
    await editor.open(
      "old.bbmodel",
      signpost({ ...asFormat("bedrock"), textures, animations, export_options: { blockshot } }),
    );
    const rename = (aspect, item, name) =>
      page.evaluate(
        `Undo.initEdit({ ${aspect}: [${item}] }); ${item}.name = "${name}"; void Undo.finishEdit("Rename")`,
      );
    await rename("textures", "Texture.all[0]", "unused.png");
    assert.deepEqual(await editor.stored(), blockshot);
    await editor.openShot("old");
    const before = await editor.settledPicture();
    await rename("animations", "Animator.animations[0]", "greet");
    await rename("textures", "Texture.all[1]", "lichen.png");
    await editor.press(...Array(3).fill("Control+z"), ...Array(3).fill("Control+y"));
    assert.ok(isSame(await editor.settledPicture(), before));
    assert.equal(await editor.button("Update shot").isDisabled(), true);
    const [{ pose, texture, materials }] = (await editor.stored()).shots;
    const [animation, id] = await page.evaluate("[Animator.animations[0].uuid, Texture.all[1].uuid]");
    assert.deepEqual([pose.animation[0].id, texture.id, materials["moss.png"].id], [animation, id, id]);
    await editor.press("Control+z", "Control+z");
    assert.ok(isSame(await editor.settledPicture(), before));
  });

  await step("keep their buttons within reach in a narrow sidebar", async () => {
    await editor.drag(30, 0);
    const widen = (width) => page.evaluate(`Interface.getModeData().left_bar_width = ${width}; void updateInterface()`);
    await widen(200);
    await editor.frames();
    const panel = await page.locator("#panel_blockshot_shots .blockshot-form").boundingBox();
    for (const name of ["Add shot", "Delete shot"]) {
      const { x, y, width, height } = await editor.button(name).boundingBox();
      assert.ok(panel.width <= 200 && x + width <= panel.x + panel.width && y + height <= panel.y + panel.height, name);
    }
    await widen(366);
  });

  await step("can all be reached, however many there are", async () => {
    await editor.open("many.bbmodel", withShots(...Array.from({ length: 25 }, (_, at) => ({ name: `shot-${at}` }))));
    await editor.openShot("shot-24");
    assert.equal(await editor.button("shot-24").getAttribute("aria-pressed"), "true");
  });

  await step("that cannot be read are kept as they are", async () => {
    const strange = [{ version: 3, name: "future", hologram: true }, { name: "broken", size: "big" }];
    await editor.open("mixed.bbmodel", withShots(strange[0], { name: "fine" }, strange[1]));
    await editor.name("Add shot", "future");
    assert.deepEqual((await names()).sort(), ["broken", "fine", "future", "future-2"]);
    assert.deepEqual((await shots()).filter(({ name }) => ["future", "broken"].includes(name)), strange);
    await ui.getByText(/"future" cannot be read.*kept as it is/s).waitFor();
  });

  await step("of a newer Blockshot are never written to", async () => {
    const blockshot = { version: 3, shots: { hero: 1 } };
    await editor.open("newer.bbmodel", signpost({ export_options: { blockshot } }));
    await editor.form("look");
    await editor.button("Flat").click();
    await editor.frames();
    assert.equal(await editor.button("Flat").getAttribute("aria-pressed"), "true");
    assert.equal(await editor.button("Add shot").isDisabled(), true);
    assert.deepEqual(JSON.parse(await editor.savedText()).export_options.blockshot, blockshot);
  });
});
