import assert from "node:assert/strict";
import { decodeImage } from "../../support/pictures.ts";

/** Two pixels in a row. */
function tga({ depth, alphaBits = 0, pixels, paletteDepth = 0, palette = [], alphaType }) {
  const hasPalette = Number(paletteDepth > 0);
  const header = [0, hasPalette, hasPalette ? 1 : 2, 0, 0, 2 * hasPalette, 0, paletteDepth, 0, 0, 0, 0, 2, 0, 1, 0];
  const file = [...header, depth, alphaBits, ...palette, ...pixels];
  if (alphaType === undefined) return Uint8Array.from(file);
  const footer = [file.length, 0, 0, 0, 0, 0, 0, 0, ...new TextEncoder().encode("TRUEVISION-XFILE.\0")];
  return Uint8Array.from([...file, 0xef, 1, ...Array(492).fill(0), alphaType, ...footer]);
}

/** Full blue, then full red and half green with the top bit set. */
const PACKED = [0x1f, 0x00, 0x00, 0xfe];
const UNPACKED = [0, 0, 255, 255, 255, 132, 0];
const CUT_OUT = [0, 0, 255, 0, 255, 132, 0, 255];
const BGRA = [1, 2, 3, 0, 5, 6, 7, 128];

const CASES = {
  "15-bit colour": [{ depth: 15, pixels: PACKED }, [...UNPACKED, 255]],
  "16-bit colour without alpha": [{ depth: 16, pixels: PACKED }, [...UNPACKED, 255]],
  "16-bit colour, where the top bit is opaque": [{ depth: 16, alphaBits: 1, pixels: PACKED }, CUT_OUT],
  "16-bit colour whose top bit is never set": [{ depth: 16, alphaBits: 1, pixels: [0x1f, 0, 0, 0x7e] }, [
    ...UNPACKED,
    255,
  ]],
  "a 16-bit palette with alpha": [
    { depth: 8, alphaBits: 1, paletteDepth: 16, palette: PACKED, pixels: [0, 1] },
    CUT_OUT,
  ],
  "a 16-bit palette": [{ depth: 8, paletteDepth: 16, palette: PACKED, pixels: [0, 1] }, [...UNPACKED, 255]],
  "a palette with alpha": [{ depth: 8, paletteDepth: 32, palette: BGRA, pixels: [1, 0] }, [7, 6, 5, 128, 3, 2, 1, 0]],
  "alpha that the file confirms": [{ depth: 32, alphaBits: 8, pixels: BGRA, alphaType: 3 }, [3, 2, 1, 0, 7, 6, 5, 128]],
  "alpha that the file disowns": [{ depth: 32, alphaBits: 8, pixels: BGRA, alphaType: 2 }, [
    3,
    2,
    1,
    255,
    7,
    6,
    5,
    255,
  ]],
};

for (const [name, [file, expected]] of Object.entries(CASES)) {
  Deno.test(`openImage reads a TGA with ${name}`, async () => {
    assert.deepEqual([...(await decodeImage(tga(file))).pixels], expected);
  });
}

Deno.test("openImage refuses a TGA whose indices have no palette", async () => {
  await assert.rejects(decodeImage(tga({ depth: 8, pixels: [0, 1] })), { message: "a damaged TGA image" });
});
