import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/bundle.ts";
import { signpost, signpostTexture } from "../support/signpost.ts";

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

/** Quick to trace. */
export const QUICK = { look: "flat", size: [128, 128] };

/** The signpost with `changes`, saved with a quick draft. */
export function drafted(shot = {}, changes = {}, shots = []): string {
  const draft = { shot: { ...QUICK, ...shot }, follows: ["pose", "texture"], looks: [] };
  return signpost({ export_options: { blockshot: { version: 2, shots, draft } }, ...changes });
}

export const asFormat = (model_format: string) => ({ meta: { format_version: "5.0", model_format, box_uv: false } });

/** A texture for the signpost, in one colour. */
export const plainTexture = (name: string, color: number[]) => ({
  name,
  uv_width: 4,
  uv_height: 1,
  source: `data:image/png;base64,${signpostTexture(Array(4).fill([...color, 255])).toBase64()}`,
});
