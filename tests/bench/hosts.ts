/** Every look, set and output as a stored shot, through the plugin and the command, on a small and a large model. */
import { LOOK_NAMES } from "../../core/mod.ts";
import { FORMAT_NAMES, SHEET_KINDS } from "../../core/shot/output.ts";
import { Sandbox, succeeded } from "../cli/sandbox.ts";
import { BLOCKBENCH_DIR, Editor } from "../support/editor.ts";
import { cubeCloud } from "./generated.ts";
import { milliseconds, MODELS, rounded } from "./measure.ts";

const STILLS = ["png", "jpeg", "webp"];
/** Those that no look has. */
const SETS = ["blossom", "plinth"];
const SHOTS = [
  ...LOOK_NAMES.map((look) => ({ name: look, look })),
  ...SETS.map((type) => ({ name: type, look: { base: "daylight", set: { type } } })),
  ...FORMAT_NAMES.map((format) => ({
    name: format,
    output: { format, ...!STILLS.includes(format) && { turntable: true, frames: 4 } },
  })),
  ...SHEET_KINDS.map((sheet) => ({ name: sheet, output: { sheet, directions: 4 } })),
].map((shot) => ({ size: [256, 256], quality: "draft", ...shot }));

export async function bench([small] = ["crab"]): Promise<void> {
  if (!BLOCKBENCH_DIR) return console.warn("NOT RUN, because BLOCKBENCH_DIR is unset");
  const projects = {
    [small]: JSON.parse(Deno.readTextFileSync(`${MODELS}${small}.bbmodel`)),
    "1,000 cubes": cubeCloud(1000),
  };
  const rows = Object.fromEntries(SHOTS.map(({ name }) => [name, {}]));
  using box = new Sandbox();
  for (const [model, project] of Object.entries(projects)) {
    const text = JSON.stringify({ ...project, export_options: { blockshot: { version: 2, shots: SHOTS } } });
    box.write("model.bbmodel", text);
    for (const { name } of SHOTS) {
      const run = () => succeeded(box.start(`render model.bbmodel --device cpu --shot ${name}`));
      rows[name][`${model}, command`] = rounded(await milliseconds(run) / 1000, 1);
    }
    await using editor = await Editor.showing(text);
    await editor.page.evaluate("settings.fps_limit.value = 1e-6");
    for (const { name } of SHOTS) {
      await editor.openShot(name);
      await editor.render();
      rows[name][`${model}, plugin`] = Number(/ in ([\d.]+) s/.exec((await editor.status.textContent())!)![1]);
    }
  }
  console.log("Seconds, for drafts of 256x256; a clip or a sheet has four");
  console.table(rows);
}
