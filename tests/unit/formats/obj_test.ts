import assert from "node:assert/strict";
import * as fc from "fast-check";
import { sceneBounds } from "../../../core/scene/bounds.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { shapeTriangles, triangleNormal } from "../../../core/scene/shape_corners.ts";
import { solidPng } from "../../support/bbmodel.ts";
import { readFirst } from "../../support/files.ts";
import { assertDrawable, resultOrInputError, withBytesChanged } from "../../support/fuzzing.ts";

const POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 0.25\n";
const FACE = "f 1/1 2/2 3/3\n";
const read = (text, files = {}, asked = []) => readFirst({ "a.obj": text, ...files }, asked);
const shapeOf = (model) => placedShapes(model.scene())[0].shape;
const texel = ({ pixels }) => [...pixels.subarray(0, 4)];
const painted = (mtl, files, asked) =>
  read(`mtllib my paint.mtl\n${POINTS}usemtl paint\n${FACE}`, { "my paint.mtl": mtl, ...files }, asked);
const materialOf = async (lines, files) => shapeOf(await painted(`newmtl paint\n${lines}`, files)).materials[0];

/** A cube from 0 to 1, with each point moved by `place`. */
function cubeText(place = (point) => point, isInverted = false) {
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => `v ${place([bits >> 2, bits >> 1 & 1, bits & 1]).join(" ")}`);
  const faces = [[5, 7, 8, 6], [1, 2, 4, 3], [3, 4, 8, 7], [1, 5, 6, 2], [2, 6, 8, 4], [1, 3, 7, 5]];
  return [...points, ...faces.map((face) => `f ${(isInverted ? face.toReversed() : face).join(" ")}`)].join("\n");
}

Deno.test("OBJ reads the same however it is spelled, at 16 units to one", async () => {
  const clean = shapeOf(await read(POINTS + FACE));
  assert.deepEqual([clean.positions, clean.uvs], [[0, 0, 0, 16, 0, 0, 0, 16, 0], [0, 1, 1, 1, 0, 0.75]]);
  const spellings = [
    `\uFEFF${POINTS}${FACE}`.replaceAll("\n", "\r\n").replaceAll(" ", " \t"),
    `# v 9 9 9\n${POINTS.replace("0.25", "0,25")}f -3/-3 -2/-2 \\\n -1/-1 # the face`,
    `${POINTS.replaceAll("\n", " \r")}vn 0 0 2\nf 1/1/1 2/2/1 3/3/1`,
  ];
  for (const text of spellings) assert.deepEqual(shapeOf(await read(text)), clean);
  assert.deepEqual(shapeOf(await readFirst({ "a.txt": POINTS + FACE })), clean);
});

Deno.test("OBJ's objects and groups become parts", async () => {
  const model = await read(`${POINTS}${FACE}o cube\n${FACE}o cube\ng lid\n${FACE}g base\n${FACE}g lid\n${FACE}`);
  assert.deepEqual(model.parts.map(({ name, kind }) => `${name} ${kind}`), [
    ...["a element", "cube element", "cube group", "lid element", "base element"],
  ]);
});

Deno.test("a concave face of OBJ covers only itself, and faces one way", async () => {
  const outline = [[2, 0], [2, 1], [1, 1], [1, 2], [0, 2], [0, 0]];
  for (const [points, side] of [[outline, 1], [outline.toReversed(), -1]]) {
    const { positions, materials } = shapeOf(
      await read(`${points.map(([x, y]) => `v ${x} ${y} 0\n`).join("")}f 1 2 3 4 5 6`),
    );
    const areas = materials.map((_, at) => side * triangleNormal([0, 0, 0], positions, 9 * at)[2] / 512);
    assert.ok(areas.every((area) => area >= 0));
    assert.equal(areas.reduce((a, b) => a + b), 3);
  }
});

Deno.test("OBJ's smoothing groups give normals, and its vertices colours", async () => {
  const roof = (smoothing) => read(`v 0 0 0\nv 0 0 1 1 0.5 0\nv 1 -1 0\nv -1 -1 0\ns ${smoothing}\nf 1 2 3\nf 2 1 4`);
  assert.equal(shapeOf(await roof("off")).normals, undefined);
  const { normals, colors } = shapeOf(await roof(1));
  assert.deepEqual(normals.slice(0, 3).map((value) => value + 0), [0, 1, 0]);
  assert.deepEqual(colors.slice(0, 6).map((value) => value.toFixed(2)), [
    "1.00",
    "1.00",
    "1.00",
    "1.00",
    "0.21",
    "0.00",
  ]);
});

Deno.test("a cube in OBJ is a box again, also turned, flat or inside out, and no other solid is", async () => {
  const turned = ([x, y, z]) => [0.8 * x + 1.2 * y, 1.6 * y - 0.6 * x, 3 * z].map((value) => value.toFixed(6));
  const model = await read(cubeText(turned)), { min, max } = sceneBounds(model.scene());
  assert.equal(shapeOf(model).faces.filter(Boolean).length, 6);
  assert.deepEqual([...min, ...max].map((value) => Math.round(value * 10) / 10 + 0), [0, -9.6, 0, 32, 25.6, 48]);
  assert.deepEqual(shapeOf(await read(cubeText(([x, y]) => [x, y, 0]))).faces.map(Boolean), [
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
  assert.equal(shapeOf(await read(cubeText(([x, y, z]) => [x + y / 2, y, z]))).kind, "mesh");

  const sidesOf = async (header) =>
    shapeTriangles(shapeOf(await read(header + cubeText(undefined, true)))).materials[0].doubleSided;
  assert.deepEqual([await sidesOf(""), await sidesOf("# Made in Blockbench 5\n")], [true, false]);
});

Deno.test("MTL gives colour, opacity, glow and maps", async () => {
  assert.deepEqual(texel((await materialOf("Kd 1 0.5 0\nd 0.2\nTr 0")).texture), [255, 128, 0, 51]);
  assert.deepEqual(texel((await materialOf("Kd 0.2\nTr 1")).texture), [51, 51, 51, 255]);
  assert.equal(texel(shapeOf(await painted("# Blender MTL\nnewmtl paint\nKd 0.5 0 0")).materials[0].texture)[0], 188);
  const files = {
    "textures/my map.png": solidPng([9, 8, 7, 200]),
    "grey.png": solidPng([51, 51, 51, 255]),
    "n.png": solidPng([128, 128, 255, 255]),
  };
  const mapped = await materialOf(
    "Kd 0 0 0\nmap_Kd C:\\Users\\me\\my map.png\nKe 0 1 0\nPm 1\nmap_Bump -bm 1.0 n.png",
    files,
  );
  assert.deepEqual([texel(mapped.texture), texel(mapped.glowMap), mapped.metal], [[9, 8, 7, 200], [0, 255, 0, 255], 1]);
  const masked = await materialOf("map_Kd my map.png\nmap_d grey.png\nbump grey.png", files);
  assert.deepEqual([texel(masked.texture)[3], Boolean(masked.heightMap), Boolean(mapped.normalMap)], [51, true, true]);
  const tiled = await painted("newmtl paint\nmap_Kd -s 2 4 1 -o 0.5 0 -clamp on n.png", files);
  assert.deepEqual([shapeOf(tiled).uvs, shapeOf(tiled).materials[0].wrap], [[0.5, 1, 2.5, 1, 0.5, 0], "clamp"]);
});

Deno.test("OBJ names what it lacks, and follows no URL", async () => {
  const asked = [], lost = await painted("newmtl paint\nmap_Kd https://example.invalid/a.png", {}, asked);
  assert.match(lost.warnings.join(), /^the texture "a.png" is missing or damaged: looked in a.png/);
  assert.deepEqual(asked, ["my paint.mtl", "a.png", "textures/a.png"]);
  assert.deepEqual((await painted("newmtl other")).warnings, ['the material "paint" is in none of its material files']);
  const text = `mtllib gone.mtl\n${POINTS}usemtl paint\n${FACE}`;
  assert.deepEqual((await read(text)).warnings, ['its material file "gone.mtl" is missing']);
  assert.deepEqual((await read(text, { "a.mtl": "newmtl paint" })).warnings, []);
});

Deno.test("an OBJ file that is damaged or past a limit is refused with the cause", async () => {
  const refusals = [
    [POINTS, /has no faces/],
    [`${POINTS}f 1 2 4`, /a face names vertex 4, and the file has 3/],
    ["v 1 nan 2", /vertex 1 is not three numbers/],
    [`${POINTS}f${" 1".repeat(100_000)}`, /too large: 4097 or more corners/],
    [POINTS + Array.from({ length: 4097 }, (_, at) => `usemtl m${at}\n${FACE}`).join(""), /too large: 4097 materials/],
    ["version https://git-lfs.github.com/spec/v1", /Git LFS/],
  ];
  for (const [text, message] of refusals) await assert.rejects(read(text), { name: "InputError", message });
});

Deno.test("OBJ gives a drawable model or an InputError for any lines or bytes", async () => {
  const word = fc.constantFrom(
    ..."0 1 2 3 -1 -4 0.5 1e300 -1e300 Infinity 1/1 2//1 3/2/1 / x # -s -o on n.png".split(" "),
  );
  const lines = (keywords) =>
    fc.array(fc.tuple(fc.constantFrom(...keywords.split(" ")), fc.array(word, { maxLength: 7 })))
      .map((all) => all.map((line) => line.flat().join(" ")).join("\n"));
  const obj = fc.oneof(
    lines("v v vt vn f f f o g s").map((text) => `${POINTS}usemtl paint\n${FACE}${text}`),
    withBytesChanged([new TextEncoder().encode(cubeText())]),
  );
  const mtl = lines("Kd Ke d Tr Pr Pm map_Kd map_d map_Ke map_Pr norm bump");
  await fc.assert(
    fc.asyncProperty(
      obj,
      mtl,
      (text, paint) =>
        resultOrInputError(async () =>
          assertDrawable(await read(text, { "a.mtl": `newmtl paint\n${paint}`, "n.png": solidPng([1, 2, 3, 4]) }))
        ),
    ),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("an OBJ file's size is held to the limits before any of it is built", async () => {
  const faces = `f${" 1".repeat(4002)}\n`.repeat(501);
  await assert.rejects(read(`v 1 nan 2\n${faces}`), /too large: 2004000 triangles/);
});

Deno.test("OBJ and MTL find names in Windows-1252, and names that are written as in a URL", async () => {
  const ansi = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0)), image = solidPng([9, 8, 7, 255]);
  const obj = `mtllib gr\xfcn.mtl\n${POINTS}usemtl gr\xfcn\n${FACE}`;
  const mtl = "newmtl gr\xfcn\nmap_Kd gr\xfcn.png\nnewmtl gr\xf6n\nKd 1 0 0";
  const models = [
    await read(ansi(obj), { "gr\xfcn.mtl": ansi(mtl), "gr\xfcn.png": image }),
    await read(obj, { "gr\xfcn.mtl": ansi(mtl), "gr\xfcn.png": image }),
    await painted("newmtl paint\nmap_Kd file:///C:/My%20Art/my%20map.png", { "my map.png": image }),
    await painted("newmtl paint\nmap_Kd 50%20.png", { "50%20.png": image }),
    await read(`mtllib my%20paint.mtl\n${POINTS}usemtl p\n${FACE}`, {
      "my paint.mtl": "newmtl p\nmap_Kd p.png",
      "p.png": image,
    }),
  ];
  for (const model of models) {
    assert.deepEqual([texel(shapeOf(model).materials[0].texture), model.warnings], [[9, 8, 7, 255], []]);
  }
});
