import assert from "node:assert/strict";
import { openImage } from "../../../core/formats/images/image.ts";
import { solidPng } from "../../support/bbmodel.ts";
import { decodeImage } from "../../support/pictures.ts";

const IMAGES = new URL("../../../fixtures/images/", import.meta.url);
/** As ImageMagick decodes them. */
const PIXELS: Record<string, string> = JSON.parse(Deno.readTextFileSync(new URL("pixels.json", IMAGES)));

for (const [name, expected] of Object.entries(PIXELS)) {
  Deno.test(`openImage reads ${name}`, async () => {
    const { width, height, pixels } = await decodeImage(Deno.readFileSync(new URL(name, IMAGES)));
    assert.deepEqual([width, height], [9, 5]);
    // JPEG decoders may round differently, and 16 bits may be cut or rounded to 8.
    const tolerance = name.endsWith(".jpg") ? 3 : name.includes("16") ? 1 : 0;
    Uint8Array.fromBase64(expected).forEach((value, index) => assert(Math.abs(value - pixels[index]) <= tolerance));
  });
}

Deno.test("openImage names what is wrong without quoting the file", async () => {
  const text = new TextEncoder().encode("password=hunter2 and more text");
  await assert.rejects(decodeImage(text), { name: "InputError", message: "not a PNG, JPEG, WebP or TGA image" });
  await assert.rejects(decodeImage(solidPng([1, 2, 3, 4]).slice(0, 40)), { message: "a damaged PNG image" });
});

Deno.test("openImage tells a huge image by its header", () => {
  const bytes = solidPng([1, 2, 3, 4]);
  new DataView(bytes.buffer, bytes.byteOffset).setUint32(16, 2 ** 30);
  assert.equal(openImage(bytes).pixelCount, 2147483648);
});

Deno.test("openImage still works after many damaged files", async () => {
  const good = solidPng([1, 2, 3, 4], 1, 1);
  for (let count = 0; count < 1000; count++) await assert.rejects(decodeImage(good.slice(0, 45)));
  assert.deepEqual([...(await decodeImage(good)).pixels], [1, 2, 3, 4]);
});
