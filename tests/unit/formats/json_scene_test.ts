import assert from "node:assert/strict";
import * as fc from "fast-check";
import { orbitDirection } from "../../../core/camera/orbit.ts";
import { projectToPixel } from "../../../core/camera/pixels.ts";
import { cameraProjection, cameraView } from "../../../core/camera/scene_camera.ts";
import { readJsonScene } from "../../../core/formats/json_scene/mod.ts";
import { InputError } from "../../../core/input/errors.ts";
import { translationOf } from "../../../core/math/matrix.ts";
import { along, cross, normalize } from "../../../core/math/vectors.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { readStoredShots } from "../../../core/shot/stored_shots.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { anyPoint, assertNear, SEEDED, uniform } from "../../support/views.ts";

const MARBLES = JSON.parse(Deno.readTextFileSync(new URL("../../../fixtures/marbles.json", import.meta.url)));
const CAMERA = { center: [0, 0, -10], forward: [0, 0, 1], up: [0, 1, 0], distanceFromScreen: 10 };
const SCREEN = { type: "PerpectiveScreen", resolution: [9, 9], unitsPerPixel: 1, camera: CAMERA };
const WHITE = [255, 255, 255];

function stage(fields) {
  const model = readJsonScene(JSON.stringify({ screen: SCREEN, objects: [], lights: [], ...fields }), {
    name: "scene",
  });
  return { ...stageShot(model, readStoredShots(model.storedShots).shots[0]), warnings: model.warnings };
}

Deno.test("readJsonScene puts each point on the pixel that the left-handed screen gives it", async () => {
  const sides = fc.integer({ min: 20, max: 99 });
  await fc.assert(
    fc.property(
      anyPoint(50),
      anyPoint(1),
      anyPoint(1),
      sides,
      sides,
      uniform(0.1, 2),
      (center, ahead, other, w, h, unit) => {
        const forward = normalize(ahead), up = normalize(cross(forward, other)), right = cross(up, forward);
        const [x, y] = [3, 17];
        const onScreen = along(
          along(along(center, forward, 40), right, (x - (w >> 1)) * unit),
          up,
          (y - (h >> 1)) * unit,
        );
        const job = stage({
          screen: {
            resolution: [w, h],
            unitsPerPixel: unit,
            camera: { center, forward: ahead, up, distanceFromScreen: 40 },
          },
          objects: [{ type: "Sphere", center: onScreen, radius: 1, color: WHITE }],
        });
        const pixel = projectToPixel(job.camera, job, translationOf(job.document.nodes[0].matrix));
        assertNear([pixel.x, pixel.y], [x + 0.5, h - y - 0.5]);
        assert.deepEqual(job.warnings, []);
      },
    ),
    SEEDED,
  );
});

Deno.test("readJsonScene mirrors planes and lights, and makes albedo the mirror share", () => {
  const { document, look } = stage({
    objects: [{ type: "Plane", point: [1, 2, 3], normal: [0, 3, 4], albedo: 0.3, color: [10, 20, 30] }],
    lights: [
      { type: "Sun", direction: [0, -3, 4], color: [255, 0, 51] },
      { type: "LightPoint", center: [1, 2, 3], intensity: 400, color: WHITE },
    ],
  });
  const [{ matrix, shape }] = document.nodes;
  assertNear([...matrix.slice(4, 7), ...translationOf(matrix)], [0, 0.6, -0.8, 1, 2, -3]);
  assert.deepEqual([shape.material.mirror, ...shape.material.texture.pixels], [0.3, 10, 20, 30, 255]);
  const [sun, lamp] = look.lights;
  assertNear([...orbitDirection(sun.yawDeg, sun.pitchDeg), ...sun.color, sun.strength], [
    0,
    0.6,
    0.8,
    1,
    0,
    0.2,
    Math.PI,
  ]);
  assertNear([...lamp.position, lamp.strength, lamp.maxIrradiance], [1, 2, -3, 100, Math.PI]);
});

Deno.test("readJsonScene shows a LightSphere in its capped colour", () => {
  const light = { type: "LightSphere", center: [0, 0, 0], radius: 1, intensity: 8 * Math.PI, color: [255, 51, 0] };
  const { texture, glow } = stage({ lights: [light] }).document.nodes[0].shape.material;
  assert.deepEqual([glow, ...texture.pixels], [1, 255, 20, 0, 255]);
});

Deno.test("readJsonScene has the format's defaults, and reads every setting", () => {
  assert.partialDeepStrictEqual(stage({ unknown: 1 }), {
    look: { sky: { zenith: [0, 0, 0] }, bounces: 10, indirect: false, sampleClamp: 1, gamma: "none" },
    sampling: { samples: 1, antialias: false, denoise: false },
  });
  const screen = { ...SCREEN, defaultColor: WHITE, camera: { ...CAMERA, sensor: [8, 6] } };
  assert.deepEqual(stage({ screen }).look.sky.zenith, [1, 1, 1]);
  const settings = {
    defaultColor: [51, 0, 0],
    maxRecursion: 2,
    "#samples": 3,
    indirectIllumination: { "turned on": true },
  };
  assert.partialDeepStrictEqual(stage({ screen, settings }), {
    camera: { lens: { shape: "rectangle", width: 8, height: 6, focusDistance: 10 } },
    look: { sky: { zenith: [0.2, 0, 0] }, bounces: 2, indirect: true },
    sampling: { samples: 96, antialias: true },
  });
});

Deno.test("readJsonScene warns where it departs from the file", () => {
  assert.match(stage({ screen: { ...SCREEN, camera: { ...CAMERA, up: [0, 1, 1] } } }).warnings[0], /straightened/);
  assert.match(stage({ settings: { maxRecursion: 100 } }).warnings[0], /reflections stop at 32/);
});

Deno.test("readJsonScene takes a byte-order mark, comments and trailing commas", () => {
  const clean = JSON.stringify(MARBLES);
  const typed = new TextEncoder().encode(`\uFEFF// mine\r\n${clean.slice(0, -1)},}`);
  assert.deepEqual(readJsonScene(typed, { name: "a" }).storedShots, readJsonScene(clean, { name: "a" }).storedShots);
});

Deno.test("readJsonScene names what is wrong", () => {
  const cases = [
    [{ screen: undefined }, /^not a JSON scene/],
    [{ objects: [{ type: "Cube" }] }, /^scene.objects\[0\].type: expected one of "Plane", "Sphere", found "Cube"$/],
    [
      { objects: [{ type: "Sphere", center: [0, 0, 0], color: WHITE }] },
      /^scene.objects\[0\]: the field "radius" is missing$/,
    ],
    [
      { lights: [{ type: "Sun", direction: [0, 0, 0], color: WHITE }] },
      /^scene.lights\[0\].direction: a direction cannot/,
    ],
    [{ settings: { "#samples": 1e6, indirectIllumination: { "turned on": true } } }, /^too large: .* samples/],
  ];
  for (const [fields, message] of cases) assert.throws(() => stage(fields), { name: "InputError", message });
});

Deno.test("readJsonScene gives a usable job or one clear line, whatever the input", async () => {
  await fc.assert(
    fc.property(anyMutationOf(MARBLES), (scene) => {
      try {
        const { camera, width, height } = stage(scene);
        assert.ok([...cameraView(camera), ...cameraProjection(camera, width / height)].every(Number.isFinite));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert.doesNotMatch(error.message, /\n|undefined|Invalid/);
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
