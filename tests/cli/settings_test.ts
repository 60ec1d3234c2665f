import assert from "node:assert/strict";
import { Command } from "commander";
import { readSettings } from "../../cli/flags/settings.ts";
import { shotOptions } from "../../cli/flags/shot_flags.ts";
import { deviceFor } from "../../cli/render/device.ts";
import { resolveLook } from "../../core/look/look_choice.ts";
import { parseShot } from "../../core/shot/shot.ts";

const model = { parts: [], textures: [{ id: "1", name: "Iron.png" }, { id: "2", name: "lamp.png" }] };

async function shotWith(line, stored = {}) {
  const command = new Command().exitOverride();
  shotOptions().forEach((option) => command.addOption(option));
  const apply = await readSettings(command.parse(line.split(" "), { from: "user" }).opts(), new Set());
  return parseShot(JSON.parse(JSON.stringify(apply(stored, { model }))));
}

Deno.test("readSettings puts the view and lens flags in their fields", async () => {
  const shot = await shotWith(
    "--view top --heading 90 --roll -5 --shift 0.1,-0.2 --pixels-per-unit 4 --near 3 --aperture 0.3 --focus 40 " +
      "--region 1,2,3,4 --no-denoise --time-limit 2 --background f80,000",
  );
  assert.deepEqual(shot, {
    view: { from: "top", headingDeg: 90 },
    rollDeg: -5,
    shift: [0.1, -0.2],
    pixelsPerUnit: 4,
    near: 3,
    depthOfField: { aperture: 0.3, focusDistance: 40 },
    region: { x: 1, y: 2, width: 3, height: 4 },
    denoise: false,
    timeLimit: 2,
    background: { type: "gradient", color: "#ff8800", bottom: "#000000" },
    output: {},
    look: { base: "studio" },
    hide: [],
    show: [],
    materials: {},
  });
});

Deno.test("readSettings changes only what the flags name", async () => {
  const stored = { look: "plain", denoise: false, hide: ["hitbox"], materials: { "Iron.png": { metal: 1 } } };
  const shot = await shotWith("--exposure 1 --hide a,b --hide c --roughness iron=0.2 --glow 2", stored);
  assert.deepEqual(resolveLook(shot.look), resolveLook({ base: "plain", finish: { exposure: 1 } }));
  assert.equal(shot.denoise, false);
  assert.deepEqual(shot.hide, ["hitbox", "a", "b", "c"]);
  assert.deepEqual(shot.materials, { "Iron.png": { metal: 1, glow: 2, roughness: 0.2 }, "lamp.png": { glow: 2 } });
  await assert.rejects(shotWith("--metal gold=1"), /"Iron.png", "lamp.png"/);
});

Deno.test("readSettings plays --animation, and holds it with --at", async () => {
  assert.equal((await shotWith("--animation walk")).output.animate, true);
  const held = await shotWith("--animation walk --animation wave --at 0.4", { output: { animate: true } });
  assert.deepEqual([held.pose, held.output.animate], [{ animation: ["walk", "wave"], time: 0.4 }, false]);
});

Deno.test("deviceFor keeps an icon on the CPU, unless a GPU is asked for", () => {
  const icon = { shot: { size: [128, 128], sampling: {} }, moments: [{}] };
  assert.deepEqual([deviceFor(icon), deviceFor(icon, "gpu")], ["cpu", "gpu"]);
  for (
    const more of [{ shot: { sampling: {} } }, { shot: { ...icon.shot, sampling: { samples: 2048 } } }, {
      moments: [{}, {}],
    }]
  ) {
    assert.equal(deviceFor({ ...icon, ...more }), "auto");
  }
});
