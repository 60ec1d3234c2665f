import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/bundle.ts";

export const SHOWCASE = join(ROOT, "fixtures/showcase.bbmodel");

const SHARED = join(ROOT, "../shared/models");

export const realModel = (name: string) => join(SHARED, "real", `${name}.bbmodel`);

/** The editor opens these rightly only with another plugin. */
const NEEDS_PLUGIN = /(plugin-format|geckolib|azurelib|hytale|figura|cameras)\.bbmodel$/;

function modelsIn(folder: string): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return paths.filter((path) => path.endsWith(".bbmodel") && !NEEDS_PLUGIN.test(path)).sort()
    .map((path) => join(folder, path));
}

export const OWN_MODELS = modelsIn(join(ROOT, "fixtures/editor"));

/** Other artists' models, where they lie beside the repository. */
export const SHARED_MODELS = modelsIn(SHARED);

if (SHARED_MODELS.length === 0) console.warn(`NOT RUN: the editor tests that need the models in ${SHARED}`);
