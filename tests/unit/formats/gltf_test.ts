import assert from "node:assert/strict";
import { encode } from "fast-png";
import * as fc from "fast-check";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import { sceneBounds } from "../../../core/scene/bounds.ts";
import { placedNodes, placedShapes } from "../../../core/scene/placed_shapes.ts";
import { dataUrl, solidPng } from "../../support/bbmodel.ts";
import { readFirst } from "../../support/files.ts";
import { assertDrawable, resultOrInputError, withBytesChanged } from "../../support/fuzzing.ts";
import { glb, gltf, gltfParts, TRIANGLE } from "../../support/gltf.ts";
import { anyMutationOf } from "../../support/mutations.ts";

const read = (json, files = {}, asked = []) => readFirst({ "a.gltf": json, ...files }, asked);
const shapeOf = (model) => placedShapes(model.scene())[0].shape;
const rounded = (values) => Array.from(values, (value) => Math.round(value * 1000) / 1000 + 0);
const maxAt = (model, time) => rounded(sceneBounds(model.scene({ pose: { animations: ["move"], time } })).max);

/** One triangle. `more` may add to the file, and to its `primitive` and that one's `attributes`. */
const triangle = (more = () => ({})) => (data) => {
  const POSITION = data(3, TRIANGLE), { primitive, attributes, ...rest } = more(data);
  return { meshes: [{ primitives: [{ attributes: { POSITION, ...attributes }, ...primitive }] }], ...rest };
};

const painted = (material, { uvs = [0, 0, 1, 0, 0, 1], rgba = [255, 128, 64, 100], ...more } = {}) =>
  gltf(triangle((data) => ({
    attributes: { TEXCOORD_0: data(2, uvs) },
    primitive: { material: 0 },
    materials: [material],
    samplers: [{}],
    textures: [{ source: 0, sampler: 0 }],
    images: [{ uri: dataUrl(solidPng(rgba)) }],
    ...more,
  })));
const materialOf = async (...args) => shapeOf(await read(painted(...args))).materials[0];
const texel = ({ pixels }) => [...pixels.subarray(0, 4)];
const MAPPED = { pbrMetallicRoughness: { baseColorTexture: { index: 0 } } };

const moving = (path, size, values, interpolation, more = () => ({})) =>
  gltf(triangle((data) => ({
    animations: [{
      name: "move",
      channels: [{ sampler: 0, target: { node: 0, path } }],
      samplers: [{ input: data(1, [0, 2]), output: data(size, values), interpolation }],
    }],
    ...more(data),
  })));

Deno.test("glTF keeps its hierarchy and cameras, at 16 units to one, as GLB or with a .bin beside it", async () => {
  const describe = triangle(() => ({
    cameras: [{ type: "perspective", perspective: { yfov: Math.PI / 4, znear: 1 } }],
    nodes: [
      { name: "arm", translation: [1, 0, 0], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], children: [1, 2] },
      { name: "hand", mesh: 0, matrix: [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 3, 1] },
      { name: "lens", camera: 0 },
    ],
  }));
  const { json, binary } = gltfParts(describe);
  json.buffers[0].uri = "my%20data.bin";
  for (const model of [await readFirst({ "a.bin": glb(describe) }), await read(json, { "my data.bin": binary })]) {
    const { min, max } = sceneBounds(model.scene());
    assert.deepEqual([rounded(min), rounded(max)], [[-16, 0, 48], [16, 32, 48]]);
    assert.deepEqual(model.parts.map(({ name, kind }) => `${name} ${kind}`), [
      "arm group",
      "hand element",
      "lens camera",
    ]);
    assert.equal(placedNodes(model.scene()).at(-1).node.camera.fovYDeg, 45);
    assert.deepEqual([model.front, model.warnings], ["south", []]);
  }
  assert.equal(
    (await read({ ...gltf(describe), asset: { version: "2.0", generator: "Blockbench 5" } })).front,
    "north",
  );
});

Deno.test("glTF's strips and fans all face one way, and lines are named", async () => {
  const square = (mode, order) =>
    gltf((data) => {
      const POSITION = data(3, [...TRIANGLE, 1, 1, 0]);
      return {
        meshes: [{ primitives: [{ mode, attributes: { POSITION }, indices: data(1, Uint8Array.from(order)) }] }],
      };
    });
  for (const json of [square(5, [0, 1, 2, 3]), square(6, [0, 1, 3, 2])]) {
    const { kind, faces } = shapeOf(await read(json));
    assert.deepEqual([kind, faces.map(Boolean)], ["box", [false, false, false, false, true, false]]);
  }
  assert.deepEqual((await read(square(1, [0, 1]))).warnings, ["its lines and points are not drawn"]);
});

Deno.test("glTF's alpha modes and colour factor are baked into the texture", async () => {
  assert.deepEqual(texel((await materialOf(MAPPED)).texture), [255, 128, 64, 255]);
  assert.equal(texel((await materialOf({ ...MAPPED, alphaMode: "MASK" })).texture)[3], 0);
  assert.equal(texel((await materialOf({ ...MAPPED, alphaMode: "MASK", alphaCutoff: 0.3 })).texture)[3], 255);
  const pbrMetallicRoughness = { baseColorTexture: { index: 0 }, baseColorFactor: [0.5, 1, 0, 0.5] };
  assert.deepEqual(texel((await materialOf({ pbrMetallicRoughness, alphaMode: "BLEND" })).texture), [188, 128, 0, 50]);
});

Deno.test("glTF's metal, roughness, emission and normals become the scene's maps", async () => {
  const mapped = await materialOf({
    pbrMetallicRoughness: { metallicRoughnessTexture: { index: 0 }, roughnessFactor: 0.5 },
    normalTexture: { index: 0, scale: 0.5 },
    emissiveFactor: [0.5, 0, 0],
    doubleSided: true,
  });
  assert.deepEqual([mapped.merMap, mapped.normalMap, mapped.glowMap].map(texel), [
    [64, 0, 64, 255],
    [191, 128, 64, 255],
    [255, 0, 0, 128],
  ]);
  const plain = await materialOf({ pbrMetallicRoughness: { metallicFactor: 0.25, roughnessFactor: 0.5 } });
  assert.deepEqual([plain.metal, plain.roughness, plain.doubleSided, mapped.doubleSided], [0.25, 0.5, false, true]);
  assert.equal((await materialOf({ pbrMetallicRoughness: { metallicFactor: 0 } })).roughness, undefined);
  const holed = await materialOf({ ...MAPPED, alphaMode: "MASK", emissiveFactor: [1, 1, 1] });
  assert.equal(texel(holed.glowMap)[3], 0);
});

Deno.test("glTF's sampler is filtered only where it asks, and wraps as the axis that needs it", async () => {
  const sampled = (sampler, uvs) => materialOf(MAPPED, { samplers: [sampler], uvs });
  const filters = [{}, { magFilter: 9728 }, { magFilter: 9729 }].map(async (it) => (await sampled(it)).filter);
  assert.deepEqual(await Promise.all(filters), [undefined, undefined, "linear"]);
  const mixed = { wrapS: 33071, wrapT: 33648 };
  assert.equal((await sampled(mixed, [0, 0, 2, 0, 0, 1])).wrap, "clamp");
  assert.equal((await sampled(mixed, [0, 0, 1, 0, 0, 2])).wrap, "mirror");
  assert.match((await read(painted(MAPPED, { samplers: [mixed], uvs: [0, 0, 2, 0, 0, 2] }))).warnings[0], /two ways/);
});

Deno.test("glTF's texture transform moves the UVs, and vertex colours are kept", async () => {
  const extensions = { KHR_texture_transform: { offset: [0.5, 0], scale: [2, 3], rotation: Math.PI / 2 } };
  const json = painted({ pbrMetallicRoughness: { baseColorTexture: { index: 0, extensions } } }, {
    extensionsUsed: ["KHR_texture_transform"],
  });
  assert.deepEqual(rounded(shapeOf(await read(json)).uvs), [0.5, 0, 0.5, -2, 3.5, 0]);
  const bytes = Uint8Array.of(255, 0, 0, 255, 0, 51, 0, 255, 0, 0, 255, 255);
  const colored = shapeOf(
    await read(gltf(triangle((data) => ({ attributes: { COLOR_0: data(4, bytes, { normalized: true }) } })))),
  );
  assert.deepEqual(rounded(colored.colors), [1, 0, 0, 0, 0.2, 0, 0, 0, 1]);
  assert.deepEqual(texel(colored.materials[0].texture), [255, 255, 255, 255]);
});

Deno.test("glTF's keyframes replace the rest pose, in each interpolation", async () => {
  const away = () => ({ nodes: [{ mesh: 0, translation: [9, 0, 0] }] });
  const slide = async (...how) => maxAt(await read(moving("translation", 3, ...how, away)), 0.5)[0];
  assert.equal(await slide([0, 0, 0, 4, 0, 0], "LINEAR"), 32);
  assert.equal(await slide([0, 0, 0, 4, 0, 0], "STEP"), 16);
  // At a quarter of the way: 5/32 of the distance, and 9/64 of the first tangent for two seconds.
  assert.equal(await slide([0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0], "CUBICSPLINE"), 16 + 10 + 4.5);
  const turn = await read(moving("rotation", 4, [0, 0, 0, 1, 0, 0, -Math.SQRT1_2, Math.SQRT1_2]));
  assert.deepEqual(maxAt(turn, 1), [11.314, 11.314, 0]);
  const flat = () => ({ nodes: [{ mesh: 0, scale: [0, 0, 0] }] });
  assert.deepEqual(maxAt(await read(moving("scale", 3, [0, 0, 0, 4, 4, 4], "LINEAR", flat)), 1), [32, 32, 0]);
});

const morphing = moving("weights", 1, [0, 0, 1, 0], "LINEAR", (data) => ({
  primitive: {
    targets: [{ POSITION: data(3, [0, 0, 0, 2, 0, 0, 0, 0, 0]) }, { POSITION: data(3, TRIANGLE.map(() => 1)) }],
  },
  nodes: [{ mesh: 0, weights: [0, 1] }],
}));

Deno.test("glTF's morph targets have their weights at rest, and animate", async () => {
  const model = await read(morphing);
  assert.deepEqual([sceneBounds(model.scene()).max, maxAt(model, 1)], [[32, 32, 16], [32, 16, 0]]);
});

const skinned = gltf(triangle((data) => ({
  attributes: {
    NORMAL: data(3, [0, 0.6, 0.8, 0, 0, 1, 0, 0, 1]),
    JOINTS_0: data(4, Uint8Array.of(0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0)),
    WEIGHTS_0: data(4, [1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0]),
  },
  scenes: [{ nodes: [0, 1] }],
  nodes: [{ mesh: 0, skin: 0, translation: [50, 0, 0] }, { name: "root", children: [2] }, {
    name: "tip",
    translation: [0, 1, 0],
  }],
  skins: [{
    joints: [1, 2],
    inverseBindMatrices: data(16, [0, -1].flatMap((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, y, 0, 1])),
  }],
  animations: [{
    name: "move",
    channels: [{ sampler: 0, target: { node: 2, path: "translation" } }],
    samplers: [{ input: data(1, [0, 2]), output: data(3, [0, 1, 0, 4, 1, 0]) }],
  }],
})));

Deno.test("glTF's skins follow their joints, and not their own node", async () => {
  const model = await read(skinned);
  assert.deepEqual([rounded(sceneBounds(model.scene()).max), maxAt(model, 0.5)], [[16, 16, 0], [24, 16, 0]]);
  assert.deepEqual(model.parts.filter(({ kind }) => kind === "bone").map(({ name }) => name), ["root", "tip"]);
});

Deno.test("glTF's instances and meshopt's compression are drawn", async () => {
  const instanced = gltf(triangle((data) => ({
    extensionsUsed: ["EXT_mesh_gpu_instancing"],
    nodes: [{
      mesh: 0,
      extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: data(3, [0, 0, 0, 0, 0, 5]) } } },
    }],
  })));
  assert.deepEqual(sceneBounds((await read(instanced)).scene()).max, [16, 16, 80]);

  await MeshoptEncoder.ready;
  const { json, binary } = gltfParts(triangle()), packed = MeshoptEncoder.encodeGltfBuffer(binary, 3, 12, "ATTRIBUTES");
  const EXT_meshopt_compression = {
    buffer: 0,
    byteLength: packed.length,
    byteStride: 12,
    count: 3,
    mode: "ATTRIBUTES",
  };
  const model = await read({
    ...json,
    extensionsRequired: ["EXT_meshopt_compression"],
    buffers: [{ uri: "a.bin" }, { byteLength: 36, extensions: { EXT_meshopt_compression: { fallback: true } } }],
    bufferViews: [{ buffer: 1, byteLength: 36, byteStride: 12, extensions: { EXT_meshopt_compression } }],
  }, { "a.bin": packed });
  assert.deepEqual(sceneBounds(model.scene()).max, [16, 16, 0]);
});

Deno.test("an extension of glTF that is not drawn is named", async () => {
  const json = gltf(triangle());
  assert.deepEqual((await read({ ...json, extensionsUsed: ["KHR_materials_sheen", "KHR_xmp_json_ld"] })).warnings, [
    'the extension "KHR_materials_sheen" is not drawn',
  ]);
  await assert.rejects(read({ ...json, extensionsRequired: ["KHR_draco_mesh_compression"] }), {
    name: "InputError",
    message: /needs the extension "KHR_draco_mesh_compression"/,
  });
});

Deno.test("glTF follows no URL, and takes no buffer from a file of another kind", async () => {
  const asked = [], { json } = gltfParts(triangle());
  const refusals = {
    "https://example.invalid/a.bin": /URL/,
    "//host/a.bin": /URL/,
    ".env": /not a .bin/,
    "b.bin": /missing/,
  };
  for (const [uri, message] of Object.entries(refusals)) {
    await assert.rejects(read({ ...json, buffers: [{ uri }] }, { ".env": "x".repeat(99) }, asked), { message });
  }
  const model = await read(painted(MAPPED, { images: [{ uri: "https://example.invalid/a.png" }] }), {}, asked);
  assert.match(model.warnings[0], /the texture "a.png" is missing/);
  assert.deepEqual(new Set(asked), new Set(["b.bin", "a.png", "textures/a.png"]));
});

Deno.test("a glTF file that is damaged or past a limit is refused with the cause", async () => {
  const json = gltf(triangle()),
    [accessor] = json.accessors,
    chain = Array.from({ length: 600 }, (_, at) => ({ children: [at + 1] }));
  const big = gltf((data) => ({
    meshes: [{ primitives: [{ attributes: { POSITION: data(3, new Float32Array(9000)) } }] }],
  }));
  const copies = Array.from({ length: 2001 }, () => ({ mesh: 0 }));
  const refusals = [
    [{ ...json, asset: { version: "1.0" } }, /only 2.0/],
    [glb(triangle()).slice(0, -8), /ends too soon/],
    [{ ...json, accessors: [{ ...accessor, count: 4 }] }, /runs past its data/],
    [{ ...json, accessors: [{ ...accessor, count: 1e9, bufferView: undefined }] }, /too large: \d+ bytes/],
    [gltf(triangle((data) => ({ primitive: { indices: data(1, Uint8Array.of(0, 1, 7)) } }))), /names a vertex/],
    [{ ...json, nodes: [...chain, {}] }, /levels of nesting/],
    [{ ...big, nodes: copies, scenes: [{ nodes: [...copies.keys()] }] }, /too large: \d+ triangles/],
    ["version https://git-lfs.github.com/spec/v1", /Git LFS/],
  ];
  for (const [file, message] of refusals) await assert.rejects(read(file), { name: "InputError", message });
  await assert.rejects(readFirst({ "a.glb": refusals.at(-1)[0] }), /Git LFS/);
});

Deno.test("materials that share an image and its factors share the picture", async () => {
  const data = new Uint8Array(4 * 64 * 64).fill(200),
    images = [{ uri: dataUrl(encode({ width: 64, height: 64, data })) }];
  const json = painted(MAPPED, { images, materials: [MAPPED, MAPPED] }), [primitive] = json.meshes[0].primitives;
  json.meshes[0].primitives.push({ ...primitive, material: 1 });
  const [first, second] = shapeOf(await read(json)).materials;
  assert.ok(first !== second && first.texture === second.texture);
});

Deno.test("glTF gives a drawable model or an InputError for any changed values or bytes", async () => {
  const extensions = {
    KHR_materials_transmission: { transmissionFactor: 1 },
    KHR_materials_emissive_strength: { emissiveStrength: 3 },
  };
  const rich = painted({ ...MAPPED, normalTexture: { index: 0 }, emissiveFactor: [1, 0, 0], extensions }, {
    extensionsUsed: Object.keys(extensions),
  });
  const good = [skinned, morphing, rich, moving("rotation", 4, Array(24).fill(0.5), "CUBICSPLINE")];
  const changed = fc.oneof(...good.map(anyMutationOf), withBytesChanged([glb(triangle())]));
  await fc.assert(
    fc.asyncProperty(changed, (file) => resultOrInputError(async () => assertDrawable(await read(file)))),
    { seed: 1, numRuns: 1500 },
  );
});

Deno.test("glTF's inner lists are held to the limit before the library is given them", async () => {
  const many = new Array(200_001).fill(0);
  const lists = {
    primitives: { meshes: [{ primitives: many }] },
    "morph targets": { meshes: [{ primitives: [{ targets: many }] }] },
    "animation channels": { animations: [{ channels: many }] },
    "animation samplers": { animations: [{ samplers: many }] },
  };
  for (const [kind, json] of Object.entries(lists)) {
    await assert.rejects(readFirst({ "a.gltf": { asset: { version: "2.0" }, ...json } }), new RegExp(`200001 ${kind}`));
  }
});
