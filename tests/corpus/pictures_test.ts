import assert from "node:assert/strict";
import { readBbmodel, stageShot } from "../../core/mod.ts";
import { readTruth } from "../support/editor_truth.ts";
import { blockRmse, readPicture } from "../support/pictures.ts";
import { testRenderer } from "../support/renderer.ts";

const REAL = new URL("../../../shared/models/real/", import.meta.url);
const PEERS = new URL("../../../shared/peers/", import.meta.url);

const readReal = (name) => readBbmodel(Deno.readFileSync(new URL(`${name}.bbmodel`, REAL)), { name });

/** How far the silhouettes overlap, and the share of the editor's opaque pixels that we have within 3 levels. */
function agreement(ours, editors) {
  let both = 0, either = 0, opaque = 0, close = 0;
  for (let at = 0; at < ours.length; at += 4) {
    if (ours[at + 3] > 0 && editors[at + 3] > 0) both++;
    if (ours[at + 3] > 0 || editors[at + 3] > 0) either++;
    if (editors[at + 3] < 255) continue;
    opaque++;
    if ([0, 1, 2].every((channel) => Math.abs(ours[at + channel] - editors[at + channel]) <= 3)) close++;
  }
  return { overlap: both / either, colors: close / opaque };
}

Deno.test("the flat look agrees with the editor's unshaded picture", async (test) => {
  using renderer = testRenderer();
  for (const { name: file } of Deno.readDirSync(REAL)) {
    const name = file.replace(/\.bbmodel$/, "");
    if (name === file) continue;
    await test.step(name, async () => {
      const { position, target, height, size } = readTruth(new URL(`${name}.truth.json.gz`, REAL)).camera;
      const projection = { kind: "orthographic", height };
      const camera = { position, target, up: [0, 1, 0], projection, near: height / 10, far: height * 3 };
      const shot = {
        show: name === "gem-golem" ? ["*hitbox*"] : [],
        camera,
        size: [size, size],
        look: "flat",
        samples: 1,
        antialias: false,
        denoise: false,
      };
      const { picture } = await renderer.render(stageShot(await readReal(name), shot));
      const editors = await readPicture(new URL(`${name}.flat.png`, REAL));
      const { overlap, colors } = agreement(picture.pixels, editors.pixels);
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
