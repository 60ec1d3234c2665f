/** A .blockymodel names no texture. These are the places where artists keep one. */
import { checkLimit } from "../../input/limits.ts";
import { stemOf } from "../../input/names.ts";
import { type Assets, isSearched } from "../assets.ts";
import { fileNameOf } from "../paths.ts";

const isPng = (name: string): boolean => /\.png$/i.test(name) && isSearched(name);

/** Up to `most` of those that are not renders. */
async function painted(paths: string[], assets: Assets, most = Infinity): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) if (found.length < most && !await assets.isRender?.(path)) found.push(path);
  return found;
}

/** The likeliest first. The others are variants. */
export async function texturePathsOf(modelName: string, assets: Assets): Promise<string[]> {
  const own = modelName.toLowerCase(), entries = await assets.list("");
  const files = entries.flatMap(({ name, isFolder }) => isFolder ? [] : name), images = files.filter(isPng);
  const otherModels = files.flatMap((name) => /^(.*)\.blockymodel$/.exec(name.toLowerCase())?.[1] ?? [])
    .filter((name) => name !== own);
  // `Chair_Large.png` is not a variant of `Chair` where there is a model of that name.
  const longer = otherModels.filter((name) => name.startsWith(own));
  const isOwn = (stem: string) =>
    stem === "texture" || stem.startsWith(own) && !longer.some((name) => stem.startsWith(name));
  const paths = await painted(images.filter((name) => isOwn(stemOf(name))), assets);
  for (const { name: folder, isFolder } of entries) {
    if (!isFolder || folder.toLowerCase() !== `${own}_textures`) continue;
    for (const { name } of await assets.list(folder)) if (isPng(name)) paths.push(`${folder}/${name}`);
  }
  checkLimit("textures", paths.length, "textures");
  if (paths.length === 0) {
    const others = await painted(images, assets, 2);
    return others.length === 1 ? others : [];
  }
  const rank = (path: string) => ["texture", `${own}_texture`, own].indexOf(stemOf(fileNameOf(path)));
  return paths.sort((a, b) => rank(b) - rank(a));
}
