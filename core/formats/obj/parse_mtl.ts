/** The materials of an MTL file. */
import { checkLimit } from "../../input/limits.ts";
import { nameOf, numberOf, statementsOf, wordsOf } from "./statements.ts";

/** What each statement of one material said, by its keyword in lower case, such as `kd` or `map_kd`. */
export type MtlMaterial = Map<string, string>;

export interface MtlMap {
  /** With forward slashes. */
  path: string;
  /** By their names without the dash. */
  options: Map<string, string[]>;
}

const KEYWORDS = /^(map_)?(kd|ke|d|tr|pr|pm|bump|norm)$|^(texture|(neo)?forge_tintindex)$/;
/** An option takes no more values than it can have, since the name that follows may start with a number. */
const MAP_OPTIONS = [
  /^-(blend[uv]|bm|boost|cc|clamp|imfchan|texres|type)\s+(\S+)\s+/,
  /^-(mm)\s+(\S+(?:\s+[-+\d.e]+(?=\s))?)\s+/,
  /^-([ost])\s+(\S+(?:\s+[-+\d.e]+(?=\s)){0,2})\s+/,
];

export function parseMtl(text: string): Map<string, MtlMaterial> {
  const materials = new Map<string, MtlMaterial>();
  let material: MtlMaterial = new Map();
  for (const { keyword, rest } of statementsOf(text)) {
    if (keyword === "newmtl") {
      checkLimit("textures", materials.set(nameOf(rest), material = new Map()).size, "materials");
    } else if (KEYWORDS.test(keyword)) material.set(keyword, rest);
  }
  return materials;
}

export function mtlNumbers(material: MtlMaterial, keyword: string): number[] {
  return wordsOf(material.get(keyword) ?? "", 3).map(numberOf).filter(Number.isFinite);
}

/** A file's name may have spaces, so it is whatever follows the options. */
export function mtlMap(material: MtlMaterial, keyword: string): MtlMap | undefined {
  let rest = material.get(keyword) ?? "";
  const options = new Map<string, string[]>();
  const nextOption = () => MAP_OPTIONS.map((form) => form.exec(rest)).find(Boolean);
  for (let option; (option = nextOption()); rest = rest.slice(option[0].length)) {
    options.set(option[1], wordsOf(option[2], 3));
  }
  return rest ? { path: nameOf(rest).replaceAll("\\", "/"), options } : undefined;
}
