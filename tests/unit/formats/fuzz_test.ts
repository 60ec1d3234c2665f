import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import { parseJson } from "../../../core/input/json_text.ts";
import { FIXTURES, movingBy, read } from "../../support/bbmodel.ts";
import { assertDrawable, resultOrInputError, withBytesChanged } from "../../support/fuzzing.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { decodeImage } from "../../support/pictures.ts";

const RUNS = { seed: 1, numRuns: 500 };

const filesIn = (folder: URL, pattern: RegExp) =>
  [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => pattern.test(name)).sort()
    .map((name) => Deno.readFileSync(new URL(name, folder)));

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
