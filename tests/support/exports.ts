/** Holds what the editor exports against the project that it came from, by their flat pictures. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Picture, readBbmodel, type Renderer, type Shot, stageShot } from "../../core/mod.ts";
import type { Model } from "../../core/model/model.ts";
import { readTruth, type Truth } from "./editor_truth.ts";

const CORPUS = fileURLToPath(new URL("../../../shared/models/", import.meta.url));
const EXPORTS = Deno.env.get("BLOCKSHOT_EXPORTS");

export interface Exported {
  name: string;
  /** Holds `NAME.glb`, `obj/`, and `java/` or `bedrock/` where the project can be one. */
  folder: string;
  project: Model;
  truth: Truth;
}

/** One test, with a step for each project of the corpus that has `file` among its exports. */
export function testExports(
  title: string,
  file: (name: string) => string,
  check: (exported: Exported, step: Deno.TestContext) => Promise<void>,
): void {
  if (!EXPORTS) return Deno.test.ignore(`${title} (not run: BLOCKSHOT_EXPORTS is not set)`, () => {});
  Deno.test(title, async (test) => {
    const paths = ["real", "made"].flatMap((kind) =>
      [...Deno.readDirSync(join(CORPUS, kind))].filter(({ name }) => name.endsWith(".bbmodel"))
        .map(({ name }) => [name.replace(/\.bbmodel$/, ""), join(CORPUS, kind, name)])
    ).filter(([name]) => exists(join(EXPORTS, name, file(name)))).sort();
    assert.ok(paths.length > 0, `${EXPORTS} has no such exports`);
    for (const [name, path] of paths) {
      await test.step(name, async (step) => {
        const project = await readBbmodel(Deno.readFileSync(path), { name });
        const truth = readTruth(path.replace(/\.bbmodel$/, ".truth.json.gz"));
        await check({ name, folder: join(EXPORTS, name), project, truth }, step);
      });
    }
  });
}

function exists(path: string): boolean {
  try {
    return Boolean(Deno.statSync(path));
  } catch {
    return false;
  }
}

/** Unshaded and aliased, from the camera of the editor's recording. `shot` may add a pose, or a smaller size. */
export async function flatPicture(
  renderer: Renderer,
  model: Model,
  { position, target, height, size }: Truth["camera"],
  shot: Shot = {},
): Promise<Picture> {
  const projection = { kind: "orthographic", height } as const;
  const job = stageShot(model, {
    camera: { position, target, up: [0, 1, 0], projection, near: height / 10, far: height * 3 },
    size: [size, size],
    look: "flat",
    samples: 1,
    antialias: false,
    denoise: false,
    ...shot,
  });
  return (await renderer.render(job)).picture;
}

/** How far the silhouettes overlap, and the share of the expected opaque pixels that we have within 3 levels. */
export function agreement({ pixels: ours }: Picture, { pixels: expected }: Picture) {
  let both = 0, either = 0, opaque = 0, close = 0;
  for (let at = 0; at < ours.length; at += 4) {
    if (ours[at + 3] > 0 && expected[at + 3] > 0) both++;
    if (ours[at + 3] > 0 || expected[at + 3] > 0) either++;
    if (expected[at + 3] < 255) continue;
    opaque++;
    if ([0, 1, 2].every((channel) => Math.abs(ours[at + channel] - expected[at + channel]) <= 3)) close++;
  }
  return { overlap: both / either, colors: close / opaque };
}
