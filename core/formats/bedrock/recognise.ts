/** Telling Bedrock's files and packs from others, without loading their reader. */
import { type Fields, fields } from "../../input/fields.ts";
import { decodeText } from "../../input/text.ts";
import { spellingsOf } from "../any_case.ts";
import type { Assets } from "../assets.ts";

const DEFINITIONS = ["minecraft:client_entity", "minecraft:attachable", "minecraft:block", "minecraft:geometry"];

export function isBedrockFile(json: Fields): boolean {
  return DEFINITIONS.some((key) => key in json) ||
    Object.keys(json).some((key) => key.startsWith("geometry.") && "bones" in fields(json[key]));
}

/** By its words, so that a manifest with a mistake in it still marks its pack. */
export async function hasManifest(assets: Assets): Promise<boolean> {
  const [name] = await spellingsOf(assets, "manifest.json");
  if (!name) return false;
  const manifest = decodeText(await assets.read(name) ?? new Uint8Array());
  return manifest.includes('"header"') && manifest.includes('"modules"');
}
