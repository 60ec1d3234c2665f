import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cameraProjection, cameraView } from "../../../core/camera/scene_camera.ts";
import { InputError } from "../../../core/input/errors.ts";
import { parseLook, resolveLook } from "../../../core/look/look_choice.ts";
import { shotPose } from "../../../core/shot/figure_schema.ts";
import { overrideShot } from "../../../core/shot/override.ts";
import { resolveShot } from "../../../core/shot/resolve.ts";
import { parseShot } from "../../../core/shot/shot.ts";
import { isFitted } from "../../../core/shot/shot_camera.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { anyMutationOf } from "../../support/mutations.ts";
import { cubeNode, modelOf, SEEDED } from "../../support/views.ts";

const EVERY_FIELD = JSON.parse(
  Deno.readTextFileSync(new URL("../../../fixtures/version-1/shot.json", import.meta.url)),
);

Deno.test("parseShot fills in nothing, and takes a bare OrbitState", () => {
  assert.deepEqual(parseShot({}), {});
  assert.deepEqual(parseShot({ look: { base: "plain", sky: {} } }), { look: { base: "plain", sky: {} } });
  assert.deepEqual(parseShot({ yawDeg: 10, target: [0, 1, 0] }), { view: { yawDeg: 10, target: [0, 1, 0] } });
});

Deno.test("parseShot names the field at fault, and what it may hold", () => {
  const camera = { position: [1, 1, 1], target: [0, 0, 0] };
  const cases = [
    [{ sampels: 4 }, /^shot: unknown field "sampels"; the fields are version, name, view, .*samples/],
    [{ view: { yaw: 4 } }, /^shot.view: unknown field "yaw"; the fields are from, yawDeg/],
    [{ yawDeg: 4, pitch: 3 }, /^view: unknown field "pitch"; the fields are .*pitchDeg/],
    [{ view: "iso" }, /^shot.view: expected one of "default", .*"isometric".*, found "iso"$/],
    [{ look: "shiny" }, /^shot.look: expected one of .*"studio".*, found "shiny"$/],
    [
      { look: { lights: [{ type: "point", yawDeg: 1 }] } },
      /^shot.look.lights\[0\]: unknown field "yawDeg"; .*position/,
    ],
    [{ look: { lights: [{ type: "area" }] } }, /^shot.look.lights\[0\].type: expected one of "sun", "point", "sphere"/],
    [{ look: { sky: { zenith: "blue" } } }, /^shot.look.sky.zenith: expected "#rrggbb" or \[r, g, b\], found "blue"$/],
    [{ materials: { "a.png": { metl: 1 } } }, /^shot.materials\["a.png"\]: unknown field "metl"; .* glow, metal/],
    [{ background: "red" }, /^shot.background: expected "transparent", "sky", "#rrggbb" or an object, found "red"$/],
    [{ samples: "4" }, /^shot.samples: expected a number, found "4"$/],
    [{ samples: 1.5 }, /^shot.samples: expected a whole number, found 1.5$/],
    [{ samples: 0 }, /^shot.samples: expected at least 1, found 0$/],
    [{ size: [4, 4, 4] }, /^shot.size: expected 2 values, found 3$/],
    [{ size: [4] }, /^shot.size\[1\]: expected a number, found nothing$/],
    [{ size: [16000, 16000] }, /^too large: 256000000 pixels/],
    [{ denoise: 1 }, /^shot.denoise: expected true or false, found 1$/],
    [{ camera: { position: [1, 1, 1] } }, /^shot.camera: the field "target" is missing$/],
    [{ camera: { ...camera, target: [1, 1, 1] } }, /^shot.camera: position and target are the same point$/],
    [{ camera: { ...camera, near: 5, far: 2 } }, /^shot.camera: near must be less than far$/],
    [{ camera: { ...camera, projection: { kind: "perspective", fovYDeg: 180 } } }, /fovYDeg: expected less than 180/],
    [{ version: 3, hologram: true }, /^shot: version 3 needs a newer Blockshot/],
    [[], /^shot: expected an object, found \[\]$/],
  ];
  for (const [value, message] of cases) assert.throws(() => parseShot(value), { name: "InputError", message });
});

Deno.test("parseShot and stageShot give a usable job or one clear line, whatever the input", async () => {
  const model = modelOf([cubeNode("cube", [0, 0, 0], [4, 8, 2])]);
  const { camera: _camera, ...orbiting } = EVERY_FIELD;
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), anyMutationOf(EVERY_FIELD), anyMutationOf(orbiting)), (value) => {
      try {
        const { camera, width, height } = stageShot(model, parseShot(value));
        assert.ok([...cameraView(camera), ...cameraProjection(camera, width / height)].every(Number.isFinite));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert.doesNotMatch(error.message, /\n|undefined|Invalid/);
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

Deno.test("shotPose takes one name or several", () => {
  assert.equal(shotPose({}), undefined);
  assert.deepEqual(shotPose({ pose: { animation: "walk", time: 0.4 } }), { animations: ["walk"], time: 0.4 });
  for (const pose of [["a", "b"], { animation: ["a", "b"] }]) {
    assert.deepEqual(shotPose(parseShot({ pose })), { animations: ["a", "b"], time: 0 });
  }
});

Deno.test("resolveLook changes its base field by field, and replaces lists", () => {
  const plain = resolveLook("plain");
  const look = resolveLook({ base: "plain", sky: { strength: 2 }, lights: [] });
  assert.deepEqual(look, { ...plain, sky: { ...plain.sky, strength: 2 }, lights: [] });
  assert.deepEqual(resolveLook(), resolveLook("studio"));
  assert.deepEqual(resolveLook(plain), plain);
  assert.deepEqual(resolveLook({}).lights, []);
  assert.throws(() => parseLook({ skye: {} }), { message: /^look: unknown field "skye"; the fields are base, .*sky/ });
});

Deno.test("resolveLook lays a shot's background over the look's", () => {
  const background = (choice) => resolveLook("plain", choice).background;
  assert.equal(background("transparent").type, "transparent");
  assert.deepEqual([background("#102030").type, background("#102030").color], ["color", "#102030"]);
  assert.equal(background({ type: "gradient", bottom: "#ff0000" }).bottom, "#ff0000");
});

Deno.test("overrideShot replaces values, merges sections, and passes over undefined", () => {
  const shot = { seed: 3, hide: ["a"], pose: ["walk"], output: { fps: 5 }, materials: { a: { glow: 1 } } };
  const changes = {
    seed: undefined,
    hide: ["b"],
    pose: { time: 2 },
    output: { trim: true, fps: undefined },
    materials: { b: {} },
  };
  assert.deepEqual(overrideShot(shot, changes), {
    seed: 3,
    hide: ["b"],
    pose: { animation: ["walk"], time: 2 },
    output: { fps: 5, trim: true },
    materials: { a: { glow: 1 }, b: {} },
  });
});

Deno.test("overrideShot drops what would win over a change", () => {
  assert.deepEqual(overrideShot({ camera: "main", samples: 9 }, { view: "top", quality: "draft" }), {
    view: "top",
    quality: "draft",
  });
  assert.deepEqual(overrideShot({ view: { headingDeg: 5 } }, { view: { yawDeg: 7 } }), { view: { yawDeg: 7 } });
  const focus = { depthOfField: { focusDistance: 4 } };
  assert.deepEqual(overrideShot({ depthOfField: { focusPoint: [0, 0, 0] } }, focus), focus);
});

Deno.test("overrideShot keeps a view fitted until it is given a distance", () => {
  const turned = { view: { yawDeg: 90 } };
  assert.ok(isFitted(resolveShot(modelOf([]), overrideShot({}, turned))));
  assert.ok(!isFitted(resolveShot(modelOf([]), overrideShot({ view: { fit: true } }, { view: { distance: 2 } }))));
  assert.deepEqual(overrideShot({ view: { pitchDeg: 5, distance: 2 } }, turned).view, {
    pitchDeg: 5,
    distance: 2,
    yawDeg: 90,
  });
  assert.deepEqual(overrideShot({ view: { distance: 2 } }, { view: { from: "top" } }).view, { from: "top" });
});
