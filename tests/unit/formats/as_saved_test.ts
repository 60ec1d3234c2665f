/** Files as Windows and macOS leave them give what tidy ones do. */
import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { readPack } from "../../../core/formats/pack_readers.ts";
import { LIMITS } from "../../../core/input/limits.ts";
import {
  assetsOf,
  bytesOf,
  entriesOf,
  GREEN,
  mobPack,
  png,
  readFile,
  RED,
  texelsOf,
  under,
} from "../../support/bedrock.ts";
import { readFirst } from "../../support/files.ts";
import { gltfParts, TRIANGLE } from "../../support/gltf.ts";
import { cubeAll } from "../../support/java_pack.ts";

const FACE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, bytesOf(file)])));

function assertGreen(model) {
  assert.deepEqual([texelsOf(model), model.warnings], [[GREEN], []]);
}

Deno.test("an OBJ finds its files in any case and either form of an accent, the exact name first", async () => {
  const files = {
    "m/a.obj": `mtllib mats.mtl\nusemtl a\n${FACE}`,
    "m/Mats.MTL": "newmtl a\nmap_Kd ..\\maps\\\u00e9.png",
  };
  assertGreen(await readFirst({ ...files, "Maps/E\u0301.PNG": png(GREEN) }));
  assertGreen(await readFirst({ ...files, "Maps/\u00c9.png": png(RED), "Maps/\u00e9.png": png(GREEN) }));
});

Deno.test("names in OBJ and MTL may be quoted, have a comment after them, hold a # or start with a number", async () => {
  for (const [written, name] of [["a.png # lid", "a.png"], ["a #1.png", "a #1.png"], ["-bm 1 2 a.png", "2 a.png"]]) {
    assertGreen(
      await readFirst({
        "a.obj": `mtllib "my mats.mtl"\nusemtl lid # on top\n${FACE}`,
        "my mats.mtl": `newmtl lid # green\nmap_Kd ${written}`,
        [name]: png(GREEN),
      }),
    );
  }
});

Deno.test("an OBJ face that names a UV past the last gets a warning", async () => {
  const { warnings } = await readFirst({ "a.obj": FACE.replace("3/1", "3/2") });
  assert.deepEqual(warnings, ["a face names a UV that the file lacks"]);
});

Deno.test("glTF finds its buffer and its images in any case", async () => {
  const { json, binary } = gltfParts((data) => ({
    meshes: [{
      primitives: [{
        attributes: { POSITION: data(3, TRIANGLE), TEXCOORD_0: data(2, [0, 0, 1, 0, 0, 1]) },
        material: 0,
      }],
    }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: "%C3%A9%20%231.png" }],
  }));
  json.buffers[0].uri = "a%20b.bin";
  assertGreen(await readFirst({ "a.gltf": json, "A B.BIN": binary, "e\u0301 #1.PNG": png(GREEN) }));
});

Deno.test("a Java texture in another case is drawn, with a warning that the game will miss it", async () => {
  const files = { "assets/m/models/block/a.json": cubeAll("m:block/a"), "assets/m/textures/block/A.PNG": png(GREEN) };
  const model = await readFirst(files);
  assert.deepEqual(texelsOf(model), [GREEN]);
  assert.match(model.warnings.join(), /^the game will not find \S*block.a.png: its file is .*A\.PNG/);
  assertGreen(await readFirst({ "a.json": cubeAll("m:block/a"), "A.png": png(GREEN) }));
});

Deno.test("a Bedrock pack's manifest and folders may be in any case", async () => {
  const files = Object.entries(mobPack({}, { "textures/mob.png": png(GREEN) }));
  const [entry] = await entriesOf(Object.fromEntries(files.map(([path, file]) => [path.toUpperCase(), file])));
  assert.equal(entry.id, "test:mob");
  assertGreen(await entry.open());
});

Deno.test("a Bedrock animation that may be in a damaged file gets a warning, though it does not play", async () => {
  const { warnings } = await readFile(
    mobPack({ animations: { hop: "animation.mob.hop" } }, { "animations/a.json": "{" }),
  );
  assert.match(warnings.join(), /^animation\.mob\.hop may be in a damaged file: animations\/a\.json/);
});

Deno.test("a Hytale model passes over the ._ files of macOS", async () => {
  const shape = { type: "box", settings: { size: { x: 1, y: 1, z: 1 } }, textureLayout: { front: {} } };
  for (const folder of ["", "Pig_Textures/"]) {
    const images = { [`${folder}._skin.png`]: "\0", [`${folder}skin.png`]: png(GREEN) };
    const { textures, warnings } = await readFirst({ "Pig.blockymodel": { nodes: [{ shape }] }, ...images });
    assert.deepEqual([textures.map(({ name }) => name), warnings], [["skin.png"], []]);
  }
});

Deno.test("archives are opened in a folder that wraps an add-on, but not in one beside a pack", async () => {
  const idsOf = async (files) => (await entriesOf(files)).map(({ id }) => id), packed = zip(mobPack());
  assert.deepEqual(await idsOf({ "Mine/rp.mcpack": packed, "__MACOSX/Mine/._rp.mcpack": "\0" }), ["test:mob"]);
  assert.deepEqual(await idsOf({ "backups/rp.mcpack": packed, ...under("rp", mobPack()) }), ["test:mob"]);
});

Deno.test("the archives within an archive share one limit", async () => {
  const small = zip(mobPack()), assets = assetsOf({ "a.mcpack": small, "b.mcpack": "" });
  const read = (path) => Promise.resolve(path === "a.mcpack" ? small : { length: LIMITS.fileBytes });
  await assert.rejects(readPack({ ...assets, read }, [], () => {}), /too large: .* archives within it/);
});

Deno.test("a picture that is no PNG is refused with the way to make it a skin", async () => {
  await assert.rejects(readFirst({ "skin.JPG": Uint8Array.of(255, 216, 255) }), /save it as a PNG/);
});
