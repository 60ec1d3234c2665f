import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import { InputError } from "../../../core/input/errors.ts";
import { parseJson } from "../../../core/input/json_text.ts";
import type { Model } from "../../../core/model/model.ts";
import { placedShapes } from "../../../core/scene/placed_shapes.ts";
import { shapeTriangles } from "../../../core/scene/shape_corners.ts";
import { FIXTURES, movingBy, read } from "../../support/bbmodel.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { decodeImage } from "../../support/pictures.ts";

const RUNS = { seed: 1, numRuns: 500 };

const filesIn = (folder: URL, pattern: RegExp) =>
  [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => pattern.test(name)).sort()
    .map((name) => Deno.readFileSync(new URL(name, folder)));

async function resultOrInputError(run: () => unknown) {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function assertDrawable(model: Model) {
  const poses = model.animations.map(({ name }) => ({ animations: [name], time: 0.5 }));
  for (const pose of [undefined, ...poses]) {
    for (const { shape, matrix } of placedShapes(model.scene({ pose }), { position: [1, 2, 3], target: [0, 0, 0] })) {
      assert(shape.kind === "box" || shape.kind === "mesh");
      const { positions, uvs, normals = [], materials } = shapeTriangles(shape);
      assert.deepEqual([positions.length, uvs.length], [9 * materials.length, 6 * materials.length]);
      for (const numbers of [matrix, positions, uvs, normals]) assert(Array.from(numbers).every(Number.isFinite));
    }
  }
}

const withBytesChanged = (files: Uint8Array[]) =>
  fc.tuple(fc.nat(files.length - 1), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }), fc.option(fc.nat()))
    .map(([file, changes, cut]) => {
      const bytes = files[file].slice();
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return cut === null || cut % 2 ? bytes : bytes.slice(0, cut % bytes.length);
    });

const models = filesIn(FIXTURES, /^(?!geckolib|azurelib|keyframes\.|skin-).*\.bbmodel$/);

Deno.test("readBbmodel gives a drawable model or an InputError for any changed values", async () => {
  const changed = fc.oneof(...models.map((bytes) => anyMutationOf(parseJson(bytes) as object)));
  await fc.assert(
    fc.asyncProperty(
      changed,
      (saved) => resultOrInputError(async () => assertDrawable(await read(JSON.stringify(saved)))),
    ),
    RUNS,
  );
});

Deno.test("readBbmodel gives a drawable model or an InputError for damaged bytes", async () => {
  const packed = fc.string({ unit: "binary" }).map((text) => new TextEncoder().encode(`<lz>${text}\u8002`));
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(withBytesChanged(models), fc.uint8Array(), packed),
      (bytes) => resultOrInputError(async () => assertDrawable(await readBbmodel(bytes, { name: "" }))),
    ),
    RUNS,
  );
});

Deno.test("Molang gives a finite pose or an InputError for any expression", async () => {
  const tokens = "( ) { } , ; + - * / ? : ?? = < ' 0 9 1e99 v.a this loop( math.pow( math.ln( math.random( return"
    .split(" ");
  const source = fc.array(fc.constantFrom(...tokens, "constructor", "__proto__", " ")).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(
      source,
      source,
      (own, placeholder) =>
        resultOrInputError(async () =>
          assertDrawable(await read(movingBy(own, { variable_placeholders: `v.a = ${placeholder}` })))
        ),
    ),
    RUNS,
  );
});

Deno.test("openImage gives a whole picture or an InputError for damaged bytes", async () => {
  const images = filesIn(new URL("../images/", FIXTURES), /\.(png|jpg|tga|webp)$/);
  await fc.assert(
    fc.asyncProperty(withBytesChanged(images), (bytes) =>
      resultOrInputError(async () => {
        const { width, height, pixels } = await decodeImage(bytes);
        assert.equal(pixels.length, 4 * width * height);
      })),
    RUNS,
  );
});

Deno.test("parseJson agrees with JSON.parse on any JSON", async () => {
  await fc.assert(fc.property(fc.json(), (json) => assert.deepEqual(parseJson(json), JSON.parse(json))), RUNS);
});
