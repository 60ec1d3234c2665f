import assert from "node:assert/strict";
import { Editor, editorTest } from "../support/editor.ts";
import { blockRmse, decodeImage } from "../support/pictures.ts";
import { drafted } from "./models.ts";
import { coverage } from "./pictures.ts";

const SOFTWARE_GPU = { flags: ["--enable-unsafe-webgpu"] };

/** A software adapter is slow. */
const TINY = drafted({ look: "studio", size: [32, 32], samples: 16 });

/** SwiftShader takes over a minute of a core to compile the kernel, so only one test has it do that. */
const COMPILE_TIMEOUT_MS = 600_000;

/** Makes the software adapter pass for a graphics card. */
const DISGUISE = `for (const [key, value] of [["isFallbackAdapter", false], ["description", "Disguised"]]) {
  Object.defineProperty(GPUAdapterInfo.prototype, key, { value });
}`;

async function renderOn(editor, device) {
  await editor.button(device).click();
  const picture = await decodeImage((await editor.render()).bytes);
  return { picture, status: await editor.status.textContent() };
}

editorTest("auto passes over a software adapter", async () => {
  await using editor = await Editor.showing(TINY, SOFTWARE_GPU);
  await editor.form("output");
  await editor.unfold("Advanced");
  assert.match((await renderOn(editor, "Auto")).status, / on CPU/);
  assert.deepEqual(editor.errors, []);
});

editorTest("asking for the GPU where there is none gives a message", async () => {
  await using editor = await Editor.showing(drafted());
  await editor.page.evaluate("settings.blockshot_device.set('gpu')");
  await editor.panel.getByText(/^No GPU was found/).waitFor();
  await editor.page.evaluate("settings.blockshot_device.set('auto')");
  await editor.settled();
  assert.deepEqual(editor.errors, []);
});

editorTest("a hardware adapter makes the CPU's picture, and traces while the view moves", async () => {
  await using editor = await Editor.start(SOFTWARE_GPU);
  const { page, panel } = editor;
  await page.evaluate(DISGUISE);
  await editor.open("model.bbmodel", TINY);
  await editor.loadPlugin();
  await editor.form("output");
  await editor.unfold("Advanced");
  page.setDefaultTimeout(COMPILE_TIMEOUT_MS);
  const cpu = await renderOn(editor, "CPU"), gpu = await renderOn(editor, "GPU");
  assert.match(gpu.status, / on GPU, Disguised$/);
  assert.ok(blockRmse(cpu.picture, gpu.picture, 4) <= 1);
  assert.equal(await page.evaluate("settings.blockshot_device.value"), "gpu");
  await editor.selectMode("edit");
  await editor.settled();
  assert.equal(await panel.getByRole("status").textContent(), "GPU, Disguised");

  // Turning at every frame, the view never rests.
  await editor.frame.evaluate((frame) => {
    const turn = () => {
      frame.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      globalThis.turning = requestAnimationFrame(turn);
    };
    turn();
  });
  const seen = new Set();
  while (seen.size < 4) {
    assert.equal(await panel.locator(".blockshot-raster").isVisible(), false);
    seen.add(coverage(await editor.picture()));
  }
  await page.evaluate("cancelAnimationFrame(turning)");
  await editor.settled();
  assert.deepEqual(editor.errors, []);
});
