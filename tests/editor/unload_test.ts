import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { drafted } from "./models.ts";

/** Runs in the page: everything that a plugin can leave behind. */
function traces() {
  const listeners = ({ events }) =>
    Object.entries(events).flatMap(([event, list]) => list.length ? `${event}: ${list.length}` : []).sort();
  return {
    listeners: [Blockbench, Cube.preview_controller, Mesh.preview_controller, Group.preview_controller].map(listeners),
    registered: [Panels, BarItems, settings, Modes.options].map(Object.keys),
    keybinds: Keybinds.actions.length,
    menu: MenuBar.menus.view.structure.length,
    styles: document.querySelectorAll("style").length,
    nodes: document.querySelectorAll("[class*=blockshot], [id*=blockshot], [panel_id=blockshot]").length,
    outliner: Panels.outliner.node.isConnected,
  };
}

editorTest("unloading removes everything, also in the middle of a render, and the plugin loads again", async () => {
  await using editor = await Editor.start();
  const { page } = editor;
  await editor.open("model.bbmodel", drafted());
  const before = await page.evaluate(traces), blocked = editor.browser.blocked.length;

  for (let round = 0; round < 2; round++) {
    await editor.loadPlugin();
    await editor.settled();
    await editor.name("Add shot", "kept");
    await editor.form("output");
    assert.equal(
      await page.evaluate("Codecs.project.compile({ editor_state: true, raw: true }).editor_state.mode"),
      "edit",
    );
    await editor.choose("Make", "Turntable");
    await editor.fill("Frames", 900);
    await editor.button("Render").click();
    await page.waitForFunction("document.querySelector('.blockshot-mode progress').value > 0");
    const closed = page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve)));
    assert.ok(closed.length >= 2);
    await page.evaluate("void Plugins.registered.blockshot.uninstall()");
    await Promise.all(closed);
    await editor.frames();
    assert.deepEqual(await page.evaluate(traces), before);
    assert.equal(page.workers().length, 0);
  }
  assert.deepEqual((await editor.stored()).shots.map(({ name }) => name), ["kept", "kept-2"]);
  assert.deepEqual(editor.browser.blocked.slice(blocked), []);
  assert.deepEqual(editor.errors, []);
});
