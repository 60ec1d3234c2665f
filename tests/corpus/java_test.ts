import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openModel } from "../../cli/input/model_file.ts";
import { Sandbox } from "../cli/sandbox.ts";
import { agreement, flatPicture, testExports } from "../support/exports.ts";
import { testRenderer } from "../support/renderer.ts";

const MOD = fileURLToPath(new URL("../../../shared/packs/farmers-delight", import.meta.url));

const exportOf = (name) => `java/assets/held/models/block/${name}.json`;

testExports("the editor's Java export gives its project's flat picture", exportOf, async (exported) => {
  const { name, folder, project, truth: { camera } } = exported;
  using renderer = testRenderer();
  const { model } = await openModel(join(folder, exportOf(name)));
  const { overlap, colors } = agreement(
    await flatPicture(renderer, model, camera),
    await flatPicture(renderer, project, camera),
  );
  assert.ok(overlap >= 0.999, `the silhouettes overlap by ${overlap}`);
  // Its cans have four textures with one id, of which the editor exports one.
  assert.ok(colors >= (name === "vending-machine" ? 0.98 : 0.999), `${colors} of the colours agree`);
});

Deno.test("every block and item of a real mod renders with one command and no warning", async () => {
  using box = new Sandbox();
  const { stdout } = await box.render(`${MOD} --preset icon -o icons --strict --json`);
  const { rendered, passedOver } = JSON.parse(stdout);
  assert.equal(rendered, 236);
  assert.equal(box.list("icons").length, 236);
  const counts = Object.fromEntries(passedOver.map(({ reason, count }) => [reason, count]));
  assert.deepEqual(counts, { "part of another id": 115, "drawn by code": 68, template: 9 });
  assert.ok(passedOver.find(({ reason }) => reason === "drawn by code").names.every((id) => id.endsWith("sign")));
});
