import assert from "node:assert/strict";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import type { Picture } from "../../../core/scene/picture.ts";
import { cube, dataUrl, materialsOf, project, read, solidPng, texture } from "../../support/bbmodel.ts";

const RED = [255, 0, 0, 255], GREEN = [0, 255, 0, 255], BLUE = [0, 0, 255, 255];

const colourOf = (picture?: Picture) => picture && [...picture.pixels.subarray(0, 4)];
const materials = async (...args: Parameters<typeof read>) => materialsOf((await read(...args)).scene());
const encoded = (saved: unknown) => new TextEncoder().encode(JSON.stringify(saved));

Deno.test("readBbmodel finds a texture that is not embedded", async () => {
  const cases: [Record<string, string>, string, string?][] = [
    [{ relative_path: "..\\art\\skin.png" }, "../art/skin.png"],
    [{ relative_path: "../art/skin.png" }, "art/skin.png", "4.5"],
    [{ path: "C:\\Users\\Zoë\\моя кожа.PNG" }, "моя кожа.PNG"],
    [{ name: "skin" }, "textures/skin.png"],
    [{ name: "skin.png", source: "data:image/png;base64,%%" }, "skin.png"],
  ];
  for (const [saved, path, version] of cases) {
    const model = await read(project({ textures: [saved] }, "free", version), { [path]: solidPng(GREEN) });
    assert.deepEqual([colourOf(materialsOf(model.scene())[0].texture), model.warnings], [GREEN, []]);
  }
});

Deno.test("readBbmodel prefers a linked file to the embedded image, but not to paint layers", async () => {
  const colour = async (saved, files, version?) =>
    colourOf(
      (await materials(project({ textures: [texture("skin.png", RED, saved)] }, "free", version), files))[0].texture,
    );
  const files = { "art/skin.png": solidPng(GREEN), "/home/art/skin.png": solidPng(BLUE) };
  assert.deepEqual(await colour({ relative_path: "art\\skin.png", path: "/home/art/skin.png" }, files), GREEN);
  assert.deepEqual(await colour({ relative_path: "../art/skin.png" }, files, "4.5"), GREEN);
  assert.deepEqual(await colour({ relative_path: "gone.png", path: "/home/art/skin.png" }, files), BLUE);
  assert.deepEqual(await colour({ relative_path: "gone.png" }, files), RED);
  assert.deepEqual(await colour({ relative_path: "art/skin.png", layers_enabled: true }, files), RED);
});

Deno.test("readBbmodel says so when a damaged file leaves it with the embedded image", async () => {
  const textures = [texture("skin.png", RED, { relative_path: "skin.png" })];
  const model = await read(project({ textures }), { "skin.png": encoded("half saved, and no image") });
  assert.deepEqual(colourOf(materialsOf(model.scene())[0].texture), RED);
  assert.match(model.warnings.join(), /from the model's file, not skin.png \(not a PNG/);
});

Deno.test("readBbmodel prefers the embedded image to a file that only has its name", async () => {
  const [material] = await materials(project(), { "skin.png": solidPng(GREEN) });
  assert.deepEqual(colourOf(material.texture), RED);
});

Deno.test("readBbmodel shows a placeholder for a missing texture, and says where it looked", async () => {
  const textures = [{ name: "skin.png", relative_path: "art/skin.png" }, { name: "unused.png" }];
  const model = await read(project({ textures }), { "skin.png": encoded("some private text, at length") });
  assert(materialsOf(model.scene())[0].texture.pixels.every((value, index) => index % 4 < 3 || value === 255));
  assert.deepEqual(model.warnings, [
    'the texture "skin.png" is missing or damaged: looked in art/skin.png (not found), the model\'s file (not found), ' +
    "skin.png (not a PNG, JPEG, WebP or TGA image), textures/skin.png (not found)",
  ]);
});

Deno.test("readBbmodel never asks for a URL or a network share", async () => {
  const textures = [{
    source: "https://a.test/a.png",
    path: "\\\\server\\a.png",
    relative_path: "http://a.test/a.png",
  }];
  const asked: string[] = [];
  await readBbmodel(encoded(project({ textures })), {
    name: "",
    readFile: (path) => Promise.resolve(void asked.push(path)),
  });
  assert.deepEqual(asked, ["a.png", "textures/a.png"]);
});

Deno.test("readBbmodel refuses textures past the pixel limit before decoding them", async () => {
  const bytes = solidPng(RED);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(20, 2 ** 28);
  await assert.rejects(read(project({ textures: [{ source: dataUrl(bytes) }] })), /too large: .* texture pixels/);
});

Deno.test("a project's texturePaths list the files of embedded textures too", async () => {
  const textures = [texture("skin.png", RED, { relative_path: "art/skin.png" })];
  assert.deepEqual((await read(project({ textures }))).texturePaths, {
    linked: ["art/skin.png"],
    guessed: ["skin.png", "textures/skin.png"],
  });
});

Deno.test("Materials pairs a glow texture, which never becomes the default", async () => {
  for (const name of ["Skin_e.png", "skin_emissive", "skin_glowmask.png"]) {
    const [material] = await materials(project({ textures: [texture(name, BLUE), texture("skin.png")] }, "bedrock"));
    assert.deepEqual([colourOf(material.texture), colourOf(material.glowMap)], [RED, BLUE]);
  }
  const linked = project({ textures: [texture("skin.png", RED, { relative_path: "art/skin.png" })] });
  const [beside] = await materials(linked, { "art/skin.png": solidPng(BLUE), "art/skin_e.png": solidPng(GREEN) });
  assert.deepEqual(colourOf(beside.glowMap), GREEN);
  // The editor knows of no file for an embedded texture, so the panel could not find this one.
  assert.equal((await materials(project(), { "skin_e.png": solidPng(GREEN) }))[0].glowMap, undefined);
  const [lone] = await materials(project({ textures: [texture("letter_e.png")] }));
  assert.equal(lone.glowMap, undefined);
});

Deno.test("Materials takes modes, wrapping and light emission, and shares what is alike", async () => {
  const elements = [cube("a"), cube("b"), cube("lit", { light_emission: 6 }), cube("lit too", { light_emission: 6 })];
  const textures = [texture("skin", RED, { render_mode: "emissive", wrap_mode: "repeat" })];
  const [a, b, lit, litToo] = await materials(project({ elements, textures }, "java_block"));
  assert.deepEqual([a.mode, a.wrap, a.glow, lit.glow], ["emissive", "repeat", undefined, 0.4]);
  assert(a === b && lit === litToo && lit.texture === a.texture);
});

Deno.test("Materials reads a PBR group, with Bedrock's normals flipped", async () => {
  const member = (channel: string, rgba: number[]) => texture(channel, rgba, { group: "g", pbr_channel: channel });
  const texture_groups = [{ uuid: "g", is_material: true, material_config: { mer_value: [255, 51, 102] } }];
  const textures = [member("normal", [128, 200, 255, 255]), member("color", RED), member("height", BLUE)];
  const [generic] = await materials(project({ texture_groups, textures }));
  assert.deepEqual([generic.name, generic.metal, generic.glow, generic.roughness], ["color", 1, 0.2, 0.4]);
  assert.deepEqual([colourOf(generic.normalMap), colourOf(generic.heightMap)], [[128, 200, 255, 255], BLUE]);

  const [bedrock] = await materials(
    project({ texture_groups, textures: [...textures, member("mer", GREEN)] }, "bedrock"),
  );
  assert.deepEqual([colourOf(bedrock.normalMap), colourOf(bedrock.merMap)], [[128, 55, 255, 255], GREEN]);
  assert.equal(bedrock.glow, undefined);
});

Deno.test("Materials stacks the visible layered textures, the last on top", async () => {
  const layer = (rgba: number[], visible = true) => texture(`${rgba}`, rgba, { render_mode: "layered", visible });
  const textures = [layer(RED), layer([0, 0, 255, 51]), layer(GREEN, false)];
  assert.deepEqual(colourOf((await materials(project({ textures }, "bedrock")))[0].texture), [204, 0, 51, 255]);
  assert.deepEqual(colourOf((await materials(project({ textures })))[0].texture), RED);
});

Deno.test("wearVariant replaces the texture that most faces have", async () => {
  const elements = [cube("hat", {}, 1), cube("body"), cube("leg")];
  const textures = [texture("red.png"), texture("hat.png", BLUE), texture("Green.png", GREEN)];
  const model = await read(project({ elements, textures }));
  const worn = (texture: string) => materialsOf(model.scene({ texture })).map(({ name }) => name);
  assert.deepEqual(worn("green"), ["hat.png", "Green.png", "Green.png"]);
  assert.deepEqual(worn("hat.png"), ["hat.png", "red.png", "red.png"]);
  assert.throws(() => worn("blue"), /choose from "red.png", "hat.png", "Green.png"/);
});
