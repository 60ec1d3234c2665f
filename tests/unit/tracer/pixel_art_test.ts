/** The rules that make a picture of pixel art right. */
import assert from "node:assert/strict";
import { compose } from "../../../core/math/matrix.ts";
import { fromEuler } from "../../../core/math/rotation.ts";
import {
  BLUE,
  box,
  colorsIn,
  fromAbove,
  linear,
  meanOf,
  paint,
  pixelAt,
  RED,
  sheet,
  shoot,
  WHITE,
} from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";

const FLAT = { look: "flat", camera: fromAbove(8) };
const SUNLIT = linear({ lights: [{ type: "sun", pitchDeg: 90, sizeDeg: 0, strength: Math.PI / 2 }], indirect: false });

Deno.test("a face never reads outside its own rectangle", async () => {
  const cube = box([0, 0, 0], [3, 3, 3], paint([RED, BLUE, RED]));
  cube.shape.faces = cube.shape.faces.map((face) => ({ ...face, uvs: [1 / 3, 0, 2 / 3, 0, 1 / 3, 1] }));
  const { pixels } = await shoot([cube], { look: "flat", size: [64, 64] });
  assert.ok(pixels.some((value) => value === 255));
  assert.ok(pixels.every((value, at) => at % 4 !== 0 || value === 0), "some red bled in");
});

Deno.test("touching cubes show no seam, even with rounded edges and rays along the joint", async () => {
  const tiles = [-5, 0].flatMap((x) => [-5, 0].map((z) => box([x, 0, z], [x + 5, 1, z + 5])));
  const look = { ...SUNLIT, surfaces: { bevel: 0.5 } };
  for (const antialias of [true, false]) {
    assert.equal(colorsIn(await shoot(tiles, { look, camera: fromAbove(8), size: [15, 15], antialias })).length, 1);
  }
  const whole = await shoot(tiles, { look, camera: fromAbove(10), size: [40, 40] });
  assert.ok(pixelAt(whole, 0, 10)[0] < pixelAt(whole, 10, 10)[0] - 8, "the outer edge is not rounded");
});

Deno.test("the sides of an octagon meet without a seam, even with rounded edges", async () => {
  const sides = [-22.5, 22.5].map((deg) =>
    box([-4.142, -10, -20], [4.142, 10, 20], paint(WHITE), {
      matrix: compose([0, 0, 0], fromEuler([0, 0, deg]), [1, 1, 1]),
    })
  );
  const look = { ...SUNLIT, surfaces: { bevel: 0.5 } };
  const levels = colorsIn(await shoot(sides, { look, camera: fromAbove(4) })).map((color) => parseInt(color));
  assertNear(levels, levels.map(() => 127.5 * Math.cos(Math.PI / 8)), 1);
});

Deno.test("coplanar faces have one winner: by draw order, then the later", async () => {
  const view = { yawDeg: 200, pitchDeg: 50, projection: "orthographic", orthoHeight: 0.2 };
  const slab = (color, from, fields) => box([from, 0, -9], [from + 19.3, 1.7, 9], paint(color), fields);
  for (const look of ["flat", SUNLIT]) {
    const level = look === "flat" ? 255 : 128;
    const later = await shoot([slab(RED, -10), slab(BLUE, -9.1)], { look, view });
    assertNear(meanOf(later), [0, 0, level / 255, 1], 0.003);
    const ordered = await shoot([slab(RED, -10, { drawOrder: 1 }), slab(BLUE, -9.1)], { look, view });
    assertNear(meanOf(ordered), [level / 255, 0, 0, 1], 0.003);
  }
  for (const [high, low] of [[0, -1], [-0.25, -0.5], [3, 2], [65536, 65535], [1_000_000, 999_999]]) {
    const slabs = [slab(RED, -10, { drawOrder: high }), slab(BLUE, -9.1, { drawOrder: low })];
    assertNear(meanOf(await shoot(slabs, { look: "flat", view, samples: 1 })), [1, 0, 0, 1], 0.003);
  }
});

Deno.test("translucent texels blend as stored values, in any order and from both sides", async () => {
  const red = sheet(1, 5, paint([255, 0, 0, 102])), blue = sheet(0, 5, paint([0, 0, 255, 51]));
  const over = (front, back) => [255 * front / 0.52, 255 * back * (1 - front) / 0.52];
  for (const nodes of [[red, blue], [blue, red]]) {
    const [r, b] = over(0.4, 0.2), [underB, underR] = over(0.2, 0.4);
    assertNear(pixelAt(await shoot(nodes, { ...FLAT, samples: 1 }), 8, 8), [r, 0, b, 0.52 * 255], 0.51);
    assertNear(
      pixelAt(await shoot(nodes, { look: "flat", view: "bottom" }), 8, 8),
      [underR, 0, underB, 0.52 * 255],
      0.51,
    );
  }
});

Deno.test("a translucent decal blends over the face that it lies in", async () => {
  const nodes = [box([-5, 0, -5], [5, 1, 5], paint(BLUE)), sheet(1, 5, paint([255, 0, 0, 51]))];
  assert.deepEqual(colorsIn(await shoot(nodes, FLAT)), ["51,0,204,255"]);
});

Deno.test("the twins of a flat cube neither shadow nor tint each other", async () => {
  const veil = sheet(0, 5, paint([255, 255, 255, 102]));
  assertNear(
    pixelAt(await shoot([veil], { look: SUNLIT, camera: fromAbove(8) }), 8, 8),
    [127.5, 127.5, 127.5, 102],
    0.51,
  );
});

Deno.test("a hole lets the view and the light through", async () => {
  const nodes = [sheet(0, 4, paint(WHITE)), sheet(1, 4, paint([RED, [0, 255, 0, 2]]))];
  assertNear(meanOf(await shoot(nodes, { look: SUNLIT, camera: fromAbove(8) })), [0.5, 0.25, 0.25, 1], 0.003);
});

Deno.test("an inverted single-sided cube is an outline that darkens nothing", async () => {
  const nodes = [box([-2, 0, -2], [2, 4, 2]), box([3, 5, 3], [-3, -1, -3], paint(RED, { doubleSided: false }))];
  const picture = await shoot(nodes, { look: SUNLIT, camera: fromAbove(8) });
  assertNear(pixelAt(picture, 8, 8), [127.5, 127.5, 127.5, 255], 0.51);
  assertNear(pixelAt(picture, 2, 8), [127.5, 0, 0, 255], 0.51);
});

Deno.test("a silhouette has straight alpha and no fringe", async () => {
  const { pixels } = await shoot([box([0, 0, 0], [3, 3, 3], paint([200, 100, 50, 255]))], {
    look: "flat",
    size: [32, 32],
  });
  const colors = new Set();
  for (let at = 0; at < pixels.length; at += 4) if (pixels[at + 3] > 0) colors.add(pixels.subarray(at, at + 3).join());
  assert.deepEqual([...colors], ["200,100,50"]);
  assert.ok(pixels.some((value, at) => at % 4 === 3 && value > 0 && value < 255));
});

Deno.test("the studio look keeps a painted colour on the faces that it lights", async () => {
  for (const color of [[200, 60, 40], [70, 130, 180], [128, 128, 128]]) {
    const picture = await shoot([box([0, 0, 0], [8, 8, 8], paint([...color, 255]))], { size: [32, 32], samples: 256 });
    assertNear(pixelAt(picture, 11, 18), [...color, 255], 10);
  }
});

Deno.test("editor and wiki shade each face by its exact factor", async () => {
  const faces = async (look, view) => {
    const picture = await shoot([box([0, 0, 0], [8, 8, 8], paint([250, 250, 250, 255]))], {
      look,
      view,
      size: [32, 32],
    });
    return [[16, 8], [10, 20], [22, 20]].map(([x, y]) => pixelAt(picture, x, y)[0]);
  };
  assert.deepEqual(await faces("editor", "isometric"), [250, 200, 150]);
  assert.deepEqual(await faces("editor", "isometric-ne"), [250, 150, 200]);
  assert.deepEqual(await faces("wiki", "wiki"), [245, 200, 152]);
  assert.deepEqual(await faces("wiki", "wiki-ne"), [245, 200, 152]);
});

Deno.test("the game's shading knows shade: false, light emission and the item lamps", async () => {
  const faces = async (look, fields) => {
    const cube = box([0, 0, 0], [8, 8, 8], paint([250, 250, 250, 255], fields));
    const picture = await shoot([cube], { look, view: "isometric", size: [32, 32] });
    return [[16, 8], [10, 20], [22, 20]].map(([x, y]) => pixelAt(picture, x, y)[0]);
  };
  assert.deepEqual(await faces("wiki", { shade: false }), [250, 250, 250]);
  assertNear(await faces("wiki", { glow: 0.5 }), [247.5, 225, 201], 0.51);
  assert.deepEqual(await faces("editor", { shade: false, glow: 1 }), [250, 200, 150]);
  const lamps = [[0, 2, 0], [0, 0.6, -0.8]];
  assert.deepEqual(await faces({ base: "flat", faceShading: { lamps } }), [250, 220, 100]);
});

Deno.test("emissive texels are opaque and glow where alpha is low; additive ones add", async () => {
  const dark = { look: linear({}), camera: fromAbove(8) };
  const emissive = sheet(0, 4, paint([[200, 0, 0, 51], [200, 0, 0, 255]], { mode: "emissive" }));
  assert.deepEqual(colorsIn(await shoot([emissive], dark)), ["0,0,0,255", "160,0,0,255"]);
  const nodes = [sheet(0, 5, paint(BLUE)), sheet(1, 5, paint([200, 0, 0, 102], { mode: "additive" }))];
  assert.deepEqual(colorsIn(await shoot(nodes, FLAT)), ["80,0,255,255"]);
});

Deno.test("a normal map leans the light towards the image's right and top", async () => {
  const litFrom = async (yawDeg, normal) => {
    const look = linear({ lights: [{ type: "sun", yawDeg, pitchDeg: 45, strength: 2 }], indirect: false });
    const material = paint(WHITE, { normalMap: paint(normal).texture });
    return meanOf(await shoot([sheet(0, 5, material)], { look, camera: fromAbove(8) }))[0];
  };
  // The top face's image has east on its right and north at its top.
  assert.ok(await litFrom(90, [200, 128, 230, 255]) > await litFrom(-90, [200, 128, 230, 255]) + 0.3);
  assert.ok(await litFrom(180, [128, 200, 230, 255]) > await litFrom(0, [128, 200, 230, 255]) + 0.3);
});

Deno.test("an unlit wire a fifth of a pixel wide is found all along its length", async () => {
  const wire = box([-32, 0, 0.4], [32, 1, 0.6], paint(WHITE));
  const picture = await shoot([wire], { look: "wiki", size: [64, 64], samples: undefined, camera: fromAbove(64) });
  const alphas = Array.from({ length: 64 }, (_, x) => pixelAt(picture, x, 32)[3]);
  assert.ok(alphas.filter((alpha) => Math.abs(alpha - 51) <= 4).length >= 58, String(alphas));
});

Deno.test("a lit wire a quarter of a pixel wide has no gaps, across the picture or down it", async () => {
  const shot = { look: SUNLIT, size: [64, 64], samples: undefined, denoise: true, camera: fromAbove(64) };
  const across = await shoot([box([-32, 0, 0.4], [32, 1, 0.65])], shot);
  const down = await shoot([box([0.4, 0, -32], [0.65, 1, 32])], shot);
  const alphas = Array.from({ length: 64 }, (_, at) => [pixelAt(across, at, 32)[3], pixelAt(down, 32, at)[3]]).flat();
  assert.ok(alphas.filter((alpha) => Math.abs(alpha - 64) <= 8).length >= 120, String(alphas));
});
