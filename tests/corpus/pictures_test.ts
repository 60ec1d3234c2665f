import assert from "node:assert/strict";
import { readBbmodel, stageShot } from "../../core/mod.ts";
import { readTruth } from "../support/editor_truth.ts";
import { agreement, flatPicture } from "../support/exports.ts";
import { blockRmse, readPicture } from "../support/pictures.ts";
import { testRenderer } from "../support/renderer.ts";

const REAL = new URL("../../../shared/models/real/", import.meta.url);
const PEERS = new URL("../../../shared/peers/", import.meta.url);

const readReal = (name) => readBbmodel(Deno.readFileSync(new URL(`${name}.bbmodel`, REAL)), { name });

Deno.test("the flat look agrees with the editor's unshaded picture", async (test) => {
  using renderer = testRenderer();
  for (const { name: file } of Deno.readDirSync(REAL)) {
    const name = file.replace(/\.bbmodel$/, "");
    if (name === file) continue;
    await test.step(name, async () => {
      const { camera } = readTruth(new URL(`${name}.truth.json.gz`, REAL));
      const show = name === "gem-golem" ? ["*hitbox*"] : [];
      const picture = await flatPicture(renderer, await readReal(name), camera, { show });
      const editors = await readPicture(new URL(`${name}.flat.png`, REAL));
      const { overlap, colors } = agreement(picture, editors);
      assert.ok(overlap >= 0.98, `the silhouettes overlap by ${overlap}`);
      assert.ok(colors >= 0.97, `${colors} of the colours agree`);
    });
  }
});

for (const name of ["dragon", "motorbike", "goblin"]) {
  Deno.test(`the plain look agrees with Cycles on ${name}`, async () => {
    using renderer = testRenderer();
    const shot = JSON.parse(Deno.readTextFileSync(new URL("plain.shot.json", PEERS)));
    const { picture } = await renderer.render(stageShot(await readReal(name), { ...shot, samples: 16 }));
    const rmse = blockRmse(picture, await readPicture(new URL(`${name}.cycles.png`, PEERS)), 8);
    console.log(`RMSE ${rmse.toFixed(2)}`);
    assert.ok(rmse <= 1.5, `the RMSE is ${rmse}`);
  });
}
