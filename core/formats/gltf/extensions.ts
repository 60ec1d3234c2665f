/** Which of glTF's extensions are drawn. */
import type { PlatformIO } from "@gltf-transform/core";
import { InputError } from "../../input/errors.ts";
import { type Fields, list, text } from "../../input/fields.ts";
import type { Warn } from "../../input/warnings.ts";
import { quoted } from "../../input/wording.ts";

const DRAWN = new Set([
  "EXT_mesh_gpu_instancing",
  "EXT_meshopt_compression",
  "EXT_texture_webp",
  "KHR_materials_emissive_strength",
  "KHR_materials_pbrSpecularGlossiness",
  "KHR_materials_transmission",
  "KHR_materials_unlit",
  "KHR_mesh_quantization",
  "KHR_node_visibility",
  "KHR_texture_transform",
]);

/** They say nothing about the picture. */
const METADATA = /^KHR_xmp/;
/** Without these a model only looks plainer, even where it says that it needs them. */
const COSMETIC = /^KHR_(materials|lights)_/;

/** Names each extension that is not drawn: in a warning, or in an `InputError` where the model needs it. */
export async function registerExtensions(io: PlatformIO, json: Fields, warn: Warn): Promise<void> {
  const [used, required] = [json.extensionsUsed, json.extensionsRequired].map((names) =>
    list(names).map((it) => text(it))
  );
  const names = [...new Set([...used, ...required])], drawn = names.filter((name) => DRAWN.has(name));
  for (const name of names) {
    if (DRAWN.has(name) || METADATA.test(name)) continue;
    if (required.includes(name) && !COSMETIC.test(name)) {
      throw new InputError(`it needs the extension ${quoted(name)}, which is not read; export it without`);
    }
    warn(`the extension ${quoted(name)} is not drawn`);
  }
  Object.assign(json, { extensionsUsed: drawn, extensionsRequired: [] });
  if (drawn.length === 0) return;
  const { ALL_EXTENSIONS } = await import("@gltf-transform/extensions");
  io.registerExtensions(ALL_EXTENSIONS.filter(({ EXTENSION_NAME }) => DRAWN.has(EXTENSION_NAME)));
  if (!drawn.includes("EXT_meshopt_compression")) return;
  const { MeshoptDecoder } = await import("meshoptimizer/decoder");
  await MeshoptDecoder.ready;
  io.registerDependencies({ "meshopt.decoder": MeshoptDecoder });
}
