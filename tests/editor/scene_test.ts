import assert from "node:assert/strict";
import { encode } from "fast-png";
import { skinModel } from "../../core/formats/skin/mod.ts";
import { emptyModel, loadCast, sceneBounds, stageShot } from "../../core/mod.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { FIXTURES, read } from "../support/bbmodel.ts";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse } from "../support/pictures.ts";
import { signpost } from "../support/signpost.ts";
import { skinPicture } from "../support/skins.ts";
import { assertNear } from "../support/views.ts";
import { asFormat, drafted } from "./models.ts";

const { width, height, pixels } = skinPicture();
const SKIN = encode({ width, height, data: pixels });

editorTest("a scene is staged in Render mode", async (t) => {
  await using editor = await Editor.start();
  const { page, ui } = editor;
  await editor.open("prop.bbmodel", signpost({ name: "prop" }));
  await editor.open("model.bbmodel", drafted({ size: [240, 160] }));
  await editor.loadPlugin();
  await editor.form("scene");
  await editor.settled();
  const untouched = await editor.modelText();
  const cast = async () => (await editor.draft()).shot.cast ?? [];
  const actor = async (name) => (await cast()).find((it) => it.name === name);

  await editor.step(t, "a tab and a skin join the project's own model", async () => {
    await editor.choose("Add a tab", "prop");
    await editor.button("prop").waitFor();
    await editor.addActor("hero.png", SKIN);
    await editor.button("hero").waitFor();
    assert.deepEqual((await cast()).map(({ name }) => name), ["model", "prop", "hero"]);
    assert.equal(await page.evaluate("Modes.id"), "blockshot_render_mode");
    await editor.settled();
  });

  await editor.step(t, "a file that is no model is refused, and adds nothing", async () => {
    await editor.addActor("notes.bbmodel", new TextEncoder().encode("{}"));
    await page.getByText("not a Blockbench model").waitFor();
    await page.evaluate("document.getElementById('quick_message_box').remove()");
    assert.equal((await cast()).length, 3);
  });

  await editor.step(t, "a click selects, and a click on nothing lets go", async () => {
    const [foot, top] = await editor.handle("y");
    const { x, y } = await editor.frame.boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await editor.frames();
    assert.equal(await page.locator("[data-handle]").count(), 0);
    await page.mouse.click(top[0] + 3, (foot[1] + top[1]) / 2);
    await editor.frames();
    assert.equal(await editor.button("hero").getAttribute("aria-pressed"), "true");
  });

  await editor.step(t, "a drag moves it along one axis, and is one step to undo", async () => {
    const before = Number(await editor.value("Position X"));
    await editor.dragHandle("x", 0.6);
    const [x, y] = (await actor("hero")).position;
    assert.ok(x > before + 1 && y === 0, `${before} to ${x}, ${y}`);
    await editor.press("Control+z");
    assert.equal((await actor("hero")).position, undefined);
    await editor.press("Control+y");
    assert.equal((await actor("hero")).position[0], x);
  });

  await editor.step(t, "the others stay where they stood, and nothing is traced until the drag ends", async () => {
    await editor.press("Control+z");
    const xOf = async (name) => (await editor.button(name).click(), editor.value("Position X"));
    const heroX = await xOf("hero");
    await editor.button("prop").click();
    await editor.settled();
    const [[x0, y0], [x1, y1]] = await editor.handle("z");
    await page.mouse.move((x0 + 3 * x1) / 4, (y0 + 3 * y1) / 4);
    await page.mouse.down();
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      globalThis.posted = 0;
      Worker.prototype.postMessage = function (...message) {
        globalThis.posted++;
        postMessage.apply(this, message);
      };
    });
    await page.mouse.move(x1, y1, { steps: 3 });
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate("posted"), 0);
    await page.mouse.up();
    await editor.settled();
    assert.ok(await page.evaluate("posted") > 0);
    assert.ok((await actor("prop")).position);
    assert.equal(await xOf("hero"), heroX);
  });

  await editor.step(t, "thumbnails wait while a button is down", async () => {
    const { x, y } = await editor.frame.boundingBox();
    await page.mouse.move(x - 2, y - 2);
    await page.mouse.down();
    await editor.button("Studio").dispatchEvent("click");
    await editor.settled();
    await ui.locator("summary", { hasText: /Set$/ }).dispatchEvent("click");
    await editor.frames();
    assert.ok(await ui.locator(".blockshot-thumbnail[width='1']").filter({ visible: true }).count() > 0);
    await page.evaluate("posted = 0");
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate("posted"), 0);
    await page.mouse.up();
    await page.waitForFunction("posted > 0");
    await editor.button("Flat").click();
  });

  await editor.step(t, "the picture and the gizmo come back after a visit to another mode", async () => {
    await editor.selectMode("edit");
    await editor.settled();
    await editor.form("scene");
    await editor.settled();
    assert.equal((await editor.handle("y")).length, 2);
  });

  await editor.step(t, "choosing an actor brings the preview back in place of a finished render", async () => {
    await editor.render();
    await editor.button("hero").click();
    await editor.frames();
    assert.equal(await editor.button("Preview").getAttribute("aria-pressed"), "true");
  });

  await editor.step(t, "it snaps back to the floor", async () => {
    await editor.dragHandle("y", 1);
    assert.ok((await actor("hero")).position[1] > 2);
    await editor.dragHandle("y", -0.97);
    assert.equal((await actor("hero")).position[1], 0);
  });

  await editor.step(t, "a ring turns an actor, and a bone", async () => {
    await editor.button("Turn").click();
    await editor.dragHandle("y", 4);
    const [x, y, z] = (await actor("hero")).rotation;
    assert.ok(x === 0 && y !== 0 && y % 5 === 0 && z === 0, `${[x, y, z]}`);
    await editor.button("Bones").click();
    await editor.choose("Bone", "right_arm");
    await editor.dragHandle("x", 4);
    assert.notEqual(Number(await editor.value("Bone turn X")), 0);
    assert.equal(Object.keys((await actor("hero")).bones).length, 1);
  });

  await editor.step(t, "what is hidden and framed of an actor follows it through a rename", async () => {
    await editor.choose("Bone", "left_leg");
    await editor.button("Hide bone").click();
    await editor.choose("Bone", "head");
    await editor.button("Frame bone").click();
    const before = await editor.settledPicture();
    await editor.fill("Actor's name", "squire");
    const { hide, view } = (await editor.draft()).shot;
    assert.deepEqual([...hide, ...view.frame].map(({ name }) => name), ["squire/left_leg", "squire/head"]);
    assert.deepEqual(await editor.settledPicture(), before);
    await editor.fill("Actor's name", "hero");
    await editor.button("Frame to fit").click();
    await editor.button("Move").click();
  });

  await editor.step(t, "an actor is put in a hand, and stays there when its holder is renamed", async () => {
    await editor.button("prop").click();
    await editor.choose("Held by", "hero");
    assert.equal(await editor.chosen("Held at"), "right_hand");
    await editor.button("hero").click();
    await editor.fill("Actor's name", "knight");
    assert.equal((await actor("prop")).attach.to, "knight");
    await editor.settled();
  });

  await editor.step(t, "a copy changes only when it is refreshed", async () => {
    const copies = () => page.evaluate("JSON.stringify(Project.export_options.blockshot.assets)"), old = await copies();
    await editor.selectTab(0);
    await page.evaluate("Cube.all[0].to[1] += 3");
    await editor.selectTab(1);
    await editor.form("scene");
    assert.equal(await copies(), old);
    await editor.button("prop").click();
    await editor.button("Refresh from its tab").click();
    await page.waitForFunction((old) => JSON.stringify(Project.export_options.blockshot.assets) !== old, old);
    assert.equal(Object.keys((await editor.stored()).assets).length, 2);
  });

  await editor.step(t, "the saved file alone gives the same picture, and the model is as it was", async () => {
    await editor.form("output");
    await editor.setSize(240, 160);
    await editor.selectMode("edit");
    const own = await editor.settledPicture();
    await editor.name("Add shot", "poster");
    assert.equal(await editor.modelText(), untouched);
    using box = new Sandbox({ "saved.bbmodel": await editor.savedText() });
    await succeeded(box.start("render saved.bbmodel --shot poster --device cpu -o out.png"));
    assert.ok(blockRmse(own, box.picture("out.png")) < 1);
  });

  await editor.step(t, "removing a holder sets down what it held", async () => {
    await editor.form("scene");
    await editor.button("knight").click();
    await editor.button("Remove actor").click();
    assert.deepEqual((await cast()).map(({ name, attach }) => [name, attach]), [["model", undefined], [
      "prop",
      undefined,
    ]]);
    assert.equal((await editor.draft()).shot.hide, undefined);
    await editor.settled();
  });

  await editor.step(t, "an actor that the project has let go of comes back with undo, and no message", async () => {
    const before = await editor.settledPicture();
    await editor.button("prop").click();
    await editor.fill("Scale", 2);
    await editor.button("Delete shot").click();
    await editor.button("Remove actor").click();
    await editor.settled();
    await page.evaluate(() => {
      const view = document.querySelector(".blockshot-view");
      globalThis.states = [];
      new MutationObserver(() => states.push(view.dataset.state)).observe(view, { attributeFilter: ["data-state"] });
    });
    await editor.press("Control+z", "Control+z", "Control+z");
    assert.deepEqual(await editor.settledPicture(), before);
    assert.ok(!(await page.evaluate("states")).includes("blank"));
  });
});

editorTest("a held item's gizmo is at the hand, and turns the item about it", async () => {
  const display = {
    thirdperson_righthand: { rotation: [0, -90, 55], translation: [0, 4, 0.5], scale: [0.8, 0.8, 0.8] },
  };
  await using editor = await Editor.showing(drafted({ size: [240, 160] }));
  await editor.form("scene");
  await editor.addActor("hero.png", SKIN);
  await editor.addActor(
    "item.bbmodel",
    new TextEncoder().encode(signpost({ ...asFormat("java_block"), name: "item", display })),
  );
  await editor.choose("Held by", "hero");
  await editor.button("hero").click();
  await editor.button("Frame actor").click();
  await editor.button("Bones").click();
  await editor.choose("Bone", "right_hand");
  await editor.settled();
  const ring = (await editor.handle("y")).slice(1);
  const hand = [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
  const pivot = async () => (await editor.button("Move").click(), await editor.handle("y"))[0];
  await editor.button("item").click();
  const before = await pivot();
  // In perspective, the middle of a ring is not quite its centre.
  assertNear(before, hand, 4);

  await editor.button("Turn").click();
  await editor.dragHandle("x", 6);
  assert.notEqual((await editor.draft()).shot.cast[2].rotation[0], 0);
  assertNear(await pivot(), before, 0.5);

  const { position } = (await editor.draft()).shot.cast[2];
  await editor.dragHandle("y", 0.6);
  const moved = (await editor.draft()).shot.cast[2].position;
  assert.ok(moved[0] === position[0] && moved[1] > position[1] && moved[2] === position[2], `${position} to ${moved}`);
  assert.deepEqual(editor.errors, []);
});

editorTest("an attached item sits where Display mode puts it in the player's hand", async () => {
  const transform = { rotation: [10, -70, 55], translation: [1, 4, 0.5], scale: [0.85, 0.7, 0.6] };
  const item = signpost({
    ...asFormat("java_block"),
    display: { thirdperson_righthand: transform, thirdperson_lefthand: transform },
  });
  await using editor = await Editor.start();
  await editor.open("item.bbmodel", item);
  await editor.page.evaluate("void Modes.options.display.select()");
  const models = { hero: skinModel("hero", skinPicture()), item: await read(JSON.parse(item)) };

  for (const side of ["right", "left"]) {
    const { corners, armDeg } = await editor.page.evaluate((slot) => {
      DisplayMode.load(slot);
      scene.updateMatrixWorld(true);
      const player = displayReferenceObjects.active, box = new THREE.Box3();
      for (const { mesh } of Cube.all) {
        const { position } = mesh.geometry.attributes;
        for (let at = 0; at < position.count; at++) {
          box.expandByPoint(
            player.model.worldToLocal(mesh.localToWorld(new THREE.Vector3().fromBufferAttribute(position, at))),
          );
        }
      }
      return { corners: [...box.min.toArray(), ...box.max.toArray()], armDeg: player.pose_angles[slot] };
    }, `thirdperson_${side}hand`);
    const shot = {
      cast: [
        { model: "hero", position: [0, 0, 0], bones: { [`${side}_arm`]: { rotation: [armDeg, 0, 0] } } },
        { model: "item", attach: { to: "hero", bone: `${side}_hand` } },
      ],
    };
    const host = await loadCast(emptyModel("scene"), shot, (name) => Promise.resolve(models[name]));
    const { min, max } = sceneBounds({ nodes: stageShot(host, shot).document.nodes.slice(1) });
    assertNear([...min, ...max], corners, 1e-3);
  }
});

editorTest("a figure on show keeps its stride when a bone is turned, and can keep its rest pose", async () => {
  const saved = JSON.parse(Deno.readTextFileSync(new URL("skin-none.bbmodel", FIXTURES)));
  const { export_options } = JSON.parse(drafted({ size: [240, 160], look: "daylight" }));
  await using editor = await Editor.showing(JSON.stringify({ ...saved, export_options }));
  const striding = await editor.settledPicture();
  await editor.form("scene");
  await editor.button("Bones").click();
  await editor.choose("Bone", "Head");
  await editor.fill("Bone turn Y", Number(await editor.value("Bone turn Y")) + 30);
  const { bones } = (await editor.draft()).shot;
  assert.deepEqual(Object.keys(bones).sort(), ["Head", "Left Arm", "Left Leg", "Right Arm", "Right Leg"]);
  await editor.press("Control+z");
  assert.equal((await editor.draft()).shot.bones, undefined);
  assert.deepEqual(await editor.settledPicture(), striding);

  await editor.form("parts");
  await editor.button("Keep the rest pose").click();
  assert.notDeepEqual(await editor.settledPicture(), striding);
  assert.equal(await editor.button("Keep the rest pose").isVisible(), false);
  assert.deepEqual(editor.errors, []);
});
