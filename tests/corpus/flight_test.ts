import assert from "node:assert/strict";
import { readBbmodel, stageShot } from "../../core/mod.ts";

const REAL = new URL("../../../shared/models/real/", import.meta.url);

Deno.test("of the real models, only birds, butterflies, fish and wings fly", async () => {
  const flying = [];
  for (const { name: file } of Deno.readDirSync(REAL)) {
    const name = file.replace(/\.bbmodel$/, "");
    if (name === file) continue;
    const model = await readBbmodel(Deno.readFileSync(new URL(file, REAL)), { name });
    if (stageShot(model, { look: "daylight" }).set.isFlying) flying.push(name);
  }
  assert.deepEqual(flying.sort(), [
    "blue-jay",
    "butterfly",
    "butterfly-wings",
    "feather-wings",
    "hawk",
    "manta-ray",
    "tuna",
  ]);
});
