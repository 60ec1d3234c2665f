import assert from "node:assert/strict";
import { readJsonScene, readStoredShots, stageShot } from "../../core/mod.ts";
import { blockRmse, readPicture } from "../support/pictures.ts";
import { testRenderer } from "../support/renderer.ts";

const SCENES = new URL("../../../shared/scenes/", import.meta.url);
/** Far fewer than the scenes ask for. It is quicker, and noise can only add to the error. */
const SAMPLES = 16;

for (const name of ["sun", "lamps", "focus"]) {
  Deno.test(`readJsonScene gives the original renderer's picture of ${name}`, async () => {
    const model = readJsonScene(Deno.readFileSync(new URL(`${name}.json`, SCENES)), { name });
    const [shot] = readStoredShots(model.storedShots).shots;
    using renderer = testRenderer();
    const { picture } = await renderer.render(stageShot(model, { ...shot, samples: SAMPLES }), { device: "cpu" });
    const rmse = blockRmse(picture, await readPicture(new URL(`${name}.png`, SCENES)), 8);
    console.log(`RMSE ${rmse.toFixed(2)}`);
    assert.ok(rmse <= 3, `the RMSE is ${rmse}`);
  });
}
