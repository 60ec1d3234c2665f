import assert from "node:assert/strict";
import { join } from "node:path";
import { AnimationMixer, Box3, Texture } from "three";
import { GLTFLoader } from "three/examples/jsm/loaders/GLTFLoader.js";
import { openModel } from "../../cli/input/model_file.ts";
import { sceneBounds } from "../../core/mod.ts";
import { agreement, flatPicture, testExports } from "../support/exports.ts";
import { testRenderer } from "../support/renderer.ts";

/** Both exporters write hidden elements as any other. */
const SHOT = { size: [256, 256], show: ["*"] };

const losing = (what, names) => names.map((name) => [name, what]);
const NO_PLUGIN = losing("the editor lacked its plugin, and exported it as a generic model", ["plugin-format"]);
const UNTEXTURED = ["all-types", "demon-knight", "green-sword", "sword-knight", "top-hat-avatar"];

/** By project, or by project and animation. A loss that no longer shows fails the test. */
const GLB_LOSSES = {
  overlap: new Map([
    ...NO_PLUGIN,
    ...losing("a Java block's groups are exported empty", [
      ...["burger", "camera", "chainsaw", "necro-wand", "phonograph", "round-table", "snow-globe", "torch"],
      ...["vase-table", "vending-machine"],
    ]),
    ...losing("with groups exported as armatures, position keyframes count a pivot twice", [
      ...["goblin runningOld", "scarecrow idle", "scarecrow running"],
    ]),
    ...losing("smooth keyframes are exported as a few straight ones", [
      ...["butterfly flap", "sword-knight roll", "sword-knight left_attack_1"],
    ]),
    ...losing("render modes are not exported", ["render-modes"]),
  ]),
  colors: new Map([
    ...losing("marker colours are not exported", UNTEXTURED),
    ...losing("only the top layer is exported", ["layered"]),
  ]),
};

const OBJ_LOSSES = {
  overlap: new Map([
    ...NO_PLUGIN,
    ...losing("a flipbook's UVs span all of its frames", ["torch"]),
    ...losing("only the top layer is exported", ["layered"]),
  ]),
  colors: new Map([
    ...losing("marker colours are not exported", UNTEXTURED),
    ...losing("a flipbook's UVs span all of its frames", ["rainbow-drill"]),
    ...losing("two textures of one name are written to one file", ["snow-globe"]),
    ...losing("OBJ has no one-sided faces, and no pivots to order coplanar ones by", ["phonograph"]),
  ]),
};

async function assertAgrees(test, { name, project, truth }, model, losses, pose, offset = [0, 0, 0]) {
  const { animation = null, time } = pose ?? {}, shot = { ...SHOT, ...animation && { pose: { animation, time } } };
  const [lostShape, lostColors] = [losses.overlap, losses.colors].map((lost) =>
    lost.get(name) ?? lost.get(`${name} ${animation}`)
  );
  const lost = lostShape ?? lostColors;
  await test.step(`${animation ?? "at rest"}${lost ? ` (lost in the export: ${lost})` : ""}`, async () => {
    using renderer = testRenderer({ threads: 1 });
    const [position, target] = [truth.camera.position, truth.camera.target]
      .map((point) => point.map((value, axis) => value + offset[axis]));
    const { overlap, colors } = agreement(
      await flatPicture(renderer, model, { ...truth.camera, position, target }, shot),
      await flatPicture(renderer, project, truth.camera, shot),
    );
    assert.equal(overlap >= 0.98, !lostShape, `the silhouettes overlap by ${overlap}`);
    if (!lost) assert.ok(colors >= 0.93, `${colors} of the colours agree`);
    assert.deepEqual(model.warnings, []);
  });
}

testExports("a GLB export gives its project's flat picture", (name) => `${name}.glb`, async (exported, test) => {
  const { model } = await openModel(join(exported.folder, `${exported.name}.glb`));
  for (const pose of exported.truth.poses) await assertAgrees(test, exported, model, GLB_LOSSES, pose);
});

testExports("an OBJ export gives its project's flat picture", (name) => `obj/${name}.obj`, async (exported, test) => {
  const opening = openModel(join(exported.folder, `obj/${exported.name}.obj`));
  // The exporter leaves texture meshes out.
  if (exported.name === "texture-mesh") return assert.rejects(opening, /no faces/);
  const { model } = await opening;
  // It moves some blocks by half a block, so that their middle is the origin.
  const [ours, theirs] = [model, exported.project].map((it) => sceneBounds(it.shown.document(SHOT)).center);
  const isCentred = [0, 2].every((axis) => Math.abs(theirs[axis] - ours[axis] - 8) < 0.01);
  await assertAgrees(test, exported, model, OBJ_LOSSES, undefined, isCentred ? [-8, 0, -8] : undefined);
});

testExports("every animation of a GLB export is posed as in three.js", (name) => `${name}.glb`, async (exported) => {
  const path = join(exported.folder, `${exported.name}.glb`), { model } = await openModel(path);
  const loader = new GLTFLoader().register(() => ({
    name: "blank",
    loadTexture: () => Promise.resolve(new Texture()),
  }));
  const { scene, animations } = await loader.parseAsync(Deno.readFileSync(path).buffer, "");
  assert.equal(model.animations.length, animations.length);
  for (const [index, { name, length }] of model.animations.entries()) {
    // Between two frames: within a millisecond of a keyframe we hold it, as the editor does.
    const mixer = new AnimationMixer(scene), time = (Math.floor(0.37 * length * 24) + 0.5) / 24;
    mixer.clipAction(animations[index]).play();
    mixer.setTime(time);
    scene.updateMatrixWorld(true);
    const theirs = new Box3().setFromObject(scene, true),
      ours = sceneBounds(model.scene({ pose: { animations: [name], time } }));
    const gaps = ["min", "max"].flatMap((end) =>
      theirs[end].toArray().map((at, axis) => Math.abs(16 * at - ours[end][axis]))
    );
    assert.ok(Math.max(...gaps) < 0.05, `${name} is off by ${Math.max(...gaps)}`);
    mixer.stopAllAction();
  }
});
