import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openModel } from "../../cli/input/model_file.ts";
import { Sandbox } from "../cli/sandbox.ts";
import { agreement, flatPicture, testExports } from "../support/exports.ts";
import { testRenderer } from "../support/renderer.ts";

const ADD_ONS = fileURLToPath(new URL("../../../shared/packs/bedrock-addons", import.meta.url));
const ENTITY = "bedrock/entity/held.entity.json";
/** Geometry cannot say that a cube is hidden, so the exporter shows the hawk's folded wings beside its open ones. */
const HIDDEN_IN_PROJECT = { hawk: ["left_wing.1", "right_wing.1"] };

testExports("the editor's Bedrock export gives its project's flat picture", () => ENTITY, async (exported) => {
  const { name, folder, project, truth } = exported, camera = { ...truth.camera, size: 256 };
  using renderer = testRenderer();
  const { model } = await openModel(join(folder, ENTITY));
  assert.equal(model.animations.length, project.animations.length);
  const poses = project.animations.flatMap(({ id, length }, index) =>
    [0.31, 0.77].map((share) => [id, `clip${index}`].map((animation) => ({ animation, time: share * (length || 1) })))
  );
  for (const [theirs, ours] of [[], ...poses]) {
    const { overlap, colors } = agreement(
      await flatPicture(renderer, model, camera, { pose: ours, hide: HIDDEN_IN_PROJECT[name] }),
      await flatPicture(renderer, project, camera, { pose: theirs }),
    );
    assert.ok(overlap >= 0.99, `the silhouettes overlap by ${overlap} in ${JSON.stringify(ours)}`);
    assert.ok(colors >= 0.97, `${colors} of the colours agree in ${JSON.stringify(ours)}`);
  }
});

Deno.test("every entity, block and attachable of five real add-ons renders with one command", async () => {
  using box = new Sandbox();
  const { stdout, stderr } = await box.render(`${ADD_ONS} --preset icon -o icons --json`);
  assert.deepEqual(JSON.parse(stdout).passedOver ?? [], []);
  const files = box.list("icons"), kinds = Object.groupBy(files, (file) => file.split(/[\\/]/)[1]);
  assert.deepEqual([kinds.entity.length, kinds.block.length, kinds.item.length], [13, 9, 12]);
  // Five mobs use the game's own controllers, and nothing else is amiss.
  for (const line of stderr.match(/^warning:.*/gm)) assert.match(line, /needs files of the game \(controller\./);
  for (const file of files) {
    const { pixels } = box.picture(`icons/${file}`);
    assert.ok(pixels.some((alpha, at) => at % 4 === 3 && alpha > 0), `${file} is empty`);
  }
});
