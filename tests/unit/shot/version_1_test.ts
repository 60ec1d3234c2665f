/** These fixtures stand for what users have stored. Never edit them: a change of schema needs a migration. */
import assert from "node:assert/strict";
import { readBbmodel } from "../../../core/formats/bbmodel/read.ts";
import { parseJson } from "../../../core/input/json_text.ts";
import { parseShot } from "../../../core/shot/shot.ts";
import { stageShot } from "../../../core/shot/stage.ts";
import { readStoredShots } from "../../../core/shot/stored_shots.ts";
import { assertNear } from "../../support/views.ts";

const read = (name) => Deno.readFileSync(new URL(`../../../fixtures/version-1/${name}`, import.meta.url));
const openProject = () => readBbmodel(read("project.bbmodel"), { name: "project" });

Deno.test("a version-1 shot file opens whole, and means what it meant", async () => {
  const written = parseJson(read("shot.json"));
  const shot = parseShot(structuredClone(written));
  assert.deepEqual(shot, written);

  const job = stageShot(await openProject(), shot);
  const { base: _base, ...look } = written.look;
  assert.partialDeepStrictEqual(job, {
    width: 96,
    height: 64,
    region: written.region,
    floorY: 3,
    bounds: { radius: 6 },
    camera: {
      position: [-20, 18, -30],
      projection: { kind: "orthographic", height: 16 },
      near: 2,
      rollDeg: 5,
      shift: [0.1, 0],
    },
    look: { ...look, background: { type: "color", color: "#203040" } },
    materials: written.materials,
    sampling: { samples: 4, quality: "draft", seed: 7, denoise: false, antialias: false, timeLimit: 60 },
  });
  assertNear(job.camera.lens.width, 0.6);
});

Deno.test("a version-1 project opens with its shots and its last view", async () => {
  const model = await openProject();
  const { shots, view, problems } = readStoredShots(model.storedShots);
  assert.deepEqual([shots, view, problems, model.warnings], [model.storedShots.shots, model.storedShots.view, [], []]);

  const [hero, jump] = shots.map((shot) => stageShot(model, shot));
  assertNear(hero.camera.position, [0, 7, -13.2]);
  assert.deepEqual([jump.floorY, jump.camera.projection.kind], [3, "orthographic"]);
  assertNear(stageShot(model, { view, hide: ["hitbox"] }).camera.projection.height, 6.6);
});
