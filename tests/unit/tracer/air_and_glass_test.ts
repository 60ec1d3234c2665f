/** Fog, haze, spots, refraction and thin surfaces, in scenes whose light is known in closed form. */
import assert from "node:assert/strict";
import {
  BLUE,
  box,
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

const BLACK = [0, 0, 0, 255];
/** A floor whose radius is 10. */
const floor = (material) => sheet(0, 10 / Math.SQRT2, material);
/** Down on the middle of the floor, through one radius of air. */
const THROUGH_AIR = { camera: fromAbove(0.01, 10), samples: 256 };
const inAir = (air, look) => linear({ air, background: { type: "sky" }, bounces: 0, ...look });
const redOf = async (nodes, shot) => meanOf(await shoot(nodes, shot))[0];

Deno.test("fog dims what is behind it by Beer's law", async () => {
  for (const fog of [0.4, 1]) {
    const look = inAir({ fog }, { surfaces: { glowLight: 0 } });
    assertNear(await redOf([floor(paint(WHITE, { glow: 1 }))], { ...THROUGH_AIR, look }), Math.exp(-fog / 4), 0.004);
  }
});

Deno.test("fog and haze vanish in a furnace", async () => {
  const look = inAir({ fog: 1, haze: 1 }, {
    sky: { zenith: [0.5, 0.5, 0.5] },
    ground: { type: "solid", color: [1, 1, 1] },
    bounces: 32,
  });
  assertNear(
    meanOf(await shoot([box([0, 0, 0], [8, 8, 8])], { look, view: { pitchDeg: 10 } })),
    [0.5, 0.5, 0.5, 1],
    0.004,
  );
});

Deno.test("fog scatters a sun by its phase function, and not where it is in shadow", async () => {
  const sun = { type: "sun", yawDeg: 90, pitchDeg: 0.01, sizeDeg: 0, strength: 40 }, g = 0.35;
  const shot = { ...THROUGH_AIR, look: inAir({ fog: 1 }, { lights: [sun] }) };
  const sideways = 40 * (1 - g * g) / (4 * Math.PI * (1 + g * g) ** 1.5);
  assertNear(await redOf([floor(paint(BLACK))], shot), sideways * (1 - Math.exp(-1 / 4)), 0.006);

  // A wall shades the lower half of the ray. The floor is smaller, to keep the radius at 10.
  const reach = Math.sqrt((100 - 2.5 ** 2) / 2), wall = box([3, 0, -1], [3, 5, 1], paint(BLACK));
  assertNear(await redOf([sheet(0, reach, paint(BLACK)), wall], shot), sideways * (1 - Math.exp(-1 / 8)), 0.006);
});

Deno.test("haze leaves the subject as it is, and fades a far ground into the horizon", async () => {
  const sky = { zenith: [0.8, 0.8, 0.8] },
    ground = { type: "solid", color: [0, 0, 0] },
    cube = [box([0, 0, 0], [8, 8, 8], paint(RED))];
  const [clear, hazy] = await Promise.all(
    [0, 1].map((haze) =>
      shoot(cube, { size: [33, 33], view: { pitchDeg: 10 }, look: inAir({ haze }, { sky, ground }) })
    ),
  );
  assert.deepEqual(pixelAt(hazy, 16, 16), pixelAt(clear, 16, 16));
  const [far, near] = [8, 32].map((y) => pixelAt(hazy, 0, y)[0]);
  assert.ok(pixelAt(clear, 0, 8)[0] === 0 && far > 60 && near < 3, `${far} far off and ${near} near by`);
});

Deno.test("a spot is a point light inside its beam, and dark outside", async () => {
  const spot = {
    type: "spot",
    anchor: "world",
    position: [0, 4, 0],
    radius: 0,
    strength: 25,
    coneDeg: 90,
    softness: 0,
  };
  const picture = await shoot([floor()], {
    camera: fromAbove(11, 2),
    size: [55, 55],
    samples: 4,
    look: linear({ lights: [spot] }),
  });
  assertNear(pixelAt(picture, 27, 27)[0], 255 * 25 / 16 / Math.PI, 1);
  assertNear(pixelAt(picture, 42, 27)[0], 255 * 25 / 25 * 0.8 / Math.PI, 1);
  assert.equal(pixelAt(picture, 49, 27)[0], 0);
});

Deno.test("a light for the model alone leaves the ground dark", async () => {
  const look = linear({ lights: [{ type: "sun", pitchDeg: 90, modelOnly: true }], ground: { type: "solid" } });
  const picture = await shoot([floor()], { camera: fromAbove(40, 2), look });
  assertNear([pixelAt(picture, 8, 8)[0], pixelAt(picture, 0, 0)[0]], [255 / Math.PI, 0], 1);
});

Deno.test("water and thick glass move what is under them as Snell's law says", async (test) => {
  const clear = [255, 255, 255, 8], depth = 4;
  const marked = sheet(0, 20, paint([RED, BLUE], { glow: 1 }));
  // Looks down at 45 degrees along +x, at the line between red and blue. A pixel is 0.05 along the floor.
  const camera = {
    position: [-10, 10, 0],
    target: [0, 0, 0],
    projection: { kind: "orthographic", height: 10 / Math.SQRT2 },
  };
  const lineUnder = async (cover, refraction) => {
    const look = linear({ surfaces: { glass: true, refraction, glowLight: 0 } });
    const picture = await shoot([marked, cover], { camera, look, size: [1, 200], samples: 4 });
    const rows = Array.from({ length: 200 }, (_, y) => pixelAt(picture, 0, y));
    return (rows.filter(([red, , blue]) => red > blue).length - 100) * 0.05;
  };
  const shift = (index) => depth * (1 - Math.tan(Math.asin(Math.SQRT1_2 / index)));
  const slab = box([-20, 1, -20], [20, 1 + depth, 20], paint(clear, { doubleSided: false }));
  await test.step("a slab", async () => assertNear(await lineUnder(slab, 1.5), shift(1.5), 0.06));
  await test.step("a slab that lies on it", async () => {
    assertNear(
      await lineUnder(box([-20, 0, -20], [20, depth, 20], paint(clear), { drawOrder: -1 }), 1.5),
      shift(1.5),
      0.06,
    );
  });
  await test.step("not when it is off", async () => assertNear(await lineUnder(slab, 1), 0, 0.06));
  await test.step("not a pane", async () => assertNear(await lineUnder(sheet(depth, 20, paint(clear)), 1.5), 0, 0.06));
  await test.step("water", async () => {
    assertNear(await lineUnder(sheet(depth, 20, paint(clear, { liquid: true })), 1), shift(1.33), 0.06);
  });
});

Deno.test("a flat cube passes on the light that it does not reflect, and a thick one none", async () => {
  const lit = (node, pitchDeg) =>
    redOf([node], {
      camera: fromAbove(1, 5),
      look: linear({
        lights: [{ type: "sun", pitchDeg, sizeDeg: 0, strength: Math.PI }],
        surfaces: { translucency: 0.3 },
      }),
    });
  assertNear([await lit(floor(), 90), await lit(floor(), -90)], [0.7, 0.3], 0.006);
  assertNear(await lit(box([-5, -1, -5], [5, 0, 5]), -90), 0, 0.001);
});

Deno.test("a rim lights a dark cube's silhouette, and nothing inside it", async () => {
  const shot = {
    size: [800, 800],
    region: { x: 0, y: 400, width: 800, height: 1 },
    samples: 4,
    view: "isometric",
    look: linear({ surfaces: { rim: 2 } }),
  };
  const picture = await shoot([box([0, 0, 0], [8, 8, 8], paint(BLACK))], shot);
  const row = Array.from({ length: 800 }, (_, x) => pixelAt(picture, x, 0)).filter(([, , , alpha]) => alpha === 255);
  assert.ok(row[0][0] > 10 && row.at(-1)[0] > 10);
  assert.ok(row.slice(6, -6).every(([red]) => red === 0));
});

Deno.test("a rim leaves a leg under a body dark", async () => {
  const shot = { size: [200, 200], samples: 4, look: linear({ surfaces: { rim: 2, bevel: 0.5 } }) };
  const leg = box([-2, 0, -2], [2, 4, 2], paint(BLACK));
  const litAtShin = async (body) => {
    const picture = await shoot([leg, body], { ...shot, camera: { position: [-20, 3, -20], target: [0, 3, 0] } });
    return Array.from({ length: 200 }, (_, x) => pixelAt(picture, x, 100)[0]).some((red) => red > 10);
  };
  assert.equal(await litAtShin(box([-8, 4, -8], [8, 8, 8], paint(BLACK))), false);
  assert.equal(await litAtShin(box([-1, 4, -1], [1, 8, 1], paint(BLACK))), true);
});

Deno.test("glints make a glass cube's edges denser, and leave its middle", async () => {
  const alphas = async (glints) => {
    const look = linear({ surfaces: { glass: true, bevel: 1, glints } });
    const pane = box([-8, 0, -8], [8, 8, 8], paint([255, 255, 255, 80]));
    const picture = await shoot([pane], { size: [64, 64], samples: 4, camera: fromAbove(16), look });
    return [0, 32].map((x) => pixelAt(picture, x, 32)[3]);
  };
  const [[plainEdge, plainMiddle], [edge, middle]] = [await alphas(0), await alphas(1)];
  assert.deepEqual([plainEdge, middle], [plainMiddle, plainMiddle]);
  assert.ok(edge > middle + 100, `${edge} against ${middle}`);
});

Deno.test("glints streak a flat face of metal, and not one of paint", async () => {
  const rangeOf = async (metal, glints) => {
    const materials = { paint: { metal, roughness: 0.3 } }, look = linear({ surfaces: { glints } });
    const { pixels } = await shoot([floor(paint(WHITE))], { samples: 1, camera: fromAbove(14), materials, look });
    const reds = pixels.filter((_, at) => at % 4 === 0);
    return Math.max(...reds) - Math.min(...reds);
  };
  assert.deepEqual([await rangeOf(0, 1), await rangeOf(1, 0)], [0, 0]);
  assert.ok(await rangeOf(1, 1) > 100);
});

Deno.test("clarity thins white glass, and leaves stained or dense glass and flat cubes as they are", async () => {
  const alphaOf = async (clarity, color, height = 8) => {
    const look = linear({ surfaces: { glass: true, clarity } }), pane = box([-8, 0, -8], [8, height, 8], paint(color));
    return pixelAt(await shoot([pane], { size: [16, 16], samples: 4, camera: fromAbove(16), look }), 8, 8)[3];
  };
  const dense = [255, 255, 255, 190], [white, green] = [[255, 255, 255, 128], [0, 255, 0, 128]];
  assert.ok(await alphaOf(1, white) < 0.5 * await alphaOf(0, white));
  assert.equal(await alphaOf(1, dense), await alphaOf(0, dense));
  assert.equal(await alphaOf(1, green), await alphaOf(0, green));
  assert.equal(await alphaOf(1, white, 0), await alphaOf(0, white, 0));
});

Deno.test("an aurora adds more green than red to a night's sky, and does not show by day", async () => {
  const skyOf = async (time, aurora) => {
    const look = { sky: { time, aurora, clouds: 0 }, background: { type: "sky" } };
    const camera = { position: [0, 20, 0], target: [0, 22, -10] };
    return meanOf(await shoot([floor(paint(BLACK))], { size: [32, 16], samples: 1, camera, look }));
  };
  const [[red, green], [plainRed, plainGreen]] = [await skyOf(0, 1), await skyOf(0, 0)];
  assert.ok(green - plainGreen > red - plainRed && green > 1.15 * plainGreen, `${green} and ${plainGreen}`);
  assert.deepEqual(await skyOf(12, 1), await skyOf(12, 0));
});

Deno.test("a wall close behind clear glass has little more grain than a bare one", async () => {
  const wall = box([-8, 0, 0], [8, 16, 8], paint([200, 200, 200, 255]));
  const pane = box([-8.2, 0, -0.6], [8.2, 16.2, 8.2], paint([255, 255, 255, 110]));
  const grainOf = async (nodes) => {
    const [one, other] = await Promise.all(
      [1, 2].map((seed) => shoot(nodes, { look: "sunset", size: [160, 160], samples: 16, denoise: true, seed })),
    );
    const places = Array.from({ length: 900 }, (_, at) => [55 + at % 30, 65 + Math.floor(at / 30)]);
    const step = (picture, x, y) => pixelAt(picture, x, y)[1] - pixelAt(picture, x + 1, y)[1];
    return Math.hypot(...places.map((place) => step(one, ...place) - step(other, ...place))) / 30;
  };
  const [bare, behind] = [await grainOf([wall]), await grainOf([wall, pane])];
  assert.ok(behind < 1.25 * bare, `${behind} against ${bare}`);
});

Deno.test("a translucent or additive face is passed once, from however far in a set", async () => {
  const look = { base: "flat", set: { type: "desert" }, background: { type: "sky" } };
  const cases = [
    [paint([255, 0, 0, 80]), [149, 69, 69]],
    [paint([90, 0, 0, 255], { mode: "additive" }), [190, 100, 100]],
  ];
  for (const [pane, expected] of cases) {
    const nodes = [box([-4, 0, -4], [4, 8, -3], paint([100, 100, 100, 255])), box([-4, 0, 4], [4, 8, 4], pane)];
    const camera = { position: [0, 4, 3000], target: [0, 4, 0], projection: { kind: "perspective", fovYDeg: 1 } };
    const picture = await shoot(nodes, { look, size: [16, 16], samples: 1, camera });
    assert.deepEqual(pixelAt(picture, 8, 8), [...expected, 255]);
  }
});
