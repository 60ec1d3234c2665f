import assert from "node:assert/strict";
import { cube, project, texture } from "../support/bbmodel.ts";
import { signpost } from "../support/signpost.ts";
import { assertRefused, QUICK, Sandbox } from "./sandbox.ts";

const SKY = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n@@@\x7f@@@\x7f";

Deno.test("render warns of flags that do not apply to the shot", async () => {
  using box = new Sandbox({ "sky.hdr": SKY });
  const flagsWarnedOf = async (line: string): Promise<string[]> => {
    const { results } = JSON.parse((await box.render(`post.bbmodel --json ${line}`)).stdout);
    return results[0].warnings.map((warning: string) => warning.split(" ")[0]);
  };
  assert.deepEqual(await flagsWarnedOf("--view isometric --distance 0.5 --fov 50"), ["--distance", "--fov"]);
  assert.deepEqual(await flagsWarnedOf("--ortho-height 0.5 --sky sky.hdr --look flat"), ["--ortho-height", "--sky"]);
  assert.deepEqual(await flagsWarnedOf("--sheet views --region 0,0,8,8 --turntable"), ["--region", "--turntable"]);
  assert.deepEqual(await flagsWarnedOf("--outline-color ff0000"), ["--outline-color"]);
  assert.deepEqual(await flagsWarnedOf("--sheet views --fov 50"), ["--sheet"]);
  assert.deepEqual(await flagsWarnedOf("--distance 0.5 --fov 50 --region 0,0,8,8 --sky sky.hdr"), []);
  assert.deepEqual(await flagsWarnedOf("--view isometric --ortho-height 0.5"), []);
});

Deno.test("render says why a model has nothing to draw", async () => {
  const elements = [{ uuid: "a", name: "blob", type: "metaball" }];
  using box = new Sandbox({
    "blob.bbmodel": JSON.stringify({ meta: { model_format: "free" }, elements, outliner: ["a"] }),
  });
  const { code, stderr } = await box.run(`render blob.bbmodel ${QUICK}`);
  assert.match(stderr, /^warning: blob.bbmodel: .*metaball.*\nerror: blob.bbmodel: nothing to draw.*\n$/);
  assert.equal(code, 1);
});

Deno.test("render warns of a model that shows nothing", async () => {
  using box = new Sandbox({
    "clear.bbmodel": JSON.stringify(project({ textures: [texture("skin.png", [0, 0, 0, 0])] })),
    "point.bbmodel": JSON.stringify(project({ elements: [cube("box", { to: [0, 0, 0] })] })),
  });
  for (const file of ["clear.bbmodel", "point.bbmodel"]) {
    assert.match((await box.render(file)).stderr, /^warning: .*nothing of the model shows/);
  }
});

Deno.test("render says what to do with files of other kinds", async () => {
  const kinds = {
    "a.xyz": /open it in Blockbench and save it as a .bbmodel/,
    "a.fbx": /it is an FBX file; export it as glTF/,
    "pack.mcmeta": /it is a pack's description; name the pack's folder/,
  };
  using box = new Sandbox({ "a.xyz": "?", "a.fbx": "?", "pack.mcmeta": "{}", "sky.exr": signpost() });
  for (const [file, cause] of Object.entries(kinds)) assertRefused(await box.run(`render ${file}`), 1, cause);
  assertRefused(
    await box.run("render post.bbmodel --sky sky.exr"),
    1,
    /^error: sky.exr: a sky must be a Radiance .hdr/,
  );
});

Deno.test("render refuses a damaged sky under its own name", async () => {
  using box = new Sandbox({ "post.bbmodel": signpost(), "cut.hdr": "#?RADIANCE\n" });
  assertRefused(await box.run("render post.bbmodel --sky cut.hdr"), 1, /^error: cut.hdr: the sky image cannot be read/);
});
