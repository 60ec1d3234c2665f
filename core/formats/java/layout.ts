/** Where a Java pack keeps its files. It is loaded for every folder that is searched, so it imports no reader. */
import { type Fields, fields, list } from "../../input/fields.ts";
import { isRecord } from "../../input/records.ts";
import { type Assets, isSearched } from "../assets.ts";
import { joinPath } from "../paths.ts";

/** Source sets that are not in the mod that players get. */
const NOT_SHIPPED = /test|example/i;
const GRADLE_SETTINGS = /^settings\.gradle(\.kts)?$/;

export const JSON_NAME = /\.json$/i;

export async function foldersIn(assets: Assets, folder: string): Promise<string[]> {
  return (await assets.list(folder)).filter(({ name, isFolder }) => isFolder && isSearched(name)).map(({ name }) =>
    name
  );
}

/** The folders that hold a pack's `assets`, the one that wins first. A mod's repository has several. */
export async function packRoots(assets: Assets): Promise<string[]> {
  const entries = await assets.list(""), has = (wanted: string) => entries.some(({ name }) => name === wanted);
  if (has("assets") && (has("pack.mcmeta") || await isRoot(assets, ""))) return [""];
  const projects = entries.some(({ name }) => GRADLE_SETTINGS.test(name)) ? await foldersIn(assets, "") : [];
  const sources = [
    has("main") ? "" : "src",
    ...projects.filter((it) => !NOT_SHIPPED.test(it)).map((it) => `${it}/src`),
  ];
  return (await Promise.all(sources.map((folder) => sourceRoots(assets, folder)))).flat();
}

/** In a project's `src`. What is written by hand comes before what is generated. */
export async function sourceRoots(assets: Assets, source: string): Promise<string[]> {
  const sets = (await foldersIn(assets, source)).filter((name) => !NOT_SHIPPED.test(name))
    .sort((a, b) => Number(b === "main") - Number(a === "main"));
  const roots: string[] = [];
  for (const root of sets.flatMap((set) => ["resources", "generated", ""].map((it) => joinPath(source, set, it)))) {
    if (await isRoot(assets, root, true)) roots.push(root);
  }
  return roots;
}

/** Many folders have an `assets` that is no pack's, so it takes the game's own layout inside. */
export async function isRoot(assets: Assets, root: string, countsTextures = false): Promise<boolean> {
  const places = ["blockstates", "items", "models/block", "models/item", ...countsTextures ? ["textures"] : []];
  for (const namespace of await foldersIn(assets, joinPath(root, "assets"))) {
    for (const place of places) {
      const entries = await assets.list(joinPath(root, "assets", namespace, place));
      if (entries.some(({ name }) => place === "textures" || JSON_NAME.test(name))) return true;
    }
  }
  return false;
}

/** What a file is, going by its JSON alone. */
export function javaFileKind(json: Fields): "model" | "block" | "item" | undefined {
  if (isRecord(json.variants) || list(json.multipart).length > 0) return "block";
  if (typeof fields(json.model).type === "string") return "item";
  const isModel = typeof json.parent === "string" || Array.isArray(json.elements) || typeof json.loader === "string" ||
    typeof fields(json.textures).particle === "string";
  return isModel ? "model" : undefined;
}
