import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";

editorTest("the doctor's report is copied whole, and its workers end with its window", async () => {
  await using editor = await Editor.start({ permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = editor, dialog = page.locator("#blockshot_doctor_report");
  await editor.loadPlugin();
  const open = async () => {
    await page.locator(".menu_bar_point", { hasText: "Help" }).click();
    await page.locator("[menu_item=blockshot_doctor]").click();
  };
  await open();
  await editor.answer("Close");
  await open();
  await dialog.getByText("Done.").waitFor();
  await editor.answer("Copy");
  const report = await dialog.getByRole("textbox").inputValue();
  assert.match(
    report,
    /^Blockshot: .+\nBlockbench: 5\..+\n(.+\n){3}CPU: .+\n.+\n.+ samples a second.+\nGPU: none.+\n$/,
  );
  assert.equal(await page.evaluate("navigator.clipboard.readText()"), report);

  await page.evaluate("void Plugins.registered.blockshot.uninstall()");
  assert.deepEqual(await page.evaluate("[Boolean(Dialog.open), 'blockshot_doctor' in BarItems]"), [false, false]);
  await Promise.all(page.workers().map((worker) => new Promise((resolve) => worker.once("close", resolve))));
  assert.deepEqual(editor.errors, []);
});
