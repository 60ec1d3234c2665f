/** Kinds of scene that once gave a wrong picture. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseShot, readBbmodel, readJsonScene, readStoredShots, stageShot } from "../../../core/mod.ts";
import { blockRmse } from "../../support/pictures.ts";
import { testRenderer } from "../../support/renderer.ts";
import {
  BLUE,
  box,
  fromAbove,
  jobOf,
  linear,
  meanOf,
  paint,
  pixelAt,
  RED,
  sheet,
  shoot,
  WHITE,
} from "../../support/studio.ts";
import { assertNear, uniform } from "../../support/views.ts";

const fault = (name) => Deno.readFileSync(new URL(`../../../fixtures/faults/${name}`, import.meta.url));
const FLAT = { look: "flat", camera: fromAbove(8), size: [4, 4], samples: 1 };
const HOLE = [0, 0, 0, 0];

Deno.test("an unpainted element leaves its texture to the others", async () => {
  using renderer = testRenderer({ threads: 1 });
  const [first, last] = await Promise.all(["empty-first", "empty-last"].map(async (name) => {
    const model = await readBbmodel(fault(`${name}.bbmodel`), { name });
    return (await renderer.render(stageShot(model, parseShot({ look: "flat", size: [32, 32] })))).picture;
  }));
  assert.deepEqual(pixelAt(first, 16, 16), [40, 160, 220, 255]);
  assert.deepEqual(first, last);
});

Deno.test("reordering elements, or adding a transparent one, changes no pixel", async () => {
  using renderer = testRenderer({ threads: 1 });
  const materials = [paint([HOLE, RED, [0, 200, 0, 120]]), paint([HOLE, BLUE, WHITE]), paint([HOLE, WHITE, HOLE])];
  const cube = ([from, material], left, right) => {
    const node = box(from, from.map((low) => low + 2), materials[material]);
    node.shape.faces = node.shape.faces.map((face) => ({ ...face, uvs: [left, 0, right, 0, left, 1] }));
    return node;
  };
  const anyCube = fc.tuple(fc.tuple(uniform(-3, 1), uniform(-3, 1), uniform(-3, 1)), fc.nat(2));
  const scenes = fc.array(anyCube, { minLength: 2, maxLength: 6 }).chain((cubes) => {
    const painted = cubes.map((each) => cube(each, 0, 1));
    const shuffled = anyCube.chain((blank) =>
      fc.shuffledSubarray([...painted, cube(blank, 0, 1 / 3)], { minLength: painted.length + 1 })
    );
    return fc.tuple(fc.constant(painted), shuffled, fc.constantFrom("flat", "plain"));
  });
  const property = fc.asyncProperty(scenes, async ([nodes, changed, look]) => {
    const job = jobOf(nodes, { look, samples: 2, size: [24, 24] });
    const { picture } = await renderer.render(job);
    assert.deepEqual((await renderer.render({ ...job, document: { nodes: changed } })).picture, picture);
  });
  // A ray within `COPLANAR` of where two cubes cut each other goes by their order. These scenes have none.
  await fc.assert(property, { seed: 9, numRuns: 40, endOnFailure: true });
});

Deno.test("a sphere lamp of any size does not shadow itself", async () => {
  using renderer = testRenderer({ threads: 1 });
  const scene = JSON.parse(new TextDecoder().decode(fault("small-lamp.json")));
  for (const radius of [2, 0.5, 0.05, 0.001]) {
    const lights = [{ ...scene.lights[0], radius }];
    const model = readJsonScene(new TextEncoder().encode(JSON.stringify({ ...scene, lights })), { name: "lamp" });
    const [shot] = readStoredShots(model.storedShots).shots;
    const { picture } = await renderer.render(stageShot(model, shot));
    for (let x = 30; x < 34; x++) assertNear(pixelAt(picture, x, 28)[0], 199, 2);
  }
});

Deno.test("the view and the light pass any number of translucent faces", async () => {
  const veil = paint([0, 0, 0, 3]);
  for (const count of [49, 200]) {
    const veils = Array.from({ length: count }, (_, at) => sheet(1 + at / 10, 5, veil));
    const passed = (1 - 3 / 255) ** count;
    assertNear(pixelAt(await shoot([sheet(0, 5, paint(RED)), ...veils], FLAT), 2, 2), [255 * passed, 0, 0, 255], 0.6);
    // A mirror under the veils shows the sky through them.
    const look = linear({ sky: { zenith: [1, 1, 1] } });
    const mirror = sheet(0, 5, paint(WHITE, { mirror: 1 }));
    const [sky] = meanOf(await shoot([mirror, ...veils], { ...FLAT, look, camera: fromAbove(1, 0.5) }));
    assertNear(sky, passed, 0.004);
  }
  using renderer = testRenderer({ threads: 1 });
  const panes = await readBbmodel(fault("panes25.bbmodel"), { name: "panes" });
  const { picture } = await renderer.render(stageShot(panes, parseShot({ view: "north", look: "flat", size: [9, 9] })));
  assert.equal(pixelAt(picture, 4, 4)[3], 255);
});

Deno.test("shapes in one place all show, unless those above hide them", async () => {
  const pile = (material, count) => Array.from({ length: count }, () => sheet(0, 5, material));
  const under = sheet(0, 5, paint(RED));
  const [red] = pixelAt(await shoot([under, ...pile(paint([0, 0, 0, 5]), 60)], FLAT), 2, 2);
  assertNear(red, 255 * (1 - 5 / 255) ** 60, 0.6);
  const stencils = pile(paint([BLUE, HOLE]), 60);
  assert.deepEqual(pixelAt(await shoot([under, ...stencils], FLAT), 3, 2), RED);
});

Deno.test("strong light at a low exposure gives the picture of weak light", async () => {
  const nodes = [box([0, 0, 0], [8, 1, 8]), box([7, 0, 0], [8, 8, 8]), box([0, 0, 7], [8, 8, 8])];
  const [weak, strong] = await Promise.all([0, 10].map((stops) => {
    const lights = [{ type: "sun", yawDeg: 200, strength: 2 * 2 ** stops }];
    const look = { lights, sky: { zenith: [0.2, 0.2, 0.2], strength: 2 ** stops }, finish: { exposure: -stops } };
    return shoot(nodes, { look, size: [32, 32], samples: 16 });
  }));
  assert.ok(blockRmse(weak, strong) < 0.1, `the RMSE is ${blockRmse(weak, strong)}`);
});

Deno.test("blockRmse sees a shadow, which is black and differs only in alpha", () => {
  const dot = (alpha) => ({ width: 1, height: 1, pixels: Uint8Array.of(0, 0, 0, alpha) });
  assert.equal(blockRmse(dot(100), dot(0)), 100);
});
