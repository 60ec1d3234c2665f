import assert from "node:assert/strict";
import { strFromU8, strToU8, zipSync } from "fflate";
import { archiveOf } from "../../../core/formats/assets.ts";
import { LIMITS } from "../../../core/input/limits.ts";

const TEXT = strToU8("stone ".repeat(50_000));

/** Sets a 32-bit field of the first entry in the archive's directory. */
function withField(zip, offset, value) {
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + offset, value, true);
  return zip;
}

Deno.test("an archive lists its folders and unpacks stored and deflated files", async () => {
  const assets = await archiveOf(zipSync({ "a/b.txt": TEXT, "a\\c\\d.txt": [strToU8("d"), { level: 0 }], "e/": {} }));
  assert.deepEqual(await assets.list("a"), [{ name: "b.txt", isFolder: false }, { name: "c", isFolder: true }]);
  assert.deepEqual(await assets.read("a/b.txt"), TEXT);
  assert.equal(strFromU8(await assets.read("a/c/d.txt")), "d");
  assert.equal(await assets.read("a/none"), undefined);
});

Deno.test("paths that lead out of an archive are left out, with one warning", async () => {
  const warnings = [], files = { "../up": TEXT, "/root": TEXT, "C:/x": TEXT, "a/../../up": TEXT, ok: TEXT };
  const assets = await archiveOf(zipSync(files), (warning) => warnings.push(warning));
  assert.deepEqual(await assets.list(""), [{ name: "ok", isFolder: false }]);
  assert.deepEqual(warnings, ['left out "../up" and 3 more: the path leads outside the archive']);
});

Deno.test("a file that is huge, understates its size or is damaged fails alone", async () => {
  for (
    const [offset, value, cause] of [[24, LIMITS.fileBytes + 1, /too large/], [24, 9, /damaged/], [16, 1, /damaged/]]
  ) {
    const assets = await archiveOf(withField(zipSync({ bad: TEXT, good: TEXT }), offset, value));
    await assert.rejects(assets.read("bad"), cause);
    assert.deepEqual(await assets.read("good"), TEXT);
  }
});

Deno.test("a file of many chunks is unpacked whole, and stopped where it passes its stated size", async () => {
  const noise = crypto.getRandomValues(new Uint8Array(60_000));
  assert.deepEqual(await (await archiveOf(zipSync({ noise }))).read("noise"), noise);
  await assert.rejects((await archiveOf(withField(zipSync({ noise }), 24, 9))).read("noise"), /damaged/);
});
