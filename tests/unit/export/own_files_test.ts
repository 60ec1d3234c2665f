import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decode, encode as encodePng } from "fast-png";
import { encode, recognizeOwnFile } from "../../../core/export/mod.ts";
import { markedAtlas } from "../../../core/export/own_files.ts";
import { decodeImage } from "../../support/pictures.ts";

const picture = { width: 300, height: 2, pixels: new Uint8Array(2400).map((_, i) => i % 4 === 3 ? 200 : i) };
const earlier = (name) => Deno.readFileSync(new URL(`../../../fixtures/outputs-0.1/${name}`, import.meta.url));

for (const codec of ["png", "jpeg", "webp"]) {
  Deno.test(`a marked ${codec} decodes, and is ours until a byte changes`, async () => {
    const file = await encode({ codec, picture });
    const { width, pixels } = await decodeImage(file);
    assert.equal(width, 300);
    if (codec !== "jpeg") assert.deepEqual(pixels, picture.pixels);
    assert.deepEqual(await recognizeOwnFile(file), {});
    file[file.length - 80] ^= 1;
    assert.equal(await recognizeOwnFile(file), undefined);
  });
}

Deno.test("recognizeOwnFile is not misled by a paint program that keeps a PNG's texts", async () => {
  for (const [file, level] of [[await encode({ codec: "png", picture }), 3], [earlier("post.png"), 9]]) {
    const image = decode(file);
    image.data[0] ^= 255;
    assert.equal(await recognizeOwnFile(encodePng(image, { zlib: { level } })), undefined);
  }
});

Deno.test("recognizeOwnFile reads a frame's number", async () => {
  for (let frameNumber = 1; frameNumber < 200; frameNumber++) {
    assert.deepEqual(await recognizeOwnFile(await encode({ codec: "png", picture, frameNumber })), { frameNumber });
  }
});

Deno.test("an atlas stays ours when it is reformatted, but not when a value changes", async () => {
  const text = new TextDecoder().decode(await markedAtlas({ x: 1, meta: { app: "Blockshot", image: "a.png" } }));
  assert.deepEqual(await recognizeOwnFile(Buffer.from(text.replaceAll("\n", "\r\n"))), { sheet: "a.png" });
  assert.equal(await recognizeOwnFile(Buffer.from(text.replace('"x": 1', '"x": 2'))), undefined);
});
