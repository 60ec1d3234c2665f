/** Scenes whose light is known in closed form. */
import assert from "node:assert/strict";
import { box, fromAbove, hdrUrl, linear, meanOf, paint, pixelAt, sheet, shoot, WHITE } from "../../support/studio.ts";
import { assertNear } from "../../support/views.ts";

const BLACK = [0, 0, 0, 255];
const FURNACE = linear({ sky: { zenith: [0.5, 0.5, 0.5] }, background: { type: "sky" }, bounces: 32 });
const floor = (material = paint(WHITE)) => sheet(0, 20, material);
/** Sees only the floor right under the origin, from below whatever lights it. */
const SPOT = { camera: fromAbove(0.01, 0.05) };
const spotUnder = async (nodes, look, shot = {}) =>
  meanOf(await shoot(nodes, { ...SPOT, look: linear(look), ...shot }));

Deno.test("a white model vanishes in a furnace, however light bounces in it", async (test) => {
  const corner = (material) => [
    box([0, 0, 0], [8, 1, 8], material),
    box([7, 0, 0], [8, 8, 8], material),
    box([0, 0, 7], [8, 8, 8], material),
  ];
  const cases = {
    matt: [paint(WHITE), 0.004],
    translucent: [paint([255, 255, 255, 100]), 0.004],
    mirror: [paint(WHITE, { mirror: 0.6 }), 0.004],
    "polished metal": [paint(WHITE, { metal: 1, roughness: 0.1 }), 0.004],
    // These two add a matt lobe to GGX by a fit, which is good to a few percent.
    "rough metal": [paint(WHITE, { metal: 1, roughness: 0.8 }), 0.025],
    varnish: [paint(WHITE, { roughness: 0.3 }), 0.025],
  };
  for (const [name, [material, tolerance]] of Object.entries(cases)) {
    await test.step(name, async () => {
      const picture = await shoot(corner(material), { look: FURNACE, size: [32, 32], view: { distance: 0.4 } });
      assertNear(meanOf(picture), [0.5, 0.5, 0.5, 1], tolerance);
    });
  }
});

Deno.test("a closed glowing room holds the sum of its bounces", async () => {
  // Each wall gives off g and reflects a (1 - g) of what reaches it.
  const glow = 0.4, albedo = 128 / 255;
  const wall = paint([128, 128, 128, 255 * (1 - glow)], { mode: "emissive" });
  const walls = [0, 1, 2].flatMap((axis) =>
    [-4, 4].map((at) => box([-4, -4, -4].with(axis, at), [4, 4, 4].with(axis, at), wall))
  );
  const look = linear({ bounces: 32, surfaces: { glowLight: 1 } });
  const [light] = meanOf(await shoot(walls, { camera: fromAbove(4, 0), look }));
  assertNear(light, glow * albedo / (1 - albedo * (1 - glow)), 0.004);
});

Deno.test("a sun gives its irradiance times the cosine, at any size", async () => {
  for (const sizeDeg of [0, 10, 60]) {
    const [light] = await spotUnder([floor()], { lights: [{ type: "sun", pitchDeg: 50, sizeDeg, strength: 2 }] });
    assertNear(light, 2 * Math.sin(50 * Math.PI / 180) / Math.PI, 0.004);
  }
});

Deno.test("point and sphere lights fall off with the inverse square", async () => {
  for (const lamp of [{ type: "point" }, { type: "sphere", radius: 1.5 }]) {
    for (const height of [2, 4]) {
      const lights = [{ ...lamp, anchor: "world", position: [0, height, 0], strength: 10 }];
      assertNear((await spotUnder([floor()], { lights }))[0], 10 / height ** 2 / Math.PI, 0.004);
    }
  }
});

Deno.test("several lights add up, each in its colour", async () => {
  const lights = [
    { type: "sun", pitchDeg: 90, color: [1, 0, 0], strength: 2 },
    { type: "sun", pitchDeg: 30, sizeDeg: 40, color: [0, 1, 0], strength: 1 },
    { type: "point", anchor: "world", position: [0, 1, 0], color: [0, 0, 1], strength: 9, maxIrradiance: 0.8 },
  ];
  assertNear(
    await spotUnder([floor()], { lights }, { samples: 1024 }),
    [2 / Math.PI, 0.5 / Math.PI, 0.8 / Math.PI, 1],
    0.004,
  );
});

Deno.test("a glowing square lights a floor by its form factor", async (test) => {
  const formFactor = (reach, height) => {
    const slope = reach / Math.hypot(reach, height);
    return 4 / Math.PI * slope * Math.atan(slope);
  };
  const look = { surfaces: { glowLight: 2 } };
  const glowing = paint(WHITE, { glow: 1 });
  for (const [reach, height] of [[1, 2], [0.5, 1.5], [1, 4]]) {
    await test.step(`${2 * reach} wide and ${height} up`, async () => {
      assertNear(
        (await spotUnder([floor(), sheet(height, reach, glowing)], look))[0],
        2 * formFactor(reach, height),
        0.004,
      );
    });
  }
  await test.step("as triangles", async () => {
    const positions = [-1, 2, -1, 1, 2, -1, 1, 2, 1, -1, 2, -1, 1, 2, 1, -1, 2, 1];
    const shape = { kind: "mesh", positions, uvs: Array(12).fill(0), materials: [glowing, glowing] };
    assertNear((await spotUnder([floor(), { ...floor(), shape }], look))[0], 2 * formFactor(1, 2), 0.004);
  });
  await test.step("with only half of its texels glowing", async () => {
    const half = paint([WHITE, BLACK], { glowMap: paint([WHITE, [0, 0, 0, 0]]).texture });
    assertNear((await spotUnder([floor(), sheet(2, 1, half)], look))[0], formFactor(1, 2), 0.004);
  });
  await test.step("times the shot's override", async () => {
    const nodes = [floor(paint(WHITE, { name: "floor" })), sheet(4, 1, paint(WHITE))];
    assertNear((await spotUnder(nodes, look, { materials: { paint: { glow: 3 } } }))[0], 6 * formFactor(1, 4), 0.004);
  });
});

Deno.test("a sky image gives the integral of its light, and turns", async () => {
  // A small bright patch, 45 degrees up in the north.
  const [width, height] = [64, 32];
  const image = hdrUrl(width, height, (x, y) => x >> 1 === 16 && y === 8 ? [64, 64, 64] : [0.125, 0.125, 0.125]);
  const polar = 8.5 / height * Math.PI;
  const patch = 2 * (2 * Math.PI / width) * (Math.PI / height) * Math.sin(polar) * Math.cos(polar);
  assertNear((await spotUnder([floor()], { sky: { image } }))[0], 0.125 + 64 * patch / Math.PI, 0.008);

  const northWall = box([-20, 0, -1.1], [20, 20, -1], paint(BLACK));
  const [shaded] = await spotUnder([floor(), northWall], { sky: { image } });
  const [lit] = await spotUnder([floor(), northWall], { sky: { image, rotationDeg: 180 } });
  assertNear(lit - shaded, 64 * patch / Math.PI, 0.008);
});

Deno.test("a translucent texel casts as much shadow as it is opaque, and glass clears and tints it", async () => {
  const nodes = [floor(), sheet(30, 1, paint([255, 0, 0, 102]))];
  const look = { lights: [{ type: "sun", pitchDeg: 90, sizeDeg: 0, strength: Math.PI }], indirect: false };
  assertNear(await spotUnder(nodes, look), [0.6, 0.6, 0.6, 1], 0.004);
  const [red, green] = await spotUnder(nodes, { ...look, surfaces: { glass: true } });
  assertNear(red, 1 - 0.4 ** 2, 0.004);
  assert.ok(green < 0.15, `${green} of the green came through`);
});

Deno.test("a shadow catcher is clear but for the shadow, which is black", async () => {
  const lights = [{ type: "sun", yawDeg: -90, pitchDeg: 45, sizeDeg: 0, strength: 100 }];
  const look = { lights, ground: { type: "shadow", shadow: 0.6 } };
  const picture = await shoot([box([-2, 0, -2], [2, 4, 2])], { look, camera: fromAbove(16) });
  assertNear(pixelAt(picture, 12, 8), [0, 0, 0, 0.6 * 255], 1);
  assert.deepEqual(pixelAt(picture, 2, 8), [0, 0, 0, 0]);
});
