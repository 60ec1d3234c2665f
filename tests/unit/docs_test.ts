import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseShot, readBbmodel, readStoredShots, shotWarnings, stageShot } from "../../core/mod.ts";
import { readPicture } from "../support/pictures.ts";

const ROOT = new URL("../../", import.meta.url);

function examples(page, language) {
  const text = Deno.readTextFileSync(new URL(`docs/${page}`, ROOT));
  const blocks = [...text.matchAll(new RegExp(`^\`{3}${language}\r?\n([^]*?)^\`{3}`, "gm"))].map(([, code]) => code);
  assert.ok(blocks.length > 0);
  return blocks;
}

const openShowcase = () =>
  readBbmodel(Deno.readFileSync(new URL("fixtures/showcase.bbmodel", ROOT)), { name: "showcase" });

Deno.test("the example in library.md writes a picture of the showcase", async () => {
  const folder = Deno.makeTempDirSync();
  try {
    const code = examples("library.md", "ts")[0]
      .replaceAll('"./core/', `"${ROOT}core/`)
      .replace(/"fixtures\/[^"]+"/, (path) => `new URL(${path}, "${ROOT}")`);
    Deno.writeTextFileSync(join(folder, "example.ts"), code);
    const config = fileURLToPath(new URL("deno.json", ROOT));
    const args = ["run", "--config", config, "--allow-read", "--allow-write", "example.ts"];
    const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: folder }).output();
    assert.ok(success, new TextDecoder().decode(stderr));
    const { width, height, pixels } = await readPicture(join(folder, "example.png"));
    assert.deepEqual([width, height, pixels[3], pixels[4 * (64 * 128 + 64) + 3]], [128, 128, 0, 255]);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
});

Deno.test("the manual's shots and looks, and the showcase's, stage with no warning", async () => {
  const model = await openShowcase();
  const { shots, problems } = readStoredShots(model.storedShots);
  const [written, looks] = ["shots.md", "looks.md"].map((page) => examples(page, "json").map((it) => JSON.parse(it)));
  for (const shot of [...shots, ...[...written, ...looks.map((look) => ({ look }))].map(parseShot)]) {
    stageShot(model, shot);
    assert.deepEqual(shotWarnings(model, shot), []);
  }
  assert.deepEqual([...problems, ...model.warnings], []);
});
