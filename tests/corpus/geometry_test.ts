import { readBbmodel } from "../../core/formats/bbmodel/read.ts";
import { assertPoseAgrees, readTruth } from "../support/editor_truth.ts";

for (const folder of ["real", "made"]) {
  const root = new URL(`../../../shared/models/${folder}/`, import.meta.url);
  for (const { name: file } of Deno.readDirSync(root)) {
    const name = file.replace(/\.bbmodel$/, "");
    if (name === file) continue;
    Deno.test(`readBbmodel agrees with the editor on ${name}`, async (test) => {
      let json = Deno.readTextFileSync(new URL(file, root));
      // This one was recorded without its plugin, so the editor opened it as a generic model.
      if (name === "plugin-format") json = json.replace('"geckolib_model"', '"free"');
      const model = await readBbmodel(new TextEncoder().encode(json), { name });
      const truth = readTruth(new URL(`${name}.truth.json.gz`, root));
      for (const pose of truth.poses) {
        await test.step(pose.animation?.toString() ?? "at rest", () => assertPoseAgrees(model, truth, pose, 0.002));
      }
    });
  }
}
