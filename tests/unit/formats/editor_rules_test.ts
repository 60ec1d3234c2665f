import assert from "node:assert/strict";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import { placedNodes } from "../../../core/scene/placed_shapes.ts";
import { FIXTURES } from "../../support/bbmodel.ts";
import { assertPoseAgrees, readTruth } from "../../support/editor_truth.ts";

const open = async (name: string) => ({
  model: await readBbmodel(Deno.readFileSync(new URL(`${name}.bbmodel`, FIXTURES)), { name }),
  truth: readTruth(new URL(`${name}.truth.json.gz`, FIXTURES)),
});

for (const { name: file } of Deno.readDirSync(FIXTURES)) {
  const name = file.replace(/\.bbmodel$/, "");
  if (name === file) continue;
  Deno.test(`readBbmodel draws and poses ${name} as the editor does`, async () => {
    const { model, truth } = await open(name);
    // The editor opens a skin with its outer layer hidden.
    const hide = name.startsWith("skin") ? ["* Layer"] : [];
    for (const pose of truth.poses) assertPoseAgrees(model, truth, pose, 0.002, hide);
  });
}

Deno.test("readBbmodel moves and zooms a camera as the Cameras plugin does", async () => {
  const { model, truth } = await open("cameras");
  assert.deepEqual(model.parts.filter(({ kind }) => kind === "camera").map(({ name }) => name), ["lens"]);
  for (const { time, cameras } of truth.poses.slice(1)) {
    const document = model.scene({ pose: { animations: ["fly"], time } });
    const { node, matrix } = placedNodes(document).find(({ node }) => node.camera)!;
    assert(Math.abs(node.camera!.fovYDeg - cameras![0].fov) < 1e-6);
    matrix.forEach((value, index) => assert(Math.abs(value - cameras![0].matrix[index]) < 1e-4));
  }
});
