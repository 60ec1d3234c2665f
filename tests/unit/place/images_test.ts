/** The images that a look names: a backdrop, a logo, a tiled ground and a sky. */
import assert from "node:assert/strict";
import { encode } from "fast-png";
import { InputError } from "../../../core/input/mod.ts";
import { testRenderer } from "../../support/renderer.ts";
import { BLUE, box, fromAbove, jobOf, linear, meanOf, paint, pixelAt, RED, shoot } from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";

const GREEN = [0, 255, 0, 255];
const pngUrl = (...rows) =>
  `data:image/png;base64,${
    encode({ width: rows[0].length, height: rows.length, data: Uint8Array.from(rows.flat(2)) }).toBase64()
  }`;
const cube = [box([-1, 0, -1], [1, 2, 1], paint(GREEN))];

Deno.test("a backdrop covers the picture, and catches the shadow", async () => {
  const background = { type: "image", image: pngUrl([GREEN, RED, BLUE, GREEN]) };
  const picture = await shoot(cube, { size: [48, 48], view: { distance: 1.5 }, background });
  assert.deepEqual([pixelAt(picture, 0, 0), pixelAt(picture, 47, 0)], [RED, BLUE]);
  const lower = Array.from({ length: 24 * 24 }, (_, at) => pixelAt(picture, 24 + at % 24, 24 + Math.floor(at / 24)));
  assert.ok(lower.some(([red, green, blue]) => red + green === 0 && blue < 160));
});

Deno.test("a logo lies in its place at its size, also in a region and on a transparent picture", async () => {
  const logo = { image: pngUrl([RED, [0, 0, 255, 128]]), place: "top-left", size: 0.2 };
  const shot = { size: [100, 100], samples: 1, view: { distance: 4 }, look: { base: "flat", logo } };
  const picture = await shoot(cube, shot);
  assert.deepEqual([3, 4, 13, 14, 23, 24].map((x) => pixelAt(picture, x, 4)[3]), [0, 255, 255, 128, 128, 0]);
  assert.deepEqual(pixelAt(await shoot(cube, { ...shot, region: { x: 14, y: 4, width: 4, height: 4 } }), 0, 0), [
    0,
    0,
    255,
    128,
  ]);
});

Deno.test("a backdrop and a logo serve every picture of a renderer", async () => {
  using renderer = testRenderer({ threads: 1 });
  const job = jobOf(cube, {
    look: { background: { type: "image", image: pngUrl([RED]) }, logo: { image: pngUrl([BLUE]) } },
  });
  const [first, second] = [await renderer.render(job), await renderer.render(job)];
  assert.deepEqual(second.picture, first.picture);
});

Deno.test("a ground's tiles lie on the model's grid", async () => {
  const ground = { type: "solid", image: pngUrl([RED, BLUE]), tileSize: 4 };
  const picture = await shoot(cube, { camera: fromAbove(16), look: { base: "flat", ground } });
  assert.deepEqual([8, 9, 10, 11, 12].map((x) => pixelAt(picture, x, 0)), [RED, RED, BLUE, BLUE, RED]);
});

Deno.test("a PNG lights the model as a sky", async () => {
  const look = linear({ sky: { image: pngUrl([[188, 188, 188, 255]]) } });
  assertNear(meanOf(await shoot(cube, { camera: fromAbove(1), look })), [0, 0.503, 0, 1], 0.01);
});

Deno.test("an image that is a path or is damaged is refused by its field's name", async () => {
  for (const image of ["logo.png", "data:image/png;base64,AAAA"]) {
    await assert.rejects(
      shoot(cube, { look: { logo: { image } } }),
      (error) => error instanceof InputError && /logo\.image/.test(error.message),
    );
  }
  await assert.rejects(async () => await shoot(cube, { background: { type: "image" } }), /needs an image/);
});

Deno.test("a radial background and a halo follow a shifted subject", async () => {
  const radial = { background: { type: "radial", centre: "subject" } },
    halo = { background: { type: "sky" }, air: { halo: 1 } };
  for (const look of [radial, halo]) {
    const picture = await shoot(cube, { size: [40, 40], view: { distance: 2 }, shift: [0.5, 0], look });
    assertNear(pixelAt(picture, 22, 13)[0], pixelAt(picture, 37, 13)[0], 4);
    assert.ok(pixelAt(picture, 30, 11)[0] > pixelAt(picture, 9, 11)[0] + 10);
  }
});
